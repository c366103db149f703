"""`trace`: what a gateway's upstream got, against what was sent."""

from dataclasses import replace

from by_hand import (
    ADDING,
    PLAIN,
    adds,
    answered,
    ask,
    fault,
    judged,
    observed,
    outcome,
    refused,
    removes,
    says,
)

from conformance.checks.judge.gateway import alterations
from conformance.core.catalog import BASH, GREP, READ
from conformance.core.tools import Tool
from conformance.dialects import CHAT, MESSAGES
from conformance.dialects.wire import Request

SCHEMA_ALONE = "only the schema changed"
TEXT = {"type": "string"}


def read_with(description="Read a file.", **properties):
    return Tool("read", description, {"type": "object", "properties": properties})


def traced(sent, got, earlier=(), method="trace", losses=(), **given):
    roles = {"subject": [answered(sent, upstream=got)], "earlier": map(answered, earlier)}
    return judged(method, observed("forwarded", roles, **given), losses=losses)


def listed(sent, got, **more):
    """The trace of a request that lists only `read`."""
    return traced(ask(tools=[sent]), ask(tools=[got]), **more)


def test_a_faithful_gateway_proves_every_path_in_the_request():
    sent = ask(adds(GREP), removes("bash"), says("Be brief.", "system"), tools=[READ, BASH])
    result = traced(sent, sent, paths={"grep": "added"})
    paths = ["added", "listed", "prompt", "removed", "withheld"]
    assert outcome(result) == [f"{path} by trace" for path in paths]
    assert result.features == {("property", "added", "kept"), ("property", "listed", "kept")}
    assert outcome(traced(PLAIN, PLAIN)) == ["listed by trace"]


def test_a_gateway_that_never_calls_its_upstream_is_undecided():
    assert outcome(traced(PLAIN, None)) == ["bad-baseline"]
    assert outcome(traced(PLAIN, replace(PLAIN, path="/health"))) == ["bad-baseline"]


def test_an_addition_that_does_not_arrive_is_dropped():
    result = traced(ask(adds(Tool("Odd"))), PLAIN, paths={"Odd": "added"})
    assert fault(result) == ("dropped", "lost", {"added", "an unusual tool"})
    assert result.findings[0].alterations == ("a `tool_addition` block was dropped",)


def test_an_addition_that_is_moved_into_the_list_is_up_front():
    result = traced(ADDING, ask(tools=[READ, GREP]))
    assert outcome(result) == ["listed by trace", "up-front"]
    assert (result.findings[0].of_delta, result.findings[0].summary[:5]) == (True, "grep ")


def test_a_deferred_tool_that_is_offered_is_up_front_and_no_lost_removal():
    result = traced(ask(deferred=[GREP]), ask(tools=[READ, GREP]))
    assert outcome(result) == ["listed by trace", "up-front"]


def test_a_gateway_may_add_a_tool_of_its_own():
    assert outcome(traced(PLAIN, ask(tools=[BASH, READ]))) == ["listed by trace"]


def test_a_removed_tool_that_is_still_offered_is_dropped():
    both = ask(tools=[READ, Tool("Odd")])
    by_delta = traced(ask(removes("Odd"), tools=[READ, Tool("Odd")]), both)
    by_list = traced(PLAIN, both, earlier=[both])
    assert fault(by_delta) == ("dropped", "lost", {"removed", "an unusual tool", "a removal"})
    assert fault(by_list) == ("dropped", "lost", {"removed", "an unusual tool", "by list"})
    assert outcome(by_list) == ["listed by trace", "dropped"]
    assert outcome(traced(PLAIN, PLAIN, earlier=[both])) == ["listed by trace", "removed by trace"]


def test_reordered_tools_break_the_prefix():
    result = traced(ask(tools=[READ, GREP]), ask(tools=[GREP, READ]))
    assert outcome(result) == ["listed by trace", "prefix-broken"]


def test_an_appended_system_prompt_may_move_but_must_arrive():
    sent = ask(says("Be brief.", "system"))
    for got in (ask(system="Be kind. Be brief."), ask(says("Note: Be brief."))):
        assert outcome(traced(sent, got)) == ["listed by trace", "prompt by trace"]
    assert fault(traced(sent, PLAIN)) == ("dropped", "lost", {"prompt"})


def test_an_earlier_definition_that_arrives_is_stale():
    def change(old, new, **more):
        return listed(new, old, earlier=[ask(tools=[old])], paths={"read": "changed"}, **more)

    reworded = read_with("Old words."), read_with("New words.")
    assert outcome(change(*reworded)) == ["stale"]
    assert fault(change(*reworded)) == ("stale", "", {"changed"})
    assert fault(change(read_with(), read_with(a=TEXT)))[2] == {"changed", SCHEMA_ALONE}
    assert fault(change(*reworded, method="trace.features"))[2] == {"changed", SCHEMA_ALONE}


def test_a_redefinition_in_history_that_is_left_out_is_stale():
    result = traced(ask(adds(read_with("New words."))), PLAIN, paths={"read": "changed"})
    assert fault(result) == ("stale", "", {"changed", "added"})


