"""Replies as other routes write them: odd, damaged, or not replies at all."""

import json

import anthropic
import openai
import pytest
from asking import GREP, READ, each_dialect, request
from hypothesis import given, settings
from hypothesis import strategies as st

from conformance.dialects import CHAT, DIALECTS, MESSAGES, RESPONSES
from conformance.dialects.reply import Completion, ToolCall, Usage
from conformance.dialects.wire import Response, dig, json_response, stream_response
from conformance.provider.mount import mock_provider


def chat_stream(*deltas, stop="stop"):
    chunks = [{"choices": [{"delta": delta}]} for delta in deltas]
    return CHAT.reply(stream_response([*chunks, {"choices": [{"finish_reason": stop}]}]))


def piece(name=None, arguments=None, **fields):
    return {"tool_calls": [{**fields, "function": {"name": name, "arguments": arguments}}]}


def test_chat_calls_are_joined_by_index_and_found_whatever_the_stop_reason():
    reply = chat_stream(
        piece("a", '{"x"', index=0, id="1", type="function") | {"role": "assistant"},
        piece("b", "{", index=1, id="2") | {"role": "assistant"},
        piece(None, ": 1}", index=0, id="1", type="function"),
        piece("", "}", index=1, id=""),
    )
    assert reply.calls == (ToolCall("a", '{"x": 1}', "1"), ToolCall("b", "{}", "2"))
    (message,) = json.loads(reply.turn)
    first = {"id": "1", "type": "function", "function": {"name": "a", "arguments": '{"x": 1}'}}
    assert (reply.stop, message["role"], message["tool_calls"][0]) == ("stop", "assistant", first)


def test_chat_calls_may_have_no_index_and_a_signature_may_come_alone():
    signed = {"extra_content": {"google": {"thought_signature": "c2ln"}}}
    reply = chat_stream(
        piece("a", "{", id="1"),
        piece(None, "}"),
        {"tool_calls": [signed]},
        piece(None, None, id="2"),
        piece("b", "{}"),
        piece("c", "{}"),
    )
    assert reply.calls == (ToolCall("a", "{}", "1"), ToolCall("b", "{}", "2"), ToolCall("c"))
    assert dig(json.loads(reply.turn), 0, "tool_calls", 0).items() >= signed.items()


def test_unknown_fields_of_a_chat_stream_are_joined_too():
    def thinking(text):
        detail = {"index": 0, "type": "reasoning.text", "format": "v1", "text": text}
        return {"content": None, "reasoning_content": text, "reasoning_details": [detail]}

    reply = chat_stream(thinking("Hm"), thinking("m."), {"content": "O"}, {"content": "K"})
    assert json.loads(reply.turn) == [{"role": "assistant", **thinking("Hmm."), "content": "OK"}]


@pytest.mark.parametrize(("given_as", "read_as"), [({"x": 1}, '{"x": 1}'), (None, ""), ("{", "{")])
def test_chat_arguments_are_kept_however_they_came(given_as, read_as):
    reply = CHAT.reply(json_response({"choices": [{"message": piece("a", given_as)}]}))
    [call] = reply.calls
    assert (call.arguments, any(b.concerns_call for b in reply.breaches)) == (
        read_as,
        isinstance(given_as, dict),
    )


def test_a_character_split_between_two_deltas_goes_back_whole():
    reply = chat_stream({"reasoning_content": "\ud83d"}, {"reasoning_content": "\ude00"})
    assert json.loads(reply.turn)[0]["reasoning_content"] == "😀"


def messages_stream(*blocks):
    events = []
    for index, (block, *deltas) in enumerate(blocks):
        events.append({"type": "content_block_start", "index": index, "content_block": block})
        events += [{"type": "content_block_delta", "index": index, "delta": d} for d in deltas]
        events.append({"type": "content_block_stop", "index": index})
    return MESSAGES.reply(stream_response([*events, {"type": "ping"}, {"type": "message_stop"}]))


USE = {"type": "tool_use", "id": "1", "name": "a", "input": {}, "caller": {"type": "direct"}}


