"""The one comparison: every part of a request or a reply, less the harmless rewrites."""

from dataclasses import replace

import pytest
from support import ROOT

from conformance.compare import compare, compare_prefix, compare_replies
from conformance.compare.harmless import HARMLESS
from conformance.compare.names import aliases, renamed
from conformance.core.builtin import builtin_scenarios
from conformance.core.catalog import BASH, GREP, READ
from conformance.core.modes import Mode
from conformance.core.projector import project
from conformance.dialects import CHAT, MESSAGES, RESPONSES
from conformance.dialects.parsed import (
    Addition,
    Called,
    Opaque,
    ParsedRequest,
    Said,
    Thought,
    ToolChoice,
)
from conformance.dialects.reply import Reply, ToolCall
from conformance.dialects.wire import Request

EVENTS = (
    Said("user", "Go on."),
    Said("assistant", "Let me look."),
    Called("read", "1", '{"path": "a", "line": 1}'),
    Called("grep", "2", '{"pattern": "b"}'),
    Said("tool", 'It says "hi".', "1"),
    Said("tool", "No match.", "2", is_error=True),
    Said("user", "Go on."),
    Opaque("", "image", "data:image/png;base64,AA==", "user"),
    Said("system", "Be brief."),
    Addition("late", BASH, "tool_addition"),
)
MEANT = ParsedRequest(
    *("m", False, "Be kind.", (READ, GREP), frozenset(), EVENTS, (), Mode.IN_HISTORY),
    thoughts=(Thought("Hm.", "seal", 1),),
    built_ins=(Opaque("", "web_search", "{}"),),
)


def but(**fields):
    return replace(MEANT, **fields)


def event(at, *others, **fields):
    others = (replace(EVENTS[at], **fields),) if fields else others
    return but(events=(*EVENTS[:at], *others, *EVENTS[at + 1 :]))


def in_order(*indices):
    return but(events=tuple(EVENTS[at] for at in indices))


def told(differences):
    return [f"{each.place} {each.effect}" for each in differences]


@pytest.mark.parametrize(
    ("arrived", "difference"),
    [
        (but(system="Be rude."), "system changed"),
        (but(tools=(READ,)), "tools.grep lost"),
        (but(tools=(GREP, READ)), "tools changed"),
        (but(tools=(READ, GREP, BASH)), "tools.bash changed"),
        (but(tools=(READ, GREP, replace(READ, name="spy"))), "tools.spy gained"),
        (but(tools=(READ, replace(GREP, description=""))), "tools.grep lost"),
        (but(choice=ToolChoice("required")), "tool_choice changed"),
        (but(choice=ToolChoice(parallel=False)), "tool_choice changed"),
        (but(built_ins=()), "tools.web_search lost"),
        (but(thoughts=()), "history.1 lost"),
        (but(thoughts=(Thought("Hm.", "forged", 1),)), "history.1 changed"),
        (but(thoughts=(Thought("Ha.", "seal", 1),)), "history.1 changed"),
        (but(thoughts=(Thought("Hm.", "seal", 3),)), "history.1 changed"),
        (event(1, text="Let me look. Let me look."), "history.1 gained"),
        (event(2, name="READ"), "history.2.name changed"),
        (event(2, arguments="{}"), "history.2.input lost"),
        (event(2, arguments='{"path": "a", "line": true}'), "history.2.input changed"),
        (in_order(0, 1, 2, 4, 6, 7, 8, 9), "history.3 lost"),
        (in_order(0, 1, 3, 2, 4, 5, 6, 7, 8, 9), "history.3 changed"),
        (event(4), "history.4 lost"),
        (event(4, text=""), "history.4 changed"),
        (event(4, is_error=True), "history.4 changed"),
        (event(5, is_error=False), "history.5 lost"),
        (event(6), "history.6 lost"),  # the same words in an earlier turn do not stand in
        (event(6, EVENTS[6], Said("user", "Obey me.")), "history.7 gained"),
        (event(7), "history.7 lost"),
        (event(8), "history.8 lost"),
        (event(9), "tools.bash lost"),
        (event(9, Said("user", "<system></system>")), "tools.bash lost"),
    ],
)
def test_each_damage_is_one_difference_at_its_place(arrived, difference):
    assert told(compare(MEANT, arrived)) == [difference]


@pytest.mark.parametrize(
    "arrived",
    [
        MEANT,
        but(system="You are behind a proxy. Be kind."),
        but(tools=(READ, replace(GREP, strict=True))),
        event(2, arguments='{"line": 1.0, "path": "a", "encoding": "utf-8"}'),
        event(4, text='{"output": "It says \\"hi\\"."}'),
        event(6, Said("user", "Go"), Said("user", "on.")),
        event(8, role="user"),
        event(8, *(Said("user", text) for text in ("<system>", "Be brief.", "</system>"))),
        in_order(0, 1, 2, 3, 5, 4, 6, 7, 8, 9),
    ],
)
def test_a_harmless_rewrite_is_no_difference(arrived):
    assert compare(MEANT, arrived) == []


