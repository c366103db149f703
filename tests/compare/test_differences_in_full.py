"""Every field of each difference, and its words."""

import json
from dataclasses import replace

from approval import approval_test

from conformance.compare import compare, compare_definitions, compare_prefix, compare_replies
from conformance.compare.names import aliases, renamed
from conformance.compare.prefix import deltas_of, has_new_deltas, listed
from conformance.compare.wording import contrast, describe
from conformance.core.catalog import BASH, GREP, READ
from conformance.core.tools import Tool
from conformance.dialects.parsed import (
    Addition,
    Called,
    Opaque,
    ParsedRequest,
    Removal,
    Said,
    Thought,
    ToolChoice,
)
from conformance.dialects.reply import Reply, ToolCall


def told(differences):
    return {f"{n}. {describe(each)}": each for n, each in enumerate(differences, 1)}


def request(*events, tools=(READ, GREP), **fields):
    return replace(ParsedRequest.saying(tuple(tools), events), **fields)


def differing(meant, arrived, how=compare, *more):
    """A list stands for a request that has those events."""
    pair = [request(*each) if isinstance(each, list) else each for each in (meant, arrived)]
    return lambda: told(how(*pair, *more))


def user(text):
    return Said("user", text)


def model(text):
    return Said("assistant", text)


def call(id="1", arguments="{}", name="read"):
    return Called(name, id, arguments)


def result(text="Done.", id="1", is_error=False):
    return Said("tool", text, id, is_error)


def thinking(events, *thoughts):
    return request(*events, thoughts=tuple(Thought(*each) for each in thoughts))


def with_input(meant, arrived):
    return differing([HI, call(arguments=meant)], [HI, call(arguments=arrived)])


