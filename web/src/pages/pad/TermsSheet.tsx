import { useId, useState } from "preact/hooks";
import { MAX_NAME } from "../../shared/generated/catalogue";
import { typedName } from "../../shared/i18n/text";
import { RulesForm, usualRules } from "../../shared/rules";
import { Avatar, Choice, Sheet } from "../../shared/ui";
import { SEATS, sideOf, type Terms } from "./games";
import { nameOf } from "./names";
import "./TermsSheet.css";
import { t } from "./words";

type Props = {
  title: string;
  action: string;
  from?: Terms;
  onDone: (terms: Terms) => void;
  onClose: () => void;
};

/** The game, its house rules, the four names and the first dealer. */
export function TermsSheet({ title, action, from, onDone, onClose }: Props) {
  const [terms, setTerms] = useState<Terms>(
    from ?? { rules: usualRules("tarneeb"), names: SEATS.map(() => ""), dealer: 0 },
  );
  const form = useId();
  const change = (part: Partial<Terms>) => setTerms((old) => ({ ...old, ...part }));
  const rename = (seat: number, name: string) =>
    change({ names: terms.names.map((old, at) => (at === seat ? name : old)) });
  const tidy = { ...terms, names: terms.names.map((name) => name.normalize("NFC").trim()) };
  const submit = (event: Event) => {
    event.preventDefault();
    onDone(tidy);
  };
  // A phone's Enter key should lead on to the next name, not start the game.
  const onward = (event: KeyboardEvent & { currentTarget: HTMLInputElement }) => {
    const next = event.currentTarget.closest("label")?.nextElementSibling?.querySelector("input");
    if (event.key !== "Enter") return;
    event.preventDefault();
    if (next) next.focus();
    else event.currentTarget.blur();
  };
  const footer = (
    <button type="submit" form={form} class="button brass">
      {action}
    </button>
  );
  return (
    <Sheet title={title} onClose={onClose} footer={footer} shape="tall">
      <div class="scorepad-terms">
        <form id={form} onSubmit={submit}>
          <RulesForm
            rules={terms.rules}
            onGame={(game) => change({ rules: usualRules(game) })}
            onChange={(rules) => change({ rules })}
          >
            <fieldset>
              <legend class="field-label">{t().players}</legend>
              <div class="scorepad-seats">
                {SEATS.map((seat) => (
                  <label key={seat} data-side={sideOf(seat)}>
                    <span dir="auto">
                      <Avatar seat={seat} side={sideOf(seat)} />
                      {t().places[seat]}
                    </span>
                    <input
                      class="text-input"
                      dir="auto"
                      value={terms.names[seat]}
                      placeholder={t().player(seat + 1)}
                      autocomplete="off"
                      enterkeyhint={seat < 3 ? "next" : "done"}
                      onInput={(event) => rename(seat, typedName(event.currentTarget, MAX_NAME))}
                      onKeyDown={onward}
                    />
                  </label>
                ))}
              </div>
            </fieldset>
            <Choice
              label={t().firstDealer}
              options={SEATS.map((value) => ({ value, label: nameOf(tidy, value) }))}
              value={terms.dealer}
              onChange={(dealer) => change({ dealer })}
            />
          </RulesForm>
        </form>
      </div>
    </Sheet>
  );
}
