import { useState } from "preact/hooks";
import { requestAsMe } from "../../shared/api/identity";
import { MAX_TITLE } from "../../shared/generated/catalogue";
import { span } from "../../shared/i18n/dates";
import { navigate } from "../../shared/router";
import { type Rules, RulesForm } from "../../shared/rules";
import { myRules } from "../../shared/setup/setup";
import { Choice, Toggle } from "../../shared/ui";
import { FormSheet, NameInput } from "../../shared/ui/FormSheet";
import { t } from "./newCupWords";

const USUAL = {
  name: "",
  format: "swiss" as "swiss" | "round_robin" | "knockout",
  rounds: 0,
  hands: 8,
  duplicate: false,
  real_cards: false,
  days: 0,
  grace: 180,
  absent: "bot" as "bot" | "forfeit",
  odd: "bye" as "bye" | "bots",
};
const CLOCK = 45;

type Wish = typeof USUAL;
type Props = { group?: string; rules: Rules; onClose: () => void };

export function NewCup({ group, rules: first, onClose }: Props) {
  const [wish, setWish] = useState(USUAL);
  const [rules, setRules] = useState(first);
  const field = <K extends keyof Wish>(key: K) => ({
    value: wish[key],
    onChange: (value: Wish[K]) => setWish({ ...wish, [key]: value }),
  });
  const counts = (values: number[], none: string) =>
    values.map((value) => ({ value, label: value ? String(value) : none }));
  const named = <K extends string>(labels: Record<K, string>) =>
    (Object.keys(labels) as K[]).map((value) => ({ value, label: labels[value] }));
  const online = !wish.real_cards;
  const mayDuplicate = online && wish.hands > 0;
  const create = async () => {
    const { id } = await requestAsMe<{ id: string }>("POST", "/app/tournaments", {
      ...wish,
      group,
      rules,
      rounds: wish.rounds || null,
      hands: wish.hands || null,
      days: wish.days || null,
      duplicate: mayDuplicate && wish.duplicate,
      // In a league, a clock would let one player come back alone and play on against bots.
      clock: wish.days ? null : CLOCK,
    });
    navigate(`/tournaments/${id}`);
  };
  return (
    <FormSheet
      title={t().title}
      submit={t().create}
      ready={!!wish.name.trim()}
      act={create}
      shape="tall"
      onClose={onClose}
    >
      <NameInput label={t().name} most={MAX_TITLE} {...field("name")} />
      <Choice
        label={t().cards}
        hint={online ? undefined : t().realHint}
        options={[
          { value: false, label: t().online },
          { value: true, label: t().real },
        ]}
        {...field("real_cards")}
      />
      <Choice
        label={t().format}
        hint={t().formatHints[wish.format]}
        options={named(t().formats)}
        {...field("format")}
      />
      {wish.format === "swiss" && (
        <Choice
          label={t().rounds}
          options={counts([0, 3, 4, 5, 7], t().auto)}
          {...field("rounds")}
        />
      )}
      <Choice
        label={t().hands}
        options={counts([2, 4, 8, 12, 0], t().wholeGame)}
        {...field("hands")}
      />
      {mayDuplicate && (
        <Toggle
          label={t().duplicate}
          hint={t().duplicateHint}
          on={wish.duplicate}
          onChange={field("duplicate").onChange}
        />
      )}
      <Choice
        label={t().days}
        hint={wish.days ? t().leagueHint : t().liveHint}
        options={counts([0, 1, 3, 7, 14], t().live)}
        {...field("days")}
      />
      {online && <Choice label={t().absent} options={named(t().absents)} {...field("absent")} />}
      {online && !wish.days && (
        <Choice
          label={t().grace}
          options={[60, 180, 300, 600].map((value) => ({ value, label: span(value) }))}
          {...field("grace")}
        />
      )}
      {online && <Choice label={t().odd} options={named(t().odds)} {...field("odd")} />}
      <RulesForm
        rules={rules}
        rulesOf={myRules}
        onGame={(game) => setRules(myRules(game))}
        onChange={setRules}
      />
    </FormSheet>
  );
}
