"""All that each judge says, field by field: claims, the parts of fault ids, evidence and words."""

import json
from dataclasses import replace

from approval import approval_test
from by_hand import (
    ADDING,
    PLAIN,
    SCENARIO,
    adds,
    answered,
    ask,
    calls,
    counted,
    message,
    observed,
    refused,
    removes,
    rising,
    says,
)

from conformance.checks.judge import judge
from conformance.core.catalog import BASH, GREP, RARE, READ, numbered
from conformance.core.modes import Mode
from conformance.core.scenario import Add, Change, Remove, Scenario, Turn
from conformance.core.tools import Tool
from conformance.dialects import CHAT, MESSAGES
from conformance.dialects.exchange import Upstream
from conformance.dialects.reply import ReplyBreach, ReplyRule, ToolCall
from conformance.dialects.wire import Request, json_response
from conformance.verdict.results import Probe

ODD = Tool("Odd", "An odd one.")
STREAMED, ADDING_ODD = ask(stream=True), ask(adds(ODD), stream=True)
REMOVING = ask(removes("Odd"), tools=[READ, ODD])
TELLING = "this is six words long now"


def case(method, question, roles=None, *, on=SCENARIO, losses=(), dialect=MESSAGES, **given):
    seen = observed(question, roles, **given)
    probe = Probe(method, Mode.IN_HISTORY, on)
    return lambda: judge(dialect, frozenset(losses), probe, [seen])


def taken(method, request=PLAIN, *steps, change=None):
    scenario = Scenario((READ, GREP), (Turn(), *steps, Turn()), "some")
    roles = {"subject": [answered(request)]}
    return case(method, "taken", roles, on=scenario, step=len(steps) + 1, change=change)


def refusal(suspect, request=ADDING, reason="Invalid request", method="deliver", also=(), **given):
    roles = {"failures": [refused(request, reason)] * 2, "control": [answered()], **dict(also)}
    return case(method, "taken", roles, suspect=suspect, **given)


def now_and_then(failures, controls=0, **given):
    roles = {
        "failures": [refused(ADDING_ODD)] * failures,
        "control-failures": [refused()] * controls,
    }
    return case("accept.always", "sometimes-refused", roles, suspect="delta", pairs=40, **given)


def sized(name_length, count):
    return refusal("tool-list", ask(tools=[Tool("n" * name_length), *numbered(count - 1, "t")]))


