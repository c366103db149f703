"""Each wire rule, broken on purpose; and readers that survive anything."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import WIRES
from test_cloud_dialects import BREACHES as CLOUD_BREACHES

from conformance.core.catalog import GREP, READ
from conformance.core.modes import Mode
from conformance.core.projector import project
from conformance.core.scenario import Add, Call, Remove, Scenario, Turn
from conformance.dialects.parsed import Rule
from conformance.dialects.wire import Request, Response
from conformance.provider.faults import FAULTS
from conformance.provider.reference import Provider

SCENARIO = Scenario((READ,), (Turn(), Add(GREP), Turn(), Call("grep")))


def valid(wire, mode="addition-only", scenario=SCENARIO):
    dialect = WIRES[wire]
    return dialect.request(project(scenario, dialect.capabilities(Mode(mode)))[-1], "m")


def edited(request, path, value):
    """`value` at the dotted `path`. A function is applied to what is there; ... deletes it."""
    body = holder = request.body
    *parents, last = (int(key) if key.lstrip("-").isdigit() else key for key in path.split("."))
    for key in parents:
        holder = holder[key]
    if value is ...:
        del holder[last]
    else:
        holder[last] = value(holder[last]) if callable(value) else value
    return Request.of(request.path, request.headers, body)


MARK = {"type": "text", "text": "x", "cache_control": {"type": "ephemeral"}}
UPDATE = {"type": "configuration_update", "tools": {}}
BREACHES = [
    ("messages", "messages", [], Rule.MALFORMED),
    ("messages", "max_tokens", ..., Rule.MALFORMED),
    ("messages", "messages.0.content.0.text", "", Rule.MALFORMED),
    ("messages", "tools.0.name", "a.b", Rule.TOOL_NAME),
    ("messages", "tools.0.name", "a" * 129, Rule.TOOL_NAME),
    ("messages", "tools", lambda tools: tools + tools[:1], Rule.DUPLICATE_TOOL),
    ("messages", "tools.0.input_schema", {}, Rule.SCHEMA_ROOT),
    ("messages", "tools.0.input_schema.anyOf", [], Rule.ROOT_COMBINATOR),
    ("messages", "tools.0.defer_loading", True, Rule.ALL_DEFERRED),
    ("messages", "tools.1", ..., Rule.UNKNOWN_REFERENCE),
    ("messages", "messages.3.role", "user", Rule.BLOCK_ROLE),
    ("messages", "messages.2", ..., Rule.PLACEMENT),
    ("messages", "messages", lambda messages: messages[:4] + messages[:1], Rule.PLACEMENT),
    ("messages", "messages.-1", ..., Rule.CALL_PAIRING),
    ("messages", "tools.1.cache_control", {"type": "ephemeral"}, Rule.CACHE_MARKS),
    ("messages", "messages", lambda all: all + all[-2:], Rule.REPEATED_CALL_ID),
    ("messages", "system", [MARK] * 5, Rule.CACHE_MARKS),
    ("responses", "max_output_tokens", 1, Rule.OUTPUT_CAP),
    ("responses", "input.4.namespace", ..., Rule.MISSING_NAMESPACE),
    ("responses", "input.3.role", "user", Rule.BLOCK_ROLE),
    ("responses", "input.4", ..., Rule.CALL_PAIRING),
    ("responses", "tools.0.defer_loading", True, Rule.ORPHANED_DEFERRAL),
    ("responses", "input", lambda items: [*items, UPDATE, UPDATE], Rule.ADJACENT_UPDATES),
    ("responses", "input.0", {**UPDATE, "tools": {"replace": [], "add": []}}, Rule.UPDATE_CONFLICT),
    ("chat", "messages.4.content", "Hi.", Rule.TOOLS_WITH_CONTENT),
    ("chat", "messages.4.tools.0.function.name", "read", Rule.DUPLICATE_TOOL),
    ("chat", "tools.0.function.name", "a" * 65, Rule.TOOL_NAME),
    ("chat", "tools", [], Rule.EMPTY_TOOLS),
]


@pytest.mark.parametrize(("wire", "path", "value", "rule"), BREACHES)
def test_one_edit_breaks_one_rule(wire, path, value, rule):
    reading = WIRES[wire].read(edited(valid(wire), path, value))
    assert {breach.rule for breach in reading.breaches + reading.disputed} == {rule}


def test_every_rule_is_broken_by_some_test():
    assert {rule for *_, rule in BREACHES + CLOUD_BREACHES} | {Rule.MISSING_BETA} == set(Rule)


@pytest.mark.parametrize(
    ("sent", "header_of", "rules"),
    [
        ("messages", "chat", [Rule.MISSING_BETA]),
        ("inline", "messages", [Rule.MISSING_BETA]),
        ("messages", "inline", []),
    ],
)
def test_blocks_need_their_beta(sent, header_of, rules):
    request = Request("/v1/messages", valid(header_of).headers, valid(sent).text)
    assert [breach.rule for breach in WIRES[sent].read(request).breaches] == rules


def test_what_is_unconfirmed_is_no_breach():
    removal = Scenario((READ, GREP), (Turn(), Remove("grep"), Turn()))
    request = edited(valid("responses", "in-history", removal), "input.-1.tools.remove.0.name", "x")
    assert WIRES["responses"].read(request).breaches == ()
    twice = edited(valid("messages"), "messages.3.content", lambda blocks: blocks * 2)
    assert WIRES["messages"].read(twice).breaches == ()


def test_allowed_tools_narrows_what_is_offered():
    choice = {"type": "allowed_tools", "tools": [{"type": "function", "name": "grep"}]}
    request = edited(valid("responses"), "tool_choice", choice)
    assert list(WIRES["responses"].read(request).offered) == ["grep"]


def function(name, **more):
    return {"type": "function", "name": name, "parameters": {"type": "object"}, **more}


def responses_reading(tools, *items):
    body = {"model": "m", "tools": tools, "input": [{"role": "user", "content": "Hi."}, *items]}
    return WIRES["responses"].read(Request.of("/v1/responses", {}, body))


def test_each_function_of_a_namespace_is_a_tool():
    notes = {"type": "namespace", "name": "notes", "tools": [function("tag"), function("find")]}
    late = {"type": "namespace", "name": "mail", "tools": [function("send")]}
    added = {"type": "additional_tools", "role": "developer", "tools": [late]}
    reading = responses_reading([function("find"), notes], added)
    assert list(reading.offered) == ["find", "tag", "send"]
    assert reading.namespaces == {"tag": "notes", "find": "notes", "send": "mail"}
    assert reading.breaches == ()


@pytest.mark.parametrize(("namespace", "rules"), [("notes", []), (None, [Rule.MISSING_NAMESPACE])])
def test_a_call_into_a_namespace_names_it(namespace, rules):
    notes = {"type": "namespace", "name": "notes", "tools": [function("tag")]}
    call = {"type": "function_call", "call_id": "1", "name": "tag", "namespace": namespace}
    result = {"type": "function_call_output", "call_id": "1", "output": "done"}
    assert [b.rule for b in responses_reading([notes], call, result).breaches] == rules


@pytest.mark.parametrize(
    ("wire", "search"),
    [("responses", "tool_search"), ("messages", "tool_search_tool_bm25_20251119")],
)
def test_a_tool_behind_search_is_reachable_in_any_mode_but_not_offered(wire, search):
    request = valid(wire, "unsupported", Scenario((GREP, READ), (Turn(),)))
    hidden = edited(request, "tools.0.defer_loading", True)
    assert list(WIRES[wire].read(hidden).reachable) == ["read"]
    reading = WIRES[wire].read(edited(hidden, "tools", lambda tools: [*tools, {"type": search}]))
    assert (list(reading.offered), list(reading.reachable)) == (["read"], ["grep", "read"])
    assert (reading.needs, reading.breaches) == (Mode.UNSUPPORTED, ())


@pytest.mark.parametrize(
    ("wire", "choice", "off", "forced"),
    [
        ("messages", {"type": "none"}, True, None),
        ("messages", {"type": "any"}, False, None),
        ("messages", {"type": "tool", "name": "read"}, False, "read"),
        ("responses", "none", True, None),
        ("responses", {"type": "function", "name": "read"}, False, "read"),
        ("chat", "auto", False, None),
        ("chat", {"type": "function", "function": {"name": "read"}}, False, "read"),
    ],
)
def test_tool_choice_is_read(wire, choice, off, forced):
    reading = WIRES[wire].read(edited(valid(wire), "tool_choice", choice))
    assert (reading.tools_off, reading.forced) == (off, forced)


@pytest.mark.parametrize("wire", WIRES)
def test_a_call_keeps_its_id_and_arguments(wire):
    *_, call, result = WIRES[wire].read(valid(wire)).events
    assert call.id == result.call_id != ""
    assert isinstance(json.loads(call.arguments), dict)


VOCABULARY = """
    type role content text tools tool name messages input system user assistant error message usage
    input_tokens choices response tool_addition tool_removal tool_reference tool_definition id add
    definition tool_use tool_result function parameters additional_tools configuration_update remove
    replace reference allowed_tools tool_choice tool_calls code metadata raw namespace tool_search
    thinking reasoning reasoning_content