@pytest.mark.parametrize(
    ("opened_with", "pieces", "arguments", "sent_back"),
    [
        ({}, [], "{}", {}),
        ({}, [""], "{}", {}),
        ({"x": 1}, [], '{"x": 1}', {"x": 1}),
        ("{}", [], '"{}"', "{}"),
        ({}, ['{"x"', ":1}"], '{"x":1}', {"x": 1}),
        ({}, ['{"x"'], '{"x"', {}),
    ],
)
def test_a_streamed_messages_input(opened_with, pieces, arguments, sent_back):
    deltas = [{"type": "input_json_delta", "partial_json": each} for each in pieces]
    hidden = {"type": "redacted_thinking", "data": "c2VjcmV0"}
    reply = messages_stream([hidden], [USE | {"input": opened_with}, *deltas])
    assert reply.calls == (ToolCall("a", arguments, "1"),)
    content = [hidden, USE | {"input": sent_back}]
    assert json.loads(reply.turn) == [{"role": "assistant", "content": content}]


ITEMS = [
    {"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": "whole"},
    {"type": "message", "role": "assistant", "phase": "commentary", "content": [{"text": "Hi."}]},
    {"type": "function_call", "call_id": "1", "name": "a", "arguments": "{}", "namespace": "n"},
]


@pytest.mark.parametrize(("done", "final"), [(ITEMS, ITEMS), (ITEMS, []), (ITEMS[::2], ITEMS)])
def test_responses_items_are_kept_as_they_were_when_done(done, final):
    events = [
        {"type": "response.output_item.added", "item": ITEMS[0] | {"encrypted_content": "wh"}},
        *({"type": "response.output_item.done", "item": item} for item in done),
        {"type": "response.completed", "response": {"status": "completed", "output": final}},
    ]
    reply = RESPONSES.reply(stream_response(events))
    assert (json.loads(reply.turn), reply.text) == (ITEMS, "Hi.")
    assert reply.calls == (ToolCall("a", "{}", "1", "n"),)


FILTERED = {
    "output": [],
    "status": "incomplete",
    "incomplete_details": {"reason": "content_filter"},
}


@pytest.mark.parametrize(
    ("dialect", "frame"),
    [
        (MESSAGES, {"content": [], "stop_reason": "refusal"}),
        (MESSAGES, {"type": "message_delta", "delta": {"stop_reason": "refusal"}}),
        (CHAT, {"choices": [{"finish_reason": "content_filter"}]}),
        (RESPONSES, FILTERED),
        (RESPONSES, {"type": "response.incomplete", "response": FILTERED}),
    ],
)
def test_a_blocked_reply_is_no_refusal_of_the_request(dialect, frame):
    for response in (json_response(frame), stream_response([frame])):
        assert dialect.reply(response).failure.cause == "content-policy"


@pytest.mark.parametrize("status", [400, 200])
def test_an_echoed_tool_name_is_not_taken_for_a_cause(status):
    response = json_response(CHAT.error("cannot add insufficient_quota here"), status)
    assert CHAT.reply(response).failure.cause == "credit"
    assert CHAT.reply(response, ["insufficient_quota"]).failure.cause is None


SDK = {"base_url": "http://127.0.0.1:9", "api_key": "k"}  # the mount answers in its place


@pytest.mark.parametrize("fault", ["streamed-arguments-lost", "streamed-calls-share-index"])
def test_a_damaged_stream_reads_as_it_does_in_the_official_sdks(fault):
    def body(dialect):
        return request(dialect, "Call the tools read and grep", tools=(READ, GREP)).body

    with mock_provider(faults=[fault]) as provider:
        with openai.OpenAI(**SDK).chat.completions.stream(**body(CHAT)) as stream:
            theirs = stream.get_final_completion().choices[0].message.tool_calls
        with anthropic.Anthropic(**SDK).messages.stream(**body(MESSAGES)) as stream:
            blocks = stream.get_final_message().content
    chat, messages = (each.response for each in provider.received)
    assert [(call.id, call.name, call.arguments) for call in CHAT.reply(chat).calls] == [
        (call.id, call.function.name, call.function.arguments) for call in theirs
    ]
    inputs = [json.loads(call.arguments) for call in MESSAGES.reply(messages).calls]
    assert inputs == [block.input for block in blocks]