FORM = {"id": "parts", "subject": "result", "words": "a result in parts"}
OWN = {"tool": "Odd", "path": "added", "rule": "format", "details": [["poisons", "yes"]]}
NO_WAY_BACK = {"full-list": [refused(PLAIN)] * 2, "new-conversation": [answered()]}
ACCEPTANCE = {
    "a baseline is taken": taken("baseline"),
    "the valid forms are taken": taken("accept.forms"),
    "no change is taken": taken("accept", PLAIN, Add(BASH)),
    "a change is taken as a list": taken("accept", PLAIN, Change("read", "New."), change="list"),
    "deltas are taken": taken("accept", PLAIN, Remove("grep"), Add(BASH), change="delta"),
    "only the changes since the last request are taken": taken(
        "accept", PLAIN, Remove("grep"), Turn(), Add(GREP), change="delta"
    ),
    "a change outside `accept` proves none": taken("deliver", PLAIN, Add(BASH), change="delta"),
    "a real reply is sent back": taken("call", STREAMED),
    "a real reply is followed by an addition": taken("call", ADDING),
    "a request has no answer": case("accept", "taken"),
    "a failure stands for a success": case("accept", "taken", {"subject": [refused()]}),
    "a refusal has no control": refusal("delta", also={"control": []}),
    "format 1 needed no repeat": refusal(
        "delta", also={"failures": [refused()]}, measured_once=True
    ),
    "an addition is refused": refusal(
        "delta", ADDING_ODD, also={"fallback": [answered()]}, fallback="unsupported"
    ),
    "a removal is refused": refusal("delta", REMOVING),
    "the full list is refused too": refusal("delta", also=NO_WAY_BACK),
    "a prompt update is refused": refusal("prompt-update"),
    "a real reply is refused": refusal("real-reply", STREAMED),
    "a list is refused after a real reply": refusal("list-after-real-reply"),
    "that list is the fallback": refusal("list-after-real-reply", mode="addition-only"),
    "a valid form is refused": refusal("valid-form", rule="empty result"),
    "valid forms are refused in telling words": refusal(
        "valid-form", reason=TELLING, rule="is_error", others=["one", "two"]
    ),
    "asking for a call is refused": refusal("call-asked", STREAMED),
    "a choice is refused": refusal("tool-choice", ask(stream=True, tool_choice={"type": "any"})),
    "a plain choice is refused": refusal("tool-choice"),
    "an own tool is refused": refusal("own-tool", **OWN),
    "own tools are refused alike": refusal("own-tool", others=["a", "b"], **OWN),
    "a number of tools is refused": refusal("tool-count", count=91, path="listed", rule="count"),
    "a list is refused in telling words": refusal(
        "tool-list", ask(tools=[Tool("n" * 17)]), TELLING
    ),
    "a request with no tools is refused": refusal("past-call", ask(tools=[])),
    **{
        f"names of {n} in {c} tools": sized(n, c) for n, c in [(16, 8), (33, 9), (49, 17), (65, 65)]
    },
    "a feature is refused": refusal("tool-list", feature="ref"),
    "a `const` is refused": refusal("tool-list", feature="const"),
    "a declared loss is refused": refusal("tool-list", feature="ref", losses=["ref"]),
    "a form of message is refused": refusal("form", form=FORM),
    "a search is refused": refusal("search", ask(calls("read"))),
    "a request is refused now and then": now_and_then(10),
    "so is its control": now_and_then(14, 1),
    "format 1 saw one refusal": now_and_then(1, measured_once=True),
    "a skip": case("deliver", "skipped", reason="over-limit", detail="Why.", feature="ref"),
}


def short(question, request=ADDING_ODD, method="deliver", by=0, also=(), **given):
    """A count that does not rise as the user's words do."""
    roles = {**rising(by, request=request), **rising(50, "text"), **dict(also)}
    return case(method, question, roles, **given)


def tool(path, request=ADDING_ODD, name="Odd", renamed=0, also=(), **more):
    controls = {**rising(renamed, "renamed"), **dict(also)}
    return short("shown", request, also=controls, paths={name: path}, at_least=40, **more)


def feature(path="listed", name="enum", **more):
    return short("feature-shown", features=[name], path=path, at_least=40, place="a value", **more)


def passage(request=PLAIN, **more):
    given = {"subjects": ["result", "past-call"], "at_least": 40, "missed": FORM, "slack": 3}
    return short("passage-shown", request, **given | more)


def gone(path, small=50, **more):
    return short("gone", also=rising(small, "small"), path=path, at_least=40, **more)


def delta(also=(), by=0, **more):
    controls = {"subject": [answered(REMOVING)], **rising(0, "equal"), **rising(0, "simplest")}
    roles = {"also": controls | dict(also), "by": by}
    return short("delta-counted", STREAMED, tool="Odd", path="removed", **roles, **more)


def prefix(subject, control, **more):
    hits = {"subject": subject, "control": control}
    roles = {role: [answered(cached=each) for each in some] for role, some in hits.items()}
    return case("deliver.position", "prefix-kept", roles, **more)


def strays(subject, control, margin=-20, request=ADDING_ODD):
    tokens = {"subject": subject, "control": control}
    roles = {role: [answered(request, each) for each in some] for role, some in tokens.items()}
    return case("deliver.always", "sometimes-lost", roles, path="added", margin=margin)


def image(by, by_user=0, **bounds):
    return short("image-shown", by=by, also=rising(by_user, "by-user"), **bounds)


