"""Other valid ways to write a Responses request."""

from itertools import pairwise

from conformance.core.tools import Json
from conformance.dialects.forms import (
    Forms,
    as_bare_string,
    as_one_part,
    make_strict,
    name_like_built_ins,
    of_each,
    reverse_runs,
    setting,
)


def _having(body: Json, key: str, value: str) -> list[Json]:
    return [item for item in body["input"] if item.get(key) == value]


def _results(body: Json) -> list[Json]:
    return _having(body, "type", "function_call_output")


def _split_instructions(body: Json) -> None:
    body["instructions"], _, rest = body["instructions"].rpartition("\n\n")
    body["input"].insert(0, {"type": "message", "role": "developer", "content": rest})


def _speak_after_calls(body: Json) -> None:
    items = body["input"]
    for at, (said, call) in enumerate(list(pairwise(items))):
        if (said.get("role"), call.get("type")) == ("assistant", "function_call"):
            items[at : at + 2] = call, said


def _attach(png: str, in_result: bool, body: Json) -> None:
    image = {"type": "input_image", "image_url": f"data:image/png;base64,{png}", "detail": "auto"}
    if in_result:
        as_one_part(_results(body)[-1], "output", "input_text")
        _results(body)[-1]["output"].append(image)
    else:
        body["input"].append({"type": "message", "role": "user", "content": [image]})


FORMS = Forms(
    options={
        "parallel_tool_calls": setting({"parallel_tool_calls": False}),
        "no description": lambda body: body["tools"][0].pop("description"),
        "null description": lambda body: body["tools"][-1].update(description=None),
        "empty list as a result": of_each(
            lambda body: _results(body)[-2:-1], lambda each: each.update(output=[])
        ),
        "empty text as arguments": of_each(
            lambda body: _having(body, "type", "function_call")[-1:],
            lambda each: each.update(arguments=""),
        ),
    },
    spellings={
        "a developer's message after the instructions": _split_instructions,
        "the user's messages as bare strings": of_each(
            lambda body: _having(body, "role", "user"), as_bare_string
        ),
        "the user's messages with no type": of_each(
            lambda body: _having(body, "role", "user"), lambda each: each.pop("type")
        ),
        "replies as output_text": of_each(
            lambda body: _having(body, "role", "assistant"),
            lambda each: as_one_part(each, "content", "output_text", annotations=[]),
        ),
        "the status of each call": of_each(
            lambda body: _having(body, "type", "function_call"),
            lambda each: each.update(status="completed"),
        ),
        "each result as a list of one part": of_each(
            _results, lambda each: as_one_part(each, "output", "input_text")
        ),
        "text between a call and its result": _speak_after_calls,
        "results in another order": lambda body: reverse_runs(
            body["input"], lambda each: each.get("type") == "function_call_output"
        ),
        "tools named like built-in ones": lambda body: name_like_built_ins(body["tools"]),
        "a strict tool": lambda body: make_strict(body["tools"][1], "parameters"),
        "a tool with null parameters": lambda body: body["tools"][2].update(parameters=None),
        "a tool that leaves strict out": lambda body: body["tools"][3].pop("strict"),
    },
    thinking=({"reasoning": {"effort": "low"}, "include": ["reasoning.encrypted_content"]},),
    stores=True,
    optional=("a strict tool", "text between a call and its result"),
    attach=_attach,
)
