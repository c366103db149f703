"""One probe's exchanges in vcrpy's format, read and written without its patching."""

from functools import cached_property
from http.client import responses as reason_phrases
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from vcr.request import Request as VcrRequest
from vcr.serialize import deserialize, serialize

from conformance.core.causes import Cause, Undecidable
from conformance.core.errors import UsageError
from conformance.dialects.dialect import Dialect
from conformance.dialects.wire import Request, Response
from conformance.exchange.exchange import Exchange, Tape
from conformance.files import documents

# vcrpy's structure through our YAML, which has limits and builds only JSON values.
_YAML = SimpleNamespace(serialize=documents.dump, deserialize=documents.load)


def cassette_text(tape: Tape, base_url: str, timed: bool = False) -> str:
    """`base_url` is unexpanded. Latencies are kept only if `timed`."""
    requests, responses, notes = [], [], []
    for role, exchange in tape.asked.values():
        request, response = exchange.request, exchange.response
        requests.append(VcrRequest("POST", base_url + request.path, request.text, request.headers))
        responses.append(
            {
                "status": {
                    "code": response.status,
                    "message": reason_phrases.get(response.status, ""),
                },
                "headers": {name: [value] for name, value in response.headers.items()},
                "body": {"string": response.text},
            }
        )
        note = {
            "role": str(role),
            "attempt": exchange.attempt,
            "seconds": timed and round(exchange.seconds, 4),
            "alterations": list(exchange.alterations),
        }
        notes.append({key: value for key, value in note.items() if value})
    metadata: dict[str, Any] = {"exchanges": notes}
    if any(tape.source.salt in request.body.decode() for request in requests):
        metadata["salt"] = tape.source.salt
    cassette = {"requests": requests, "responses": responses, "metadata": metadata}
    return str(serialize(cassette, _YAML))


class Cassette:
    """A source that answers only what was recorded, byte for byte."""

    def __init__(self, path: Path, dialect: Dialect, base_url: str) -> None:
        self._path, self._dialect, self._base_url = path, dialect, base_url

    @property
    def salt(self) -> str:
        return self._contents[0]

    @cached_property
    def _contents(self) -> tuple[str, dict[tuple[str, int], Exchange]]:
        """Read at the first request, so that a problem belongs to the probe that meets it."""
        if not self._path.is_file():
            raise Undecidable(Cause.NO_RECORDING, f"{self._path} is missing")
        try:
            requests, responses, metadata = deserialize(self._path, _YAML)
            recorded = map(self._exchange, requests, responses, metadata["exchanges"])
            by_request = {(each.request.key, each.attempt): each for each in recorded}
            return str(metadata.get("salt", "")), by_request
        except UsageError as error:
            raise Undecidable(Cause.DAMAGED, str(error)) from None
        except (LookupError, TypeError, ValueError, AttributeError, OverflowError):
            raise Undecidable(Cause.DAMAGED, f"{self._path}: not a whole cassette.") from None

    def _exchange(self, asked: Any, answered: Any, note: Any) -> Exchange:
        headers = {name.lower(): value for name, value in asked.headers.items()}
        path = asked.uri.removeprefix(self._base_url) if asked.method == "POST" else asked.method
        response = Response(
            int(answered["status"]["code"]),
            answered["body"]["string"].decode(),
            {name: ", ".join(values) for name, values in answered["headers"].items()},
        )
        return Exchange(
            Request(path, headers, asked.body.decode()),
            note.get("attempt", 0),
            response,
            self._dialect.reply(response),
            float(note.get("seconds", 0)),
            tuple(map(str, note.get("alterations", ()))),
        )

    def send(self, request: Request, attempt: int = 0) -> Exchange:
        exchange = self._contents[1].get((request.key, attempt))
        if exchange is None:
            raise Undecidable(Cause.NO_RECORDING, f"{self._path} does not hold this request")
        if (failure := exchange.reply.failure) and failure.cause:
            raise Undecidable(Cause.DAMAGED, f"{self._path} holds no evidence, but {failure}")
        return exchange

    def pause(self, seconds: float) -> None:
        """A recording has settled already."""
