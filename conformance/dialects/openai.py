"""What OpenAI's two dialects have in common."""

from typing import Any

from conformance.core.tools import Json, Tool
from conformance.dialects.reply import Usage, count
from conformance.dialects.wire import dig


def function(tool: Tool) -> Json:
    return {"name": tool.name, "description": tool.description, "parameters": tool.input_schema}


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


def error(message: str) -> Json:
    fields = {"message": message, "type": "invalid_request_error", "param": None, "code": None}
    return {"error": fields}
