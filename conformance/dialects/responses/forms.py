"""Other valid ways to write a Responses request."""

from conformance.core.tools import Json
from conformance.dialects.forms import (
    Forms,
    as_bare_string,
    as_one_part,
    make_strict,
    of_each,
    reverse_runs,
)


def _having(body: Json, key: str, value: str) -> list[Json]:
    return [item for item in body["input"] if item.get(key) == value]


def _results(body: Json) -> list[Json]:
    return _having(body, "type", "function_call_output")


def _as_developer(body: Json) -> None:
    message = {"type": "message", "role": "developer", "content": body.pop("instructions")}
    body["input"].insert(0, message)


def _attach(png: str, in_result: bool, body: Json) -> None:
    image = {"type": "input_image", "image_url": f"data:image/png;base64,{png}", "detail": "auto"}
    if in_result:
        as_one_part(_results(body)[-1], "output", "input_text")
        _results(body)[-1]["output"].append(image)
    else:
        body["input"].append({"type": "message", "role": "user", "content": [image]})


FORMS = Forms(
    options={
        "parallel_tool_calls": lambda body: body.update(parallel_tool_calls=False),
        "no description": lambda body: body["tools"][0].pop("description"),
        "null description": lambda body: body["tools"][-1].update(description=None),
        "empty text as arguments": of_each(
            lambda body: _having(body, "type", "function_call")[-1:],
            lambda each: each.update(arguments=""),
        ),
    },
    spellings={
        "the prompt as a developer's message": _as_developer,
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
        "results in another order": lambda body: reverse_runs(
            body["input"], lambda each: each.get("type") == "function_call_output"
        ),
        "a strict tool": lambda body: make_strict(body["tools"][1], "parameters"),
        "a tool with null parameters": lambda body: body["tools"][2].update(parameters=None),
        "a tool that leaves strict out": lambda body: body["tools"][3].pop("strict"),
    },
    optional=("a strict tool",),
    attach=_attach,
)
