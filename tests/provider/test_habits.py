"""Habits of counting, of refusing and of weak models, and the tables that list them all."""

import pytest
from asking import READ, adding, ask, calls, each_dialect, plain_and_streamed, request
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st
from support import ROOT

from conformance.cli.serve import serve
from conformance.core.errors import UsageError
from conformance.core.projection import ToolUse
from conformance.core.tools import Tool
from conformance.dialects import CHAT
from conformance.provider.faults import FAULTS, HABITS
from conformance.provider.reference import Provider

CALL, READING = "Call the tool read.", ("read", '{"code": "r1"}')


def replies(habit, number, seed=0, dialect=CHAT, **options):
    provider = Provider(faults=[habit], seed=seed)
    return [ask(provider, dialect, CALL, **options) for _ in range(number)]


def true_count(dialect=CHAT):
    return ask(Provider(), dialect, CALL).usage.total


def test_counts_jitter():
    errors = {reply.usage.total - true_count() for reply in replies("counts-jitter", 100)}
    assert errors == set(range(-5, 6))


def test_one_count_in_ten_is_too_high():
    errors = [reply.usage.total - true_count() for reply in replies("counts-sometimes-high", 200)]
    assert set(errors) == {0, 80}
    assert 10 <= errors.count(80) <= 30


@each_dialect
@plain_and_streamed
def test_cached_tokens_are_mistranslated(dialect, stream):
    def totals(habit):
        return [reply.usage.total for reply in replies(habit, 2, dialect=dialect, stream=stream)]

    total = true_count(dialect)
    assert totals("cached-tokens-left-out") == [total, 1]
    assert totals("cached-tokens-counted-twice") == [total, 2 * total]


@each_dialect
@plain_and_streamed
def test_usage_is_left_out_of_a_whole_reply(dialect, stream):
    (reply,) = replies("usage-left-out", 1, dialect=dialect, stream=stream)
    assert (reply.usage, reply.output_tokens, calls(reply)) == (None, None, [READING])


def test_one_reply_in_ten_is_throttled():
    statuses = [reply.failure.status for reply in replies("throttled", 200) if reply.failure]
    assert set(statuses) == {429, 503}
    assert 10 <= len(statuses) <= 30


@each_dialect
@pytest.mark.parametrize(
    ("habit", "items", "options", "words"),
    [
        ("short-call-ids-required", [ToolUse("call_0001", "read")], {}, "length of 9"),
        (
            "properties-required",
            [adding(Tool("bare", "", {"type": "object"}))],
            {},
            "missing properties",
        ),
        ("small-output-cap-refused", [], {"cap": 16}, "higher max_"),
    ],
)
def test_a_demanding_route_refuses_only_what_it_must(dialect, habit, items, options, words):
    provider = Provider(faults=[habit])
    failure = ask(provider, dialect, "Hi.", *items, **options).failure
    assert (failure.status, words in failure.message) == (400, True)
    assert ask(provider, dialect, "Hi.", ToolUse("abc123def", "read"), cap=17).failure is None


def test_weak_models():
    made = [len(reply.calls) for reply in replies("model-declines-sometimes", 150)]
    assert 35 <= made.count(0) == 150 - made.count(1) <= 65
    assert [calls(reply) for reply in replies("model-never-calls", 3)] == [[]] * 3
    (chatty,), (double,) = replies("model-chatters", 1), replies("model-calls-twice", 1)
    assert (chatty.text.startswith("Sure!"), calls(chatty)) == (True, [READING])
    assert (calls(double), len({call.id for call in double.calls})) == ([READING] * 2, 2)


@pytest.mark.parametrize("habit", ["throttled", "counts-jitter", "model-declines-sometimes"])
def test_the_seed_decides_all_chance(habit):
    assert replies(habit, 40, seed=1) == replies(habit, 40, seed=1) != replies(habit, 40, seed=2)


KEYWORDS = "type properties required items anyOf oneOf allOf enum const $ref $defs description a"
SCHEMAS = st.recursive(
    st.sampled_from([None, True, 1, "object", "null", "#", "#/$defs/a", "#/properties"]),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(KEYWORDS.split()), inner, max_size=4)
    ),
    max_leaves=12,
)


@settings(max_examples=60)
@given(SCHEMAS, SCHEMAS)
def test_every_fault_and_habit_takes_any_schema(first, second):
    schema = {"type": "object", "properties": {"a": first}, "required": ["a"], "$defs": second}
    sent = request(CHAT, "Call the tool odd", tools=(READ, Tool("odd", "", schema)))
    statuses = {Provider(faults=[name])(sent).status for name in FAULTS | HABITS}
    assert statuses <= {200, 400}


def test_a_schema_too_deep_to_rewrite_is_refused():
    schema = {}
    for _ in range(600):
        schema = {"type": "object", "items": schema}
    failure = ask(Provider(faults=["enums-lost"]), CHAT, tools=(Tool("t", "", schema),)).failure
    assert (failure.status, failure.message) == (400, "the request is nested too deeply")


def test_a_misspelt_habit_is_named():
    with pytest.raises(UsageError, match="model-chatters"):
        Provider(faults=["model-chaters"])


@pytest.mark.parametrize(("heading", "table"), [("Fault", FAULTS), ("Habit", HABITS)])
def test_the_manual_and_the_help_list_each_one(heading, table):
    page = (ROOT / "docs" / "maintainers" / "faults.md").read_text(encoding="utf-8")
    rows = page.partition(f"\n| {heading} |")[2].partition("\n\n")[0].splitlines()[2:]
    assert rows == [f"| `{name}` | {each.summary} |" for name, each in table.items()]
    shown = CliRunner().invoke(serve, ["--help"]).output
    assert [name for name in table if f" {name}: " not in shown] == []
