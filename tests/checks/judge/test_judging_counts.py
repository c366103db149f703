"""`deliver`: what input tokens prove. Two counts of one prompt may differ by 12."""

import pytest
from by_hand import (
    ADDING,
    adds,
    answered,
    ask,
    cited,
    counted,
    fault,
    judged,
    observed,
    outcome,
    refused,
    rising,
)

from conformance.core.catalog import GREP
from conformance.recordings.token_counts import TokenCounts, Uncounted, confirmed_low, usage
from conformance.verdict.first_release import first_release_ids
from conformance.verdict.results import Kind, fault_id

TEXT_RISES = rising(13, "text")  # the control that shows that counts still mean something
SCHEMA_ALONE = "only the schema changed"


def deliver(question, roles, losses=(), **given):
    return judged("deliver", observed(question, roles, **given), losses=losses)


def comparison(before, after):
    return TokenCounts(*map(tuple, counted(before, after).values()))


def test_a_low_count_is_believed_once_a_second_bears_it_out():
    assert confirmed_low([100, 112, 500, 500]) == 100
    assert confirmed_low([100, 113, 500, 500]) == 500
    assert confirmed_low([100, 200, 300, 400, 500]) == 300


def test_one_stray_count_neither_hides_a_rise_nor_makes_one():
    stray_after, stray_before = comparison([100] * 3, [160, 5, 160]), comparison([9, 99, 99], [99])
    assert (stray_after.rise, stray_after.least_rise) == (60, -95)
    assert (stray_before.rise, stray_before.least_rise) == (90, 0)


def test_counts_are_steady_within_12_tokens():
    assert comparison([100, 112], [200, 212]).steady
    assert not comparison([100, 101, 113], [200]).steady
    assert not comparison([100], [213, 200, 200]).steady


def test_comparisons_add_up_and_keep_their_roles():
    both = comparison([100], [160]) + comparison([101, 102], [161])
    assert (both.pairs, both.roles()) == (2, {"before": both.before, "after": both.after})
    assert list(both.roles("text-")) == ["text-before", "text-after"]


def test_a_reply_with_no_count_is_handed_on_so_that_a_recording_can_store_it():
    with pytest.raises(Uncounted) as raised:
        usage(uncounted := answered(tokens=None))
    assert raised.value.exchange is uncounted


def test_counts_must_rise_with_the_users_own_words():
    assert deliver("text-counted", rising(50), at_least=50).passed
    assert outcome(deliver("text-counted", rising(49), at_least=50)) == ["no-usage"]
    assert outcome(deliver("text-counted", counted([None], [None]), at_least=50)) == ["no-usage"]


def test_counts_are_useless_if_they_follow_every_other_spelling_of_a_prompt():
    assert deliver("size-counted", counted([100], [300, 112]), size="the body").passed
    assert outcome(deliver("size-counted", counted([100], [300, 87]), size="it")) == ["no-usage"]


def shown(roles, path="added", name="grep", **given):
    return deliver("shown", TEXT_RISES | roles, paths={name: path}, at_least=50, **given)


def test_a_full_rise_proves_the_path_of_each_padded_tool():
    result = deliver("shown", rising(50), paths={"read": "listed", "grep": "added"}, at_least=50)
    assert outcome(result) == ["added by token counts", "listed by token counts"]


def test_a_rise_that_is_too_high_proves_nothing():
    assert outcome(shown(rising(70), at_most=70)) == ["added by token counts"]
    assert outcome(shown(rising(71), at_most=70)) == ["no-usage"]


def test_a_tool_is_dropped_if_even_a_short_description_under_a_new_name_is_not_counted():
    result = shown(rising(0, request=ADDING) | rising(49, "renamed") | rising(12, "short"))
    [finding] = result.findings
    assert (fault(result), cited(result)) == (("dropped", "lost", {"added"}), "before 0")
    assert (finding.check, finding.of_delta, finding.intermittent) == ("deliver", True, False)
    [listed] = shown(rising(0) | rising(0, "renamed"), "listed").findings
    assert (listed.circumstances, listed.of_delta) == (set(), False)
    assert "an unusual tool" in fault(shown(rising(0) | rising(0, "short"), name="Odd"))[2]


def test_a_loss_keeps_the_fault_id_that_release_0_1_gave_it():
    def former(path, request):
        [finding] = shown(rising(0, request=request) | rising(0, "short"), path).findings
        return first_release_ids(finding)

    added, listed = "dropped-279b8a", fault_id(Kind.DROPPED, "listed")
    assert [former(path, ADDING) for path in ("added", "re-added", "changed")] == [{added}] * 3
    assert [former(path, ask()) for path in ("listed", "changed")] == [{listed}, {listed, added}]


