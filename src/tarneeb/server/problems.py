"""Every failure as a client sees it: a stable code and a message, over HTTP or the socket."""

from typing import Annotated

import msgspec
from fastapi.exceptions import RequestValidationError
from msgspec import Struct
from starlette.exceptions import HTTPException
from starlette.responses import Response

from tarneeb.records.reading import NOT_TEXT, FaultKind, FaultyRecordError
from tarneeb.rules.errors import RecordError
from tarneeb.server import metrics
from tarneeb.store.errors import StoreError
from tarneeb.tables.messages import promised
from tarneeb.tables.refusals import Code, RefusedError

EXPECTED = (RefusedError, RecordError, StoreError, RequestValidationError, HTTPException)

_STATUS: dict[Code, int] = {
    "unauthorized": 401,
    "forbidden": 403,
    "closed": 403,
    "barred": 403,
    "not_found": 404,
    "too_large": 413,
    "rate_limited": 429,
    "coach_busy": 503,
    "no_coach": 503,
    "unavailable": 503,
}


class RecordFault(Struct):
    """What is wrong with a record, in a form that the page can translate."""

    kind: FaultKind
    place: tuple[int, ...]


class Problem(Struct, tag="error", omit_defaults=True):
    """A refusal: nothing changed. It is also the body of every HTTP error."""

    code: Annotated[Code, promised()]
    message: Annotated[str, promised()]
    fault: RecordFault | None = None


def problem_of(error: Exception) -> Problem:
    match error:
        case RefusedError():
            problem = Problem(error.code, str(error))
        case RecordError():
            fault = error.fault if isinstance(error, FaultyRecordError) else NOT_TEXT
            problem = Problem("bad_record", str(error), RecordFault(*fault))
        case RequestValidationError() if error.errors()[0]["loc"] == ("body",):
            problem = Problem("malformed", "send a JSON object, as Content-Type: application/json")
        case RequestValidationError():
            first = error.errors()[0]
            place = ".".join(map(str, first["loc"]))
            problem = Problem("malformed", ascii(f"{place}: {first['msg']}")[1:-1][:200])
        case HTTPException():
            problem = Problem(
                "not_found" if error.status_code == 404 else "malformed", error.detail
            )
        case _:
            problem = Problem("unavailable", "the server cannot use its database; try again soon")
    metrics.REFUSALS.labels(problem.code).inc()
    return problem


def response_to(error: Exception) -> Response:
    problem = problem_of(error)
    status = (
        error.status_code if isinstance(error, HTTPException) else _STATUS.get(problem.code, 400)
    )
    return Response(msgspec.json.encode(problem), status, media_type="application/json")
