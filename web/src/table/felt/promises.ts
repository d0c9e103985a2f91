/** What our bots' calls promise. tests/bots/test_promises.py holds the bots to these words. */

import { bidIn } from "../../shared/cards/calls";
import { NO_TRUMP } from "../../shared/cards/deck";
import { words } from "../../shared/i18n";
import { hasSuitBids } from "../../shared/rules";
import type { Dealt } from "../seats";

const t = words<Record<string, string>>(
  {
    pass: "This pass leaves the bid to others. It does not mean that the hand has no tricks.",
    passForNow: "Nothing to add for now. It may still bid or double later.",
    light: "This 7 promises little: this bot often opens a poor hand. Don’t count on it.",
    number: "Usually a long suit or high cards, and about three tricks hoped for from partner.",
    suit: "Four or more cards of this suit.",
    support: "Support for its partner’s suit: two or more cards, and usually three.",
    noTrump: "It expects high cards, or a long suit, to do better with no trumps.",
    double: "It wants the bid played doubled. It is not asking its partner to bid.",
    redouble: "It expects to make the bid in spite of the double.",
    redeal: "No ace, and no guarded king, queen or jack.",
  },
  {
    pass: "هذا «الباس» يترك الطلب لغيره، ولا يعني أن يده بلا لمّات.",
    passForNow: "لا شيء يضيفه الآن، وقد يطلب أو يدبّل لاحقًا.",
    light: "هذه الـ7 لا تَعِد بالكثير: هذا الروبوت كثيرًا ما يفتح بورق ضعيف، فلا تعتمد عليه.",
    number: "في الغالب لون طويل أو أوراق كبيرة، ويأمل من شريكه نحو ثلاث لمّات.",
    suit: "أربع أوراق أو أكثر من هذا اللون.",
    support: "مساندة للون شريكه: ورقتان أو أكثر، وفي الغالب ثلاث.",
    noTrump: "يرى أن أوراقه الكبيرة، أو لونه الطويل، أنفع بدون طرنيب.",
    double: "يريد أن يُلعب الطلب مدبولًا، ولا يسأل شريكه أن يطلب.",
    redouble: "يتوقع أن يجيب الطلب رغم الدبل.",
    redeal: "ليس معه أص، ولا شايب أو بنت أو شب محميّ.",
  },
);

const OPENS_LIGHT = ["hard", "expert"];

export function promiseOf({ view, rules, seats }: Dealt, seat: number, call: string): string {
  const bid = bidIn(call);
  const first = view.calls.find(
    ([caller, made]) => caller % 2 === seat % 2 && bidIn(made)?.trump === bid?.trump,
  );
  const kind = () => {
    if (!bid) return call === "pass" && hasSuitBids(rules) ? "passForNow" : call;
    if (bid.trump === NO_TRUMP) return "noTrump";
    if (bid.trump) return first?.[0] === seat ? "suit" : "support";
    return call === "7" && OPENS_LIGHT.includes(seats[seat]?.bot ?? "") ? "light" : "number";
  };
  return t()[kind()] ?? "";
}
