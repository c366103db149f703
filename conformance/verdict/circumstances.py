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
    LONG_NAME = "a long name"
    RENAMED = "renamed"
    TWO_CALLS = "two calls"


def name_over(length: int) -> str:
    return f"a name over {length}"


def tools_over(count: int) -> str:
    return f"over {count} tools"
