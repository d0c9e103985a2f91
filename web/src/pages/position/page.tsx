import { useState } from "preact/hooks";
import { options } from "../../shared/api/options";
import { navigate, travels, useBackCloses } from "../../shared/router";
import { myRules } from "../../shared/setup/setup";
import { addressOf, copyLink } from "../../shared/share";
import { shareLink } from "../../shared/share/copy";
import { load, save } from "../../shared/storage";
import { Choice, Icon } from "../../shared/ui";
import { Page } from "../../shared/ui/Page";
import { useTitle } from "../../shared/ui/useTitle";
import { Actions } from "./Actions";
import "./position.css";
import { addressOfQuestion, isComplete, isEnding, type Question, readQuestion } from "./question";
import { EndingSetup, KnownSetup } from "./Setup";
import { t } from "./words";

export default function PositionPage() {
  return <Position key={travels.value} />;
}

function Position() {
  useTitle(t().title);
  const [question, setQuestion] = useState(() =>
    readQuestion(location.search || lastAsked(), myRules()),
  );
  // The other kind of question is kept, so that a stray tap on the switch loses nothing.
  const [other, setOther] = useState(() =>
    readQuestion(isEnding(question) ? "" : "hands=", myRules()),
  );
  const [editing, setEditing] = useState(!isComplete(question));
  const [linked] = useState(!editing && !!location.search);
  const [returning, setReturning] = useState(false);
  const change = (changed: Question) => {
    setQuestion(changed);
    navigate(addressOfQuestion(changed), { replace: true });
    save("position", location.search);
  };
  const edit = (again: boolean) => {
    setEditing(again);
    setReturning(again);
  };
  // Back then leads to the position that was cleared.
  const startAnew = () => {
    navigate(addressOfQuestion(question), { replace: true });
    navigate("/position");
    change(readQuestion(isEnding(question) ? "hands=" : "", myRules()));
    setEditing(true);
  };
  const swap = () => {
    setOther(question);
    change(other);
  };
  const share = () => {
    const link = addressOf(
      options.value ?? { origin: null, reach: "public" },
      addressOfQuestion(question),
    );
    shareLink(link, t().shared, () => copyLink(link));
  };
  return (
    <Page class="position-page" title={t().title}>
      <main class="felt">
        <article class="paper fields">
          {editing ? (
            <>
              {returning && isComplete(question) && <OnBack call={() => edit(false)} />}
              <Choice
                layout="bare"
                label={t().kind}
                hint={t().abouts[+isEnding(question)]}
                options={t().kinds.map((label, at) => ({ value: at === 1, label }))}
                value={isEnding(question)}
                onChange={swap}
              />
              {isEnding(question) ? (
                <EndingSetup question={question} onChange={change} />
              ) : (
                <KnownSetup question={question} onChange={change} />
              )}
            </>
          ) : (
            <Actions
              question={question}
              linked={linked}
              onActions={(actions) => change({ ...question, actions })}
              onEdit={() => edit(true)}
            />
          )}
        </article>
      </main>
      <footer class="walnut position-footer">
        <button type="button" class="button" onClick={startAnew}>
          {t().anew}
        </button>
        {editing ? (
          <button
            type="button"
            class="button brass"
            disabled={!isComplete(question)}
            onClick={() => edit(false)}
          >
            {isComplete(question) ? t().next : missing(question)}
          </button>
        ) : (
          <button type="button" class="button" onClick={share}>
            <Icon name="share" />
            {t().share}
          </button>
        )}
      </footer>
    </Page>
  );
}

const lastAsked = () => String(load("position") ?? "");

function OnBack({ call }: { call: () => void }) {
  useBackCloses(call);
  return null;
}

function missing(question: Question): string {
  if (isEnding(question)) return t().sameSize;
  return question.hand.length === 13 ? t().chooseTurned : t().cardsOf(question.hand.length);
}