def recalled(asked, control):
    said = {"asked": asked, "control": control}
    roles = {role: [answered(turn=each) for each in some] for role, some in said.items()}
    return case("deliver.conversation", "recalled", roles, nonce="n0nce")


WITHHELD = {"at_most": 20}
COUNTS = {
    "text is not counted": case("deliver.calibrate", "text-counted", rising(0), at_least=9),
    "bytes are counted": case("deliver.calibrate", "size-counted", rising(50), size="the body"),
    "a count has no pair": case("deliver", "text-counted", at_least=9),
    "a reply has no count": case("deliver", "text-counted", counted([None], [None]), at_least=9),
    "a tool is shown": tool("added", by=40),
    "a second count bears a rise out": tool("added", also=counted([1000] * 3, [1000, 1040, 1040])),
    "in format 1 it was a retry": tool(
        "added", also=counted([1000] * 3, [1000, 1040, 1040]), measured_once=True
    ),
    "a count is too high": tool("added", by=90, at_most=60),
    "a count falls": tool("added", by=-50),
    "a count is not repeated": tool("added", also=rising(0, pairs=1)),
    "counts are rounded": tool("added", also=rising(0, "text")),
    "an added tool is lost": tool("added"),
    "a listed tool is lost": tool("listed", PLAIN, "read"),
    "a re-added tool is lost": tool("re-added"),
    "an own tool is lost": tool("listed", PLAIN, tool="Odd", others=["a"]),
    "a tool is lost now and then": tool("added", also=counted([1000] * 3, [1000, 1000, 1040])),
    "a prompt is lost": tool("prompt", STREAMED, "system"),
    "a prompt is lost now and then": tool("prompt", also=counted([1000] * 3, [1000, 1000, 1040])),
    "a changed tool is stale": tool("changed", ADDING, "grep", renamed=40),
    "an unusual tool arrives only renamed": tool("listed", renamed=40),
    "a description is cut": tool("changed", also=rising(50, "short")),
    "a feature is kept": feature(by=40),
    "a feature is kept in an addition": feature("added", by=40),
    "a feature is lost": feature(),
    "a special case is lost in an unusual place": feature("re-added", "const", unusual=True),
    "a place has an id": feature("changed", unusual=True, place_id="an id"),
    "a declared loss that listing does not share": feature("added", losses=["enum"]),
    "a declared loss that listing shares": feature("added", losses=["enum"], lost_when_listed=True),
    "a feature is stale": feature("changed", also=rising(40, "renamed")),
    "a keyword is kept": short("keyword-shown", by=13, keyword="title"),
    "a keyword is lost": short("keyword-shown", by=12, keyword="title"),
    "passages are shown": passage(by=40),
    "a passage is lost": passage(also=rising(4, "markup")),
    "a passage is lost in a stream": passage(ADDING_ODD),
    "a passage's count falls": passage(by=-50),
    "a past call costs only its name": passage(also=rising(-3, "markup")),
    "an image is shown": image(40, at_least=40),
    "an image is lost": image(39, at_least=40),
    "a larger file costs no more": image(39, at_most=40),
    "an image becomes text": image(40, 39, at_most=40),
    "any image is counted by its size": image(40, 40, at_most=40),
    "a past call is recalled": recalled(["No.", "n0nce"], []),
    "only a past result is recalled": recalled(["No."] * 2, ["n0nce"] * 5),
    "a past result is seldom recalled": recalled(["No."], ["No.", *["n0nce"] * 4]),
    "a tool is withheld": short("withheld", by=20, **WITHHELD),
    "a deferred tool is up front": short("withheld", by=21, **WITHHELD),
    "a tool is gone": gone("removed", by=40),
    "a removed tool stays": gone("removed"),
    "a removed part stays": gone("changed"),
    "what is gone was never counted": gone("removed", small=39),
    "a removal counts": delta(by=50),
    "a removal leaves no trace": delta(),
    "a removal is lost": delta(rising(50, "simplest")),
    "only its copies are lost": delta(rising(50, "simplest") | rising(3, "equal")),
    "the prefix is kept": prefix([0, 90], [90]),
    "the prefix is lost": prefix([0, 0], [90]),
    "the prefix is lost where no tool is deferred": prefix([0], [90], dialect=CHAT),
    "no cache shows the prefix": prefix([0], [0]),
    "a padding is lost now and then": strays([100] * 20 + [79] * 9, [100] * 29),
    "a padding strays within the margin": strays([100] * 20 + [80] * 9, [100] * 29),
    "the control strays the other way": strays([100] * 9 + [50] * 9, [100] * 9 + [150], margin=-20),
    "a count strays upwards": strays([120] + [121] * 9, [100] * 9 + [None], 20, REMOVING),
    "a margin of one": strays([100] + [102] * 9, [100] * 9, 1),
    "the two are not of one size": strays([121] * 20, [100] * 20, 20),
    "the control has no counts": strays([100] * 9, [None]),
    "a found tool is shown": tool("found", method="deliver.search", by=40),
    "a found tool is lost": tool("found", ask(calls("read"), adds(ODD)), method="deliver.search"),
    "the search tool is lost": tool("listed", PLAIN, method="deliver.search"),
    "a tool is hidden until found": short("withheld", method="deliver.search", **WITHHELD),
    "a tool is shown before it is found": short(
        "withheld", method="deliver.search", by=50, **WITHHELD
    ),
    "a found tool's feature is kept": feature("found", method="deliver.features.search", by=40),
}

