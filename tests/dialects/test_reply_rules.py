"""Each rule for replies, broken on purpose; and the official SDKs as the judges of those rules."""

import json
from functools import cache

import anthropic
import httpx2
import openai
import pytest
from asking import each_dialect, request

from conformance.dialects import CHAT, MESSAGES, RESPONSES
from conformance.dialects.exchange import Exchange
from conformance.dialects.reply import Completion, ReplyRule, ToolCall, Usage
from conformance.dialects.wire import Response, frames, json_response, parse_json, stream_response

CALLS = (ToolCall("a", '{"x": 1}', "id1"), ToolCall("b", '{"y": 2}', "id2"))
MEANT = ("Hi.", [("id1", "a", {"x": 1}), ("id2", "b", {"y": 2})])


def sound(dialect, stream=True):
    parsed = dialect.read(request(dialect, stream=stream))
    response = dialect.answer(parsed, Completion("Hi.", CALLS), Usage(9))
    return [frame.data for frame in frames(response.content) if frame.data != "[DONE]"]


def edited(dialect, edits, stream=True):
    """Each value at its dotted path, from the list of events. ... deletes; a function maps."""
    events = sound(dialect, stream)
    for path, value in edits.items():
        *parents, last = (int(key) if key.lstrip("-").isdigit() else key for key in path.split("."))
        holder = events
        for key in parents:
            holder = holder[key]
        if value is ...:
            del holder[last]
        else:
            holder[last] = value(events) if callable(value) else value
    return stream_response(events) if stream else json_response(events[0])


@cache
def sdk(kind):
    served = []

    def answer(_):
        return httpx2.Response(200, headers=served[-1].headers, content=served[-1].content)

    http = httpx2.Client(transport=httpx2.MockTransport(answer))
    return kind(base_url="http://127.0.0.1:9", api_key="k", http_client=http), served


def read_by_sdk(dialect, response):
    """The text and calls of a stream, or None if the SDK fails on it."""
    client, served = sdk(anthropic.Anthropic if dialect is MESSAGES else openai.OpenAI)
    served.append(response)
    try:
        if dialect is MESSAGES:
            with client.messages.stream(model="m", max_tokens=9, messages=[]) as stream:
                blocks = stream.get_final_message().content
            text = "".join(b.text for b in blocks if b.type == "text")
            return text, [(b.id, b.name, b.input) for b in blocks if b.type == "tool_use"]
        if dialect is CHAT:
            with client.chat.completions.stream(model="m", messages=[]) as stream:
                said = stream.get_final_completion().choices[0].message
            calls = [(call.id, call.function) for call in said.tool_calls]
            return said.content, [(id, f.name, json.loads(f.arguments)) for id, f in calls]
        with client.responses.stream(model="m", input="") as stream:
            final = stream.get_final_response()
        calls = [item for item in final.output if item.type == "function_call"]
        return final.output_text, [(c.call_id, c.name, json.loads(c.arguments)) for c in calls]
    except Exception:
        return None


PIECE = "choices.0.delta.tool_calls.0"
# The first call's events are 5 to 9 in Messages, 2 to 5 in Chat, and 6 to 10 in Responses.
BROKEN = [
    (MESSAGES, {"0": ...}, "event-order", False),
    (MESSAGES, {"1": lambda events: events[0]}, "event-order", False),
    (MESSAGES, {"4": ...}, "event-order", False),
    (MESSAGES, {"9": ...}, "event-order", True),
    (MESSAGES, {"7": lambda events: events[9]}, "event-order", True),
    (MESSAGES, {"6.index": 7}, "index", True),
    (MESSAGES, {"6.index": ...}, "index", True),
    (MESSAGES, {"6.delta": {"type": "text_delta", "text": "\n"}}, "stream-disagrees", True),
    (MESSAGES, {"1.content_block.text": ...}, "required-field", False),
    (MESSAGES, {"-2": ...}, "required-field", True),
    (MESSAGES, {"-2.delta.stop_reason": "end_turn"}, "stop-hides-call", True),
    (CHAT, {f"3.{PIECE}.index": ...}, "index", True),
    (CHAT, {f"2.{PIECE}.index": 1}, "index", True),
    (CHAT, {"1.choices.0.index": 1}, "index", False),
    (CHAT, {f"3.{PIECE}.id": "id1"}, "stream-disagrees", True),
    (CHAT, {f"3.{PIECE}.function.name": "a"}, "stream-disagrees", True),
    (CHAT, {f"3.{PIECE}.function.name": ""}, "stream-disagrees", True),
    (CHAT, {f"3.{PIECE}.type": None}, "stream-disagrees", True),
    (CHAT, {f"2.{PIECE}.function.name": ...}, "required-field", True),
    (CHAT, {"1.object": "chat.completion"}, "required-field", False),
    (CHAT, {"5.choices.0.finish_reason": "tool_calls"}, "event-order", True),
    (CHAT, {"-2.choices.0.finish_reason": "stop"}, "stop-hides-call", True),
    (RESPONSES, {"0": ...}, "event-order", False),
    (RESPONSES, {"5": ...}, "event-order", False),
    (RESPONSES, {"6": ...}, "event-order", True),
    (RESPONSES, {"10": ...}, "event-order", True),
    (RESPONSES, {"2": ...}, "index", False),
    (RESPONSES, {"11.output_index": 1}, "index", True),
    (RESPONSES, {"7": ...}, "stream-disagrees", True),
    (RESPONSES, {"3.delta": "Ho"}, "stream-disagrees", False),
    (RESPONSES, {"6.item.call_id": "other"}, "stream-disagrees", True),
    (RESPONSES, {"-1.response.id": "other"}, "stream-disagrees", False),
    (RESPONSES, {"-1.response.output": []}, "stream-disagrees", True),
    (RESPONSES, {"-1.response.output.1.id": "other"}, "stream-disagrees", False),
    (RESPONSES, {"-1.response.output.1.namespace": "n"}, "stream-disagrees", True),
    (RESPONSES, {"-1.response.output.1.arguments": "{}"}, "stream-disagrees", True),
]


