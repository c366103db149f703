"""What means the same to a model reads the same in every dialect."""

import json

import pytest
from asking import each_dialect

from conformance.core.modes import Mode
from conformance.core.projector import project
from conformance.core.scenario import Add, Scenario, Turn
from conformance.core.tools import Tool
from conformance.dialects import CHAT, MESSAGES, RESPONSES
from conformance.dialects.parsed import Opaque, Said, ToolChoice
from conformance.dialects.wire import Request
from conformance.files.scenarios import load_scenario
from conformance.files.tool_lists import load_tools
from conformance.provider.reference import render

URL = "data:image/png;base64,AAAA"
IMAGE = {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": "AAAA"}}


def read(dialect, *history, **fields):
    body = {"model": "m", "max_tokens": 9, dialect.history: list(history), **fields}
    return dialect.read(Request.of("", {}, body))


@pytest.mark.parametrize(
    ("dialect", "image"),
    [
        (MESSAGES, IMAGE),
        (CHAT, {"type": "image_url", "image_url": {"url": URL}}),
        (RESPONSES, {"type": "input_image", "image_url": URL}),
    ],
)
def test_an_image_keeps_its_place(dialect, image):
    content = [{"type": "text", "text": "a"}, image, {"type": "text", "text": "b"}]
    events = read(dialect, {"role": "user", "content": content}).events
    assert events == (Said("user", "a"), Opaque("", "image", URL, "user"), Said("user", "b"))


def test_a_result_keeps_its_image_and_its_failure_and_a_call_its_arguments():
    call = {"type": "tool_use", "id": "c", "name": "look", "input": {"at": "sky"}}
    result = {"type": "tool_result", "tool_use_id": "c", "content": [IMAGE], "is_error": True}
    turns = {"role": "assistant", "content": [call]}, {"role": "user", "content": [result]}
    parsed = read(MESSAGES, *turns)
    _, said, image = parsed.events
    assert (said.is_error, image.content, image.call_id) == (True, URL, "c")
    assert '<call>look {"at": "sky"}' in render(parsed)


@pytest.mark.parametrize(
    ("dialect", "written", "meant"),
    [
        (MESSAGES, None, ToolChoice()),
        (MESSAGES, {"type": "any"}, ToolChoice("required")),
        (MESSAGES, {"type": "auto", "disable_parallel_tool_use": True}, ToolChoice(parallel=False)),
        (CHAT, "required", ToolChoice("required")),
        (CHAT, {"type": "function", "function": {"name": "a"}}, ToolChoice("named", "a")),
        (RESPONSES, {"type": "allowed_tools", "mode": "required"}, ToolChoice("required")),
        (RESPONSES, {"type": "allowed_tools", "mode": "auto"}, ToolChoice()),
        (RESPONSES, {"type": "web_search"}, ToolChoice("named", "web_search")),
    ],
)
def test_tool_choice(dialect, written, meant):
    assert read(dialect, tool_choice=written).choice == meant


@each_dialect
def test_a_built_in_tool_is_kept_and_is_no_function(dialect):
    parsed = read(dialect, {"role": "user", "content": "a"}, tools=[{"type": "search", "uses": 2}])
    assert parsed.built_ins == (Opaque("", "search", '{"type": "search", "uses": 2}'),)
    assert (parsed.tools, parsed.breaches) == ((), ())


@each_dialect
@pytest.mark.parametrize("strict", [True, False])
def test_strict_is_sent_as_written(dialect, strict):
    listed, added = Tool("a", strict=strict), Tool("b", strict=strict)
    scenario = Scenario((listed,), (Turn(), Add(added), Turn()))
    request = dialect.request(project(scenario, dialect.capabilities(Mode.ADDITION_ONLY))[-1], "m")
    assert request.text.count(f'"strict":{json.dumps(strict)}') == 2
    assert dialect.read(request).offered == {"a": listed, "b": added}


def test_strict_is_kept_by_files_and_tells_scenarios_apart(tmp_path):
    pasted = {"type": "function", "function": {"name": "a", "strict": True}}
    (path := tmp_path / "s.json").write_text(json.dumps({"tools": [pasted], "steps": ["turn"]}))
    scenario = load_scenario(path)
    assert scenario.tools == load_tools(path) == (Tool("a", strict=True),)
    assert Scenario.from_json(scenario.to_json()) == scenario
    assert scenario != Scenario((Tool("a"),), scenario.steps)  # so a recording without it is stale
    assert "strict" not in Tool("a").to_json()
