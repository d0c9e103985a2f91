import { useState } from "preact/hooks";
import { me } from "../../shared/api/identity";
import type { State } from "../../shared/generated/wire";
import { NameSheet } from "../../shared/player";
import { Link } from "../../shared/ui/Link";
import { Message } from "../../shared/ui/Message";
import { useTitle } from "../../shared/ui/useTitle";
import type { Connection } from "../connection/connection";
import { ClaimButtons } from "../presence";
import { common } from "../words";
import { Queue } from "./Queue";
import { t } from "./words";

/** For a visitor to a friends' table that may not be watched: the ways in to a seat. */
export function Outside({ connection, state }: { connection: Connection; state: State }) {
  const [naming, setNaming] = useState(false);
  const title = state.free.length ? t().begun : t().full;
  useTitle(title);
  const joinQueue = () => {
    setNaming(false);
    connection.send({ type: "queue", on: true });
  };
  return (
    <Message title={title} text={t().forbidden.watching}>
      <Queue
        connection={connection}
        state={state}
        onJoin={me.value?.name ? joinQueue : () => setNaming(true)}
      />
      <Link class="button" href="/">
        {common().home}
      </Link>
      <ClaimButtons connection={connection} state={state} />
      {naming && <NameSheet onDone={joinQueue} onClose={() => setNaming(false)} />}
    </Message>
  );
}
