"""What our providers write: our own parser and the official SDKs must read back the same."""

import json
from dataclasses import replace

import anthropic
import openai
import pytest

from conformance.core.modes import Mode
from conformance.core.projection import Projection, RealTurn, ToolUse, UserText
from conformance.core.tools import Tool
from conformance.dialects import CHAT, DIALECTS, MESSAGES, RESPONSES
from conformance.dialects.google import write_signature
from conformance.dialects.reply import Completion, ToolCall, Usage
from conformance.provider.mount import mock_provider

TOOLS = (Tool("read"), Tool("grep"))
CALLS = (ToolCall("read", '{"path": "né.txt"}'), ToolCall("grep", '{"for": ["a", 1]}', "given_id"))
EVERYTHING = Completion("Looking.", CALLS, "Both, then.", "c2lnbmVk", serial=7)
COMPLETIONS = [
    Completion(),
    Completion("Cut", cut_off=True),
    Completion(calls=CALLS[:1]),
    Completion(calls=CALLS, thinking="", signature="c2lnbmVk"),
    EVERYTHING,
]
each_dialect = pytest.mark.parametrize("dialect", DIALECTS.values(), ids=DIALECTS)


def asking(dialect, *items, stream=False):
    items = (UserText("Go."), *items)
    projection = Projection("Help.", TOOLS, (), items, TOOLS, Mode.UNSUPPORTED, stream=stream)
    return dialect.request(projection, "m")


def answered(dialect, completion, stream):
    reading = dialect.read(asking(dialect, stream=stream))
    return dialect.reply(dialect.answer(reading, completion, Usage(30, 10)))


@each_dialect
@pytest.mark.parametrize("completion", COMPLETIONS)
def test_a_reply_reads_back_as_written_streamed_or_not(dialect, completion):
    plain, written = answered(dialect, completion, stream=False), completion.filled_in()
    assert plain == answered(dialect, completion, stream=True)
    assert (plain.text, plain.calls, plain.cut_off) == (
        written.text,
        written.calls,
        written.cut_off,
    )
    assert (plain.usage.total, plain.usage.cached) == (30, 10)
    assert plain.output_tokens == written.tokens
    assert completion.signature in plain.turn or write_signature(completion.signature) in plain.turn
    assert (completion.thinking or "") in plain.turn


def test_made_up_ids_are_unique_and_nine_letters_or_digits():
    twice = (Completion(calls=CALLS[:1] * 2, serial=n).filled_in() for n in range(20))
    ids = {call.id for completion in twice for call in completion.calls}
    assert len(ids) == 40
    assert all(len(each) == 9 and each.isalnum() for each in ids)


@each_dialect
@pytest.mark.parametrize("completion", COMPLETIONS)
def test_a_real_turn_goes_back_verbatim_with_a_result_for_each_call(dialect, completion):
    reply = answered(dialect, completion, stream=True)
    turn = RealTurn(reply.turn, tuple(call.id for call in reply.calls), "it worked")
    request = asking(dialect, turn, UserText("Thanks."))
    assert dialect.read(request).breaches == ()
    assert json.dumps(json.loads(reply.turn))[1:-1] in json.dumps(request.body[dialect.history])
    assert request.text.count("it worked") == len(reply.calls)


@pytest.mark.parametrize("dialect", [MESSAGES, RESPONSES, CHAT])
def test_a_scripted_call_carries_its_arguments(dialect):
    body = asking(dialect, ToolUse("call00001", "read", arguments='{"path": "a"}')).body
    call = body[dialect.history][-2]
    if dialect is MESSAGES:
        assert call["content"][0]["input"] == {"path": "a"}
    else:
        function = call["tool_calls"][0]["function"] if dialect is CHAT else call
        assert function["arguments"] == '{"path": "a"}'


# Strict validation holds each reply against the SDK's types instead of trusting it.
STRICTLY = {"base_url": "http://127.0.0.1:9", "api_key": "k", "_strict_response_validation": True}
WANTED = [(call.name, json.loads(call.arguments)) for call in CALLS]


@pytest.fixture
def saying_everything():
    with mock_provider() as provider:
        provider.script = lambda _: EVERYTHING
        yield


def test_the_anthropic_sdk_reads_thinking_text_and_calls(saying_everything):
    client, body = anthropic.Anthropic(**STRICTLY), asking(MESSAGES).body
    with client.messages.stream(**body) as stream:
        replies = [stream.get_final_message(), client.messages.create(**body)]
    for thinking, text, *calls in (reply.content for reply in replies):
        assert (thinking.thinking, thinking.signature) == ("Both, then.", "c2lnbmVk")
        assert text.text == "Looking."
        assert [(call.name, call.input) for call in calls] == WANTED


def test_the_openai_sdk_reads_them_from_responses(saying_everything):
    client, body = openai.OpenAI(**STRICTLY), asking(RESPONSES).body
    with client.responses.stream(**body) as stream:
        replies = [stream.get_final_response(), client.responses.create(**body)]
    assert replies[0].id != replies[1].id
    for reasoning, message, *calls in (reply.output for reply in replies):
        assert (reasoning.encrypted_content, message.content[0].text) == ("c2lnbmVk", "Looking.")
        assert [(call.name, json.loads(call.arguments)) for call in calls] == WANTED


def test_the_openai_sdk_reads_them_from_chat(saying_everything):
    client, body = openai.OpenAI(**STRICTLY), asking(CHAT).body
    with client.chat.completions.stream(**body) as stream:
        replies = [stream.get_final_completion(), client.chat.completions.create(**body)]
    for message in (reply.choices[0].message for reply in replies):
        assert (message.reasoning_content, message.content) == ("Both, then.", "Looking.")
        functions = [call.function for call in message.tool_calls]
        assert [(f.name, json.loads(f.arguments)) for f in functions] == WANTED


def test_responses_names_the_namespace_of_a_call():
    call = replace(CALLS[1], namespace="search")
    assert answered(RESPONSES, Completion(calls=(call,)), stream=True).calls == (call,)
