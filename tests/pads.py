"""A score pad's edits, as its page would send them."""

from itertools import count

from tests.playing import HTTP

NAMES = ("Rima", "Omar", "Lina", "Sami")
_ids = count(1)


def new_id():
    return f"{next(_ids):020x}"


def contract(declarer, bid, tricks):
    return {"type": "contract", "declarer": declarer, "bid": bid, "tricks": tricks}


def undo(edit):
    return {"type": "undo", "id": new_id(), "edit": edit["id"]}


class Pad:
    """A pad of one game, which the server hears of only when something is sent."""

    def __init__(self, keeper):
        self.keeper, self.id, self.game = keeper, new_id(), new_id()
        self.path = f"/app/pads/{self.id}"

    def set_up(self, names=NAMES, game=None, **rules):
        terms = {"rules": rules, "names": names, "dealer": 0}
        return {"type": "set_up", "id": new_id(), "game": game or self.game} | terms

    def hand(self, written, **place):
        edit = {"type": "write", "id": new_id(), "game": self.game, "hand": new_id()}
        return edit | {"written": written} | place

    def send(self, *edits, by=None, **more):
        """The pad's view, or the refusal."""
        return self._ask("POST", by, json={"edits": edits} | more).json()

    def delete(self, by=None):
        self._ask("DELETE", by).raise_for_status()

    def _ask(self, method, by, **options):
        guest = by or self.keeper
        headers = {"Authorization": f"Bearer {guest.token}"}
        return HTTP.request(method, guest.server.url + self.path, headers=headers, **options)

    def read(self, server=None):
        return HTTP.get((server or self.keeper.server).url + self.path).json()
