"""Failures that come under status 200: an error inside the reply, or a bad stop reason.

A gateway may pass one on in its upstream's shape, so each of these counts in every dialect.
"""

from typing import Any

from conformance.dialects.wire import dig, string

_ERRORS: tuple[tuple[str | int, ...], ...] = (
    ("error",),
    ("response", "error"),
    ("choices", 0, "error"),
    ("errors", 0),
)
_STOPS: tuple[tuple[str | int, ...], ...] = (
    ("stop_reason",),
    ("delta", "stop_reason"),
    ("choices", 0, "finish_reason"),
    ("status",),
    ("response", "status"),
    ("candidates", 0, "finishReason"),
    ("interaction", "status"),
    ("stopReason",),
    ("messageStop", "stopReason"),
    ("incomplete_details", "reason"),
    ("response", "incomplete_details", "reason"),
)
_BLOCKED_STOPS = frozenset(
    {"refusal", "content_filter", "content_filtered", "guardrail_intervened"}
    | {"SAFETY", "RECITATION", "BLOCKLIST", "PROHIBITED_CONTENT", "SPII"}
)
_BAD_STOPS = {  # each with the type of the error that it stands for
    "model_context_window_exceeded": None,
    "insufficient_system_resource": None,
    "aborted": "server_error",
    "error": "server_error",
    "failed": "server_error",
    "cancelled": "server_error",
    "MALFORMED_RESPONSE": "server_error",
    "MISSING_THOUGHT_SIGNATURE": None,
    "budget_exceeded": None,
}


def error_in(frame: Any) -> Any:
    if not isinstance(frame, dict):
        return None
    stops = [string(dig(frame, *path)) for path in _STOPS if path[0] in frame]
    for stop in _BLOCKED_STOPS.intersection(stops):
        return _stopped(stop, "content_filter")
    if reason := string(dig(frame, "promptFeedback", "blockReason")):
        return _stopped(reason, "content_filter")
    for error in filter(None, (dig(frame, *path) for path in _ERRORS if path[0] in frame)):
        return error
    if frame.get("type") == "error":
        return frame
    return next((_stopped(stop, _BAD_STOPS[stop]) for stop in stops if stop in _BAD_STOPS), None)


def _stopped(stop: str, kind: str | None) -> dict[str, str | None]:
    return {"message": f"the reply stopped with {stop}", "type": kind}
