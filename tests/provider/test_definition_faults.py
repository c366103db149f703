"""What each fault or habit leaves of the definitions and changes that the model is shown."""

import json
import re

import pytest
from asking import GREP, READ, adding, ask, calls, coded, each_dialect, holding, request

from conformance.core.projection import AssistantText, PromptUpdate, ToolUse
from conformance.core.tools import Tool
from conformance.dialects import CHAT
from conformance.provider.faults.schema_edits import inlined
from conformance.provider.faults.typescript import as_typescript
from conformance.provider.reference import Provider


def text(mark):
    return {"type": "string", "description": mark}


# Each word in capitals marks one place in the schema.
SCHEMA = {
    "type": "object",
    "title": "TITLE",
    "$schema": "DRAFT",
    "properties": {
        "pattern": text("PATTERN"),
        "title": text("REQUIRED") | {"default": "DEFAULT", "format": "FORMAT", "maxLength": 9},
        "optional": text("OPTIONAL"),
        "outer": holding(inner=text("NESTED"), further=holding(in_=text("DEEP"))),
        "maybe": holding(inner=text("NULLABLE")) | {"type": ["object", "null"]},
        "many": {"type": "array", "items": text("ITEM")},
        "choice": {"enum": ["ENUM"]},
        "fixed": {"const": "CONST"},
        "any": {"anyOf": [text("FIRST"), text("SECOND")]},
        "one": {"oneOf": [{"type": "integer"}, text("OTHER")]},
        "linked": {"$ref": "#/$defs/target", "description": "BESIDE"},
    },
    "$defs": {"target": text("TARGET")},
}
SCHEMA["required"] = [name for name in SCHEMA["properties"] if name != "optional"]
ANNOTATIONS = {"TITLE", "DRAFT", "DEFAULT", "FORMAT"}


def marks(shown):
    return set(re.findall(r"[A-Z]{4,}|\$ref", shown))


ALL = marks(json.dumps(SCHEMA))


def seeing(*faults):
    """A function that sends one request after another, and gives the tools that the model saw."""
    provider = Provider(faults=faults, capture=True)

    def seen(dialect, *items, **options):
        assert provider(request(dialect, *items, **options)).status == 200
        return provider.received[-1].offered

    return seen


@each_dialect
@pytest.mark.parametrize(
    ("fault", "lost"),
    [
        ("schemas-emptied", ALL),
        ("optional-properties-lost", {"OPTIONAL"}),
        ("pattern-property-lost", {"PATTERN"}),
        ("nested-properties-lost", {"NESTED", "DEEP", "NULLABLE"}),
        ("deep-properties-lost", {"DEEP"}),
        ("nullable-objects-emptied", {"NULLABLE"}),
        ("items-lost", {"ITEM"}),
        ("enums-lost", {"ENUM", "CONST"}),
        ("union-branches-lost", {"SECOND", "OTHER"}),
        ("refs-lost", {"$ref"}),
        ("defs-lost", {"TARGET"}),
        ("refs-inlined", {"$ref"}),
        ("annotations-stripped", ANNOTATIONS),
    ],
)
def test_a_schema_loses_just_this_whether_listed_or_added(dialect, fault, lost):
    listed, added = (Tool(name, "Kept.", SCHEMA) for name in ("listed", "added"))
    seen = seeing(fault)(dialect, "Call the tools listed and added", adding(added), tools=(listed,))
    assert [ALL - marks(tool.schema_text) for tool in seen.values()] == [lost, lost]
    assert [tool.description for tool in seen.values()] == ["Kept.", "Kept."]


def test_typescript_keeps_every_feature_and_is_what_gets_counted():
    tool = Tool("t", "", SCHEMA)
    assert ALL - marks(as_typescript(tool)) == ANNOTATIONS | {"$ref"}
    assert "linked: /* BESIDE */ target" in as_typescript(tool)
    assert as_typescript(READ) == '{ code: "r1" }'
    as_json, as_types = (
        ask(Provider(faults=faults), CHAT, tools=(tool,)).usage.total
        for faults in ([], ["schemas-as-typescript"])
    )
    assert as_types < as_json / 2