HI, MORE, OK, BRIEF = user("Hi."), user("More."), model("OK."), Said("system", "Be brief.")
IMAGE, BLOCK = Opaque("", "image", "data:1"), Opaque("", "compaction", "{}")
ADD, REMOVE = Addition("a", BASH, "tool_addition"), Removal("r", "grep", "tool_removal")
FOUND = Addition("f", BASH, "tool_reference")
TWO_TURNS = [HI, OK, MORE, model("Yes."), call()]
PAST = request(HI, call(), result(), tools=())
REQUESTS = {
    "the system prompt is lost": differing(request(system="Be kind."), request()),
    "the system prompt is changed": differing(request(system="Be kind."), [BRIEF, BRIEF]),
    "the system prompt is among the messages": differing(
        request(system="Be kind.\nBe brief."), request(BRIEF, system="Be kind.")
    ),
    "the user's words are lost": differing([HI, MORE], [HI]),
    "the user's words are changed": differing(
        [HI, user("One. Two. Three.")], [HI, model("One."), user("One. 2.")]
    ),
    "other words stand in their place": differing([user("One. Two.")], [user("One more")]),
    "the user's words are out of order": differing([HI, MORE], [MORE, HI]),
    "blank words need not arrive": differing([HI, user(" "), model("")], [user("\n"), HI]),
    "words are joined": differing([HI, MORE, OK], [user("Hi.\n\nMore."), OK]),
    "words are split": differing([user("a b c"), OK], [*map(user, "abc"), OK, user("d")]),
    "joined words hold one of two": differing([HI, HI], [user("Hi. More.")]),
    "a reply's words are lost": differing([HI, OK, MORE, OK], [HI, MORE, OK]),
    "a reply's words move to an earlier turn": differing([HI, MORE, OK], [HI, OK, MORE]),
    "a reply's words are repeated": differing([HI, OK, MORE, OK], [HI, OK, OK, MORE, OK]),
    "a reply may repeat itself": differing([HI, OK, OK, MORE], [HI, model("OK. OK."), MORE]),
    "all sorts are gained": differing([HI], [HI, result(), OK, call(), IMAGE, BLOCK, MORE]),
    "a block is lost": differing([HI, BLOCK, IMAGE], [HI, replace(IMAGE, content="data:2")]),
    "an image is repeated": differing([HI, IMAGE], [HI, IMAGE, IMAGE]),
    "a prompt is lost": differing([HI, BRIEF], [HI, model("Be brief.")]),
    "a prompt moves into the first": differing([HI, BRIEF], request(HI, system="Be brief.")),
    "a tag that is not beside a prompt is gained": differing(
        [HI, BRIEF], [user("<a>"), HI, user("<b>"), user("Be brief."), model("</b>"), user("<c>")]
    ),
    "a call is lost": differing([HI, call(), result()], [HI]),
    "a call is renamed": differing([HI, call()], [HI, call(name="grep")]),
    "a call's id is mapped": differing([HI, call(), result()], [HI, call("x"), result(id="x")]),
    "calls of one name are out of order": differing(
        [HI, OK, call(), call("2", '{"a": 1}')], [HI, OK, call("2", '{"a": 1}'), call()]
    ),
    "a call is repeated": differing([HI, call()], [HI, call(), call("2")]),
    "an input is emptied": with_input('{"a": 1}', ""),
    "an input is encoded twice": with_input('{"a": 1}', json.dumps('{"a": 1}')),
    "an input is no JSON": with_input('{"a": 1}', "a=1"),
    "an input is changed": with_input('{"a": 1.5}', '{"a": 1, "b": 2}'),
    "a result is lost": differing([HI, call(), result()], [HI, call(), result(id="2")]),
    "a result comes in an earlier turn": differing(
        [HI, MORE, call(), result()], [HI, result(), MORE, call()]
    ),
    "a result is changed and marked": differing(
        [HI, call(), result()], [HI, call(), result("No.", is_error=True)]
    ),
    "an error mark is lost": differing([HI, call(), result(is_error=True)], [HI, call(), result()]),
    "results are quoted": differing(
        [call(), call("2"), result('é "'), result('é "', "2")],
        [call(), call("2"), result('"é \\""'), result('"\\u00e9 \\""', "2")],
    ),
    "quoted results lose an end": differing(
        [call(), call("2"), result('a "b" c'), result('a "b" c', "2")],
        [call(), call("2"), result(' \\"b\\" c'), result('a \\"b\\" ', "2")],
    ),
    "a quoted prompt is changed": differing(request(system='a "b"'), request(system='a \\"b\\"')),
    "lines are indented": differing(request(system="a\nb"), request(system="So: a\n  b")),
    "spaces are not lines": differing(request(system="a  b"), request(system="a b")),
    "thinking is lost": differing(thinking(TWO_TURNS, ("Hm.", "s", 3)), TWO_TURNS),
    "thinking is lost with its reply": differing(thinking([HI, OK], ("Hm.", "s", 1)), [HI]),
    "thinking with no reply is lost": differing(thinking([HI, MORE], ("Hm.", "s", 1)), [HI, MORE]),
    "thinking is forged": differing(
        thinking(TWO_TURNS, ("Hm.", "s", 3)), thinking(TWO_TURNS, ("Ah.", "a", 1), ("Hm.", "t", 3))
    ),
    "thinking is reworded and moved back": differing(
        thinking(TWO_TURNS, ("Hm.", "s", 3)), thinking(TWO_TURNS, ("Ha.", "s", 2))
    ),
    "thinking follows its reply's words": differing(
        thinking(TWO_TURNS, ("Hm.", "", 3)), thinking(TWO_TURNS, ("Hm.", "", 4))
    ),
    "past calls are retold": differing(
        PAST, request(HI, model("I call read"), user("Done."), tools=()), compare, True
    ),
    "past calls are retold with no translation": differing(
        PAST, request(HI, model("read"), user("Done."), tools=())
    ),
    "past calls are retold without their results": differing(
        PAST, request(HI, model("read"), tools=()), compare, True
    ),
    "past calls are retold while there are tools": differing(
        [HI, call()], [HI, model("read")], compare, True
    ),
    "there is no call to retell": differing(
        request(HI, tools=()), request(HI, OK, tools=()), compare, True
    ),
    "the choice is changed": differing(request(), request(choice=ToolChoice("none"))),
    "all tools go, and the choice with them": differing(
        request(choice=ToolChoice("none"), tools=[READ]), request(tools=())
    ),
    "tools are reordered beside a gained one": differing(
        request(), request(tools=[GREP, BASH, READ])
    ),
    "an added tool is listed": differing([ADD], request(tools=[READ, GREP, BASH])),
    "a found tool may be listed": differing([FOUND], request(tools=[READ, GREP, BASH])),
    "a built-in tool is lost": differing(request(built_ins=(BLOCK,)), request()),
    "a strict tool may require its arguments": differing(
        request(tools=[replace(READ, input_schema=READ.input_schema | {"required": []})]),
        request(tools=[replace(READ, strict=True)]),
    ),
}

