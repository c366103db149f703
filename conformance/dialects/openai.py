"""What OpenAI's two dialects have in common."""

from collections.abc import Iterator
from typing import Any

from conformance.core.tools import Json, Tool
from conformance.dialects.parsed import ToolChoice
from conformance.dialects.reply import ReplyBreach, ReplyRule, ToolCall, Usage, as_json, count
from conformance.dialects.wire import dig, string


def function(tool: Tool) -> Json:
    return {"parameters" if k == "input_schema" else k: v for k, v in tool.to_json().items()}


def read_choice(body: Json) -> ToolChoice:
    choice, parallel = body.get("tool_choice"), body.get("parallel_tool_calls") is not False
    match choice:
        case "none" | {"type": "none"}:
            return ToolChoice("none", None, parallel)
        case "required" | {"mode": "required"} | {"allowed_tools": {"mode": "required"}}:
            return ToolChoice("required", None, parallel)
        case {"type": "allowed_tools" | "auto"}:
            pass
        case (
            {"name": str(name)}
            | {"function": {"name": str(name)}}
            | {"custom": {"name": str(name)}}
            | {"type": str(name)}  # a built-in tool
        ):
            return ToolChoice("named", name, parallel)
    return ToolChoice("auto", None, parallel)


def last_usage(reports: list[Any], total_key: str) -> Usage | None:
    """The total already includes cached tokens."""
    for report in reversed(reports):
        if total := count(dig(report, total_key)):
            details = dig(report, f"{total_key}_details")
            cached = count(dig(details, "cached_tokens"))
            if cached is None:
                cached = count(dig(report, "prompt_cache_hit_tokens"))  # DeepSeek's name for it
            return Usage(total, cached, count(dig(details, "cache_write_tokens")))
    return None


def last_count(reports: list[Any], key: str) -> int | None:
    counts = (count(dig(report, key)) for report in reversed(reports) if report)
    return next((found for found in counts if found is not None), None)


def read_call(called: Any, call_id: Any) -> ToolCall:
    """`called` holds the call's name, arguments and namespace."""
    name, arguments, namespace = (dig(called, key) for key in ("name", "arguments", "namespace"))
    text = arguments or "" if isinstance(arguments, str | None) else as_json(arguments)
    return ToolCall(string(name), text, string(call_id), string(namespace) or None)


def call_breaches(called: Any, place: str) -> Iterator[ReplyBreach]:
    """OpenRouter leaves out the `arguments` of a call that has none, so they may be missing."""
    if not isinstance(dig(called, "arguments"), str | None):
        problem = "`arguments` is a JSON value, and must be a string"
        yield ReplyBreach(ReplyRule.REQUIRED_FIELD, f"{place}.arguments", problem, True)


def error(message: str) -> Json:
    fields = {"message": message, "type": "invalid_request_error", "param": None, "code": None}
    return {"error": fields}
