"""What is particular to Gemini's two dialects and to Bedrock Converse."""

import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import WIRES

from conformance.clients.stored import StoredHistory
from conformance.compare import compare
from conformance.core.catalog import GREP, READ
from conformance.core.causes import Cause
from conformance.core.modes import Mode
from conformance.core.projection import AssistantText, RealTurn, ToolUse
from conformance.core.projector import project
from conformance.core.scenario import Add, Call, Remove, Scenario, Turn
from conformance.dialects import CHAT, CONVERSE, GEMINI, INTERACTIONS
from conformance.dialects.converse import event_stream
from conformance.dialects.parsed import Opaque, Rule, ToolChoice
from conformance.dialects.reply import Completion, ReplyRule, ToolCall, Usage
from conformance.dialects.wire import Request, Response, json_response, stream_response

each_dialect = pytest.mark.parametrize(
    "dialect", [GEMINI, INTERACTIONS, CONVERSE], ids=lambda d: d.name
)
FULL = Completion("Looking.", (ToolCall("read", '{"path": "a"}'),), "Hm.", "signed")


def last(dialect, *steps, **fields):
    scenario = Scenario((READ,), (Turn(), *steps))
    return replace(project(scenario, dialect.capabilities(dialect.strongest))[-1], **fields)


def read(dialect, **body):
    return dialect.read(Request.of(dialect.path_for("m", False), {}, {"model": "m", **body}))


def written(dialect, stream):
    reading = dialect.read(dialect.request(last(dialect, stream=stream), "m"))
    return dialect.answer(reading, FULL, Usage(30, 10))


def events_of(dialect, stream=True):
    return [f.data for f in dialect.frames(written(dialect, stream).content) if f.data != "[DONE]"]


def streamed(dialect, events):
    return dialect.reply(
        (event_stream.response if dialect is CONVERSE else stream_response)(events)
    )


@pytest.mark.parametrize(
    ("dialect", "model"),
    [(GEMINI, "gemini/flash"), (CONVERSE, "arn:aws:bedrock:us-east-1:1:inference-profile/us.m:0")],
)
@pytest.mark.parametrize("stream", [False, True])
def test_the_path_says_the_model_and_whether_to_stream(dialect, model, stream):
    request = dialect.request(last(dialect, stream=stream), model)
    assert (dialect.read(request).model, dialect.read(request).stream) == (model, stream)
    assert dialect.path_in(f"https://host/any/prefix{request.path}") == request.path
    assert dialect.is_at(request.path.replace("v1beta", "v1"))
    assert not dialect.is_at(f"/v1{request.path}")


@each_dialect
@pytest.mark.parametrize(
    ("choice", "meant"),
    [
        (None, ToolChoice()),
        ("required", ToolChoice("required")),
        ("read", ToolChoice("named", "read")),
    ],
)
def test_a_choice_reads_back(dialect, choice, meant):
    assert dialect.read(dialect.request(last(dialect, choice=choice), "m")).choice == meant


def test_converse_keeps_a_tool_list_once_history_has_a_call():
    request = CONVERSE.request(last(CONVERSE, Call("read"), Remove("read"), Turn()), "m")
    assert len(request.body["toolConfig"]["tools"]) == 1
    assert (CONVERSE.read(request).offered, CONVERSE.read(request).breaches) == ({}, ())
    assert "toolConfig" not in CONVERSE.request(last(CONVERSE, Remove("read"), Turn()), "m").body


@pytest.mark.parametrize("step", [Turn(), Call("read")])
def test_an_interactions_delta_stands_before_the_users_words(step):
    steps = INTERACTIONS.request(last(INTERACTIONS, Add(GREP), step), "m").body["input"]
    assert [each["type"] for each in steps[-2:]] == ["system_input", "user_input"]


