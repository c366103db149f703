"""One scenario's exchanges in vcrpy's format, with each probe's observations in its `metadata`."""

import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from http.client import responses as reason_phrases
from pathlib import Path
from types import SimpleNamespace
from typing import Any, TypeAlias

from conformance.core.causes import Cause, Undecidable
from conformance.core.errors import UsageError
from conformance.core.tools import Json
from conformance.dialects.dialect import Dialect
from conformance.dialects.exchange import Exchange, Upstream
from conformance.dialects.wire import Request, Response
from conformance.files import documents
from conformance.files.plain_yaml import load_strings
from conformance.recordings.observations import Observation, Timed
from conformance.recordings.stored_form import decode, encode

Observations: TypeAlias = Mapping[str, Sequence[Observation]]  # by probe id


def cassette_text(observations: Observations, base_url: str) -> str:
    """`base_url` is as routes.yaml has it, so that no variable's value is written."""
    # Only a recorder needs vcrpy, which is slow to import.
    from vcr.request import Request as VcrRequest
    from vcr.serialize import serialize

    numbers: dict[tuple[str, int, str], int] = {}
    cassette: Json = {"requests": [], "responses": []}
    notes: dict[int, Json] = {}

    def number(exchange: Exchange, timed: bool) -> int:
        request, response = exchange.request, exchange.response
        if (key := (request.key, exchange.attempt, response.text)) not in numbers:
            numbers[key] = len(numbers)
            uri = base_url + request.path
            cassette["requests"].append(VcrRequest("POST", uri, request.text, request.headers))
            cassette["responses"].append(_response(response))
            note = {
                "attempt": exchange.attempt,
                "seconds": round(exchange.seconds, 4) if timed else None,
                "upstream": exchange.upstream and exchange.upstream.to_json(),
            }
            notes[numbers[key]] = {name: value for name, value in note.items() if value}
        return numbers[key]

    def line(seen: Observation) -> str:
        timed = isinstance(seen, Timed)
        roles = {role: [number(e, timed) for e in some] for role, some in seen.roles.items()}
        return json.dumps(encode(seen) | {"exchanges": roles}, ensure_ascii=False)

    lines = {probe: list(map(line, seen)) for probe, seen in observations.items()}
    exchanges = {str(at): note for at, note in notes.items() if note}
    cassette["metadata"] = {"observations": lines, "exchanges": exchanges}
    return str(serialize(cassette, SimpleNamespace(serialize=documents.dump)))


def name_ending(content: bytes) -> str:
    """A cassette of either format is named after its content."""
    return f".{hashlib.sha256(content).hexdigest()[:8]}.yaml"


def _response(response: Response) -> Json:
    return {
        "status": {"code": response.status, "message": reason_phrases.get(response.status, "")},
        "headers": {name: [value] for name, value in response.headers.items()},
        "body": {"string": response.text},
    }


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Raises Undecidable if the cassette is missing, or turns out to be damaged."""
    if not path.is_file():
        raise Undecidable(Cause.NO_RECORDING, f"{path} is missing")
    try:
        yield
    except UsageError as error:
        named = str(error) if str(path) in str(error) else f"{path}: {error}"
        raise Undecidable(Cause.DAMAGED, named) from None
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError, RecursionError):
        raise Undecidable(Cause.DAMAGED, f"{path}: not a whole cassette.") from None


def read_cassette(path: Path, dialect: Dialect) -> Observations:
    with reading(path):
        document = load_strings(path)
        notes = document["metadata"]["exchanges"]
        exchanges = [
            stored_exchange(dialect, interaction, notes.get(str(at), {}))
            for at, interaction in enumerate(document["interactions"])
        ]
        observations = {
            probe: [_observation(json.loads(line), exchanges) for line in lines]
            for probe, lines in document["metadata"]["observations"].items()
        }
        seen = (each for some in observations.values() for each in some)
        used = {id(exchange) for each in seen for role in each.roles.values() for exchange in role}
        if len(used) < len(exchanges):  # or a probe could pass without the finding that it had
            raise UsageError(f"{path}: it has lost the observation of an exchange.")
        return observations


def stored_exchange(dialect: Dialect, interaction: Any, note: Any) -> Exchange:
    asked, answered = interaction["request"], interaction["response"]
    path = dialect.path_in(_text(asked["uri"])) or dialect.path
    request = Request(path, _headers(asked), _text(asked["body"]))
    text = _text(answered["body"]["string"])
    response = Response(int(answered["status"]["code"]), text, _headers(answered))
    return Exchange(
        request,
        int(note.get("attempt", 0)),
        response,
        dialect.reply(response),
        float(note.get("seconds", 0)),
        Upstream.from_json(note.get("upstream")),
    )


def _text(value: Any) -> str:
    if not isinstance(value, str):
        raise TypeError
    return value


def _headers(message: Any) -> dict[str, str]:
    return {name.lower(): ", ".join(values) for name, values in message["headers"].items()}


def _observation(stored: Any, exchanges: Sequence[Exchange]) -> Observation:
    roles = {
        role: tuple(exchanges[at] for at in some) for role, some in stored["exchanges"].items()
    }
    return decode(stored["question"], int(stored["step"]), roles, stored.get("given", {}))
