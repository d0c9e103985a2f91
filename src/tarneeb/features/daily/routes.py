"""Playing the daily deals, and their standings."""

import time
from datetime import date
from typing import Annotated

from fastapi import Path, Request, Response
from msgspec import Struct
from pydantic import BaseModel, Field
from sqlalchemy import Connection, func, select

from tarneeb.features.accounts.identity import Me, MeIfAny
from tarneeb.features.daily import attempts, days, deals, standings
from tarneeb.features.daily.days import DAY, EARLIER_DAYS
from tarneeb.features.daily.deals import NUMBERS, PRESETS, Outcome, Slot
from tarneeb.features.daily.schema import daily_attempts
from tarneeb.features.daily.tables import Daily
from tarneeb.server import limits
from tarneeb.server.http.dependencies import COSTLY, TheServer, answer, charge, page_router, service
from tarneeb.server.http.openapi import public_router
from tarneeb.tables.commands import Pace
from tarneeb.tables.refusals import RefusedError

PAGES = ("/today", "/today/{place}")
# Other work may use the database between two such pages of a long list.
_READ_AT_ONCE = 500

public, router = public_router(), page_router("/daily")
TheDaily = Annotated[Daily, service(Daily)]
Number = Annotated[int, Path(ge=NUMBERS[0], le=NUMBERS[-1])]


class Paced(BaseModel):
    pace: Pace = "normal"


class DailyWish(Paced):
    preset: str = Field("classic", description=f"One of {', '.join(PRESETS)}.")


class NextDailyDeal(BaseModel):
    date: date
    number: int | None = Field(description="From 1 to 6; null once all are played.")
    table: str | None


class DailyStanding(BaseModel):
    player: str
    name: str
    points: list[int | None] = Field(description="The gain on `expert` in each deal, if played.")
    total: int


class DailyStandings(BaseModel):
    standings: list[DailyStanding]


class Tile(Struct):
    """One of a day's six deals, as far as I have got with it."""

    begun: bool
    gain: int | None
    ranked: bool


class DayPage(Struct):
    day: str
    today: str
    seconds_left: int  # Of today.
    playable: bool  # Its deals can still be begun.
    has_bots: bool
    deals: list[Tile]
    standings: standings.Standings
    streak: int
    played_today: bool
    unfinished: str | None  # Yesterday, if a deal of it still waits for me and would be ranked.


class EarlierDay(Struct):
    day: str
    played: int
    total: int


class DealResult(Struct):
    """How a deal went for me, for `expert` in my seat, and for those who played it in its day."""

    game: str
    gain: int
    ranked: bool
    mine: Outcome
    expert: Outcome
    players: int
    others: list[standings.Shared]
    next: int | None  # My first unfinished deal of that day.


def _check_preset(preset: str) -> None:
    if preset not in PRESETS:
        raise RefusedError("bad_rules", f"the daily deals are in {', '.join(PRESETS)}")


def day_named(daily: Daily, text: str, preset: str) -> date:
    _check_preset(preset)
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise RefusedError("malformed", "a date is written like 2027-01-31") from None
    if day > daily.calendar.today():
        raise RefusedError("not_found", "that day has not begun")
    return day


def _first_unfinished(mine: dict[int, attempts.Attempt]) -> int | None:
    return next((n for n in NUMBERS if n not in mine or mine[n].gain is None), None)


@public.post("/api/v1/daily", dependencies=COSTLY)
async def next_daily_deal(
    body: DailyWish, me: Me, daily: TheDaily, request: Request
) -> NextDailyDeal:
    """Your first unfinished deal of today. Its table starts when you connect to it."""
    _check_preset(body.preset)
    today = daily.calendar.today()
    mine = await daily.attempts_of(me.id, today, body.preset)
    if (number := _first_unfinished(mine)) is None:
        return NextDailyDeal(date=today, number=None, table=None)
    if number not in mine:
        charge(request, limits.DAILY_DEALS)
    table = await daily.table_for(me.id, Slot(today, body.preset, number), body.pace)
    return NextDailyDeal(date=today, number=number, table=table)