CALL = ToolCall("read", '{"a": 1}', "1")
REPLY = Reply(text="Here.", calls=(CALL,), stop="tool_use")


def replying(translated=False, **fields):
    return differing(REPLY, replace(REPLY, **fields), compare_replies, translated)


REPLIES = {
    "its text is lost": replying(text=""),
    "its text is changed": replying(text="There."),
    "its call is lost, and its stop reason with it": replying(calls=(), stop="end_turn"),
    "a call is gained": replying(calls=(CALL, replace(CALL, name="grep"))),
    "a call is changed": replying(calls=(ToolCall("grep", '{"a": 1.0, "b": 2}'),)),
    "it is cut off": replying(cut_off=True, stop="max_tokens"),
    "its stop reason is changed": replying(stop="end_turn"),
    "its stop reason is translated": replying(True, stop="tool_calls"),
}


def cached(before, after):
    return differing(before, after, compare_prefix, lambda each: each == NOTE)


NOTE, OPENING = user("A note."), Addition("o", BASH, "additional_tools")
RESPELT = replace(BASH, input_schema=dict(reversed(BASH.input_schema.items())))
PREFIXES = {
    "a tool is added to the list": cached(request(), request(tools=[READ, GREP, BASH])),
    "the list is reordered": cached(request(), request(tools=[GREP, READ])),
    "a listed tool is respelt": cached(request(tools=[READ, BASH]), request(tools=[READ, RESPELT])),
    "a built-in tool is added": cached(request(built_ins=(IMAGE,)), request(built_ins=(BLOCK,))),
    "the system prompt is changed": cached(request(system="a"), request(system="b")),
    "an appended prompt is lost": cached([HI, BRIEF], [HI]),
    "a result answers another call": cached([HI, result()], [HI, result(id="2")]),
    "a call becomes a block": cached([HI, call(), ADD], [HI, BLOCK]),
    "thinking is taken out": cached(thinking([HI, OK], ("Hm.", "s", 1)), [HI, OK]),
    "thinking comes with the next reply": cached([HI], thinking([HI, OK], ("Hm.", "s", 1))),
    "a delta is respelt": cached([HI, OK, ADD], [HI, OK, replace(ADD, tool=RESPELT)]),
    "a delta is replaced": cached([HI, OK, ADD], [HI, OK, REMOVE]),
    "a delta is lost": cached([HI, OK, REMOVE, MORE], [HI, OK, MORE]),
    "a delta is put into the past": cached([HI, OK, MORE], [HI, OK, ADD, MORE]),
    "a delta follows, and a note goes": cached([HI, OK, NOTE], [HI, OK, ADD]),
    "a delta moves past thinking": cached(
        thinking([HI, ADD, OK], ("Hm.", "s", 2)), thinking([HI, OK, ADD], ("Hm.", "s", 1))
    ),
    "a tool that opens the history is listed": cached([HI, OPENING, OK], [HI, OK]),
    "what is listed, and what is a delta": lambda: {
        how.__name__: how(request(HI, OPENING, ADD, call(), replace(OPENING, path="late"), REMOVE))
        for how in (listed, deltas_of)
    },
    "which deltas are new": lambda: {
        name: has_new_deltas(request(*before), request(*after))
        for name, before, after in [
            ("an addition", [], [ADD]),
            ("a found tool", [], [FOUND]),
            ("the same addition", [ADD], [ADD]),
            ("one fewer", [ADD], []),
            ("another definition", [ADD], [replace(ADD, tool=RESPELT)]),
            ("another removal", [REMOVE], [replace(REMOVE, name="read")]),
        ]
    },
}

TEXT, WHOLE, NULL = {"type": "string"}, {"type": "integer"}, {"type": "null"}
OBJECT, CLOSED = {"type": "object"}, {"additionalProperties": False}


def holding(*required, **properties):
    return {"type": "object", "properties": properties, "required": list(required)}


def array(items):
    return {"type": "array", "items": items}


def either(*branches):
    return {"anyOf": list(branches)}