@pytest.mark.parametrize(("dialect", "edits", "rule", "concerns_call"), BROKEN)
def test_a_broken_stream(dialect, edits, rule, concerns_call):
    breaches = dialect.reply(edited(dialect, edits)).breaches
    assert (rule, concerns_call) in [(breach.rule, breach.concerns_call) for breach in breaches]


@pytest.mark.parametrize(
    ("dialect", "edits", "rule"),
    [
        (MESSAGES, {"0.content": []}, "stop-without-call"),
        (MESSAGES, {"0.content.1.input": "{}"}, "required-field"),
        (MESSAGES, {"0.role": ...}, "required-field"),
        (CHAT, {"0.choices.0.message.tool_calls": []}, "stop-without-call"),
        (CHAT, {"0.choices.0.message.role": ...}, "required-field"),
        (CHAT, {"0.choices.0.finish_reason": "stop"}, "stop-hides-call"),
        (RESPONSES, {"0.output.1.arguments": {}}, "required-field"),
        (RESPONSES, {"0.status": "in_progress"}, "required-field"),
    ],
)
def test_a_broken_plain_reply(dialect, edits, rule):
    assert [b.rule for b in dialect.reply(edited(dialect, edits, False)).breaches] == [rule]


@pytest.mark.parametrize(
    ("dialect", "edits"),
    [
        *((dialect, {}) for dialect in (MESSAGES, CHAT, RESPONSES)),
        (MESSAGES, {"5.content_block.input": {"x": 1}, "8": ..., "7": ..., "6": {"type": "ping"}}),
        (CHAT, {f"3.{PIECE}.id": None, f"3.{PIECE}.function.name": None}),
        (CHAT, {f"3.{PIECE}.id": "", f"3.{PIECE}.type": "function"}),
        (CHAT, {"1.choices.0.delta.role": "assistant"}),
        (RESPONSES, {"9": ..., "8": ..., "7": ...}),
        (RESPONSES, {"-1.response.output": ...}),
        (RESPONSES, {"-1.response.output.1.arguments": '{"x":1}'}),
    ],
)
def test_an_odd_stream_that_the_sdk_reads_rightly_breaks_no_rule(dialect, edits):
    response = edited(dialect, edits)
    assert (dialect.reply(response).breaches, read_by_sdk(dialect, response)) == ((), MEANT)


def removals(value, path=""):
    """The path of each event, and of each field in it."""
    keys = value if isinstance(value, dict) else range(len(value)) if type(value) is list else ()
    for key in keys:
        yield f"{path}{key}"
        yield from removals(value[key], f"{path}{key}.")


@each_dialect
def test_whatever_is_missing_the_sdk_reads_what_we_read_or_a_rule_is_broken(dialect):
    """Usage is left aside, and so is a call's id: the checks judge those themselves."""
    unnoticed = []
    for path in removals(sound(dialect)):
        reply = dialect.reply(response := edited(dialect, {path: ...}))
        if reply.failure or reply.breaches or "usage" in path or not all(c.id for c in reply.calls):
            continue
        ours = reply.text, [(c.id, c.name, parse_json(c.arguments)) for c in reply.calls]
        if all(call[2] for call in ours[1]) and read_by_sdk(dialect, response) != ours:
            unnoticed.append(path)
    assert not unnoticed, " ".join(unnoticed)


def test_events_that_the_sdk_cannot_take_apart():
    text = edited(MESSAGES, {}).text
    for damaged in text.replace("event: ", ": "), text.replace('"text_delta"', "", 1):
        response = Response(200, damaged, {"content-type": "text/event-stream"})
        assert read_by_sdk(MESSAGES, response) != MEANT
        assert [b.rule for b in MESSAGES.reply(response).breaches] == [ReplyRule.FRAMING]


def test_geminis_signed_calls_need_no_index_and_may_finish_with_stop():
    signed = {"google": {"thought_signature": "s"}}
    edits = {f"{n}.{PIECE}.index": ... for n in range(2, 10)}
    edits |= {f"2.{PIECE}.extra_content": signed, "-2.choices.0.finish_reason": "stop"}
    reply = CHAT.reply(edited(CHAT, edits))
    assert (reply.calls, reply.breaches) == (CALLS, ())


@pytest.mark.parametrize(
    ("fields", "rules"),
    [
        ({}, ["stop-hides-call"]),
        ({"tool_choice": "required"}, []),
        ({"tool_choice": "required", "stream": True}, ["framing"]),
    ],
)
def test_an_exchange_weighs_the_request(fields, rules):
    asked, response = request(CHAT), edited(CHAT, {"0.choices.0.finish_reason": "stop"}, False)
    exchange = Exchange(asked.with_body(asked.body | fields), 0, response, CHAT.reply(response))
    assert [breach.rule for breach in exchange.breaches] == rules