def written(dialect, completion, stream):
    return dialect.answer(dialect.read(request(dialect, stream=stream)), completion, Usage(9))


WORDS = st.text('a \n\r"\\{:é😀\u2028\x85', min_size=1, max_size=9) | st.just("\n\ndata: [DONE]")
ARGUMENTS = st.dictionaries(WORDS, WORDS, max_size=2).map(
    lambda d: json.dumps(d, ensure_ascii=False)
)
CALLS = st.lists(st.builds(ToolCall, WORDS, ARGUMENTS), max_size=3).map(tuple)


@each_dialect
@settings(max_examples=20)
@given(WORDS, CALLS, st.none() | WORDS)
def test_any_words_survive_a_stream(dialect, text, calls, thinking):
    completion = Completion(text, calls, thinking).filled_in()
    plain, streamed = (dialect.reply(written(dialect, completion, s)) for s in (False, True))
    assert plain == streamed
    assert (plain.text, plain.calls) == (text, completion.calls)


FULL = Completion("Both.", (ToolCall("read", '{"a": 1}'), ToolCall("grep")), "Hm.", "c2ln")


@each_dialect
def test_a_stream_cut_anywhere_is_a_failure_or_has_all_of_its_content(dialect):
    text = written(dialect, FULL, stream=True).text
    whole = dialect.reply(Response(200, text))
    for length in range(0, len(text), 17):
        reply = dialect.reply(Response(200, text[:length]))
        assert reply.failure or (reply.turn, reply.calls) == (whole.turn, whole.calls)


def places(value):
    """Each container in `value`, with each of its keys."""
    keys = value if isinstance(value, dict) else range(len(value)) if type(value) is list else ()
    for key in keys:
        yield value, key
        yield from places(value[key])


def frames_of(dialect, stream):
    lines = written(dialect, FULL, stream).text.splitlines()
    return [json.loads(line[line.index("{") :]) for line in lines if "{" in line]


def assert_well_typed(reply):
    assert isinstance(reply.text, str)
    assert all(isinstance(entry, dict) for entry in json.loads(reply.turn))
    assert all(type(field) is str for c in reply.calls for field in (c.name, c.arguments, c.id))
    assert type(reply.stop) in (str, type(None))
    assert type(reply.output_tokens) in (int, type(None))
    assert not (reply.failure and (reply.usage or reply.calls))


KEYS = st.sampled_from(["type", "index", "id", "content", "delta", "message", "function", "text"])
JSON = st.recursive(
    st.sampled_from([None, True, 0, 1, -1, 10**20, 0.5, "", "text", "tool_use", "\ud83d"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=5,
)


@each_dialect
@settings(max_examples=100)
@given(st.booleans(), st.lists(st.tuples(st.integers(0, 999), JSON), max_size=4), st.data())
def test_a_reply_with_any_parts_replaced_is_read_without_an_error(dialect, stream, edits, data):
    frames = frames_of(dialect, stream)
    for position, value in edits:
        everywhere = list(places(frames))
        holder, key = everywhere[position % len(everywhere)]
        holder[key] = value
    if data.draw(st.booleans()):
        frames = data.draw(st.permutations(frames))
    text = "".join(f"data: {json.dumps(frame)}\n\n" for frame in frames)
    for reader in DIALECTS.values():
        assert_well_typed(reader.reply(Response(200, text)))


@each_dialect
def test_a_reply_nested_to_any_depth_is_read_without_an_error(dialect):
    text = written(dialect, FULL, stream=False).text
    for depth in (*range(800, 1000, 3), 100_000):
        deep = '{"a":' * depth + "1" + "}" * depth
        assert_well_typed(dialect.reply(Response(200, text.replace('"Hm."', deep))))
