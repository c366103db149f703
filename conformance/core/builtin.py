"""Named scenarios, one for each shape that is known to break routes."""

from dataclasses import replace

from conformance.core.catalog import (
    BASH,
    EDITABLE,
    FEATURED,
    GREP,
    LONG_DESCRIBED,
    READ,
    SQL,
    WRITE,
    long_named,
    numbered,
)
from conformance.core.edits import edited
from conformance.core.modes import Mode
from conformance.core.scenario import (
    Add,
    Call,
    Change,
    Compact,
    Fail,
    History,
    Profile,
    Prompt,
    Remove,
    Rename,
    Resume,
    Scenario,
    Step,
    Switch,
    Turn,
)
from conformance.core.tools import Tool

TURN = Turn()


def _scenario(name: str, tools: tuple[Tool, ...], *steps: Step) -> Scenario:
    return Scenario(tools, steps, name)


def streamed(scenario: Scenario) -> Scenario:
    return replace(scenario, name=f"{scenario.name}-streamed", stream=True)


NO_CHANGE = _scenario("no-change", (READ,), TURN, Call("read"), TURN)
ADD_ONE = _scenario("add-one", (READ,), TURN, Add(GREP), TURN)
REMOVE_ONE = _scenario("remove-one", (READ, GREP), TURN, Remove("grep"), TURN)

# Conversations in which the tools never change. A route must take these to be judged at all.
BASELINES = (NO_CHANGE, streamed(NO_CHANGE))

# For tool search, which finds two tools at once, and another a turn later.
SEARCHES = _scenario("search", (READ,), TURN, Add(GREP), Add(BASH), TURN, Add(WRITE), TURN)

# The few that also run in each of a route's weaker modes.
LIGHT = ("add-one", "remove-one", "change-schema", "remove-called-tool", "remove-all")


def builtin_scenarios(name_length: int = 64) -> tuple[Scenario, ...]:
    one, two = (READ,), (READ, GREP)
    grep, bash, no_grep = Add(GREP), Add(BASH), Remove("grep")
    long = long_named(name_length)
    after_result = _scenario("add-after-tool-result", one, TURN, grep, Call("read"), TURN)
    readd = _scenario("readd", two, TURN, no_grep, TURN, grep, TURN, Call("grep"))
    search = Rename("grep", "search")
    edits = [Change(t.name, None, edited(t.input_schema, edit)[0]) for edit, t in EDITABLE.items()]
    return (
        ADD_ONE,
        streamed(ADD_ONE),
        REMOVE_ONE,
        streamed(REMOVE_ONE),
        after_result,
        streamed(after_result),
        _scenario("add-several", one, TURN, grep, bash, Add(SQL), TURN),
        _scenario("add-thrice", one, TURN, grep, TURN, bash, TURN, Add(WRITE), TURN),
        _scenario("add-before-first-turn", one, grep, TURN, bash, TURN),
        _scenario("add-after-failure", one, TURN, grep, TURN, Fail(), bash, TURN, TURN),
        _scenario("add-after-removal", two, TURN, no_grep, TURN, bash, TURN),
        _scenario("call-added-tool", one, TURN, grep, TURN, Call("grep"), bash, TURN),
        _scenario("remove-called-tool", two, TURN, no_grep, Call("grep"), TURN),
        _scenario("remove-added-tool", one, TURN, grep, TURN, Call("grep"), no_grep, TURN),
        _scenario("remove-several", (*two, BASH), TURN, no_grep, Remove("bash"), TURN),
        _scenario("remove-all", one, TURN, Call("read"), Remove("read"), TURN, grep, TURN),
        _scenario("remove-after-failure", two, TURN, bash, TURN, Fail(), no_grep, TURN),
        _scenario("remove-twice", two, TURN, no_grep, TURN, grep, TURN, no_grep, TURN),
        readd,
        streamed(readd),
        _scenario("readd-added-tool", one, TURN, grep, TURN, no_grep, TURN, grep, TURN),
        _scenario("empty-then-add", (), TURN, Add(READ), TURN, grep, TURN),
        _scenario("rename", two, TURN, Call("grep"), search, TURN),
        _scenario("rename-back", two, TURN, search, TURN, Rename("search", "grep"), TURN),
        _scenario("rename-only-tool", one, TURN, Rename("read", "view"), TURN),
        _scenario("change-schema", two, TURN, Change("grep", None, SQL.input_schema), TURN),
        _scenario(
            "change-added-tool", one, TURN, grep, TURN, Change("grep", "Find."), TURN, bash, TURN
        ),
        _scenario("change-one-thing", tuple(EDITABLE.values()), TURN, *edits, TURN),
        _scenario("profile-switch", two, TURN, Profile((BASH, SQL)), TURN),
        _scenario("profile-70-tools", two, TURN, Profile((READ, *numbered(69, "mcp__crm"))), TURN),
        _scenario("long-name", one, TURN, Add(long), TURN, Call(long.name)),
        _scenario("long-description", one, TURN, Add(LONG_DESCRIBED), TURN),
        _scenario("schema-features", one, TURN, Profile((READ, *FEATURED)), TURN),
        _scenario("long-history", two, History(100), bash, no_grep, TURN),
        _scenario("old-change", two, TURN, bash, no_grep, TURN, History(15), TURN),
        _scenario(
            "prompt-change",
            one,
            TURN,
            Prompt("Be brief."),
            grep,
            TURN,
            Prompt("Be kind."),
            bash,
            TURN,
        ),
        _scenario("prompt-alone", one, TURN, Prompt("Be brief."), TURN),
        _scenario("compaction", one, TURN, grep, TURN, Compact(), Resume(), TURN, bash, TURN),
        _scenario(
            "mode-switch",
            one,
            *(TURN, Switch(Mode.UNSUPPORTED), grep, TURN, Switch(Mode.IN_HISTORY), TURN),
        ),
    )