def test_a_schema_that_cannot_be_inlined_stays_whole():
    def link(n):
        return {"$ref": f"#/$defs/{n}"}

    doubling = {str(n): holding(a=link(n + 1), b=link(n + 1)) for n in range(40)} | {"40": {}}
    for defs in ({"0": holding(next=link(0))}, {}, doubling):
        schema = holding(start=link(0)) | {"$defs": defs}
        assert inlined(schema) == schema
    assert inlined(holding(a=link(0)) | {"$defs": {"0": text("A")}}) == holding(a=text("A"))


@each_dialect
def test_only_added_schemas_are_emptied_and_the_model_fits_its_call_to_that(dialect):
    provider = Provider(faults=["added-schemas-emptied"])
    reply = ask(provider, dialect, "Call the tools read and grep", adding(GREP))
    assert calls(reply) == [("read", '{"code": "r1"}'), ("grep", "{}")]


@each_dialect
def test_a_description_is_cut(dialect):
    seen = seeing("descriptions-cut")(dialect, tools=(Tool("t", "x" * 1025),))
    assert seen["t"].description == "x" * 1024


@each_dialect
def test_a_cached_schema_lasts_until_the_description_changes(dialect):
    seen, changed = seeing("schemas-cached"), coded("read", "r2")
    reworded = Tool("read", "Other words.", changed.input_schema)
    shown = [seen(dialect, tools=(tool,))["read"] for tool in (READ, changed, reworded)]
    assert shown == [READ, READ, reworded]


@each_dialect
def test_a_merged_schema_keeps_a_removed_property(dialect):
    seen = seeing("schemas-merged")
    seen(dialect, tools=(Tool("t", "", holding(old=text("A"), both=text("B"))),))
    merged = seen(dialect, tools=(Tool("t", "", holding(both=text("C"))),))["t"].input_schema
    assert merged == holding(both=text("C"), old=text("A")) | {"required": ["both"]}


def many(prefix, number):
    return tuple(Tool(f"{prefix}{n}") for n in range(number))


@each_dialect
def test_only_the_first_of_each_batch_arrives(dialect):
    items = ("One.", adding(*many("a", 3)), AssistantText("OK."), "Two.", adding(*many("b", 2)))
    assert list(seeing("batches-cut")(dialect, *items)) == ["read", "a0", "b0"]


@each_dialect
@pytest.mark.parametrize(("length", "lost"), [(20, set()), (21, {"listed10", "added10"})])
def test_the_middle_of_a_long_list_is_dropped(dialect, length, lost):
    listed, added = many("listed", length), many("added", length)
    seen = seeing("middle-tool-dropped")(dialect, "Hi.", adding(*added), tools=listed)
    assert {tool.name for tool in listed + added} - seen.keys() == lost


@each_dialect
def test_a_removed_tool_is_kept_for_the_rest_of_its_conversation(dialect):
    seen, later = seeing("removed-tools-kept"), ("One.", AssistantText("OK."), "Two.")
    seen(dialect, "One.", tools=(READ, GREP))
    assert list(seen(dialect, *later)) == ["read", "grep"]
    assert list(seen(dialect, *later, AssistantText("OK."), "Three.")) == ["read", "grep"]
    assert list(seen(dialect, "Another conversation.")) == ["read"]


@each_dialect
def test_a_removed_tool_is_kept_only_if_it_was_called(dialect):
    seen = seeing("called-tools-kept")
    seen(dialect, "One.", tools=(READ, GREP, Tool("idle")))
    assert seen(dialect, "One.", ToolUse("abc123def", "grep")) == {"read": READ, "grep": GREP}


@each_dialect
@pytest.mark.parametrize(("faults", "counted"), [([], True), (["prompt-updates-dropped"], False)])
def test_an_appended_prompt_is_dropped(dialect, faults, counted):
    provider = Provider(faults=faults)
    updated = ask(provider, dialect, "Hi.", PromptUpdate("Be brief."))
    assert (updated.usage.total > ask(provider, dialect, "Hi.").usage.total) == counted