"""
WORDS = st.sampled_from(VOCABULARY.split())
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | WORDS | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=4),
    max_leaves=12,
)


def paths(value, prefix=""):
    children = enumerate(value) if isinstance(value, list) else ()
    for key, child in value.items() if isinstance(value, dict) else children:
        yield f"{prefix}{key}"
        yield from paths(child, f"{prefix}{key}.")


@settings(max_examples=400)
@given(st.sampled_from(list(WIRES)), JSON, st.sampled_from(list(FAULTS)), st.data())
def test_readers_and_the_provider_survive_any_json(wire, value, fault, data):
    request = valid(wire, data.draw(st.sampled_from(["addition-only", WIRES[wire].strongest])))
    spliced = edited(request, data.draw(st.sampled_from(list(paths(request.body)))), value)
    for each in (spliced, Request.of(request.path, {}, value)):
        parsed = WIRES[wire].read(each)
        broken = bool(parsed.breaches or parsed.disputed)  # the reference provider is strict
        assert Provider()(each).status == (400 if broken else 200)
        assert Provider(faults=[fault])(each).status in (200, 400, 422, 429, 500, 503)


@settings(max_examples=300)
@given(st.lists(JSON, max_size=3), st.sampled_from([200, 200, 400, 500]), st.text(max_size=9))
def test_reply_parsers_survive_any_events(frames, status, noise):
    events = "".join(f"data: {json.dumps(frame)}\n\n" for frame in frames)
    for dialect in WIRES.values():
        for text in (events, events + noise, json.dumps(frames), *map(json.dumps, frames)):
            reply = dialect.reply(Response(status, text))
            assert status == 200 or reply.failure
            assert not (reply.usage and reply.failure)