def ref(name):
    return {"$ref": f"#/$defs/{name}"}


def saying(text, schema=TEXT):
    return schema | {"description": text}


A, B = holding(a=TEXT), holding(b=TEXT)
DEFINED = {"$defs": {"A": A, "B": B, "Said": saying("A place.", A), "Text": TEXT}}


def defined(meant, arrived):
    return differing(meant, arrived, compare_definitions)


def schemas(meant, arrived, strict=None):
    return defined(Tool("t", "", meant), Tool("t", "", arrived, strict))


def argument(meant, arrived, strict=None):
    return schemas(holding(x=meant) | DEFINED, holding(x=arrived) | DEFINED, strict)


DEFINITIONS = {
    "a description is dropped": defined(Tool("t", "One two."), Tool("t")),
    "a description is cut": defined(Tool("t", "One two three."), Tool("t", "One [..]")),
    "a description is rewritten": defined(Tool("t", "One two three."), Tool("t", "One[..].")),
    "strict is lost": defined(Tool("t", strict=True), Tool("t", strict=False)),
    "the root loses its type": schemas(A, {"properties": {"a": TEXT}, "type": None}),
    "an empty root loses its type": schemas(OBJECT, {}),
    "the root is retyped": schemas(A, TEXT),
    "an argument has no name": schemas(holding(**{"": TEXT}), holding()),
    "an argument is gained": schemas(A, holding(a=TEXT, b=WHOLE)),
    "arguments are made optional and required": schemas(
        holding("a", a=TEXT, b=TEXT), holding("b", a=TEXT, b=TEXT)
    ),
    "arguments that take null may be required": schemas(
        holding(a=TEXT, b={}, c=TEXT),
        holding(*"abc", a=either(TEXT, NULL), b={}, c=TEXT | {"nullable": True}),
    ),
    "null is lost": schemas(holding("a", a=either(TEXT, NULL)), holding("a", a=TEXT)),
    "a lost argument hides no later one": schemas(holding(a=TEXT, b=TEXT), holding(b=WHOLE)),
    "only null is allowed": argument(NULL, TEXT),
    "an argument is retyped": argument(TEXT, WHOLE),
    "a number with listed values is retyped": argument(WHOLE | {"enum": [1]}, TEXT),
    "a whole number gains a list": argument(WHOLE, WHOLE | {"enum": [1]}),
    "a list loses its type too": argument(TEXT | {"enum": ["a"]}, {}),
    "a const is changed": argument({"const": "a"}, {"const": "b"}),
    "a typed const is changed": argument(TEXT | {"const": "a"}, TEXT | {"const": "b"}),
    "one schema stands in two places": schemas(
        holding(a=TEXT, b=TEXT, c=WHOLE), holding(a=TEXT, b=WHOLE, c=WHOLE)
    ),
    "one arrives for two": schemas(holding(a=TEXT, b=WHOLE), holding(a=TEXT, b=TEXT)),
    "three branches are each paired once": argument(either(A, B, WHOLE), either(A, WHOLE)),
    "a union of consts is lost": argument(either({"const": "a"}, {"const": "b"}), TEXT),
    "a union of consts becomes a shorter enum": argument(
        either({"const": "a"}, {"const": "b"}), {"enum": ["a"]}
    ),
    "a nullable union is lost": argument(either(TEXT, NULL), {}),
    "a branch is lost": argument(either(A, B), either(B)),
    "a branch is gained": argument(either(A, B), either(A, B, TEXT)),
    "a branch that repeats another may go": argument(either(A, dict(A), B), either(B, A)),
    "branches are told apart by what arrays hold": argument(
        either(array(A), array(B)), either(array(B), array(A | {"required": ["a"]}))
    ),
    "branches are told apart by deep values": argument(
        either(*(holding(a=holding(b={"const": n})) for n in "xy")),
        either(*(holding(a=holding(b={"const": n})) for n in "yx")),
    ),
    "a reference in a union is hollowed": argument(either(ref("A"), TEXT), either({}, TEXT)),
    "references in a union are hollowed": argument(
        either(ref("A"), ref("B")), either(OBJECT, OBJECT)
    ),
    "a reference in a union is left out": argument(either(ref("A"), ref("B")), either(B)),
    "an enum of several types is cut": argument({"enum": [1, "a"]}, {"enum": ["a"]}),
    "a reference dangles": argument(ref("A"), ref("Gone")),
    "a reference dangled already": argument(ref("Gone"), saying("Now.", ref("Gone"))),
    "a reference to a text is lost": argument(saying("Words.", ref("Text")), {}),
    "an object behind a reference is emptied": argument(ref("Said"), OBJECT),
    "a described reference is emptied": argument(saying("Words.", ref("A")), OBJECT),
    "an emptied object is one loss": argument(A | {"odd": 1}, OBJECT),
    "a branch of allOf is lost": argument(
        {"allOf": [A], "properties": {"b": TEXT}}, holding(c=TEXT)
    ),
    "an argument's description is cut": argument(saying("One two three."), saying("One two")),
    "a description in a branch is lost": argument(either(saying("Words."), NULL), TEXT),
    "a description moves into a branch": argument(saying("Words."), either(saying("Words."), NULL)),
    "items are lost": argument(array(TEXT), {"type": "array"}),
    "items are emptied": argument(array(TEXT), array({})),
    "a map is closed": argument(OBJECT | {"additionalProperties": TEXT}, OBJECT | CLOSED),
    "a bare object is closed": argument(OBJECT, OBJECT | CLOSED),
    "an object with no arguments may be closed": argument(holding(), holding() | CLOSED),
    "a bare root may be closed": schemas(OBJECT, OBJECT | CLOSED),
    "a closed object stays so": argument(OBJECT | CLOSED, OBJECT | CLOSED | {"odd": 1}),
    "an open object is respelt": argument(
        A | {"additionalProperties": True}, A | {"additionalProperties": {}}
    ),
    "an object that was said to be open is closed": argument(
        A | {"additionalProperties": True}, A | CLOSED
    ),
    "strict mode may close it": argument(A | {"additionalProperties": True}, A | CLOSED, True),
    "strict mode may not open it": argument(A | CLOSED, A, True),
    "a map's values are retyped": argument(
        OBJECT | {"additionalProperties": TEXT}, OBJECT | {"additionalProperties": WHOLE}
    ),
    "a map's values are lost": argument(OBJECT | {"additionalProperties": TEXT}, OBJECT),
    "a schema under another keyword is retyped": argument(
        OBJECT | {"patternProperties": {"a": TEXT}}, OBJECT | {"patternProperties": {"a": WHOLE}}
    ),
    "a schema under another keyword is emptied": argument(TEXT | {"not": TEXT}, TEXT | {"not": {}}),
    "joined branches keep no keywords": argument(
        either({"const": "a", "odd": 1}, {"const": "b"}), {"enum": ["a", "b"]}
    ),
    "a default is changed": argument(TEXT | {"default": "a"}, TEXT | {"default": "b"}),
    "keys are reordered inside a keyword": argument(
        TEXT | {"odd": {"a": 1, "b": 2}}, TEXT | {"odd": {"b": 2.0, "a": 1}}
    ),
}