TEXT = {"type": "string"}
RESULT = message("user", {"type": "tool_result", "tool_use_id": "past", "content": "Done."})
RICH = ask(says("OK.", "assistant"), calls("read"), RESULT, system="Be kind.")


def holding(name="read", description="Read a file.", more=(), **properties):
    return Tool(name, description, {"type": "object", "properties": properties, **dict(more)})


def traced(sent, got, earlier=(), method="trace", **more):
    roles = {"subject": [answered(sent, upstream=got)], "earlier": map(answered, earlier)}
    return case(method, "forwarded", roles, **more)


def listed(sent, got, method="trace", **more):
    return traced(ask(tools=[sent]), ask(tools=[got]), method=method, **more)


def edited(request, old, new):
    assert old in request.text
    return replace(request, text=request.text.replace(old, new))


def with_reply(exchange, upstream, *blocks, status=200):
    """The same, after the upstream answered with these."""
    body = {"role": "assistant", "content": list(blocks), "stop_reason": "end_turn"}
    return replace(exchange, upstream=Upstream(upstream, json_response(body, status)))


def passed_back(request, status=200, method="trace"):
    exchange = answered(request, text="", stop="end_turn")
    hello = with_reply(exchange, request, {"type": "text", "text": "Hello."}, status=status)
    return case(method, "forwarded", {"subject": [hello]})


def in_chat():
    functions = [{"name": "read", "description": READ.description, "parameters": READ.input_schema}]
    tools = [{"type": "function", "function": each} for each in functions]
    return Request.of(CHAT.path, {}, {"model": "m", "messages": [says("Hi.")], "tools": tools})


