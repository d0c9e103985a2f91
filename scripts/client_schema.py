"""Prints the JSON Schema of all that the client sends and receives, to make its types from."""

import json

from tarneeb.coach.lessons import LessonWords
from tarneeb.coach.verdicts import Advice, Ranked
from tarneeb.features.accounts.routes import Identity, TransferPreview
from tarneeb.features.daily.routes import DayPage, DealResult, EarlierDay
from tarneeb.features.groups.calling import Called
from tarneeb.features.groups.routes import GroupLine, GroupPage, Invited
from tarneeb.features.groups.tally import GroupGame, TallyLine
from tarneeb.features.history.routes import Past
from tarneeb.features.matchmaking.attendance import Company
from tarneeb.features.matchmaking.listings import LobbyList
from tarneeb.features.matchmaking.routes import MatchTicket, SearchStatus
from tarneeb.features.play.routes import AboutMe, Options
from tarneeb.features.positions.routes import Impossible, Standing
from tarneeb.features.puzzles.mistakes import Costs
from tarneeb.features.puzzles.routes import Progress
from tarneeb.features.ratings.reading import MyRating
from tarneeb.features.reviews.messages import Judged, Replay
from tarneeb.features.scorepad.edits import PadEdit
from tarneeb.features.scorepad.view import PadView
from tarneeb.features.sign_in.keys import Keys
from tarneeb.features.tournaments.views import CupLine, CupPage
from tarneeb.offline.questions import Question
from tarneeb.offline.tables import Shown
from tarneeb.server.http.schemas import schemas_of
from tarneeb.server.live.incoming import Incoming
from tarneeb.server.live.outgoing import Outgoing
from tarneeb.server.live.showing import Patch
from tarneeb.tables.puzzles import Marked, Posed

_PREFIX = "#/$defs/"

UNIONS = {
    "Incoming": Incoming,
    "Outgoing": Outgoing,
    "PadEdit": PadEdit,
    "Question": Question,
    "SearchStatus": SearchStatus,
}
ANSWERS = (
    AboutMe,
    Advice,
    Called,
    Company,
    Costs,
    CupLine,
    CupPage,
    DayPage,
    DealResult,
    EarlierDay,
    GroupGame,
    GroupLine,
    GroupPage,
    Identity,
    Impossible,
    Invited,
    Judged,
    Keys,
    LessonWords,
    LobbyList,
    Marked,
    MatchTicket,
    MyRating,
    Options,
    PadView,
    Past,
    Patch,
    Posed,
    Progress,
    Ranked,
    Replay,
    Shown,
    Standing,
    TallyLine,
    TransferPreview,
)


def main() -> None:
    schemas, named = schemas_of([*UNIONS.values(), *ANSWERS], _PREFIX)
    _, sent = schemas_of([Incoming, PadEdit, Identity], _PREFIX)
    for name, schema in named.items():
        for field, shape in schema["properties"].items():
            # The server writes every field that has a default, though the page may leave one out.
            if "default" in shape and name not in sent:
                schema.setdefault("required", []).append(field)
            if shape == {"type": "object"}:
                shape["tsType"] = "object"
            if shape.get("items") == {"type": "object"}:
                shape["tsType"] = "object[]"
    named |= dict(zip(UNIONS, schemas, strict=False))
    every = [{"$ref": _PREFIX + name} for name in named]
    print(json.dumps({"title": "Message", "anyOf": every, "$defs": named}))


if __name__ == "__main__":
    main()