def test_gemini_calls_need_no_ids():
    parts = [{"functionCall": {"name": "read"}}] * 2
    candidate = {"content": {"role": "model", "parts": parts}, "finishReason": "STOP"}
    reply = GEMINI.reply(json_response({"candidates": [candidate]}))
    ids = tuple(call.id for call in reply.calls)
    projection = last(GEMINI)
    projection = replace(projection, items=(*projection.items, RealTurn(reply.turn, ids)))
    request = GEMINI.request(projection, "m")
    _, *calls, one, other = GEMINI.read(request).events
    assert (len(set(ids)), '"id"' in request.text, GEMINI.read(request).breaches) == (2, False, ())
    assert [call.id for call in calls] == [one.call_id, other.call_id] != [one.call_id] * 2


def test_a_gemini_stream_without_alt_sse_is_a_json_list():
    request = GEMINI.request(last(GEMINI, stream=True), "m")
    bare = GEMINI.read(replace(request, path=request.path.partition("?")[0]))
    response = GEMINI.answer(bare, FULL, Usage(30, 10))
    assert json.loads(response.text) == events_of(GEMINI)
    assert GEMINI.reply(response) == GEMINI.reply(written(GEMINI, stream=True))


HI = {"role": "user", "parts": [{"text": "Hi."}]}
CALL = {"role": "model", "parts": [{"functionCall": {"name": "a"}}]}
RESULT = {"role": "user", "parts": [{"functionResponse": {"name": "a", "response": {}}}]}
HELLO = {"role": "user", "content": [{"text": "Hi."}]}
USE = {"role": "assistant", "content": [{"toolUse": {"toolUseId": "c", "name": "a", "input": {}}}]}
USED = {"role": "user", "content": [{"toolResult": {"toolUseId": "c", "content": []}}]}
WORDS = {"type": "user_input", "content": [{"type": "text", "text": "Hi."}]}


def declaring(**fields):
    return {"contents": [HI], "tools": [{"function_declarations": [{"name": "a", **fields}]}]}


def with_property(schema):
    return declaring(parameters={"type": "OBJECT", "properties": {"snake_case": schema}})


BREACHES = [
    (GEMINI, {"contents": [{**HI, "role": "system"}]}, Rule.MALFORMED),
    (GEMINI, {"contents": [CALL, RESULT]}, Rule.PLACEMENT),
    (GEMINI, {"contents": [HI, CALL, HI]}, Rule.CALL_PAIRING),
    (GEMINI, {"contents": [HI, CALL, RESULT, RESULT]}, Rule.CALL_PAIRING),
    (GEMINI, {"contents": [HI, {**CALL, "role": "user"}]}, Rule.BLOCK_ROLE),
    (GEMINI, declaring(name="1st"), Rule.TOOL_NAME),
    (GEMINI, with_property({"const": "x"}), Rule.SCHEMA_SUBSET),
    (GEMINI, with_property({"type": "ARRAY"}), Rule.SCHEMA_SUBSET),
    (GEMINI, with_property({"type": ["string", "null"]}), Rule.SCHEMA_SUBSET),
    (GEMINI, with_property({"enum": [1]}), Rule.SCHEMA_SUBSET),
    (
        GEMINI,
        {"contents": [HI], "toolConfig": {"functionCallingConfig": {"mode": "ANY"}}},
        Rule.TOOLS_REQUIRED,
    ),
    (CONVERSE, {"messages": [HELLO, USE, USED]}, Rule.TOOLS_REQUIRED),
    (CONVERSE, {"messages": [HELLO], "toolConfig": {"tools": []}}, Rule.EMPTY_TOOLS),
    (CONVERSE, {"messages": [USED]}, Rule.CALL_PAIRING),
    (INTERACTIONS, {"input": [WORDS, {"type": "system_input"}]}, Rule.PLACEMENT),
    (INTERACTIONS, {"input": [WORDS, {"type": "thought"}, WORDS]}, Rule.MALFORMED),
]


@pytest.mark.parametrize(("dialect", "body", "rule"), BREACHES)
def test_a_wire_rule(dialect, body, rule):
    assert [breach.rule for breach in read(dialect, **body).breaches] == [rule]