def test_a_description_is_cut_if_a_short_one_is_counted():
    result = shown(rising(49) | rising(0, "renamed") | rising(13, "short"))
    assert (fault(result), cited(result)) == (("altered", "description", {"added"}), "after 0")
    assert result.findings[0].rule == "description"


def test_a_definition_is_stale_if_it_arrives_under_a_new_name():
    result = shown(rising(0) | rising(50, "renamed"), "changed")
    assert (fault(result), cited(result)) == (("stale", "", {"changed"}), "after 0")
    unusual = shown(rising(0) | rising(50, "renamed"), "listed", "Odd")
    assert fault(unusual) == ("stale", "", {"an unusual tool", "changed", SCHEMA_ALONE})


def test_a_count_may_fall_only_where_a_stale_definition_explains_it():
    assert outcome(shown(rising(-12) | rising(0, "renamed"))) == ["dropped"]
    assert outcome(shown(rising(-13) | rising(0, "renamed"))) == ["no-usage"]
    assert outcome(shown(rising(-99) | rising(50, "renamed"))) == ["stale"]
    assert outcome(shown(counted([900, 990], [500, 500]) | rising(50, "renamed"))) == ["no-usage"]


def test_a_missing_rise_is_no_finding_without_its_repeat_and_its_controls():
    assert outcome(shown(rising(0, pairs=1) | rising(0, "short"))) == ["no-usage"]
    assert outcome(shown(rising(0) | rising(0, "short") | rising(12, "text"))) == ["no-usage"]
    assert outcome(shown(rising(0))) == ["no-usage"]


def test_a_tool_that_is_counted_only_now_and_then_is_dropped_intermittently():
    controls = rising(50, "renamed")
    [finding] = shown(counted([100, 110], [100, 100, 150]) | controls).findings
    assert (finding.kind, finding.intermittent) == ("dropped", True)
    assert outcome(shown(counted([100, 110], [100, 100, 149]) | controls)) == ["stale"]
    assert outcome(shown(counted([100, 100], [145, 150]) | controls)) == ["stale"]


def test_an_appended_system_prompt_that_is_not_counted_is_dropped():
    result = shown(rising(0), "prompt", "the prompt")
    assert (fault(result), cited(result)) == (("dropped", "lost", {"prompt"}), "before 0")
    assert shown(counted([100, 100], [100, 100, 150]), "prompt").findings[0].intermittent


def feature(roles, path="listed", **given):
    given = {"features": ["enum"], "place": "a late value", "unusual": False, **given}
    return deliver("feature-shown", TEXT_RISES | roles, path=path, at_least=50, **given)


def test_a_feature_is_kept_or_altered():
    kept, lost = feature(rising(50), features=["enum", "ref"]), feature(rising(49))
    assert kept.passed
    assert kept.features == {("enum", "listed", "kept"), ("ref", "listed", "kept")}
    assert (fault(lost), cited(lost)) == (("altered", "enum", set()), "after 0")
    assert (lost.features, lost.findings[0].rule) == ({("enum", "listed", "lost")}, "enum")
    assert outcome(feature(rising(49, pairs=1))) == outcome(feature(rising(-13))) == ["no-usage"]


def test_a_feature_that_is_lost_only_in_one_place_or_on_one_path_is_a_fault_of_its_own():
    assert fault(feature(rising(0), unusual=True))[2] == {"a late value"}
    assert fault(feature(rising(0), "re-added"))[2] == {"added", "re-added"}
    assert fault(feature(rising(0), "changed"))[2] == {"changed"}
    assert fault(feature(rising(0, request=ADDING), "changed"))[2] == {"changed", "added"}
    assert fault(feature(rising(0, request=ADDING)))[2] == set()
    assert fault(feature(rising(0, request=ask(stream=True))))[2] == {"streamed"}


def test_a_declared_loss_excuses_only_a_feature_that_a_listed_tool_loses_too():
    excused = feature(rising(0), losses=["enum"])
    assert (excused.passed, excused.features) == (True, {("enum", "listed", "lost")})
    assert feature(rising(0), "added", losses=["enum"], lost_when_listed=True).passed
    assert outcome(feature(rising(0), "added", losses=["enum"])) == ["altered"]
    assert outcome(feature(rising(0), losses=["ref"])) == ["altered"]


def test_a_schema_is_stale_if_it_arrives_under_a_new_name():
    result = feature(rising(0) | rising(50, "renamed"), "changed")
    assert (fault(result), cited(result)) == (("stale", "", {"changed", SCHEMA_ALONE}), "after 0")
    assert result.features == {("enum", "changed", "lost")}
    assert outcome(feature(rising(0) | rising(49, "renamed"), "changed")) == ["altered"]


