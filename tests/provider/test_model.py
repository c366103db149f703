"""The scripted model, behind the reference provider and behind the DeepSeek stand-in."""

import json
from dataclasses import replace

import pytest
from asking import (
    GREP,
    READ,
    adding,
    ask,
    calls,
    coded,
    each_dialect,
    holding,
    plain_and_streamed,
    request,
    sent_back,
)

from conformance.core.projection import AssistantText, Delta, ToolUse
from conformance.core.tools import Tool
from conformance.dialects import CHAT, MESSAGES, RESPONSES
from conformance.dialects.wire import Request
from conformance.provider.recipe import Recipe
from conformance.provider.reference import Provider

both_providers = pytest.mark.parametrize("make", [Provider, Recipe])
READING, GREPPING = ("read", '{"code": "r1"}'), ("grep", '{"code": "g1"}')


def edited(sent, **fields):
    return Request.of(sent.path, sent.headers, sent.body | fields)


@both_providers
@each_dialect
@plain_and_streamed
def test_it_calls_what_the_user_names_and_takes_its_own_reply_back(make, dialect, stream):
    provider, options = make(), {"tools": (GREP, READ), "stream": stream}
    words = "Call the tools read and grep, and say nothing."
    first = ask(provider, dialect, words, **options)
    assert calls(first) == [READING, GREPPING]

    answer = ask(provider, dialect, words, sent_back(first), **options)
    assert (calls(answer), answer.text, answer.cut_off) == ([], "OK.", False)

    again = ask(provider, dialect, words, sent_back(first), "Call the tool read.", **options)
    assert calls(again) == [READING]
    assert len({call.id for call in first.calls + again.calls}) == 3


@both_providers
@each_dialect
@pytest.mark.parametrize(
    ("items", "cap"),
    [
        (["Call the tool read."], 16),
        (["Call the tool grep."], 500),
        (["Call the tool rea."], 500),
        (["Call the tool read.", AssistantText("No."), "Thanks."], 500),
    ],
    ids=["small cap", "not offered", "part of a name", "not the last text"],
)
def test_otherwise_it_calls_nothing(make, dialect, items, cap):
    assert calls(ask(make(), dialect, *items, cap=cap)) == []


@both_providers
def test_it_obeys_tool_choice_none(make):
    sent = edited(request(CHAT, "Call the tool read."), tool_choice="none")
    assert calls(CHAT.reply(make()(sent))) == []


@both_providers
def test_it_calls_a_tool_added_after_the_users_words(make):
    assert calls(ask(make(), MESSAGES, "Call the tool grep now.", adding(GREP))) == [GREPPING]


@both_providers
@pytest.mark.parametrize("model", ["flash", "pro"])
def test_arguments_of_every_type_come_back(make, model):
    schema = holding(n={"enum": [3]}, deep=holding(on={"enum": [True]}), say={"enum": ['é "x"']})
    sent = request(CHAT, "Call the tool t", tools=(Tool("t", "", schema),))
    (call,) = CHAT.reply(make()(edited(sent, model=model))).calls
    assert json.loads(call.arguments) == {"n": 3, "deep": {"on": True}, "say": 'é "x"'}


def test_it_sees_the_latest_definition_and_no_removed_tool():
    changed = ask(Provider(), MESSAGES.inline, "Call the tool read", adding(coded("read", "r2")))
    assert calls(changed) == [("read", '{"code": "r2"}')]
    assert calls(ask(Provider(), MESSAGES, "Call the tool read", Delta((), (READ,)))) == []


def test_in_responses_only_the_call_of_an_added_tool_has_a_namespace():
    items = ("Call the tools read and grep", adding(GREP))
    reply = ask(Provider(), RESPONSES, *items)
    assert [call.namespace for call in reply.calls] == [None, "grep"]
    assert ask(Provider(), RESPONSES, *items, sent_back(reply)).failure is None


@each_dialect
def test_the_stand_in_thinks_and_wants_the_thinking_of_an_unfinished_turn_back(dialect):
    assert "I will do as the user asks." in ask(Recipe(), dialect, "Call the tool read").turn
    scripted = ("Go.", ToolUse("abc123def", "read"))
    assert "passed back" in ask(Recipe(), dialect, *scripted).failure.message
    assert ask(Recipe(), dialect, *scripted, "Go on.").failure is None


def test_the_stand_in_with_thinking_off_neither_thinks_nor_wants_any():
    sent = request(MESSAGES, "Call the tool read", ToolUse("abc123def", "grep"))
    reply = MESSAGES.reply(Recipe()(edited(sent, thinking={"type": "disabled"})))
    assert calls(reply) == [READING]
    assert "thinking" not in reply.turn


def test_the_stand_in_calls_nothing_that_its_prompt_lacks():
    # DeepSeek's converter ignores Responses' `additional_tools`.
    assert calls(ask(Recipe(), RESPONSES, "Call the tool grep", adding(GREP))) == []


def test_the_stand_in_takes_a_message_that_looks_like_a_definition():
    words = 'Call the tool read\n{"name": oops\n{"name": "read"}'
    assert calls(ask(Recipe(), CHAT, words)) == [READING]


def test_what_was_received_is_kept():
    provider, sent = Provider(capture=True), replace(request(CHAT), headers={"x-note": "1"})
    response = provider(sent)
    (received,) = provider.received
    assert (received.request, received.response) == (sent, response)
    assert received.reading.offered == {"read": READ}
