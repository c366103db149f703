"""Other valid ways to write a Messages request, each as an edit of a body that lists a tool."""

from collections.abc import Callable, Mapping

from conformance.core.tools import Json


def _last_blocks(body: Json, kind: str) -> list[Json]:
    """The content of the last message that opens with a block of this kind, if there is one."""
    contents = (message["content"] for message in reversed(body["messages"]))
    return next((blocks for blocks in contents if blocks[0]["type"] == kind), [{}])


FORMS: Mapping[str, Callable[[Json], object]] = {
    "is_error": lambda body: _last_blocks(body, "tool_result")[0].update(is_error=True),
    "cache_control on a tool": lambda body: body["tools"][0].update(
        cache_control={"type": "ephemeral"}
    ),
    "disable_parallel_tool_use": lambda body: body.update(
        tool_choice={"type": "auto", "disable_parallel_tool_use": True}
    ),
    "result with no content": lambda body: _last_blocks(body, "tool_result")[0].pop("content", 0),
    "no description": lambda body: body["tools"][0].pop("description"),
}
