"""The words of `tarneeb review`, in English and Arabic."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from tarneeb.coach.verdicts import Grade, Reason


@dataclass(frozen=True, slots=True)
class Words:
    say: Callable[[Reason], str]
    judging: str
    title: str
    seat: str
    team: str
    hand: str
    contract: str
    trump: str
    thrown_in: str
    unfinished: str
    chance: str
    phases: Mapping[str, str]
    passes: str
    best: str
    grades: Mapping[Grade, str]
    better: str
    by_bot: str
    hinted: str
    no_faults: str
    totals: tuple[str, ...]
    not_counted: str


ENGLISH = Words(
    say=lambda reason: reason.en,
    judging="Judging",
    title="{preset}, to {target}",
    seat="Seat {}",
    team="{} & {}",
    hand="Hand {}",
    contract="{name} bid {bid}{trump} and took {took}",
    trump="trump {trump}",
    thrown_in="thrown in",
    unfinished="unfinished",
    chance="{team}: the chance to win the game went from {before:.0%} to {after:.0%}",
    phases={"bid": "Bid", "trump": "Trump", "play": "Trick {}"},
    passes="pass",
    best="Best",
    grades={"good": "Good", "inaccuracy": "Inaccuracy", "mistake": "Mistake", "blunder": "Blunder"},
    better="Better: ",
    by_bot="Played by a bot.",
    hinted="After a hint.",
    no_faults="No mistakes.",
    totals=("Player", "Decisions", "Inaccuracies", "Mistakes", "Blunders", "Points lost"),
    not_counted="Decisions that bots made, which count for nobody: {}",
)

ARABIC = Words(
    say=lambda reason: reason.ar,
    judging="المراجعة",
    title="{preset}، إلى {target}",
    seat="المقعد {}",
    team="{} و{}",
    hand="الجولة {}",
    contract="طلب {name}: {bid}{trump}، واللمّات: {took}",
    trump="الطرنيب {trump}",
    thrown_in="أُعيد التوزيع",
    unfinished="لم تكتمل",
    chance="فرصة {team} للفوز باللعبة: من {before:.0%} إلى {after:.0%}",
    phases={"bid": "الطلب", "trump": "الطرنيب", "play": "اللمّة {}"},
    passes="باس",
    best="الأفضل",
    grades={"good": "جيد", "inaccuracy": "هفوة", "mistake": "خطأ", "blunder": "خطأ فادح"},
    better="الأفضل: ",
    by_bot="لعبها روبوت.",
    hinted="بعد تلميح.",
    no_faults="لا أخطاء.",
    totals=("اللاعب", "القرارات", "هفوات", "أخطاء", "أخطاء فادحة", "النقاط الضائعة"),
    not_counted="قرارات الروبوتات، ولا تُحسب على أحد: {}",
)
