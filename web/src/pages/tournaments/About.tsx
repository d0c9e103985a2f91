import type { CupPage } from "../../shared/generated/wire";
import { words } from "../../shared/i18n";
import { span } from "../../shared/i18n/dates";
import { gameAndTarget, gameName } from "../../shared/rules";
import { Departures } from "../../shared/rules/RulesSheet";
import { Sheet } from "../../shared/ui";
import { t as all } from "./words";

const t = words(
  {
    formats: { swiss: "Swiss", round_robin: "Round robin", knockout: "Knock-out" },
    deals: (count: number) => (count === 1 ? "1 deal" : `${count} deals`),
    duplicate: "Duplicate",
    league: "League",
    real: "Real cards",
    houseRules: "House rules",
    match: (deals: string) =>
      `A match is ${deals}, thrown-in ones included. It ends sooner if a pair wins the game.`,
    wins: "A win or a bye counts 1, and a draw ½. Your points are your lead over your opponents, added up.",
    duplicateMeans: (deals: string) =>
      `Every table plays the same ${deals}, each at 0–0. Your points are your lead less the mean lead of all who held your cards, and you win the match if they are above 0. They are shown when the round is over. A table that is alone in its round is decided by its own score.`,
    knockout:
      "A drawn match goes to the higher score at the table, and then to the pair that entered first.",
    days: (time: string) =>
      `Each round lasts ${time}. A match that is never played goes to the pair that came to the table.`,
    lastHours: "In a round’s last three hours, a bot plays for anyone who does not come.",
    absent: {
      bot: (time: string) => `After ${time}, a bot plays for anyone who has not come.`,
      forfeit: (time: string) => `After ${time}, a pair that is not all there forfeits.`,
    },
    noHints: "There are no hints.",
    fair: "The deals’ fingerprints",
    fairText:
      "Each round’s deals are fixed before its pairing. Afterwards a match’s review checks its cards against these, which are also in its record.",
  },
  {
    formats: { swiss: "سويسري", round_robin: "الكل ضد الكل", knockout: "خروج المغلوب" },
    deals: (count) =>
      ["", "توزيعة واحدة", "توزيعتان"][count] ?? `${count} ${count < 11 ? "توزيعات" : "توزيعة"}`,
    duplicate: "توزيعات موحّدة",
    league: "دوري",
    real: "ورق حقيقي",
    houseRules: "قواعد البيت",
    match: (deals) => `المباراة ${deals}، مع المُعادة. وتنتهي قبل ذلك إذا ربح فريق اللعبة.`,
    wins: "الفوز أو الاستراحة 1، والتعادل ½. ونقاطك مجموع فارقك عن خصومك.",
    duplicateMeans: (deals) =>
      `لكل الطاولات التوزيعات نفسها (${deals})، وكلّ منها من 0–0. نقاطك فارقك ناقص متوسط فارق كل من حملوا أوراقك، وتفوز إن زادت على 0. وتظهر حين ينتهي الدور. والطاولة الوحيدة في دورها تحسمها نتيجتها.`,
    knockout: "عند التعادل يتأهل صاحب النتيجة الأعلى على الطاولة، ثم الأسبق تسجيلًا.",
    days: (time) => `مدة كل دور ${time}. المباراة التي لا تُلعب تُحسب للفريق الذي حضر إلى الطاولة.`,
    lastHours: "في آخر ثلاث ساعات من الدور يلعب روبوت عن الغائب.",
    absent: {
      bot: (time) => `بعد ${time}، يلعب روبوت عن الغائب.`,
      forfeit: (time) => `بعد ${time}، يخسر الفريق الذي لم يكتمل.`,
    },
    noHints: "لا تلميحات.",
    fair: "بصمات التوزيعات",
    fairText:
      "تُثبَّت توزيعات كل دور قبل قرعته. وبعده تطابق مراجعة المباراة أوراقها مع هذه البصمات، وهي في سجلّها أيضًا.",
  },
);

export function summaryOf({ terms }: CupPage): string {
  const { rules, hands, format, duplicate, days, real_cards } = terms;
  const game = hands ? [gameName(rules), t().deals(hands)] : [gameAndTarget(rules)];
  const more = [duplicate && t().duplicate, days && t().league, real_cards && t().real];
  return [t().formats[format], ...game, ...more].filter(Boolean).join(" · ");
}

export function About({ cup, onClose }: { cup: CupPage; onClose: () => void }) {
  const { rules, hands, format, duplicate, days, real_cards, absent, grace } = cup.terms;
  const lines = [
    hands && (duplicate ? t().duplicateMeans : t().match)(t().deals(hands)),
    t().wins,
    all().tieBreaks,
    format === "knockout" && t().knockout,
    !real_cards && (days ? t().days(span(86_400 * days)) : t().absent[absent](span(grace))),
    !real_cards && days && absent === "bot" && t().lastHours,
    !real_cards && t().noHints,
  ].filter(Boolean);
  const promised = [
    ...cup.rounds.slice(-1),
    { number: cup.round + 1, commitments: cup.commitments },
  ];
  return (
    <Sheet title={all().about} onClose={onClose}>
      <div class="fields">
        <b>{summaryOf(cup)}</b>
        {lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
        <Departures title={t().houseRules} rules={rules} />
        {duplicate && (
          <details class="cup-commitments">
            <summary>{t().fair}</summary>
            <p>{t().fairText}</p>
            {promised.map(
              ({ number, commitments }) =>
                commitments.length > 0 && (
                  <section key={number}>
                    <h3>{all().round(number)}</h3>
                    {commitments.map((each) => (
                      <code key={each} dir="ltr">
                        {each}
                      </code>
                    ))}
                  </section>
                ),
            )}
          </details>
        )}
      </div>
    </Sheet>
  );
}
