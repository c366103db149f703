"""The words that fault ids are made of.

Users keep those ids in routes.yaml, so no value here may ever change. None is shown to anyone.
"""

from enum import StrEnum

LOST = "lost"  # the signature of whatever was accepted and had no effect


class Circumstance(StrEnum):
    """What sets a request apart from the plainest. A tool's path and a suspect are such too."""

    STREAMED = "streamed"
    REMOVAL = "a removal"
    SEVERAL_CHANGES = "several changes"
    ADJACENT_CHANGES = "changes side by side"
    PAST_CALL = "a past call"
    LONG_HISTORY = "a long history"
    MANY_TOOLS = "many tools"
    UNUSUAL_TOOL = "an unusual tool"
    RARE_SCHEMA = "a rare schema"
    SCHEMA_ALONE = "only the schema changed"
    PART_REMOVED = "a part removed"
    BY_LIST = "by list"
    IN_A_CALL = "in a call"
    IN_A_SCENARIO = "a scenario"
    RICH_CONVERSATION = "a rich conversation"
    LONG_NAME = "a long name"
    RENAMED = "renamed"
    SEARCH = "the search itself"
    CUT_SHORT = "cut short"
    TWO_CALLS = "two calls"


def name_over(length: int) -> str:
    return f"a name over {length}"


def tools_over(count: int) -> str:
    return f"over {count} tools"


# By the name of a place in a schema. A place that is not here is known by that name.
_PLACES = {
    "note": "an optional property",
    **{
        name: f"a property named `{name}`"
        for name in ("pattern", "type", "description", "title", "default", "format")
    },
    "dry-run": "a property with a dash in its name",
    "help": "the end of a long description",
    "deep": "a property four objects deep",
    "tags": "an array of enum values",
    "grid": "an array inside an array",
    "code": "the last value of a long enum",
    "mode": "a nested enum's value",
    "fixed": "a `const` value",
    "last": "the last branch of `anyOf`",
    "either": "a branch of `oneOf`",
    "inner": "a branch inside a nested object",
    "zone": "the last of many properties",
    "pointer": "a `$ref` itself",
    "nullable": "a nullable object's property",
}


def place_id(name: str) -> str:
    return _PLACES.get(name, name)
