"""Other valid ways to write a Responses request, each as an edit of a body that lists a tool."""

from collections.abc import Callable, Mapping

from conformance.core.tools import Json


def _last(body: Json, kind: str) -> Json:
    return next((each for each in reversed(body["input"]) if each["type"] == kind), {})


FORMS: Mapping[str, Callable[[Json], object]] = {
    "status of a call": lambda body: _last(body, "function_call").update(status="completed"),
    "parallel_tool_calls": lambda body: body.update(parallel_tool_calls=False),
    "no description": lambda body: body["tools"][0].pop("description"),
}
