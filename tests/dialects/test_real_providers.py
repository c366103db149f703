"""What hosted providers take and send, though it looks wrong."""

import json

import pytest

from conformance.core.causes import Cause
from conformance.dialects import CHAT, MESSAGES, RESPONSES
from conformance.dialects.parsed import Rule, Said
from conformance.dialects.reply import Usage
from conformance.dialects.wire import Request, json_response, stream_response

HI = {"role": "user", "content": "Hi."}
SEARCH = {"type": "web_search_20250305", "name": "web_search"}
GREP = {"name": "grep", "input_schema": {"type": "object"}}
OUTPUT = {"type": "function_call_output", "call_id": "c", "output": "done"}
RESULT = {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "c"}]}


def read(dialect, history, **fields):
    body = {"model": "m", "max_tokens": 9, dialect.history: history, **fields}
    return dialect.read(Request.of("", {"anthropic-beta": "inline-tools-2026-09-15"}, body))


def adding(definition):
    return {"type": "tool_addition", "tool": {"type": "tool_definition", "definition": definition}}


def removing(name):
    return {"type": "tool_removal", "tool": {"type": "tool_reference", "name": name}}


def system(*blocks):
    return {"role": "system", "content": list(blocks)}


@pytest.mark.parametrize(
    ("dialect", "history", "fields"),
    [
        (CHAT, [HI, {"role": "system", "content": "", "tools": [{"function": GREP}]}], {}),
        (CHAT, [HI], {"tools": [{"type": "openrouter:web_search"}]}),
        (MESSAGES, [HI, system(adding(SEARCH), removing("web_search"))], {}),
        (MESSAGES, [HI, system(removing("web_search"))], {"tools": [SEARCH]}),
        (MESSAGES, [RESULT, system(removing("grep"))], {"thread": {"type": "continue"}}),
        (RESPONSES, [OUTPUT], {"previous_response_id": "resp_1"}),
        (RESPONSES, [OUTPUT], {"conversation": "conv_1"}),
        (RESPONSES, [HI, {"type": "tool_search_call", "call_id": "c"}, OUTPUT], {}),
    ],
)
def test_a_request_that_providers_take_breaks_no_rule(dialect, history, fields):
    assert read(dialect, history, **fields).breaches == ()


def test_what_only_some_providers_refuse_is_disputed():
    added = {
        "type": "additional_tools",
        "role": "developer",
        "tools": [GREP | {"type": "function"}],
    }
    call = {"type": "function_call", "call_id": "c", "name": "grep"}
    both = read(CHAT, [HI], tools=[]), read(RESPONSES, [HI, added, call, OUTPUT])
    assert [(each.breaches, [b.rule for b in each.disputed]) for each in both] == [
        ((), [Rule.EMPTY_TOOLS]),
        ((), [Rule.MISSING_NAMESPACE]),
    ]


def test_deepseeks_reminder_is_a_system_message():
    parsed = read(CHAT, [HI, {"role": "latest_reminder", "content": "Be brief."}])
    assert (parsed.events[-1], parsed.breaches) == (Said("system", "Be brief."), ())


def test_a_compaction_carries_tool_changes():
    compaction = {"type": "compaction", "tool_changes": [adding(GREP), removing("read")]}
    history = [{"role": "assistant", "content": [compaction]}, HI]
    parsed = read(MESSAGES, history, tools=[GREP | {"name": "read"}])
    assert (list(parsed.offered), parsed.breaches) == (["grep"], ())


def chunk(stop=None, **fields):
    choice = {"index": 0, "delta": {"content": "Hi."}, "finish_reason": stop}
    return {"object": "chat.completion.chunk", "choices": [choice], **fields}


def test_a_chat_stream_is_whole_once_it_says_done():
    done = "data: [DONE]\n\n"
    reply = CHAT.reply(stream_response([chunk(x_groq={"usage": {"prompt_tokens": 7}})], done))
    assert (reply.text, reply.usage, reply.breaches) == ("Hi.", Usage(7), ())
    for cut in (stream_response([chunk()]), stream_response([], done)):
        assert CHAT.reply(cut).failure.cause is Cause.OUTAGE


def test_an_aborted_reply_is_an_outage():
    assert CHAT.reply(stream_response([chunk("aborted")])).failure.cause is Cause.OUTAGE


def test_a_call_that_groq_holds_back_is_the_models_slip():
    error = {"error": {"message": "Failed to call a function.", "code": "tool_use_failed"}}
    folded = {"error": {"message": f"Upstream said {json.dumps(error)}"}}
    for response in json_response(error, 400), json_response(folded, 400), stream_response([error]):
        reply = CHAT.reply(response)
        assert (reply.failure, reply.calls, "Failed to call" in reply.slip) == (None, (), True)


def test_an_error_that_repeats_the_stop_at_the_cap_is_no_failure():
    error = {"error": {"code": 400, "message": "Token limit reached"}}
    assert CHAT.reply(stream_response([chunk("length"), error])).cut_off
    assert CHAT.reply(stream_response([chunk("stop"), error])).failure


def test_vertexs_request_quota_is_a_rate():
    words = "Quota exceeded for aiplatform.googleapis.com/online_prediction_requests_per_base_model"
    response = json_response({"error": {"code": 429, "message": words}}, 429)
    assert MESSAGES.reply(response).failure.cause is Cause.RATE_LIMIT


def test_a_streamed_compaction_keeps_its_summary():
    delta = {"type": "compaction_delta", "content": "So far."}
    events = [
        {"type": "content_block_start", "content_block": {"type": "compaction", "content": None}},
        {"type": "content_block_delta", "index": 0, "delta": delta},
        {"type": "message_stop"},
    ]
    [turn] = json.loads(MESSAGES.reply(stream_response(events)).turn)
    assert turn["content"] == [{"type": "compaction", "content": "So far."}]
