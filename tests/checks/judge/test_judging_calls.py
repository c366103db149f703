"""`call`: damage to a call is a finding only if it repeats and the model is not to blame."""

import json

from by_hand import (
    ADDING,
    PLAIN,
    answered,
    ask,
    calls,
    cited,
    fault,
    judged,
    observed,
    outcome,
)

from conformance.checks.damage import CallOutcome, outcome_of, repeated
from conformance.core.catalog import GREP
from conformance.dialects.reply import ReplyBreach, ReplyRule, ToolCall
from conformance.recordings.observations import Wanted

RIGHT = '{"code": "n0nce"}'
WANTED = {"nonces": {"grep": "n0nce"}, "earlier": "0lder", "others": ["read"]}


def call(arguments=RIGHT, name="grep", id="new", **more):
    return ToolCall(name, arguments, id, **more)


def reply(*made, request=PLAIN, **more):
    return answered(request, calls=made, **more)


def fate(*made, namespaced=False, **more):
    return outcome_of(Wanted(**WANTED, namespaced=namespaced), reply(*made, **more))


WHOLE, SILENT, EMPTY = reply(call()), reply(text="No."), reply(call("{}"))


def test_what_became_of_the_arguments():
    assert fate(call()) == "whole"
    assert fate(call('{"code": "other"}')) == fate(call('{"code": 1}')) == "wrong-value"
    assert fate(call('{"code": "0lder"}')) == "earlier-value"
    assert fate(call("{}")) == fate(call("")) == "no-arguments"
    assert fate(call(RIGHT[:-1])) == fate(call('["n0nce"]')) == fate(call('"x"')) == "unparsable"
    assert fate(call(json.dumps(RIGHT))) == "encoded-twice"
    assert fate(call(json.dumps({"code": "\nn0nce\n"}))) == "padded-value"


def test_a_null_is_not_the_value_of_an_earlier_definition_that_never_was():
    assert outcome_of(Wanted({"grep": "n0nce"}), reply(call('{"code": null}'))) == "wrong-value"


def test_what_became_of_the_name_the_id_and_the_namespace():
    assert fate(call(name="functions.grep")) == "other-name"
    assert fate(call(id="")) == "no-id"
    assert fate(call(), call("{}", "read")) == "repeated-id"
    assert fate(call(id="past"), request=ask(calls("read", "past"))) == "repeated-id"
    assert fate(call(), namespaced=True) == "no-namespace"
    assert fate(call(namespace="added"), namespaced=True) == "whole"


def test_a_call_of_another_tool_is_no_call():
    assert fate(call(name="read")) == fate(call("{}", "made_up")) == "no-call"


def test_a_call_comes_as_text_only_if_the_text_has_json_and_the_nonce():
    assert fate(text=f"<call>{RIGHT}</call>") == "as-text"
    assert fate(text="The code is n0nce.") == fate(text="{}") == "no-call"


def test_a_reply_that_is_cut_off_says_nothing_unless_a_call_is_whole():
    assert fate(cut_off=True) == fate(call(RIGHT[:5]), cut_off=True) == "cut-off"
    assert fate(call(), cut_off=True) == "whole"


def test_beside_a_whole_call_only_damage_that_no_model_causes_counts():
    assert fate(call("{}", id="sloppy"), call()) == "whole"
    assert fate(call(), call(id="")) == "no-id"


BOTH = {"nonces": {"grep": "n0nce", "bash": "sec0nd"}}
SECOND = call('{"code": "sec0nd"}', "bash", "second")


def test_two_calls_at_once_must_come_back_as_two():
    def of_both(*made):
        return outcome_of(Wanted(**BOTH), reply(*made))

    assert of_both(call(), SECOND) == "whole"
    assert of_both(call()) == of_both(call('{"code": "n0nce", "and": "sec0nd"}')) == "one-missing"
    assert of_both(call(RIGHT + SECOND.arguments)) == "merged"
    assert of_both(call(RIGHT[:-1])) == "unparsable"
    assert of_both(call(), call(RIGHT, "bash", "second")) == "wrong-value"


def test_damage_must_repeat_five_times_or_three_if_no_model_causes_it():
    def damage(**times):
        return repeated([CallOutcome(name) for name, count in times.items() for _ in range(count)])

    assert (damage(no_id=2), damage(no_id=3)) == (None, "no-id")
    assert (damage(as_text=4), damage(as_text=5)) == (None, "as-text")
    assert damage(no_call=9, cut_off=9, wrong_value=1, as_text=5) == "as-text"
    assert damage(no_id=9, whole=1) is damage(no_call=9) is None


def called(asked, controls=(), differs="path", path="added", special=(), name="grep"):
    given = {"path": path, "special": special, "control": WANTED, "differs": differs}
    wanted = {**WANTED, "nonces": {name: "n0nce"}}
    roles = {"asked": asked, "control": controls}
    return judged("call", observed("called", roles, wanted=wanted, **given))


def test_one_whole_call_proves_delivery():
    assert outcome(called([SILENT, EMPTY, WHOLE])) == ["added by calls"]


def test_a_weak_or_unwilling_model_is_a_skip_that_says_why():
    def why(asked):
        result = called(asked)
        assert outcome(result) == ["unprovable"]
        return result.skips[0].detail

    assert "does not call" in why([SILENT] * 8)
    assert "limits.output_tokens" in why([SILENT, reply(cut_off=True)])
    assert "its own weakness" in why([*[SILENT] * 4, *[EMPTY] * 4])
    assert "without its arguments; the model or the route" in why([SILENT, *[EMPTY] * 7])


