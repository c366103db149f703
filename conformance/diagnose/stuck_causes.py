"""An error as a log or a saved file holds it, and what it says for itself."""

import json
import re
from dataclasses import dataclass
from typing import Any

from conformance.core.causes import Cause
from conformance.core.errors import UsageError
from conformance.core.modes import Choice
from conformance.diagnose.redaction import scrub
from conformance.dialects.dialect import REQUEST_ID_HEADERS
from conformance.dialects.failures import MESSAGE_LENGTH, classify
from conformance.dialects.wire import dig

MAX_ERROR_BYTES = 2**20


class StuckCause(Choice):
    """What stops a session. Where a probe's `Cause` means the same, it has the same word."""

    TOOL_CHANGE_REFUSED = "tool-change-refused"
    TOOL_REFUSED = "tool-refused"
    REQUEST_EXTENSION = "request-extension"
    PLUGIN_CRASH = "plugin-crash"
    AUTH = "auth"
    CREDIT = "credit"
    CONTEXT = "context"
    RATE_LIMIT = "rate-limit"
    UNKNOWN_MODEL = "unknown-model"
    OUTAGE = "outage"
    OUTPUT_LIMIT = "output-limit"
    CONTENT_POLICY = "content-policy"
    UNKNOWN = "unknown"


class ChangeKind(Choice):
    """A part of a request that only a tool change puts there."""

    ADDITION = "addition"
    REMOVAL = "removal"
    ALL_DEFERRED = "all-deferred"


# The Harness's own codes. UNKNOWN is what it calls an exception that no adapter threw.
_CODES = {
    "REQUEST_EXTENSION": StuckCause.REQUEST_EXTENSION,
    "UNKNOWN": StuckCause.PLUGIN_CRASH,
    "CONTEXT_WINDOW_EXCEEDED": StuckCause.CONTEXT,
    "UNKNOWN_MODEL": StuckCause.UNKNOWN_MODEL,
    **dict.fromkeys(["QUOTA", "ACCOUNT_QUOTA"], StuckCause.CREDIT),
    **dict.fromkeys(["TRANSPORT", "TIMEOUT", "STREAM_CLOSED"], StuckCause.OUTAGE),
    **dict.fromkeys(["AUTH", "MISSING_CREDENTIAL", "INVALID_CREDENTIAL"], StuckCause.AUTH),
    **dict.fromkeys(["ACCOUNT_SIGN_IN_REQUIRED", "ACCOUNT_TOKEN_INVALID"], StuckCause.AUTH),
}
_ALL_DEFERRED = re.compile(r"all tools cannot be deferred|at least one tool must", re.I)
# Prose may say what is welcome as well as what is not, so it points at either feature.
_EITHER = r"mid-conversation.tool|tool (addition|removal|change|update)"
_NAMES = {
    ChangeKind.ADDITION: re.compile(
        f"tool_?addition|additional_tools|defer_loading|{_EITHER}", re.I
    ),
    ChangeKind.REMOVAL: re.compile(f"tool_?removal|configuration_update|{_EITHER}", re.I),
}
_CARRIER = re.compile(
    r"role\W{1,3}system|system\W{1,3}(role|message)|variant\W{1,3}system|anthropic-beta"
    r"|(unknown|unsupported|invalid) (content )?block",
    re.I,
)
_FILLER = re.compile(
    r"\(request.id:[^)]*\)|\b(invalid|bad|malformed|request|error|failed|provider|returned|the"
    r"|deepseek|messages?|content|param(eter)?s?|argument|body|no|is|was|rejected"
    r"|unknown|unsupported|variant|type)\b|[\W\d]",
    re.I,
)
_SERVER_FAULT = re.compile(
    r"api_error|server.?error|internal.?(server|error)|unavailable|timed? ?out|busy|disconnect"
    r'|overloaded|system_resource|code": "?5\d\d',
    re.I,
)
_STATUS = re.compile(r"(?:^|\b(?:HTTP(?:/[\d.]+)?|status|code|error)\W{1,4})([45]\d\d)\b", re.I)
_REQUEST_ID = re.compile(
    rf"(?:request_?id|{'|'.join(REQUEST_ID_HEADERS)})\W{{1,4}}(?!null)([\w-]{{1,200}})", re.I
)


