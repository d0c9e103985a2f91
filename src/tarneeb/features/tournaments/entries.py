"""Entering a tournament, leaving it, and taking someone's place. Each changes the document."""

import secrets
from collections.abc import Sequence

from tarneeb.features.tournaments.model import MOST_PAIRS, Entrant, Pair, Tournament
from tarneeb.tables.refusals import RefusedError


def new_key() -> str:
    return secrets.token_hex(10)


def bot() -> Entrant:
    return Entrant(secrets.token_hex(8), "bot")


def typed(name: str) -> Entrant:
    return Entrant(secrets.token_hex(8), "typed", name)


def enter(tournament: Tournament, player_id: str, invitation: str | None) -> str:
    """Gives the pair's invitation. Asking again changes nothing."""
    mine = None if (at := tournament.pair_of(player_id)) is None else tournament.pairs[at]
    if mine and invitation in (None, mine.invitation):
        return mine.invitation
    for index, one in tournament.entrants():
        if invitation and one.handover == invitation:
            if mine or player_id in tournament.former:  # They may know this round's cards.
                raise RefusedError("forbidden", "you have been in this tournament already")
            substitute(tournament, one.id, Entrant(player_id))
            return tournament.pairs[index].invitation
    _while_entering(tournament)
    if invitation is None:
        return _add(tournament, [Entrant(player_id)])
    pair = next((pair for pair in tournament.pairs if pair.invitation == invitation), None)
    if pair is None:
        raise RefusedError("not_found", "no pair has that invitation")
    if len(pair.players) == 2 or (mine and len(mine.players) == 2):
        raise RefusedError("seat_taken", "one of you has a partner already")
    leave(tournament, player_id)
    _check_room(tournament, 1)
    pair.players.append(Entrant(player_id))
    return invitation


def type_in(tournament: Tournament, names: Sequence[str]) -> None:
    _while_entering(tournament)
    _with_real_cards(tournament)
    _add(tournament, [*map(typed, names)])


def _add(tournament: Tournament, players: list[Entrant]) -> str:
    _check_room(tournament, len(players))
    tournament.pairs.append(Pair(new_key(), players))
    return tournament.pairs[-1].invitation


def _check_room(tournament: Tournament, more: int) -> None:
    if len([*tournament.entrants()]) + more > 2 * MOST_PAIRS:
        raise RefusedError("full", f"a tournament has at most {MOST_PAIRS} pairs")


def _while_entering(tournament: Tournament) -> None:
    if tournament.status != "entering":
        raise RefusedError("stale", "the tournament has begun")


def _with_real_cards(tournament: Tournament) -> None:
    if not tournament.terms.real_cards:
        raise RefusedError("forbidden", "someone with no phone can play only with real cards")


def leave(tournament: Tournament, entrant_id: str) -> None:
    """Before the first round. Their partner stays, and is single again."""
    _while_entering(tournament)
    for pair in tournament.pairs:
        if len(kept := [one for one in pair.players if one.id != entrant_id]) < len(pair.players):
            pair.players, pair.invitation = kept, new_key()
    tournament.pairs = [pair for pair in tournament.pairs if pair.players]


def find(tournament: Tournament, entrant_id: str) -> tuple[Pair, Entrant]:
    for index, one in tournament.entrants():
        if one.id == entrant_id:
            return tournament.pairs[index], one
    raise RefusedError("not_found", "that player is not in the tournament")


def substitute(tournament: Tournament, entrant_id: str, newcomer: Entrant) -> None:
    pair, one = find(tournament, entrant_id)
    if tournament.status == "finished":
        raise RefusedError("stale", "the tournament is over")
    if newcomer.kind == "typed":
        _with_real_cards(tournament)
    elif newcomer.kind == "bot" and tournament.terms.real_cards:
        raise RefusedError("forbidden", "a bot cannot hold real cards")
    pair.players[pair.players.index(one)] = newcomer
    if one.kind == "player" and tournament.rounds:
        tournament.former.append(one.id)


def close(tournament: Tournament) -> None:
    """Pairs the singles in their order of entry, and evens the numbers."""
    terms, singles = tournament.terms, [p for p in tournament.pairs if len(p.players) == 1]
    if len(tournament.pairs) - len(singles) // 2 < 2:
        raise RefusedError("seats_open", "a tournament needs two pairs")
    if len(singles) % 2:
        if terms.real_cards:
            raise RefusedError("seats_open", "one player has no partner")
        singles[-1].players.append(bot())
    for first, second in zip(singles[::2], singles[1::2], strict=False):
        first.players += second.players
        tournament.pairs.remove(second)
    if len(tournament.pairs) % 2 and terms.odd == "bots" and not terms.real_cards:
        _add(tournament, [bot(), bot()])


def forget(tournament: Tournament, player_id: str, into_id: str | None = None) -> None:
    """For a player who is erased or, with `into_id`, merged. Nobody can hold two places."""
    if tournament.pair_of(player_id) is not None:
        pair, one = find(tournament, player_id)
        if into_id and tournament.pair_of(into_id) is None:
            one.id = into_id
        elif tournament.status == "entering":
            leave(tournament, player_id)
        else:
            gone = tournament.terms.real_cards or tournament.status == "finished"
            pair.players[pair.players.index(one)] = typed("") if gone else bot()
    for ids in (tournament.former, *(m.came for r in tournament.rounds for m in r.matches)):
        ids[:] = filter(None, (into_id if who == player_id else who for who in ids))
    if tournament.organiser == player_id:
        players = (one.id for _, one in tournament.entrants() if one.kind == "player")
        tournament.organiser = into_id or next(players, None)
