"""Other valid ways to write a Chat request, each as an edit of a body that lists a tool."""

from collections.abc import Callable, Mapping

from conformance.core.tools import Json


def _last(body: Json, role: str) -> Json:
    return next((each for each in reversed(body["messages"]) if each["role"] == role), {})


def _first_call(body: Json) -> Json:
    return next((each for each in body["messages"] if "tool_calls" in each), {})


FORMS: Mapping[str, Callable[[Json], object]] = {
    "empty text beside a call": lambda body: _last(body, "assistant").update(content=""),
    "no content beside a call": lambda body: _first_call(body).pop("content", None),
    "parallel_tool_calls": lambda body: body.update(parallel_tool_calls=False),
    "no description": lambda body: body["tools"][0]["function"].pop("description"),
    "no parameters": lambda body: body["tools"][0]["function"].pop("parameters"),
}
