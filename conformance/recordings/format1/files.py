"""Reads a format-1 manifest and its cassettes."""

import hashlib
import json
import re
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path

from conformance.core.causes import Cause, Undecidable
from conformance.core.errors import UsageError
from conformance.core.history import check_steps
from conformance.core.modes import Mode
from conformance.core.scenario import (
    Scenario,
)
from conformance.core.tools import Json, Tool, by_name
from conformance.dialects.dialect import Dialect
from conformance.dialects.parsed import Addition, Called, ParsedRequest, Removal, Said
from conformance.dialects.reply import Reply, Usage
from conformance.dialects.wire import Request, Response
from conformance.files.documents import load
from conformance.files.validation import validate
from conformance.verdict.results import Probe

MANIFEST = "manifest.yaml"
CLONE = (
    "spare_tool"  # starts the names of tools that repeat a removal, to make it large enough to see
)
_METHOD_NAMES = (
    "baseline",
    "accept",
    "deliver.calibrate",
    "deliver.estimate",
    "deliver",
    "deliver.position",
    "trace",
    "cache",
)


def read_manifest(folder: Path, document: Json) -> tuple[datetime, list[Probe]]:
    """The manifest's date and probes."""
    path = folder / MANIFEST
    try:
        validate(document, "manifest-1", path)
    except UsageError as error:
        raise Undecidable(Cause.DAMAGED, str(error)) from None
    listed = json.dumps([document[key] for key in ("checks", "probes", "scenarios")])
    if document["digest"] != hashlib.sha256(listed.encode()).hexdigest()[:16]:
        raise Undecidable(Cause.DAMAGED, f"{path}: its probes or scenarios have been edited.")
    try:
        scenarios = {each["name"]: Scenario.from_json(each) for each in document["scenarios"]}
        for scenario in scenarios.values():
            check_steps(scenario)
        date = datetime.fromisoformat(document["recorded_at"])
    except (UsageError, LookupError, TypeError, ValueError, AttributeError) as error:
        raise Undecidable(Cause.DAMAGED, f"{path}: a bad date or scenario: {error}") from None
    probes = []
    for probe_id in document["probes"]:
        method, mode, name = probe_id.split("/")
        if method not in _METHOD_NAMES or name not in scenarios:
            raise Undecidable(Cause.DAMAGED, f"{path}: unknown probe {probe_id}")
        probes.append(Probe(method, Mode(mode), scenarios[name]))
    return date.replace(tzinfo=date.tzinfo or UTC), probes


def cassette_path(folder: Path, document: Json, probe_id: str) -> Path:
    return folder / str(document["probes"].get(probe_id) or f"(a cassette for {probe_id})")


Change = tuple[bool, str, int]  # whether it adds, the tool's name, and how many words precede it


@dataclass(eq=False)
class Stored:
    """One exchange, and what its request says."""

    role: str  # subject, repeat, control or padded
    attempt: int
    seconds: float
    alterations: tuple[str, ...]
    request: Request
    response: Response
    reply: Reply
    reading: ParsedRequest
    step: int = 0

    @cached_property
    def words(self) -> list[str]:
        """Each message's text. A call counts as one with none."""
        events = (e for e in self.reading.events if isinstance(e, Said | Called))
        return [event.text if isinstance(event, Said) else "" for event in events]

    @cached_property
    def changes(self) -> list[Change]:
        changes: list[Change] = []
        for index, event in enumerate(self.reading.events):
            if isinstance(event, Addition | Removal):
                name = event.tool.name if isinstance(event, Addition) else event.name
                changes.append((isinstance(event, Addition), name, index - len(changes)))
        return changes

    @cached_property
    def added(self) -> list[Tool]:
        return [event.tool for event in self.reading.changes if isinstance(event, Addition)]

    @cached_property
    def tools(self) -> dict[str, Tool]:
        """The latest definition of every name, withheld or removed too."""
        return by_name([*self.reading.tools, *self.added])

    @cached_property
    def clone(self) -> str | None:
        return next((name for name in self.tools if name.startswith(CLONE)), None)

    @property
    def usage(self) -> Usage:
        if self.reply.usage is None:
            raise Undecidable(Cause.NO_USAGE, "the route's replies report no input tokens")
        return self.reply.usage


def read_cassette(path: Path, document: Json, dialect: Dialect) -> list[Stored]:
    if not path.is_file():
        raise Undecidable(Cause.NO_RECORDING, f"{path} is missing")
    base_url = "http://127.0.0.1" if document.get("stand_in") else document["route"]["base_url"]
    stored = []
    try:
        cassette = load(path)
        notes = cassette["metadata"]["exchanges"]
        for interaction, note in zip(cassette["interactions"], notes, strict=False):
            asked, answered = interaction["request"], interaction["response"]
            headers = {name.lower(): values[0] for name, values in asked["headers"].items()}
            request = Request(asked["uri"].removeprefix(str(base_url)), headers, asked["body"] + "")
            headers = {name: ", ".join(values) for name, values in answered["headers"].items()}
            text = answered["body"]["string"] + ""
            response = Response(int(answered["status"]["code"]), text, headers)
            reply, reading = dialect.reply(response), dialect.read(request)
            if reply.failure and not _is_refusal(response, reply.failure.message):
                raise Undecidable(Cause.DAMAGED, f"{path} holds no evidence, but {reply.failure}")
            if (asked["method"], request.path) != ("POST", dialect.path) or not reading.events:
                raise Undecidable(Cause.NO_RECORDING, f"{path} does not hold this request")
            reply = replace(reply, failure=reply.failure and replace(reply.failure, cause=None))
            timing = int(note.get("attempt", 0)), float(note.get("seconds", 0))
            altered = tuple(map(str, note.get("alterations", ())))
            stored.append(Stored(note["role"], *timing, altered, request, response, reply, reading))
    except UsageError as error:
        raise Undecidable(Cause.DAMAGED, str(error)) from None
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError):
        raise Undecidable(Cause.DAMAGED, f"{path}: not a whole cassette.") from None
    return stored


_ERROR_INSIDE = re.compile(r'"error": ?(?!null)|: ?"(error|refusal|model_context_window_exceeded)"')
_QUOTED_REFUSAL = re.compile(
    r"tool_addition|tool_removal|additional_tools|configuration_update|defer_loading"
    r"|invalid_request_error|Input tag|unknown variant|Bad.?Request|ValidationException"
    r"|INVALID_ARGUMENT|(status|code|http|returned|error)\W{1,4}(400|422)\b",
    re.IGNORECASE,
)


def _is_refusal(response: Response, message: str) -> bool:
    """No other failure was ever stored, so any other is damage."""
    if response.status == 200:
        return bool(_ERROR_INSIDE.search(response.text))
    if response.status == 429 or response.status >= 500:
        return bool(_QUOTED_REFUSAL.search(message + response.text))
    return response.status in (400, 422)
