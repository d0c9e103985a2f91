"""The terms that a table's host sets."""

from msgspec import UNSET
from msgspec.structs import asdict, replace

from tarneeb.tables.commands import Configure
from tarneeb.tables.events import Configured, Event
from tarneeb.tables.opening import PUBLIC_CLOCK, checked_rules
from tarneeb.tables.seating import before_the_game, host_only
from tarneeb.tables.table import Table

_SET_BEFORE_THE_GAME = {"rules", "public"}
_LONGEST_PUBLIC_CLOCK = 60


def configure(table: Table, player: str, wish: Configure) -> list[Event]:
    host_only(table, player)
    wished = {name: value for name, value in asdict(wish).items() if value is not UNSET}
    if wished.keys() & _SET_BEFORE_THE_GAME or ("clock" in wished and table.public):
        before_the_game(table)
    if "rules" in wished:
        wished["rules"] = checked_rules(wish.rules)
    rules = table.rules.to_json()
    now = Configured(
        rules, table.pace, table.clock, table.public, table.hints, table.watching, table.joining
    )
    wanted = replace(now, **wished)
    if wanted.public:  # Strangers must not be able to keep one another waiting.
        wanted = replace(wanted, clock=min(wanted.clock or PUBLIC_CLOCK, _LONGEST_PUBLIC_CLOCK))
    return [] if wanted == now else [wanted]
