"""What each fault or habit does to a call on its way out, and to a reply that is sent back."""

import json

import pytest
from asking import (
    GREP,
    READ,
    adding,
    ask,
    calls,
    coded,
    each_dialect,
    plain_and_streamed,
    sent_back,
)

from conformance.core.projection import RealTurn, ToolUse
from conformance.dialects import CHAT, MESSAGES, RESPONSES
from conformance.provider.reference import Provider

CALL, ARGUMENTS = "Call the tool read.", '{"code": "r1"}'
SCRIPTED = ToolUse("abc123def", "read", arguments=ARGUMENTS)


def having(*faults):
    return Provider(faults=faults)


@each_dialect
@pytest.mark.parametrize(
    "fault", ["streamed-arguments-lost", "streamed-calls-as-text", "streamed-calls-share-index"]
)
def test_a_fault_of_streams_leaves_plain_replies_whole(dialect, fault):
    reply = ask(having(fault), dialect, "Call the tools read and grep", tools=(READ, GREP))
    assert calls(reply) == [("read", ARGUMENTS), ("grep", '{"code": "g1"}')]


@each_dialect
def test_streamed_arguments_are_lost(dialect):
    reply = ask(having("streamed-arguments-lost"), dialect, CALL, stream=True)
    assert calls(reply) == [("read", "{}" if dialect is MESSAGES else "")]


@each_dialect
def test_a_streamed_call_comes_as_text(dialect):
    reply = ask(having("streamed-calls-as-text"), dialect, CALL, stream=True)
    assert json.loads(reply.text) == {"name": "read", "arguments": {"code": "r1"}}
    assert (calls(reply), reply.stop in ("stop", "end_turn", "completed")) == ([], True)


def test_calls_that_share_an_index_merge():
    provider, words = having("streamed-calls-share-index"), "Call the tools read and grep"
    reply = ask(provider, CHAT, words, tools=(READ, GREP), stream=True)
    assert calls(reply) == [("readgrep", '{"code": "r1"}{"code": "g1"}')]


@each_dialect
@plain_and_streamed
def test_arguments_are_encoded_twice(dialect, stream):
    reply = ask(having("arguments-encoded-twice"), dialect, CALL, stream=stream)
    assert calls(reply) == [("read", json.dumps(ARGUMENTS))]


@each_dialect
def test_a_long_name_is_cut(dialect):
    long, provider = coded("n" * 49, "x"), having("call-names-cut")
    reply = ask(provider, dialect, f"Call the tools read and {long.name}", tools=(READ, long))
    assert [call.name for call in reply.calls] == ["read", "n" * 48]


def test_a_call_without_its_namespace_cannot_be_sent_back():
    provider, items = having("call-namespace-lost"), ("Call the tool grep", adding(GREP))
    reply = ask(provider, RESPONSES, *items)
    assert [call.namespace for call in reply.calls] == [None]
    assert "namespace" in ask(provider, RESPONSES, *items, sent_back(reply)).failure.message


@each_dialect
def test_ids_repeat(dialect):
    provider = having("call-ids-repeated")
    first = ask(provider, dialect, CALL)
    second = ask(provider, dialect, CALL, sent_back(first), CALL)
    assert [call.id for call in first.calls + second.calls] == ["call_0", "call_0"]
    both = ask(provider, dialect, CALL, sent_back(first), CALL, sent_back(second))
    assert "unique" in both.failure.message


@each_dialect
@plain_and_streamed
@pytest.mark.parametrize(
    ("fault", "scripted", "real", "after_new_list"),
    [
        ("short-call-ids-required", 200, 200, 200),
        ("own-call-ids-refused", 200, 500, 500),
        ("thinking-required", 400, 200, 200),
        ("thinking-lost", 400, 400, 400),
        ("signatures-damaged", 200, 400, 400),
        ("thinking-bound-to-tools", 200, 200, 400),
        ("thought-signatures-required", 400, 200, 200),
        ("thought-signatures-lost", 400, 400, 400),
    ],
)
def test_which_calls_are_taken_back(dialect, stream, fault, scripted, real, after_new_list):
    provider = having(fault)
    turn = sent_back(ask(provider, dialect, CALL, stream=stream))

    def status(*items, **options):
        failure = ask(provider, dialect, CALL, *items, **options).failure
        return failure.status if failure else 200

    statuses = [
        status(SCRIPTED),
        status(turn),
        status(turn, "Go on.", adding(GREP)),
        status(turn, "Go on.", tools=(READ, GREP)),
    ]
    applies = dialect is CHAT or not fault.startswith("thought-")
    assert statuses == ([scripted, real, real, after_new_list] if applies else [200] * 4)


@each_dialect
def test_each_turn_needs_thinking_of_its_own_and_an_altered_signature_is_refused(dialect):
    provider = having("thinking-required", "model-chatters", "model-calls-twice")
    turn = sent_back(ask(provider, dialect, CALL))
    assert ask(provider, dialect, CALL, turn).failure is None
    assert ask(provider, dialect, CALL, turn, SCRIPTED).failure.status == 400
    altered = RealTurn(turn.turn.replace("1.", "2."), turn.call_ids)
    assert "signature" in ask(provider, dialect, CALL, altered).failure.message


def test_a_scripted_call_may_say_that_it_has_no_thought_signature():
    (message,) = json.loads(ask(Provider(), CHAT, CALL).turn)
    (call,) = message["tool_calls"]
    call["extra_content"] = {"google": {"thought_signature": "skip_thought_signature_validator"}}
    turn = RealTurn(json.dumps([message]), (call["id"],))
    assert ask(having("thought-signatures-required"), CHAT, CALL, turn).failure is None


def test_sound_routes_take_back_restarted_ids_and_calls_with_no_namespace():
    provider = Provider(faults=["call-ids-restart", "namespaces-unused"])
    asking = "Call the tool grep"
    first = ask(provider, RESPONSES, asking, adding(GREP))
    items = asking, adding(GREP), sent_back(first), asking
    second = ask(provider, RESPONSES, *items)
    assert [(c.id, c.namespace) for c in first.calls + second.calls] == [("call_0", None)] * 2
    assert ask(provider, RESPONSES, *items, sent_back(second)).failure is None
