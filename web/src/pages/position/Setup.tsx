/** The cards, and all else that stands before the first action. */

import { useState } from "preact/hooks";
import { NO_TRUMP, SUITS } from "../../shared/cards/deck";
import { digits, suitName } from "../../shared/i18n";
import { latinDigits } from "../../shared/i18n/numerals";
import { gameAndTarget, RulesForm, rulesSummary, usualRules } from "../../shared/rules";
import { Choice, Icon, Sheet } from "../../shared/ui";
import { Named } from "../../table/hint/Saying";
import { CardKeys, seatOptions } from "./parts";
import { type Ending, type Known, MOST_IN_AN_ENDING, showsCard, under } from "./question";
import { t } from "./words";

type Props<T> = { question: T; onChange: (question: T) => void };

const toggled = (cards: string[], card: string) =>
  cards.includes(card) ? cards.filter((other) => other !== card) : [...cards, card];

export function KnownSetup({ question, onChange }: Props<Known>) {
  const { rules, dealer, scores, turned, hand } = question;
  const [sheet, open] = useState<"rules" | "turned" | null>(null);
  const change = (part: Partial<Known>) => onChange({ ...question, ...part });
  const close = () => open(null);
  const done = (
    <button type="button" class="button brass" onClick={close}>
      {t().done}
    </button>
  );
  return (
    <>
      <button type="button" class="button position-row" onClick={() => open("rules")}>
        <span>
          {gameAndTarget(rules)} <small>{rulesSummary(rules)}</small>
        </span>
        <Icon name="edit" />
      </button>
      <Choice
        label={t().dealer}
        options={seatOptions()}
        value={dealer}
        onChange={(dealer) => change({ dealer })}
      />
      <fieldset class="position-scores">
        <legend class="field-label">{t().scores}</legend>
        {scores.map((score, at) => (
          <Score
            key={`${scores.length} ${at}`}
            label={(scores.length > 2 ? t().seats : t().teams)[at] ?? ""}
            score={score}
            onChange={(typed) =>
              change({ scores: scores.map((old, of) => (of === at ? typed : old)) })
            }
          />
        ))}
      </fieldset>
      {showsCard(rules) && (
        <button type="button" class="button position-row" onClick={() => open("turned")}>
          {t().turned}
          {turned ? <Named name={turned} /> : <Icon name="plus" />}
        </button>
      )}
      <div>
        <h2>{t().myCards}</h2>
        <CardKeys
          label={t().myCards}
          chosen={hand}
          open={(card) => hand.includes(card) || hand.length < 13}
          onTap={(card) => change({ hand: toggled(hand, card) })}
        />
      </div>
      {sheet === "rules" && (
        <Sheet title={t().game} onClose={close} footer={done} shape="tall">
          <RulesForm
            rules={rules}
            onGame={(game) => onChange(under(usualRules(game), question))}
            onChange={(changed) => onChange(under(changed, question))}
          >
            {null}
          </RulesForm>
        </Sheet>
      )}
      {sheet === "turned" && (
        <Sheet title={t().turned} onClose={close}>
          <CardKeys
            label={t().turned}
            chosen={turned ? [turned] : []}
            open={() => true}
            onTap={(card) => {
              change({ turned: card });
              close();
            }}
          />
        </Sheet>
      )}
    </>
  );
}

type ScoreProps = { label: string; score: number; onChange: (score: number) => void };

/** A phone's number keys have no minus, so a button gives the sign. */
function Score({ label, score, onChange }: ScoreProps) {
  const [below, setBelow] = useState(score < 0);
  const set = (size: number, negative: boolean) => {
    setBelow(negative);
    onChange(negative && size ? -size : size);
  };
  const type = ({ value }: HTMLInputElement) =>
    set(Number(latinDigits(value).replace(/\D/g, "").slice(0, 3)), below || /[-−]/.test(value));
  return (
    <div>
      <label>
        {label}
        <input
          class="text-input"
          dir="ltr"
          inputMode="numeric"
          placeholder={digits(0)}
          value={score ? digits(Math.abs(score)) : ""}
          onInput={({ currentTarget }) => type(currentTarget)}
        />
      </label>
      <button
        type="button"
        class="button"
        aria-label={t().below(label)}
        aria-pressed={below}
        onClick={() => set(Math.abs(score), !below)}
      >
        {below ? "−" : "+"}
      </button>
    </div>
  );
}

export function EndingSetup({ question, onChange }: Props<Ending>) {
  const { hands, trump, leader } = question;
  const [seat, setSeat] = useState(0);
  const hand = hands[seat] ?? [];
  const change = (part: Partial<Ending>) => onChange({ ...question, ...part });
  const trumps = [...SUITS, NO_TRUMP].map((value) => ({ value, label: suitName(value) }));
  const free = (card: string) => hand.length < MOST_IN_AN_ENDING && !hands.flat().includes(card);
  return (
    <>
      <div class="position-trumps">
        <Choice
          label={t().trump}
          options={trumps}
          value={trump}
          onChange={(trump) => change({ trump })}
        />
      </div>
      <Choice
        label={t().leader}
        options={seatOptions()}
        value={leader}
        onChange={(leader) => change({ leader })}
      />
      <div>
        <Choice
          label={t().whoseCards}
          options={seatOptions().map((each) => ({
            ...each,
            note: digits(hands[each.value]?.length ?? 0),
          }))}
          value={seat}
          onChange={setSeat}
        />
        <CardKeys
          label={t().seats[seat] ?? ""}
          chosen={hand}
          open={(card) => hand.includes(card) || free(card)}
          onTap={(card) =>
            change({ hands: hands.map((old, at) => (at === seat ? toggled(old, card) : old)) })
          }
        />
      </div>
    </>
  );
}