MANY = holding(**{f"p{n}": dict(TEXT) for n in range(12)})
BY_REF = holding(more={"$defs": {"A": holding(b=TEXT).input_schema}}, a={"$ref": "#/$defs/A"})
MINE = Scenario((holding("Odd", a=TEXT), holding("b", a=TEXT)), (Turn(),), "tools-mine")
TRACES = {
    "nothing is sent on": traced(PLAIN, None),
    "an addition is lost": traced(ADDING_ODD, STREAMED, paths={"Odd": "added"}),
    "two additions are up front": traced(
        ask(adds(GREP), adds(BASH)), ask(tools=[READ, GREP, BASH])
    ),
    "a removal is lost": traced(REMOVING, ask(tools=[READ, ODD, BASH])),
    "a removal by list arrives": traced(PLAIN, REMOVING, [REMOVING]),
    "a removed tool is still listed": traced(PLAIN, ask(tools=[READ, ODD]), [REMOVING]),
    "an old name is no alias": traced(
        ask(tools=[replace(ODD, name="New")]), ask(tools=[ODD]), [ask(tools=[ODD])]
    ),
    "tools are reordered": traced(ask(tools=[READ, GREP]), ask(tools=[GREP, READ])),
    "format 1 saw tools reordered": case(
        "trace",
        "order-kept",
        {"subject": [replace(answered(), alterations=("the tools were reordered",))]},
    ),
    "a prompt is lost": traced(ask(says("Be brief.", "system")), PLAIN),
    "a definition is stale": listed(
        holding("Odd", "New."),
        holding("Odd", "Old."),
        earlier=[ask(tools=[holding("Odd", "Old.")])],
    ),
    "many arguments are lost": listed(MANY, holding()),
    "two tools lose alike": traced(
        ask(tools=[holding(a=TEXT), holding("b", a=TEXT)]), ask(tools=[holding(), holding("b")])
    ),
    "own tools lose alike": traced(
        ask(tools=MINE.tools), ask(tools=[holding("Odd"), holding("b")]), on=MINE
    ),
    "a built-in tool beside own ones loses": listed(holding(a=TEXT), holding(), on=MINE),
    "a description is cut": listed(holding(), holding(description="Read")),
    "a keyword is lost": listed(holding(a=TEXT | {"odd": 1}), holding(a=TEXT)),
    "strict is lost": listed(replace(READ, strict=True), READ, "trace.features"),
    "a rare schema loses an argument": listed(
        RARE[0],
        replace(RARE[0], input_schema=RARE[0].input_schema | {"properties": {"path": TEXT}}),
        "trace.features",
    ),
    "a map is lost": listed(
        holding(a={"type": "object", "additionalProperties": TEXT}),
        holding(a={"type": "object"}),
        "trace.features",
    ),
    "a reference is lost": listed(BY_REF, holding(a={"type": "object"})),
    "an inlined object is emptied": listed(
        BY_REF, holding(a={"type": "object"}), loses_nested=True
    ),
    "a reference is lost where objects are too": listed(BY_REF, holding(a={}), loses_nested=True),
    "an object is retyped where objects are lost": listed(
        holding(a=TEXT), holding(a={"type": "object"}), loses_nested=True
    ),
    "a conversation arrives": traced(RICH, RICH, method="trace.conversation"),
    "a conversation with no call arrives": traced(PLAIN, PLAIN, method="trace.conversation"),
    "a result is changed": traced(RICH, edited(RICH, "Done.", "No."), method="trace.conversation"),
    "a reply's words are lost": traced(RICH, edited(RICH, "OK.", " "), method="trace.conversation"),
    "the system prompt is lost": traced(ask(system="Be kind.", stream=True), STREAMED),
    "thinking is lost in translation": traced(
        ask(message("assistant", {"type": "thinking", "thinking": "Hm.", "signature": "s"})),
        in_chat(),
    ),
    "a reply loses its text": passed_back(PLAIN),
    "a streamed reply loses its text": passed_back(ADDING_ODD),
    "a search's reply loses its text": passed_back(PLAIN, method="trace.search"),
    "the upstream failed": passed_back(PLAIN, status=500),
    "a search hides what is not found": traced(
        ask(adds(GREP), deferred=[BASH]), ask(adds(GREP), deferred=[BASH]), method="trace.search"
    ),
    "a search has nothing to hide": traced(ADDING, ADDING, method="trace.search"),
    "a lost tool takes the search's call along": traced(
        ask(calls("read"), RESULT, adds(GREP)),
        PLAIN,
        method="trace.search",
        paths={"grep": "found"},
    ),
    "a search's call is lost": traced(ask(calls("read"), RESULT), PLAIN, method="trace.search"),
}