@public.get("/api/v1/daily/{date}/{preset}", dependencies=COSTLY, response_model=DailyStandings)
async def daily_standings(date: str, preset: str, server: TheServer, daily: TheDaily) -> Response:
    """Everyone who played that day's deals on the day, best first."""
    day, found, after = day_named(daily, date, preset), dict[str, standings.Entrant](), None
    field = standings.Field(day, preset)
    await server.game_events.flush()
    while lines := await server.database.run(standings.page, field, after, _READ_AT_ONCE):
        found |= {line.player: line for line in lines}
        after = lines[-1].key
    return answer({"standings": sorted(found.values(), key=lambda line: line.key, reverse=True)})


@router.get("/earlier/{preset}", dependencies=COSTLY)
async def earlier_days(preset: str, me: MeIfAny, server: TheServer, daily: TheDaily) -> Response:
    _check_preset(preset)
    today = daily.calendar.today()
    listed = [str(today - back * DAY) for back in range(1, EARLIER_DAYS + 1)]
    sums = await server.database.run(_sums, me.id, preset, listed[-1]) if me else {}
    return answer([EarlierDay(day, *sums.get(day, (0, 0))) for day in listed])


def _sums(db: Connection, player_id: str, preset: str, since: str) -> dict[str, tuple[int, int]]:
    day, gain = daily_attempts.c.day, daily_attempts.c.gain
    mine = select(day, func.count(gain), func.sum(gain)).filter_by(
        player_id=player_id, preset=preset
    )
    rows = db.execute(mine.where(day >= since).group_by(day))
    return {each: (played, total or 0) for each, played, total in rows}


@router.get("/{named}/{preset}", dependencies=COSTLY)
async def day_page(
    named: str, preset: str, me: MeIfAny, server: TheServer, daily: TheDaily
) -> Response:
    today, run, who = daily.calendar.today(), server.database.run, me.id if me else ""
    day = day_named(daily, str(today) if named == "today" else named, preset)
    mine = await daily.attempts_of(who, day, preset)
    yesterday = await daily.attempts_of(who, today - DAY, preset) if day == today else {}
    waiting = any(each.ranked and each.gain is None for each in yesterday.values())
    played = await run(standings.days_played, who)
    page = DayPage(
        day=str(day),
        today=str(today),
        seconds_left=round(daily.calendar.end_of(today) - time.time()),
        playable=day >= today - EARLIER_DAYS * DAY,
        has_bots=bool(server.settings.workers),
        deals=[
            Tile(True, mine[n].gain, mine[n].ranked)
            if n in mine
            else Tile(False, None, day == today)
            for n in NUMBERS
        ],
        standings=await run(standings.around, standings.Field(day, preset), who),
        streak=days.streak(played, today),
        played_today=today in played,
        unfinished=str(today - DAY) if waiting else None,
    )
    return answer(page)


@router.post("/{named}/{preset}/{number}", dependencies=COSTLY)
async def open_deal(
    named: str, preset: str, number: Number, body: Paced, me: Me, daily: TheDaily, request: Request
) -> dict[str, str | None]:
    """Its table, or null if I have finished it. Deals are begun in their order."""
    day = day_named(daily, named, preset)
    mine = await daily.attempts_of(me.id, day, preset)
    if number not in mine:
        if number != _first_unfinished(mine) or day < daily.calendar.today() - EARLIER_DAYS * DAY:
            raise RefusedError("stale", "that deal cannot be begun now")
        charge(request, limits.DAILY_DEALS)
    elif mine[number].gain is not None:
        return {"table": None}
    return {"table": await daily.table_for(me.id, Slot(day, preset, number), body.pace)}


@router.get("/{named}/{preset}/{number}", dependencies=COSTLY)
async def deal_result(
    named: str, preset: str, number: Number, me: Me, server: TheServer, daily: TheDaily
) -> Response:
    slot = Slot(day_named(daily, named, preset), preset, number)
    mine = await daily.attempts_of(me.id, slot.day, preset)
    match mine.get(number), await server.database.run(deals.stored, slot):
        case attempts.Attempt(_, _, _, ranked, int(gain), str(game), Outcome() as went), deal if (
            deal
        ):
            players, others = await server.database.run(standings.outcomes, slot, went)
            following = _first_unfinished(mine)
            return answer(
                DealResult(game, gain, ranked, went, deal.expert, players, others, following)
            )
    raise RefusedError("forbidden", "this deal is hidden until you have played it")