def test_a_keyword_is_noted_and_is_never_a_finding():
    fates = {"kept": rising(13), "lost": rising(12), "refused": {"after": [refused()]}}
    for fate, roles in fates.items():
        result = deliver("keyword-shown", roles, keyword="pattern")
        assert (result.passed, result.features) == (True, {("pattern", "listed", fate)})


def test_a_withheld_tool_must_cost_nothing():
    assert outcome(deliver("withheld", rising(20), at_most=20)) == ["withheld by token counts"]
    assert outcome(deliver("withheld", rising(21, pairs=1), at_most=20)) == ["no-usage"]
    result = deliver("withheld", rising(21, request=ask(stream=True)), at_most=20)
    assert (fault(result), cited(result)) == (("up-front", "", {"streamed"}), "after 0")
    assert result.findings[0].of_delta


def gone(rise, small=50, path="removed", pairs=2):
    roles = TEXT_RISES | rising(rise, pairs=pairs) | rising(small, "small")
    return deliver("gone", roles, tool="large", path=path, at_least=50)


def test_what_has_left_the_list_must_no_longer_be_counted():
    assert outcome(gone(50)) == ["removed by token counts"]
    tool, schema = gone(49), gone(49, path="changed")
    assert fault(tool) == ("dropped", "lost", {"removed", "by list"})
    assert fault(schema) == ("stale", "", {"changed", SCHEMA_ALONE, "a part removed"})
    assert cited(tool) == cited(schema) == "before 0"


def test_a_removal_by_list_is_unproven_if_the_thing_was_never_counted():
    assert outcome(gone(0, small=49)) == ["unprovable"]
    assert outcome(gone(0, pairs=1)) == ["no-usage"]


def removal(roles):
    usual = TEXT_RISES | rising(0, "simplest") | rising(0, "equal") | {"subject": [answered()]}
    return deliver("delta-counted", usual | roles, tool="Odd", path="removed")


def test_many_removals_in_history_may_move_the_count_either_way():
    assert outcome(removal(rising(13))) == outcome(removal(rising(-13)))
    assert outcome(removal(rising(13))) == ["removed by token counts"]
    assert outcome(removal(rising(12))) == outcome(removal(rising(-12))) == ["unprovable"]
    assert outcome(removal(rising(0, pairs=1))) == ["no-usage"]


def test_an_uncounted_removal_is_dropped_if_the_simplest_counts_or_any_name_is_accepted():
    result = removal(rising(0) | rising(13, "simplest"))
    assert fault(result) == ("dropped", "lost", {"removed", "an unusual tool"})
    assert (cited(result), result.findings[0].of_delta) == ("subject 0", True)
    assert outcome(removal(rising(0) | {"undeclared": [answered()]})) == ["dropped"]
    assert outcome(removal(rising(0) | {"undeclared": [refused()]})) == ["unprovable"]


def test_an_uncounted_removal_is_dropped_if_the_length_of_a_removed_name_counts():
    def with_rises(short, long):
        return outcome(removal(rising(0) | rising(short, "short-name") | rising(long, "long-name")))

    assert with_rises(5, 18) == with_rises(18, 5) == ["dropped"]
    assert with_rises(5, 17) == ["unprovable"]


def test_where_one_removal_counts_and_its_copies_do_not_the_copies_are_the_evidence():
    assert cited(removal(rising(0) | rising(13, "simplest") | rising(3, "equal"))) == "after 0"


def test_a_removal_that_leaves_six_prompts_exactly_equal_is_dropped_though_its_copies_count():
    def with_counts(before, after):
        return outcome(removal(rising(99) | counted(before, after, "equal")))

    six, five = [1, 2, 3, 4, 5, 6], [1, 2, 3, 4, 5, 5]
    assert with_counts(six, six) == ["dropped"]
    assert with_counts(five, five) == with_counts(six, five) == ["removed by token counts"]


def position(subjects, controls):
    """Takes how many of each request's 100 tokens were read from the cache."""
    roles = {
        "subject": [answered(ask(adds(GREP)), cached=cached) for cached in subjects],
        "control": [answered(cached=cached) for cached in controls],
    }
    return deliver("prefix-kept", roles)


def test_an_addition_that_always_loses_a_warm_prefix_was_moved_to_the_front():
    assert outcome(position([0, 51], [51, 51])) == ["withheld by cache reads"]
    result = position([None, 0, 50], [51, 51, 51])
    assert (fault(result), cited(result)) == (("up-front", "", set()), "subject 2")


def test_a_cache_that_does_not_always_hit_shows_nothing():
    assert outcome(position([0, 0], [99, 50])) == outcome(position([], [99])) == ["unprovable"]