@dataclass(frozen=True)
class Error:
    message: str
    status: int | None = None
    code: str | None = None
    request_id: str | None = None
    explained: StuckCause | None = None  # None: nothing explains it but the request itself

    @property
    def names(self) -> frozenset[ChangeKind]:
        """The features that the message objects to."""
        if _ALL_DEFERRED.search(self.message):
            return frozenset({ChangeKind.ALL_DEFERRED})
        objection = self.message.partition(" expected ")[0]  # what follows would be welcome
        return frozenset(feature for feature, name in _NAMES.items() if name.search(objection))

    @property
    def tool_place(self) -> str | None:
        """The entry of the tool list that the message points at, such as `tools.21`."""
        found = re.search(r"(?<![\w.])tools[.\[](\d+)", self.message)
        return f"tools.{found[1]}" if found else None

    @property
    def vague(self) -> bool:
        """A refusal that names nothing, or only the kind of message that carries a delta."""
        empty = not _FILLER.sub("", self.message.replace("_", " "))
        return self.status in (400, 422) and bool(empty or _CARRIER.search(self.message))


def logged(failure: Any) -> Error:
    """From the Harness's `{message, code, status, requestId}`."""
    message, code, request_id = (
        scrub(value[:20_000]) if isinstance(value := dig(failure, key), str) else None
        for key in ("message", "code", "requestId")
    )
    status = status if type(status := dig(failure, "status")) is int else None
    # With no status, a code is the Harness's own finding. With one, it is a guess from the status.
    explained = None if status else _CODES.get(code or "")
    explained = explained or _explained(status, json.dumps({"message": message}))
    message = (message or "(no message)")[:MESSAGE_LENGTH]
    return Error(message, status, code, request_id, explained or _CODES.get(code or ""))


def saved(data: bytes, name: str) -> Error:
    """From a response body, a whole HTTP response, or a line that an SDK or the Harness printed."""
    if len(data) > MAX_ERROR_BYTES:
        raise UsageError(f"{name}: not a session log, and over the 1 MB limit for a saved error.")
    try:
        text = data.decode("utf-8-sig").strip()
    except UnicodeError:
        raise UsageError(f"{name}: not valid text; save it as UTF-8.") from None
    document = _last_object(text)
    for failure in (document, dig(document, "error"), dig(document, "reason", "error")):
        if str(dig(failure, "code")) in (*_CODES, "INVALID_REQUEST"):
            return logged(failure)
    stated = any(dig(document, key) for key in ("error", "message", "detail"))
    if not text or (document and not stated and text.startswith(("{", "["))):
        raise UsageError(f"{name}: neither a session log nor an error.")
    status = int(found[1]) if (found := _STATUS.search(text)) else None
    body = json.dumps(document) if stated else text
    # Bare text with no status is read by its words alone, as a 400 is.
    explained = _explained(status or (None if stated else 400), body)
    if re.search(r"REQUEST_EXTENSION|request extension (preparation|field)", text):
        explained = StuckCause.REQUEST_EXTENSION
    request_id = scrub(found[1]) if (found := _REQUEST_ID.search(text)) else None
    return Error(scrub(classify(400, body, {}).message), status, None, request_id, explained)


def _explained(status: int | None, body: str) -> StuckCause | None:
    cause = classify(status or 200, body, {}).cause
    # For a route, an error with no status and no known words is taken for an outage and asked
    # again. Nothing is asked again here, so an outage needs some sign of one.
    if cause is Cause.OUTAGE and status in (None, 200) and not _SERVER_FAULT.search(body):
        return None
    return StuckCause(cause) if cause else None


def _last_object(text: str) -> Any:
    """The last JSON object in `text`: a stream's error follows its other events."""
    document, start = None, text.find("{")
    for _ in range(1000):
        try:
            document, end = json.JSONDecoder().raw_decode(text, max(start, 0))
        except (ValueError, RecursionError):
            break
        if (start := text.find("{", end)) < 0:
            break
    return document
