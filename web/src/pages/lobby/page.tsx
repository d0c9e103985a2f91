import { useEffect, useRef, useState } from "preact/hooks";
import { codeOf } from "../../shared/api/http";
import { me, requestAsMe } from "../../shared/api/identity";
import { NameSheet } from "../../shared/player";
import { navigate, path } from "../../shared/router";
import { usualRules } from "../../shared/rules";
import { chosenGame } from "../../shared/setup/setup";
import { toast } from "../../shared/ui";
import { Page } from "../../shared/ui/Page";
import { useTask } from "../../shared/ui/useTask";
import { useTitle } from "../../shared/ui/useTitle";
import { useBoard } from "./board";
import "./lobby.css";
import { QuickMatch } from "./QuickMatch";
import { Searching } from "./Searching";
import { Tables } from "./Tables";
import { useSearch } from "./useSearch";
import { t } from "./words";

type Task = () => Promise<unknown>;

async function openPublicTable(): Promise<void> {
  const rules = usualRules(chosenGame());
  navigate(`/t/${(await requestAsMe<{ id: string }>("POST", "/app/lobby", { rules })).id}`);
}

export default function Lobby() {
  const [board, fault] = useBoard();
  const { search, begin, cancel } = useSearch();
  const [busy, run] = useTask();
  useTitle(t().title);

  // Someone with no name is asked for one once, before meeting anybody.
  const [afterName, setAfterName] = useState<{ task: Task } | null>(null);
  const asked = useRef(false);
  const named = (task: Task) => {
    if (me.peek()?.name || asked.current) void run(task);
    else setAfterName({ task });
  };
  const goOn = () => {
    asked.current = true;
    setAfterName(null);
    if (afterName) void run(afterName.task);
  };
  const join = (table: string) => named(async () => navigate(`/t/${table}#join`));

  const pair = path.value.match(/#(pair-\w*)/)?.[1];
  useEffect(() => {
    if (!pair || pair === search?.ticket.pair) return;
    named(() =>
      begin({ pair }).catch((error) => {
        if (!["not_found", "malformed"].includes(codeOf(error))) throw error;
        toast(t().lapsed);
        navigate("/lobby", { replace: true });
      }),
    );
  }, [pair]);

  return (
    <Page class="lobby" title={t().title}>
      <main class="felt">
        <div class="lobby-floor">
          {search ? (
            <Searching
              search={search}
              tables={board?.tables ?? []}
              onJoin={join}
              onCancel={() => run(cancel)}
            />
          ) : (
            <QuickMatch board={board} busy={busy} onEnter={(entry) => named(() => begin(entry))} />
          )}
          <Tables board={board} fault={fault} onOpen={() => named(openPublicTable)} onJoin={join} />
        </div>
      </main>
      {afterName && <NameSheet onDone={goOn} onClose={pair ? goOn : () => setAfterName(null)} />}
    </Page>
  );
}