def test_geminis_openapi_subset_reads_as_json_schema():
    given = {"any_of": [{"type": "STRING", "min_length": "1"}], "nullable": True}
    [tool] = read(GEMINI, **with_property(given)).tools
    meant = {"anyOf": [{"type": "string", "minLength": 1}], "nullable": True}
    assert tool.input_schema == {"type": "object", "properties": {"snake_case": meant}}


def test_a_signature_reads_the_same_in_either_alphabet():
    def thoughts(signature):
        call = {"role": "model", "parts": [{**CALL["parts"][0], "thoughtSignature": signature}]}
        return read(GEMINI, contents=[HI, call, RESULT]).thoughts

    assert thoughts("+/+/gg==") == thoughts("-_-_gg") != thoughts("+/+/gQ==")


@pytest.mark.parametrize(
    ("dialect", "entry"),
    [
        (GEMINI, {**HI, "parts": [{"inline_data": {"mime_type": "image/png", "data": "AA"}}]}),
        (INTERACTIONS, {"type": "image", "mime_type": "image/png", "data": "AA"}),
        (CONVERSE, {**HELLO, "content": [{"image": {"format": "png", "source": {"bytes": "AA"}}}]}),
    ],
)
def test_an_image_reads_as_in_any_dialect(dialect, entry):
    events = read(dialect, **{dialect.history: [entry]}).events
    assert events == (Opaque("", "image", "data:image/png;base64,AA", "user"),)


def test_only_converse_counts_cached_tokens_apart():
    assert events_of(GEMINI, False)[0]["usageMetadata"]["promptTokenCount"] == 30
    assert events_of(INTERACTIONS, False)[0]["usage"]["total_input_tokens"] == 30
    assert events_of(CONVERSE, False)[0]["usage"]["inputTokens"] == 20


@each_dialect
@pytest.mark.parametrize(
    ("status", "cause"), [(200, None), (400, None), (429, Cause.RATE_LIMIT), (503, Cause.OUTAGE)]
)
def test_a_refusal_reads_back(dialect, status, cause):
    failure = dialect.reply(dialect.refusal("No.", status)).failure
    assert (failure.message, failure.cause) == ("No.", cause)


def test_stops_that_are_no_answer():
    def stopping(reason):
        return GEMINI.reply(json_response({"candidates": [{"finishReason": reason}]}))

    blocked = GEMINI.reply(json_response({"promptFeedback": {"blockReason": "OTHER"}}))
    assert blocked.failure.cause is stopping("SAFETY").failure.cause is Cause.CONTENT_POLICY
    assert stopping("MISSING_THOUGHT_SIGNATURE").failure.cause is None
    assert stopping("MALFORMED_FUNCTION_CALL").slip
    assert stopping("MAX_TOKENS").cut_off


@each_dialect
def test_a_stream_that_is_cut_short_is_an_outage(dialect):
    assert streamed(dialect, events_of(dialect)[:-2]).failure.cause is Cause.OUTAGE


@pytest.mark.parametrize(
    ("dialect", "edit", "rule"),
    [
        (GEMINI, lambda events: events[::-1], ReplyRule.EVENT_ORDER),
        (
            GEMINI,
            lambda e: json.loads(json.dumps(e).replace('"model"', '"user"')),
            ReplyRule.REQUIRED_FIELD,
        ),
        (INTERACTIONS, lambda events: events[1:], ReplyRule.EVENT_ORDER),
        (INTERACTIONS, lambda events: [*events[:-2], events[-1]], ReplyRule.EVENT_ORDER),
        (CONVERSE, lambda events: events[1:], ReplyRule.EVENT_ORDER),
        (CONVERSE, lambda e: [x for x in e if "contentBlockStop" not in x], ReplyRule.EVENT_ORDER),
        (CONVERSE, lambda e: [x for x in e if "contentBlockStart" not in x], ReplyRule.INDEX),
    ],
)
def test_a_reply_rule(dialect, edit, rule):
    assert streamed(dialect, events_of(dialect)).breaches == ()
    assert streamed(dialect, edit(events_of(dialect))).breaches[0].rule is rule


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        yield from places(value[key]) if isinstance(value[key], dict | list) else ()