RIGHT = {"code": "n0nce"}
EVERY = RIGHT | {"count": 3, "flag": False, "note": "one two three " * 12}
WANTED = {"nonces": {"Odd": "n0nce"}, "earlier": "0lder", "lenient": True}


def call(arguments=RIGHT, name="Odd", id="new", request=PLAIN, **reply):
    text = arguments if isinstance(arguments, str) else json.dumps(arguments)
    return answered(request, calls=(ToolCall(name, text, id),), **reply)


WHOLE, SILENT = call(), answered(text="No.")


def called(asked, controls=(), method="call", wanted=(), **given):
    given = {"wanted": WANTED | dict(wanted), "path": "added", "differs": "path"} | given
    return case(method, "called", {"asked": asked, "control": controls}, **given)


def every_type(*changes):
    """Five tries, which take turns at these changes. A value of `...` is left out."""
    tries = [
        call({name: value for name, value in (EVERY | change).items() if value is not ...})
        for change in changes * 5
    ]
    return shaped(tries)


def shaped(tries):
    roles = {"asked": tries, "control": [WHOLE] * 5}
    given = {"wanted": WANTED | {"arguments": json.dumps(EVERY)}, "control": WANTED}
    how = {"path": "listed", "shape": "every-type", "differs": "shape"}
    return case("call.shapes", "called", roles, **given, **how)


def flawed(*rules, concerns_call=True):
    return tuple(ReplyBreach(ReplyRule(each), "events.12.a", "no", concerns_call) for each in rules)


def chosen(choice, asked, controls=()):
    roles = {"asked": asked, "control": controls}
    return case("call.choice", "choice-asked", roles, choice=choice, wanted=WANTED)


def absent(path, asked, **given):
    return case("call", "not-called", {"asked": asked}, wanted=WANTED, path=path, **given)


def replies(*some):
    return case("call.replies", "replied", {"replies": some})


