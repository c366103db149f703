"""Other valid ways to write a Messages request."""

from conformance.core.tools import Json
from conformance.dialects.forms import (
    Forms,
    as_bare_string,
    as_one_part,
    make_strict,
    name_like_built_ins,
    of_each,
    reverse_runs,
)
from conformance.dialects.wire import objects


def _blocks(body: Json, kind: str) -> list[Json]:
    blocks = (block for message in body["messages"] for block in objects(message["content"]))
    return [block for block in blocks if block["type"] == kind]


def _results(body: Json) -> list[Json]:
    return _blocks(body, "tool_result")


def _marked(body: Json) -> list[Json]:
    """A request may have four marks."""
    places = objects(body["system"]), body["tools"], _blocks(body, "tool_use"), _results(body)
    return [last for some in places for last in some[-1:]]


def _reverse_results(message: Json) -> None:
    reverse_runs(message["content"], lambda block: block["type"] == "tool_result")


def _speak_after_calls(message: Json) -> None:
    message["content"].sort(key=lambda block: block["type"] != "tool_use")


def _attach(png: str, in_result: bool, body: Json) -> None:
    holder = _results(body)[-1] if in_result else body["messages"][-1]
    as_one_part(holder, "content", "text")
    source = {"type": "base64", "media_type": "image/png", "data": png}
    holder["content"].append({"type": "image", "source": source})


FORMS = Forms(
    options={
        "disable_parallel_tool_use": lambda body: body.update(
            tool_choice={"type": "auto", "disable_parallel_tool_use": True}
        ),
        "result with no content": of_each(
            lambda body: _results(body)[-1:], lambda each: each.pop("content")
        ),
        "empty list as a result": of_each(
            lambda body: _results(body)[-2:-1], lambda each: each.update(content=[])
        ),
        "no description": lambda body: body["tools"][0].pop("description"),
        "input_examples": lambda body: body["tools"][0].update(input_examples=[{"path": "a"}]),
        "eager_input_streaming": lambda body: body["tools"][0].update(eager_input_streaming=True),
    },
    spellings={
        "results in another order": of_each(lambda body: body["messages"], _reverse_results),
        "text after a call": of_each(lambda body: body["messages"], _speak_after_calls),
        "each result as a list of one block": of_each(
            _results, lambda each: as_one_part(each, "content", "text")
        ),
        "results marked is_error": of_each(_results, lambda each: each.update(is_error=True)),
        "cache_control": of_each(
            _marked, lambda each: each.update(cache_control={"type": "ephemeral"})
        ),
        "messages as bare strings": of_each(lambda body: body["messages"], as_bare_string),
        "tools named like built-in ones": lambda body: name_like_built_ins(body["tools"]),
        "a strict tool": lambda body: make_strict(body["tools"][1], "input_schema"),
        "a tool with no properties": lambda body: body["tools"][2].update(
            input_schema={"type": "object"}
        ),
        "a tool of type custom": lambda body: body["tools"][3].update(type="custom"),
    },
    thinking=(
        {"thinking": {"type": "enabled", "budget_tokens": 1024}},
        {"thinking": {"type": "adaptive"}},
    ),
    optional=(
        "a strict tool",
        "a tool with no properties",
        "a tool of type custom",
        "text after a call",
    ),
    attach=_attach,
)