@each_dialect
@settings(max_examples=100)
@given(
    st.booleans(),
    st.lists(
        st.tuples(
            st.integers(0, 999), st.sampled_from(["null", "1", '"a"', "[]", "[1]", "{}", '{"a":1}'])
        ),
        max_size=3,
    ),
)
def test_a_reply_with_any_parts_replaced_can_be_read_and_sent_back(dialect, stream, edits):
    events = events_of(dialect, stream)
    for position, value in edits if events else ():
        if everywhere := [place for event in events for place in places(event)]:
            holder, key = everywhere[position % len(everywhere)]
            holder[key] = json.loads(value)
    reply = streamed(dialect, events) if stream else dialect.reply(json_response(events[0]))
    assert all(type(field) is str for c in reply.calls for field in (c.name, c.arguments, c.id))
    projection = last(dialect)
    turn = RealTurn(reply.turn, tuple(call.id for call in reply.calls))
    assert dialect.read(dialect.request(replace(projection, items=(*projection.items, turn)), "m"))


@settings(max_examples=200)
@given(st.integers(0, 10**6), st.integers(1, 255), st.binary(max_size=40))
def test_no_damage_to_an_event_stream_goes_unnoticed(position, flip, noise):
    sound = written(CONVERSE, stream=True)
    at, damaged = position % len(sound.content), bytearray(sound.content)
    damaged[at] ^= flip
    for content in damaged, sound.content[:at] + noise, b"\0\0\0" + noise:
        reply = CONVERSE.reply(Response(200, content.decode("latin-1"), sound.headers))
        # The usage comes after the stop, and a reply may lack it.
        is_sound = replace(
            CONVERSE.reply(sound), usage=reply.usage, output_tokens=reply.output_tokens
        )
        assert reply.failure or reply.breaches or reply == is_sound
        assert reply.breaches or not reply.usage or content is not damaged


def test_a_prompt_in_history_is_never_projected_where_it_cannot_be_sent():
    able = [
        wire for wire, d in WIRES.items() if d.capabilities(Mode.UNSUPPORTED, True).prompt_update
    ]
    assert set(WIRES) - set(able) == {"gemini", "converse"}


@pytest.mark.parametrize(
    ("description", "offered"), [("Not available; don't call it.", []), ("Reads.", ["a"])]
)
def test_another_clients_placeholder_is_no_tool(description, offered):
    spec = {"name": "a", "description": description, "inputSchema": {"json": {"type": "object"}}}
    parsed = read(CONVERSE, messages=[HELLO, USE, USED], toolConfig={"tools": [{"toolSpec": spec}]})
    assert list(parsed.offered) == offered


@pytest.mark.parametrize(
    ("told", "parts"), [("read gave: done", []), ("read was called", ["a call"])]
)
def test_calls_may_be_retold_as_text_if_nothing_is_lost(told, parts):
    projection = last(CHAT, Call("read"), Remove("read"), Turn())
    items = (AssistantText(told) if isinstance(i, ToolUse) else i for i in projection.items)
    meant = CHAT.read(CHAT.request(projection, "m"))
    arrived = CONVERSE.read(CONVERSE.request(replace(projection, items=tuple(items)), "m"))
    assert [str(each.part) for each in compare(meant, arrived, translated=True)][:1] == parts


def test_the_scripted_endpoint_writes_out_a_stored_interaction():
    stored, first = StoredHistory(INTERACTIONS), {"model": "m", "input": "Go."}
    stored.keep(Request.of("", {}, first), "resp_1", written(INTERACTIONS, stream=True))
    later = {"model": "m", "input": "Again.", "previous_interaction_id": "resp_1"}
    steps = stored.written_out(Request.of("", {}, later)).body["input"]
    kinds = ["user_input", "thought", "model_output", "function_call", "user_input"]
    assert [step["type"] for step in steps] == kinds
