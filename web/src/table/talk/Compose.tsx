import { characters, visible } from "../../shared/i18n/text";
import { Icon } from "../../shared/ui";
import type { Chat } from "./chat";
import { Worded } from "./Line";
import { type Phrase, phrases, REACTIONS, t } from "./words";

/** The server's limit. */
const MAX_TEXT = 140;

const lengthOf = (text: string) => characters(visible(text).trim()).length;

/** The ready phrases and, at a private table, a field. */
export function Compose({ chat }: { chat: Chat }) {
  const state = chat.connection.state.value;
  if (!state || state.barred) return null;
  const tooLong = lengthOf(chat.draft.value) > MAX_TEXT;
  const unheard = state.you === null && !!state.view && state.view.to_act !== null;
  return (
    <>
      <p class="talk-note" role="status">
        {tooLong
          ? t().tooLong(MAX_TEXT)
          : chat.tooFast.value
            ? t().slowDown
            : unheard && t().afterTheHand}
      </p>
      <fieldset class="talk-phrases" data-field={!state.public} aria-label={t().phrases}>
        {(Object.keys(phrases()) as Phrase[]).map((phrase) => (
          <button
            key={phrase}
            type="button"
            data-reaction={REACTIONS.includes(phrase)}
            onClick={() => chat.say({ phrase })}
          >
            <Worded phrase={phrase} />
          </button>
        ))}
      </fieldset>
      {!state.public && <Field chat={chat} tooLong={tooLong} />}
    </>
  );
}

function Field({ chat, tooLong }: { chat: Chat; tooLong: boolean }) {
  const draft = chat.draft.value;
  const text = draft.trim();
  const submit = (event: Event) => {
    event.preventDefault();
    if (text && !tooLong) chat.say({ text });
  };
  return (
    <form class="talk-field" onSubmit={submit}>
      <input
        aria-label={t().write}
        aria-invalid={tooLong}
        placeholder={t().write}
        dir={draft ? "auto" : undefined}
        autocomplete="off"
        enterkeyhint="send"
        value={draft}
        onInput={(event) => {
          chat.draft.value = event.currentTarget.value;
        }}
      />
      {draft && <small>{t().count(lengthOf(text), MAX_TEXT)}</small>}
      <button type="submit" class="icon-button" aria-label={t().send}>
        <Icon name="send" />
      </button>
    </form>
  );
}