def test_an_extra_property_is_stale_only_where_the_tool_had_another_definition():
    new, merged = read_with(a=TEXT), read_with(a=TEXT, b=TEXT)
    old, other_tool = ask(tools=[read_with(b=TEXT)]), ask(tools=[GREP])
    assert fault(listed(new, merged, earlier=[old]))[0] == "stale"
    assert fault(listed(new, merged, earlier=[other_tool]))[0] == "altered"
    assert fault(listed(new, read_with(), earlier=[old]))[0] == "altered"
    assert outcome(listed(new, new, earlier=[old])) == ["listed by trace"]


def test_a_description_may_grow_but_not_be_cut():
    assert outcome(listed(read_with("Read."), read_with("Tool: Read."))) == ["listed by trace"]
    result = listed(read_with("Read a file."), read_with("Read"))
    assert outcome(result) == ["altered"]
    assert fault(result) == ("altered", "description", {"a scenario"})


WITH_ENUM, WITHOUT = read_with(a={**TEXT, "enum": ["x"]}), read_with(a=TEXT)


def test_a_lost_feature_is_altered_at_its_first_place():
    result = listed(read_with(first=TEXT, second=TEXT), read_with())
    assert (outcome(result), result.features) == (["altered"], {("property", "listed", "lost")})
    assert result.findings[0].place == "tools.read(first)"
    assert dict(result.findings[0].details)["also at"] == "tools.read(second)"


def test_a_loss_in_the_features_probe_explains_the_same_loss_in_any_scenario():
    odd = replace(WITH_ENUM, name="Odd"), replace(WITHOUT, name="Odd")
    assert fault(listed(*odd, method="trace.features.listed")) == ("altered", "enum", set())
    assert fault(listed(*odd)) == ("altered", "enum", {"a scenario", "an unusual tool"})


def test_a_declared_loss_excuses_only_a_feature_that_a_listed_tool_loses_too():
    def added(**given):
        return listed(WITH_ENUM, WITHOUT, losses=["enum"], paths={"read": "added"}, **given)

    assert outcome(added()) == outcome(added(listed_losses=["enum"])) == []
    assert fault(added(listed_losses=[])) == ("altered", "enum", {"added", "a scenario"})


def test_a_stripped_keyword_is_noted_and_is_no_finding():
    sent, got = (
        read_with(a={**TEXT, "title": "A", "pattern": "a"}),
        read_with(a=TEXT | {"title": "A"}),
    )
    result = listed(sent, got, keywords={"titles": "title", "patterns": "pattern"})
    assert outcome(result) == ["listed by trace"]
    assert result.features > {("titles", "listed", "kept"), ("patterns", "listed", "lost")}


def test_a_gateway_may_shorten_the_names_of_listed_deferred_and_added_tools():
    read, grep, bash = (replace(tool, name=tool.name[:2]) for tool in (READ, GREP, BASH))
    sent = ask(adds(GREP), tools=[READ, Tool("same")], deferred=[BASH])
    got = ask(adds(grep), tools=[read, Tool("same"), Tool("its_own", "Own.")], deferred=[bash])
    result = traced(sent, got, paths={"grep": "added"})
    assert (result.passed, "added by trace" in outcome(result)) == (True, True)
    assert fault(traced(PLAIN, ask(tools=[replace(read, description="Other.")])))[0] == "dropped"


def test_shortening_one_name_leaves_the_other_tools_as_they_are():
    short, own = replace(READ, name="re"), Tool("its_own", "Own.")
    sent = ask(deferred=[BASH])
    assert traced(sent, ask(tools=[short, own], deferred=[BASH])).passed


def changes(sent, got):
    return list(alterations(MESSAGES, refused(sent, upstream=got)))


def test_alterations_say_what_a_gateway_did_to_the_list():
    both = ask(tools=[READ, GREP])
    assert changes(both, both) == changes(both, None) == []
    assert changes(both, PLAIN) == ["a listed tool was dropped"]
    assert changes(both, ask(tools=[GREP, READ])) == ["the tools were reordered"]
    assert changes(ask(deferred=[GREP]), both) == ["`defer_loading` was lost"]


def test_alterations_say_what_a_gateway_did_to_a_delta():
    dropped, both = "a `tool_addition` block was dropped", ask(tools=[READ, GREP])
    assert changes(ADDING, ADDING) == []
    assert changes(ADDING, both) == [dropped, "an added tool was moved into the top-level list"]
    assert changes(ask(adds(GREP), deferred=[GREP]), both) == [dropped, "`defer_loading` was lost"]
    assert changes(ask(adds(GREP), adds(BASH)), ADDING) == [dropped]
    assert changes(ask(adds(GREP), removes("grep")), ask(removes("grep"))) == [dropped]
    assert changes(ADDING, ask(adds(GREP, "user"))) == ["a tool change was given another role"]


def test_a_stripped_beta_header_is_named_unless_the_upstream_speaks_another_dialect():
    sent = ask(tools=[], beta="one,two, three")
    stripped = "the anthropic-beta header was stripped of "
    assert changes(sent, ask(tools=[], beta="two")) == [stripped + "one", stripped + "three"]
    assert changes(ask(beta="one"), PLAIN) == [stripped + "one"]
    assert changes(PLAIN, ask(beta="one")) == []
    assert changes(sent, Request.of(CHAT.path, {}, {"model": "m"})) == []