COUNTING = holding("Odd", count={"type": "integer", "enum": [3]})
LOSING = ask(tools=[holding(a=TEXT), COUNTING])
ANY_COUNT = ask(tools=[holding(), holding("Odd", count={"type": "integer"})])
GUESSED = call(EVERY | {"count": "3"}, request=LOSING)
MARKUP = answered(text="<tool_call>n0nce</tool_call>")
TWICE = answered(calls=tuple(ToolCall("Odd", json.dumps(RIGHT), id) for id in ("one", "two")))
ONCE = {"wanted": {"once": True}}
CALLS = {
    "a call is whole": called([WHOLE]),
    "a shape is whole in a stream": called(
        [call(request=STREAMED, streamed=True)], shape="every-type"
    ),
    "an unknown shape is whole": called([WHOLE], shape="unknown"),
    "an id is lost now and then": called([WHOLE, call(id=""), WHOLE, call(id=""), WHOLE]),
    "an id is lost once": called([WHOLE, call(id="")]),
    "an id is always lost": called([SILENT, *[call(id="")] * 3], special=["renamed"]),
    "a call is doubled in a stream": called([TWICE] * 5, [WHOLE] * 5, differs="stream", **ONCE),
    "its control is seldom whole": called([TWICE] * 5, [WHOLE] * 2, differs="stream", **ONCE),
    "a model repeats an added tool's call": called([TWICE] * 5, [WHOLE] * 5, **ONCE),
    "a call may come twice": called([TWICE]),
    "a name is marked": called([call(name="Odd<|x|>")] * 3),
    "a call is malformed": called(
        [call(breaches=flawed("index", "event-order") + flawed("framing", concerns_call=False))] * 3
    ),
    "a call is cut short": called([call("{")] * 5, [WHOLE] * 5, special=["cut short"]),
    "markup is never parsed": called([SILENT, *[MARKUP] * 5]),
    "the markup of a shape may be the model's": called([MARKUP] * 5, shape="every-type"),
    "the route holds a call back": called(
        [answered(slip="Bad.")] * 8, [WHOLE] * 5, differs="stream"
    ),
    "markup that holds no call is none": called([answered(text="<tool_call>")] * 5),
    "a search comes back as a call": called([WHOLE] * 3, wanted={"is_search": True}),
    "keys may come in any order": called(
        [call(RIGHT | {"box": {"c": 1, "a": 2, "b": 3}})],
        wanted={"arguments": json.dumps(RIGHT | {"box": {"b": 3, "c": 1, "a": 2}})},
    ),
    "a value is cut to its first word": every_type({"note": "one"}),
    "a shape is never called": shaped([answered()] * 8),
    "a shape is answered in words": shaped([SILENT] * 8),
    "a call is stale": called([SILENT, *[call({"code": "0lder"}, request=ADDING_ODD)] * 5]),
    "a tool is never called": called([SILENT] * 8, [WHOLE] * 5),
    "a schema is not seen": called([call({})] * 5, [WHOLE] * 5),
    "a declared loss excuses no added tool": called(
        [call({})] * 5, [WHOLE] * 5, losses=["property"]
    ),
    "the model leaves arguments out": called([call({})] * 5),
    "the model never calls": called([SILENT] * 8),
    "the model is cut off": called([answered(cut_off=True)]),
    "the model makes one call of two": called(
        [WHOLE], wanted={"nonces": {"Odd": "n0nce", "b": "x"}}
    ),
    "the model slips": called([call({})]),
    "a value is changed": every_type({"count": "3", "note": "one two three " * 11}),
    "a value is spoilt": every_type({"note": "ONE-TWO-THREE " * 12}),
    "a value is made up": every_type({"note": "qqq"}),
    "a value is changed in two ways": every_type({"count": "3"}, {"count": None}),
    "one value in four is left out": every_type({"count": ...}),
    "two in four are left out": every_type({"count": ..., "flag": ...}),
    **{
        f"a value becomes {json.dumps(blank)}": every_type({"count": blank})
        for blank in ("", None, "None", 0, 1, {}, [], 7)
    },
    "the schema of a changed value did not arrive": shaped(
        [replace(GUESSED, upstream=Upstream(ANY_COUNT))] * 5
    ),
    "the schema of a changed value arrived": shaped(
        [replace(GUESSED, upstream=Upstream(LOSING))] * 5
    ),
    "a call's name is mapped and restored": called(
        [
            with_reply(
                call(request=ask(tools=[ODD]), stop="end_turn"),
                ask(tools=[replace(ODD, name="o")]),
                {"type": "tool_use", "id": "1", "name": "o", "input": RIGHT},
            )
        ]
    ),
    "a call is lost on the way back": called(
        [with_reply(SILENT, PLAIN, {"type": "tool_use", "id": "1", "name": "read", "input": {}})]
    ),
    "a garbled call needs no second finding": called(
        [with_reply(call(id=""), PLAIN, {"type": "text", "text": "Hello."})] * 3
    ),
    "a found tool is called": called([WHOLE], method="call.search", path="found"),
    "a search is garbled": called([call(id="")] * 3, method="call.search", path="listed"),
    "auto is taken": chosen("auto", [SILENT]),
    "a choice is refused in a stream": chosen("named", [refused(STREAMED)]),
    "required is taken": chosen("required", [SILENT, WHOLE]),
    "required is ignored": chosen("required", [SILENT]),
    "none is taken": chosen("none", [SILENT]),
    "none is ignored": chosen("none", [call("{")] * 5, [WHOLE] * 5),
    "a choice damages calls": chosen(
        "required", [SILENT, *[call("{", request=ADDING_ODD)] * 5], [WHOLE] * 5
    ),
    "a choice damages plain calls": chosen("named", [call("{")] * 5, [WHOLE] * 5),
    "a choice's controls are too few": chosen("required", [call("{")] * 5, [WHOLE] * 4),
    "a removed tool is called": absent("removed", [WHOLE]),
    "a removed tool may be called": absent("removed", [WHOLE], visible=True),
    "a withheld tool is called": absent("withheld", [WHOLE]),
    "replies are well formed": replies(SILENT, answered(STREAMED, streamed=True)),
    "a stream is no stream": replies(answered(ADDING_ODD)),
    "a reply with no call breaks a rule for calls": replies(answered(breaches=flawed("index"))),
    "a call's breach is judged with it": replies(
        call(breaches=flawed("index") + flawed("framing", concerns_call=False))
    ),
}

