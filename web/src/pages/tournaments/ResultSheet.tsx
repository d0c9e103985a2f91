import { useState } from "preact/hooks";
import type { CupMatch } from "../../shared/generated/wire";
import { scoresBySeat } from "../../shared/rules";
import { Choice } from "../../shared/ui";
import { FormSheet } from "../../shared/ui/FormSheet";
import { type Cup, pairName } from "./cup";
import { t } from "./organiserWords";
import { wholeNumber } from "./wholeNumber";
import { t as all } from "./words";

type Props = { cup: Cup; round: number; match: CupMatch; onClose: () => void };

export function ResultSheet({ cup, round, match, onClose }: Props) {
  const given = match.result?.scores?.map(String);
  const [texts, setTexts] = useState(given ?? ["", ""]);
  const [forfeit, setForfeit] = useState(false);
  const [winner, setWinner] = useState<number | null>(null);
  const scores = texts.map(wholeNumber);
  const names = match.pairs.map((pair) => pairName(cup, pair));
  // Where each player has a score, the pair with fewer points between them can still win the game.
  const asksWinner = forfeit || (scoresBySeat(cup.terms.rules) && !cup.terms.duplicate);
  const save = () =>
    cup.send("PUT", `/rounds/${round}/${match.number}`, {
      scores: forfeit ? null : scores,
      winner: asksWinner ? winner : null,
    });
  return (
    <FormSheet
      title={all().table(match.number)}
      submit={t().save}
      ready={forfeit || !scores.includes(null)}
      act={save}
      refusals={{ ...all().refusals, stale: t().goneOn }}
      onClose={onClose}
    >
      <Choice
        layout="bare"
        label={t().result}
        options={[
          { value: false, label: t().played },
          { value: true, label: t().forfeit },
        ]}
        value={forfeit}
        onChange={setForfeit}
      />
      {!forfeit &&
        names.map((name, side) => (
          <label key={side}>
            <span class="field-label">{name}</span>
            {/* A numeric keyboard would have no minus on an iPhone. */}
            <input
              class="text-input"
              dir="ltr"
              autocomplete="off"
              value={texts[side]}
              onInput={({ currentTarget: { value } }) =>
                setTexts(texts.map((old, at) => (at === side ? value : old)))
              }
            />
            {texts[side] && scores[side] === null && (
              <span class="field-error">{t().notANumber}</span>
            )}
          </label>
        ))}
      {asksWinner && (
        <Choice<number | null>
          layout="list"
          label={t().winner}
          options={[
            { value: null, label: forfeit ? t().neither : t().higher },
            ...names.map((label, value) => ({ value, label })),
          ]}
          value={winner}
          onChange={setWinner}
        />
      )}
      <p class="field-hint">
        {match.result ? t().correctionHint : !cup.terms.real_cards && t().endsMatch}
      </p>
    </FormSheet>
  );
}
