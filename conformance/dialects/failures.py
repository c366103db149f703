"""Tells a refusal of the request apart from every other reason to fail.

Status codes mislead: credit, context and model errors arrive as 400, credit also as 429, and
gateways wrap refusals in a 500. So the words are read first, and the status last.
"""

import json
import re
from collections.abc import Mapping
from typing import Any

from conformance.core.causes import Cause
from conformance.dialects.reply import Failure
from conformance.dialects.wire import dig, parse_json

MESSAGE_LENGTH = 600


def _any_of(*markers: str) -> re.Pattern[str]:
    return re.compile("|".join(markers), re.IGNORECASE)


_MARKERS = {
    Cause.CREDIT: _any_of(
        r"billing_error|credit.balance|insufficient.(balance|quota|credits)|spend_limit",
        r"reached your specified .{0,30}usage limits|exceeded.(your )?current.quota",
        r"ServiceQuotaExceeded|RESOURCE_EXHAUSTED.{0,2000}PerDay|PerDay.{0,2000}RESOURCE_EXHAUSTED",
        r"FAILED_PRECONDITION.{0,500}billing|billing.{0,500}FAILED_PRECONDITION",
    ),
    Cause.AUTH: _any_of(
        r"authentication.?(error|fails)|permission_(error|denied)|UNAUTHENTICATED",
        r"(invalid|incorrect).(x-)?api.key|API.KEY.(INVALID|not valid)",
        r"(AccessDenied|UnrecognizedClient|ExpiredToken)Exception",
    ),
    Cause.CONTEXT: _any_of(
        r"(prompt|input) is too long|maximum context length|context.?(length|window).?exceeded",
        r"input token count .{0,20}exceeds|exceeds? .{0,20}context.size|request_too_large",
    ),
    Cause.UNKNOWN_MODEL: _any_of(
        r"model_not_found|supported API model names|not a valid model ID|invalid model name",
        r"No endpoints found|ResourceNotFoundException|unknown model|model not exist",
    ),
    Cause.RATE_LIMIT: _any_of(r"rate.?limit|ThrottlingException|RESOURCE_EXHAUSTED"),
    Cause.OUTAGE: _any_of(
        r"overloaded|ServiceUnavailable|ModelNotReady|insufficient_system_resource"
    ),
}
_STATUSES = {
    400: None,
    401: Cause.AUTH,
    402: Cause.CREDIT,
    403: Cause.AUTH,
    404: Cause.UNKNOWN_MODEL,
    413: Cause.CONTEXT,
    422: None,
    429: Cause.RATE_LIMIT,
}
# Looked for in the message alone: DeepSeek's `code` says invalid_request_error on any failure.
_QUOTED_REFUSAL = _any_of(
    r"tool_addition|tool_removal|additional_tools|configuration_update|defer_loading",
    r"invalid_request_error|Input tag|unknown variant|Bad.?Request|ValidationException",
    r"INVALID_ARGUMENT|(status|code|http|returned|error)\W{1,4}(400|422)\b",
)
# Inside a 200 there is no status to go by.
_SERVER_FAULT = _any_of(
    r"api_error|server.?error|internal.?(server|error)|unavailable|timed? ?out|busy|disconnect"
)


def classify(status: int, body: str, headers: Mapping[str, str]) -> Failure:
    """`body` is an error response, or the error found inside a 200."""
    document = parse_json(body)
    message = _message(document) or body.strip() or "(no body)"
    words = " ".join([headers.get("x-amzn-errortype", ""), body[:20_000]]).replace("\n", " ")
    code = dig(document, "error", "code")
    meant = code if status == 200 and type(code) is int else status
    return Failure(status, message[:MESSAGE_LENGTH], _cause(meant, message[:20_000], words))


def _cause(status: int, message: str, words: str) -> Cause | None:
    for cause, markers in _MARKERS.items():
        if markers.search(words):
            return cause
    if (status in (200, 429) or status >= 500) and _QUOTED_REFUSAL.search(message):
        return None
    if status == 200:
        return Cause.OUTAGE if _SERVER_FAULT.search(words) else None
    return _STATUSES.get(status, Cause.OUTAGE)


def _message(document: Any) -> str:
    """The message in any known envelope, with the upstream error that a gateway has folded in."""
    document = dig(document, 0) or document  # Google wraps streamed errors in a list
    paths = [("error", "message"), ("error",), ("message",), ("detail",)]
    found = next(filter(None, (dig(document, *path) for path in paths)), "")
    message = found if isinstance(found, str) else json.dumps(found)
    raw = dig(document, "error", "metadata", "raw")
    return f"{message}: {raw}" if raw else message
