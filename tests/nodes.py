"""A server's parts in the test's own process, with no socket."""

from tarneeb.features.accounts.players import PlayerDirectory
from tarneeb.features.moderation.enforcement import BanList
from tarneeb.features.ratings.reading import PlayerRatings
from tarneeb.server.address import address_of
from tarneeb.server.core import Server
from tarneeb.server.settings import Settings


def node_on(database, rate_limits=False):
    settings, address = Settings(workers=0, rate_limits=rate_limits), address_of("::1", 1, None)
    people = PlayerDirectory(database), BanList(database), PlayerRatings(database)
    return Server(settings, address, database, *people)
