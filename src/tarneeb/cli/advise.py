"""`tarneeb advise`: judge a position from real life."""

import json
from dataclasses import asdict
from typing import Annotated

from typer import BadParameter, Option

from tarneeb.cli.options import PRESET, HouseRules, Language, rules_given, whole
from tarneeb.cli.stopping import stop_as_on_ctrl_c
from tarneeb.coach.saying import spoken_in_arabic
from tarneeb.rules.ending import read_ending
from tarneeb.rules.errors import UnreadableError, quoted
from tarneeb.rules.faces import spoken
from tarneeb.rules.notation import plain

_HAND = "Your 13 cards, or those left, like AK5.QT2..9876543. For an ending, give all four hands."


def advise(
    hand: Annotated[list[str], Option("--hand", metavar="HAND", help=_HAND)],
    seat: Annotated[int, whole("Your seat, from 0 to 3. In an ending, the leader's.", most=3)],
    dealer: Annotated[int | None, whole("The dealer's seat.", most=3)] = None,
    actions: Annotated[str, Option(metavar="TEXT", help="Every action so far, with spaces.")] = "",
    scores: Annotated[str | None, Option(metavar="A,B", help="Before this hand.")] = None,
    turned: Annotated[str | None, Option(metavar="CARD", help="The dealer's shown card.")] = None,
    trump: Annotated[str | None, Option(metavar="SUIT", help="An ending's, or NT.")] = None,
    rules: Annotated[str, PRESET] = "classic",
    house: HouseRules = None,
    language: Annotated[Language, Option(case_sensitive=False, help="The coach's.")] = Language.EN,
    as_json: Annotated[bool, Option("--json", help="Print the answer as JSON.")] = False,
) -> None:
    """Rank a player's options from what they know, or solve an ending of four open hands."""
    from tarneeb.coach import advice

    if len(hand) > 1:
        if trump is None:
            raise BadParameter("an ending needs it", param_hint="--trump")
        if (scores, turned, rules, house or None) != (None, None, "classic", None):
            raise BadParameter("an ending is solved for tricks alone, with no scores or rules")
        tricks = advice.solve(hand, trump=trump, leader=seat, plays=actions)
        _show_ending(tricks, read_ending(hand, trump, seat, actions).to_act, language, as_json)
        return
    if dealer is None:
        raise BadParameter("say who dealt", param_hint="--dealer")
    if trump is not None:
        raise BadParameter("with one hand, name trump in --actions", param_hint="--trump")
    stop_as_on_ctrl_c()
    ranked = advice.advise(
        hand[0],
        seat=seat,
        dealer=dealer,
        actions=actions,
        scores=None if scores is None else _scores_in(scores),
        turned=turned,
        rules=rules_given(rules, house),
        language=language,
    )
    if as_json:
        best, every = ranked[0], [*map(asdict, ranked)]
        print(json.dumps({"best": best.action, "reason": best.reason, "actions": every}))
        return
    print(f"{'':8}Points     Win  Grade")
    for each in ranked:
        figures = f"{each.points:+6.1f}{each.win_chance:8.1%}"
        print(f"{spoken(each.action):8}{figures}  {each.grade:12}{each.reason}")
    if any(round(each.win_chance, 3) > round(ranked[0].win_chance, 3) for each in ranked):
        print("A gap this small may be luck, so the coach chose as a good partner would.")


def _scores_in(text: str) -> list[int]:
    parts = text.replace("\N{MINUS SIGN}", "-").replace("\N{ARABIC COMMA}", ",").replace(",", " ")
    try:
        return [int(plain(part)) for part in parts.split()]
    except ValueError:
        raise UnreadableError(f"write the scores like 12,-7, not {quoted(text)}") from None


def _show_ending(tricks: dict[str, int], seat: int, language: Language, as_json: bool) -> None:
    best = next(iter(tricks))
    if language == Language.AR:
        card = spoken_in_arabic(best)
        reason = f"الدور للمقعد {seat}، وبأفضل لعب يأخذ فريقه {tricks[best]} بورقة {card}."
    else:
        reason = f"Seat {seat} plays {spoken(best)}, and its team takes {tricks[best]} at best."
    if as_json:
        every = [{"action": card, "tricks": count} for card, count in tricks.items()]
        print(json.dumps({"best": best, "reason": reason, "actions": every}))
        return
    print(reason)
    print(f"{'':4}Tricks", *(f"{spoken(card):4}{n:6}" for card, n in tricks.items()), sep="\n")