SAVED = Scenario((), (Turn(),), "request-mine", saved="digest")
WHERE = {"places": ["tools.12.format", "messages.3"], "tool": "Odd"}
BUILT_INS = [{"type": "web_search_preview_2025_03", "name": "w"}, {"type": "bash_1", "name": "b"}]
WITH_BUILT_INS = PLAIN.with_body(PLAIN.body | {"tools": [READ.to_json(), *BUILT_INS]})


def saved(question, roles, number=1, **given):
    return case("accept.request", f"saved-{question}", roles, on=SAVED, number=number, **given)


def saved_refusal(*failures, control=(WHOLE,), **given):
    return saved("refused", {"failures": failures, "control": control}, **given)


def saved_counts(by=0, pairs=3, text=13, at_least=40, also=()):
    control = rising(text, "text") if text else {}
    return saved(
        "shown", rising(by, pairs=pairs) | control | dict(also), at_least=at_least, **WHERE
    )


def saved_trace(sent, got, **given):
    return saved("forwarded", {"subject": [answered(sent, upstream=got)]}, **given)


DAMAGED = (
    ask(tools=[holding(a=TEXT, b=TEXT, c=TEXT | {"odd": 1})], system="Be kind."),
    ask(tools=[holding(c=TEXT | {"odd": 2}), BASH]),
)
SAVED_REQUESTS = {
    "it is refused": saved_refusal(refused(PLAIN), refused(PLAIN)),
    "a part that breaks a rule is refused": saved_refusal(refused(), refused(), number=2, **WHERE),
    "a part of no tool is refused": saved_refusal(refused(PLAIN), refused(PLAIN), places=["a"]),
    "it is refused once": saved_refusal(refused()),
    "it is refused twice in three": saved_refusal(refused(), refused(), WHOLE),
    "its refusal has no control": saved_refusal(refused(), refused(), control=()),
    "it is shown": saved_counts(by=40),
    "padding is lost": saved_counts(by=-12, at_least=2),
    "a part costs nothing": saved_counts(at_least=1),
    "its count falls": saved_counts(by=-13),
    "its pairs are too few": saved_counts(pairs=2),
    "its control does not rise": saved_counts(text=12),
    "it has no control": saved_counts(text=0),
    "its counts vary": saved_counts(also=counted([1000] * 3, [1000, 1000, 1030])),
    "it is forwarded whole": saved_trace(PLAIN, ask(tools=[READ, BASH])),
    "it is not sent on": saved_trace(PLAIN, None),
    "it is damaged in several ways": saved_trace(*DAMAGED),
    "it was cut down to one loss": saved_trace(*DAMAGED, loss="odd changed"),
    "that loss has gone": saved_trace(PLAIN, PLAIN, loss="odd changed"),
    "one loss is declared": saved_trace(*DAMAGED, losses=["property"]),
    "built-in tools are lost in translation": saved_trace(WITH_BUILT_INS, in_chat()),
    "a built-in tool becomes a field": saved_trace(
        WITH_BUILT_INS, edited(in_chat(), '"model"', '"web_search_options":{},"model"')
    ),
}

test_acceptance = approval_test("acceptance", ACCEPTANCE)
test_counts = approval_test("counts", COUNTS)
test_traces = approval_test("traces", TRACES)
test_calls = approval_test("calls", CALLS)
test_saved_requests = approval_test("saved-requests", SAVED_REQUESTS)