def test_a_missing_second_call_is_garbled_only_if_both_come_with_streaming_switched():
    def with_controls(*controls):
        given = {"wanted": BOTH, "control": BOTH, "path": "listed", "special": []}
        roles = {"asked": [WHOLE] * 5, "control": controls}
        return judged("call", observed("called", roles, differs="stream", **given))

    assert fault(with_controls(*[reply(call(), SECOND)] * 2))[:2] == ("garbled", "one-missing")
    assert "two calls at once" in with_controls(WHOLE, WHOLE).skips[0].detail


def test_damage_that_no_model_causes_is_garbled_with_no_control():
    result = called([SILENT, *[reply(call(id=""), call("{}", "read"))] * 3], path="listed")
    [finding] = result.findings
    assert (fault(result), cited(result)) == (("garbled", "no-id", set()), "asked 1")
    assert (finding.check, finding.rule) == ("call", "no-id")
    assert dict(finding.details) == {"came back": f"grep {RIGHT} (id ''); read {{}} (id 'new')"}


def test_a_call_that_breaks_the_wire_format_is_garbled_and_the_finding_says_how():
    breach = ReplyBreach(ReplyRule.EVENT_ORDER, "events.1", "no end", concerns_call=True)
    [finding] = called([reply(call(), breaches=(breach,))] * 3).findings
    assert (finding.rule, dict(finding.details)["flaw"]) == ("malformed", "events.1: no end")


def test_garbling_on_one_path_or_only_in_a_stream_is_a_fault_of_its_own():
    streamed = reply(call(id=""), request=ask(calls("read"), stream=True))
    result = called([streamed] * 3, special=["a long name"])
    assert fault(result)[2] == {"streamed", "added", "a long name"}


def test_a_models_slip_is_garbled_if_it_is_whole_twice_with_streaming_switched():
    def with_controls(*controls):
        return outcome(called([EMPTY] * 5, controls, "stream"))

    assert with_controls(WHOLE, SILENT, WHOLE) == ["garbled"]
    assert with_controls(WHOLE, SILENT) == with_controls(WHOLE, WHOLE, EMPTY) == ["unprovable"]


def test_a_models_slip_is_garbled_if_a_listed_tools_call_is_always_whole():
    text = RIGHT + "." * 500
    as_text = [reply(text=text)] * 5
    [finding] = called(as_text, [WHOLE] * 5).findings
    assert (finding.rule, dict(finding.details)["came back"]) == ("as-text", text[:300])
    assert outcome(called(as_text, [WHOLE] * 4)) == ["unprovable"]
    assert outcome(called(as_text, [*[WHOLE] * 5, SILENT])) == ["unprovable"]
    assert outcome(called(as_text[:4], [WHOLE] * 5)) == ["unprovable"]


def test_a_tool_is_dropped_if_eight_tries_bring_no_call_while_a_listed_one_is_always_called():
    result = called([SILENT] * 8, [WHOLE] * 5, special=["renamed"], name="Odd")
    assert fault(result) == ("dropped", "lost", {"added", "renamed", "an unusual tool"})
    assert outcome(called([SILENT] * 7, [WHOLE] * 5)) == ["unprovable"]
    assert outcome(called([*[SILENT] * 8, EMPTY], [WHOLE] * 5)) == ["unprovable"]


def test_a_call_that_never_comes_in_a_stream_is_garbled_only_if_it_always_comes_without():
    [finding] = called([reply()] * 8, [WHOLE] * 5, "stream").findings
    assert (finding.kind, finding.rule) == ("garbled", "no-call")
    assert dict(finding.details) == {"came back": "nothing"}
    assert outcome(called([reply()] * 8, [WHOLE] * 4, "stream")) == ["unprovable"]


def test_a_trace_that_shows_the_tool_outweighs_a_model_that_ignores_it():
    def traced(upstream, differs):
        return outcome(called([reply(upstream=upstream), *[SILENT] * 7], [WHOLE] * 5, differs))

    assert traced(ask(tools=[GREP]), "path") == ["unprovable"]
    assert traced(PLAIN, "path") == ["dropped"]
    assert traced(ask(tools=[GREP]), "stream") == ["garbled"]


def test_calls_that_ignore_the_schema_show_which_feature_was_lost():
    guessed = reply(call('{"code": "guess"}'))
    special = {"added", "in a call"}
    assert fault(called([EMPTY] * 5, [WHOLE] * 5)) == ("altered", "property", special)
    assert fault(called([guessed] * 5, [WHOLE] * 5)) == ("altered", "enum", special)


def test_the_earlier_definitions_nonce_five_times_is_stale():
    older = reply(call('{"code": "0lder"}'), request=ADDING)
    special = {"changed", "added", "only the schema changed"}
    assert fault(called([older] * 5, path="changed")) == ("stale", "", special)
    assert outcome(called([older] * 4, path="changed")) == ["unprovable"]


def not_called(asked, path, visible=False):
    given = {"wanted": {"nonces": {"Odd": "n0nce"}}, "path": path, "visible": visible}
    return judged("call", observed("not-called", {"asked": asked}, **given))


def test_a_model_that_does_not_know_the_nonce_was_not_shown_the_tool():
    assert outcome(not_called([SILENT, EMPTY], "withheld")) == ["withheld by calls"]


def test_a_model_that_knows_the_nonce_was_shown_the_tool():
    asked = [SILENT, reply(call(), request=ask(stream=True))]
    early, late = not_called(asked, "withheld"), not_called(asked, "removed")
    assert fault(early) == ("up-front", "", {"streamed", "in a call"})
    assert fault(late) == ("dropped", "lost", {"streamed", "removed", "by list", "an unusual tool"})
    assert cited(early) == cited(late) == "asked 1"
    assert outcome(not_called(asked, "removed", visible=True)) == ["unprovable"]