SHORT = Tool("r", "Also: Read a file."), Tool("re", "Read a file. "), Tool("x"), Tool("y", "Own.")
EVERYWHERE = request(
    *(HI, ADD, REMOVE, call(), IMAGE),
    deferred=frozenset({"grep"}),
    allowed=frozenset({"read"}),
    choice=ToolChoice("named", "read"),
)
OTHERS = {
    "the closest description is the alias": lambda: aliases(
        [READ, Tool("bare"), replace(READ, name="twin")], request(tools=SHORT)
    ),
    "a name that is taken is no alias": lambda: aliases([READ], request(tools=SHORT), ["re"]),
    "a name is mapped everywhere": lambda: renamed(
        EVERYWHERE, {"read": "r", "grep": "g", "bash": "b"}
    ),
    "values are shown up to 200 characters": lambda: [
        *contrast("a", None, "é" * 198),
        *contrast("b", "<" + "-" * 197 + ">", "x" * 1000),
    ],
}

test_requests = approval_test("differences-of-requests", REQUESTS)
test_replies = approval_test("differences-of-replies", REPLIES)
test_prefixes = approval_test("differences-of-prefixes", PREFIXES)
test_definitions = approval_test("differences-of-definitions", DEFINITIONS)
test_names_and_words = approval_test("names-and-words", OTHERS)
