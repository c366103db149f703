"""Other valid ways to write a Chat request."""

from conformance.core.tools import Json
from conformance.dialects.forms import (
    Forms,
    as_one_part,
    make_strict,
    name_like_built_ins,
    of_each,
    reverse_runs,
    setting,
)


def _of(body: Json, role: str) -> list[Json]:
    return [message for message in body["messages"] if message["role"] == role]


def _wordless(body: Json) -> list[Json]:
    return [each for each in _of(body, "assistant") if each.get("content", "") is None]


def _calls(body: Json) -> list[Json]:
    return [call for each in _of(body, "assistant") for call in each.get("tool_calls", ())]


def _function(body: Json, number: int) -> Json:
    function: Json = body["tools"][number]["function"]
    return function


def _split_parts(body: Json) -> None:
    def split(message: Json) -> list[Json]:
        if message["role"] in ("system", "user") and isinstance(message["content"], list):
            return [{**message, "content": part["text"]} for part in message["content"]]
        return [message]

    body["messages"] = [each for message in body["messages"] for each in split(message)]


def _name_results(body: Json) -> None:
    names = {call["id"]: call["function"]["name"] for call in _calls(body)}
    for result in _of(body, "tool"):
        result["name"] = names[result["tool_call_id"]]


FORMS = Forms(
    options={
        "parallel_tool_calls": setting({"parallel_tool_calls": False}),
        "no description": lambda body: _function(body, 0).pop("description"),
        "empty text as arguments": of_each(
            lambda body: _calls(body)[-1:], lambda each: each["function"].update(arguments="")
        ),
    },
    spellings={
        "a message for each text part": _split_parts,
        "each text as a list of one part": of_each(
            lambda body: body["messages"], lambda each: as_one_part(each, "content", "text")
        ),
        "the developer role": of_each(
            lambda body: _of(body, "system")[-1:], lambda each: each.update(role="developer")
        ),
        "empty text beside a call": of_each(
            lambda body: _wordless(body)[:1], lambda each: each.update(content="")
        ),
        "no content beside a call": of_each(_wordless, lambda each: each.pop("content")),
        "a name in each result": _name_results,
        "results in another order": lambda body: reverse_runs(
            body["messages"], lambda each: each["role"] == "tool"
        ),
        "tools named like built-in ones": lambda body: name_like_built_ins(
            [tool["function"] for tool in body["tools"]]
        ),
        "a strict tool": lambda body: make_strict(_function(body, 1), "parameters"),
        "a tool with no parameters": lambda body: _function(body, 2).pop("parameters"),
    },
    thinking=({"reasoning_effort": "low"},),
    optional=("the developer role", "a strict tool"),
)
