"""The words of `tarneeb review`, in English and Arabic."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from tarneeb.coach.saying import in_arabic, in_english, spoken_in_arabic
from tarneeb.coach.verdicts import Grade, Reason
from tarneeb.rules.cards import Action
from tarneeb.rules.faces import spoken


@dataclass(frozen=True, slots=True)
class Words:
    say: Callable[[Reason], str]
    spoken: Callable[[Action], str]
    games: Mapping[str, str]  # For any other game, its preset's name stands.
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
    best: str
    grades: Mapping[Grade, str]
    better: str
    by_bot: str
    hinted: str
    no_faults: str
    lesson: str
    totals: tuple[str, ...]
    not_counted: str


ENGLISH = Words(
    say=in_english,
    spoken=spoken,
    games={},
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
    best="Best",
    grades={"good": "Good", "inaccuracy": "Inaccuracy", "mistake": "Mistake", "blunder": "Blunder"},
    better="Better: ",
    by_bot="Played by a bot.",
    hinted="After a hint.",
    no_faults="No mistakes.",
    lesson="The lesson ({when}): ",
    totals=("Player", "Decisions", "Inaccuracies", "Mistakes", "Blunders", "Points lost"),
    not_counted="Decisions that bots made, which count for nobody: {}",
)

ARABIC = Words(
    say=in_arabic,
    spoken=spoken_in_arabic,
    games={"tarneeb": "طرنيب", "syrian41": "سوري 41", "400": "400", "egyptian": "طرنيب مصري"},
    judging="المراجعة",
    title="{preset}، إلى {target}",
    seat="المقعد {}",
    team="{} و{}",
    hand="الجولة {}",
    contract="طلب {name}: {bid} {trump}، واللمّات: {took}",
    trump="الطرنيب {trump}",
    thrown_in="أُعيد التوزيع",
    unfinished="لم تكتمل",
    chance="فرصة {team} للفوز باللعبة: من {before:.0%} إلى {after:.0%}",
    phases={"bid": "الطلب", "trump": "الطرنيب", "play": "اللمّة {}"},
    best="الأفضل",
    grades={"good": "جيد", "inaccuracy": "هفوة", "mistake": "خطأ", "blunder": "خطأ فادح"},
    better="الأفضل: ",
    by_bot="لعبها روبوت.",
    hinted="بعد تلميح.",
    no_faults="لا أخطاء.",
    lesson="درس الجولة ({when}): ",
    totals=("اللاعب", "القرارات", "هفوات", "أخطاء", "أخطاء فادحة", "النقاط الضائعة"),
    not_counted="قرارات الروبوتات، ولا تُحسب على أحد: {}",
)