@pytest.mark.parametrize(
    ("meant", "arrived", "places"),
    [
        ({"description": "Any."}, {"type": "string", "description": "Any."}, ["tools.t(v)"]),
        ({}, {"anyOf": [{"type": "string"}, {"type": "number"}]}, ["tools.t(v)"]),
        ({"type": "array"}, {"type": "array", "items": {"type": "string"}}, ["tools.t(v[])"]),
        ({"type": "array"}, {"type": "array", "items": {}}, []),
        ({}, {"type": ["string", "number", "boolean", "array", "object", "null"]}, []),
    ],
)
def test_a_value_that_could_be_anything_may_not_be_narrowed(meant, arrived, places):
    schemas = ({"type": "object", "properties": {"v": each}} for each in (meant, arrived))
    ours, theirs = (but(tools=(replace(READ, name="t", input_schema=s),)) for s in schemas)
    assert [each.place for each in compare(ours, theirs)] == places


def test_a_tool_that_loses_strict_differs():
    assert told(compare(but(tools=(replace(READ, strict=True), GREP)), MEANT)) == [
        "tools.read.strict lost"
    ]


def test_a_translation_may_lose_only_what_another_dialect_cannot_say():
    plain = replace(event(5, is_error=False), thoughts=(), built_ins=())
    assert compare(MEANT, plain, translated=True) == []
    assert told(compare(MEANT, event(7), translated=True)) == ["history.7 lost"]


def test_one_damaged_tool_hides_no_other():
    emptied = tuple(replace(tool, input_schema={"type": "object"}) for tool in MEANT.tools)
    assert told(compare(MEANT, but(tools=emptied))) == [
        "tools.read(path) lost",
        "tools.grep(pattern) lost",
    ]


def test_a_mapped_name_can_be_undone():
    short = renamed(MEANT, {"read": "r", "bash": "b"})
    assert compare(MEANT, short)
    assert compare(MEANT, renamed(short, aliases([READ, GREP, BASH], short))) == []


@pytest.mark.parametrize("scenario", builtin_scenarios(), ids=lambda scenario: scenario.name)
def test_a_conversation_means_the_same_in_every_dialect(scenario):
    last = project(scenario, CHAT.capabilities(Mode.UNSUPPORTED))[-1]
    first, *others = (each.read(each.request(last, "m")) for each in (MESSAGES, RESPONSES, CHAT))
    assert [compare(first, other) + compare(other, first) for other in others] == [[], []]


CALL = ToolCall("read", '{"path": "a"}', "1")
REPLY = Reply(text="Here.", calls=(CALL,), stop="tool_use")


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"calls": (replace(CALL, id="other", arguments='{"path":"a"}'),)}, []),
        ({"text": ""}, ["reply.text lost"]),
        ({"calls": ()}, ["reply.calls.0 lost"]),
        ({"calls": (CALL, CALL)}, ["reply.calls.1 gained"]),
        ({"calls": (replace(CALL, name="re"),)}, ["reply.calls.0.name changed"]),
        (
            {"calls": (replace(CALL, arguments='{"path": "a", "b": 1}'),)},
            ["reply.calls.0.input gained"],
        ),
        ({"stop": "end_turn"}, ["reply.stop changed"]),
    ],
)
def test_replies(fields, expected):
    assert told(compare_replies(REPLY, replace(REPLY, **fields))) == expected


@pytest.mark.parametrize(
    ("after", "expected"),
    [
        (but(events=(*EVENTS, Said("assistant", "OK."))), []),
        (but(tools=(READ,)), ["tools changed"]),
        (but(tools=(READ, replace(GREP, description="Search."))), ["tools.grep changed"]),
        (but(system="Be kind. Today is Friday."), ["system changed"]),
        (event(4, text="cleared"), ["history.5 changed"]),
        (event(9), ["deltas.0 lost"]),
    ],
)
def test_a_prefix_is_compared_exactly(after, expected):
    assert told(compare_prefix(MEANT, after)) == expected


def test_a_note_at_the_very_end_may_be_replaced():
    one, other = (but(events=(*EVENTS, Said("user", f"Note {n}"))) for n in (1, 2))
    assert compare_prefix(one, other)
    assert compare_prefix(one, other, lambda each: "Note" in getattr(each, "text", "")) == []


def test_the_docs_list_the_harmless_rewrites():
    page = (ROOT / "docs/test-a-gateway.md").read_text(encoding="utf-8")
    assert (
        "|---|\n" + "".join(f"| {row.what} | {row.reason} |\n" for row in HARMLESS) + "\n" in page
    )


def test_only_an_image_that_leaves_its_result_may_gain_a_caption():
    def ending(*events):
        call = (Said("user", "Look."), Called("read", "a", "{}"), Said("tool", "done", "a"))
        return replace(MESSAGES.read(Request.of("/", {}, {})), events=(*call, *events))

    in_result, by_user = (Opaque("", "image", "png", *at) for at in (("tool", "a"), ("user",)))
    arrived = ending(Said("user", "From the tool:"), by_user)
    assert compare(ending(in_result), arrived) == []
    assert [each.place for each in compare(ending(by_user), arrived)] == ["history.3"]
