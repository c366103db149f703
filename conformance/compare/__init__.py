"""The one comparison of what was meant with what arrived. Pure, and the same for every dialect.

It compares all that a model reads or writes, less the rewrites in `harmless.HARMLESS`, so a loss
that nobody foresaw is a difference by default. `compare_prefix` is exact, as a prompt cache is.
"""

from conformance.compare.conversation import (
    captions,
    conversation_differences,
    is_retold,
    reply_differences,
)
from conformance.compare.difference import Damage, Difference, Effect, Part
from conformance.compare.harmless import Leeway, harmful
from conformance.compare.prefix import compare_prefix
from conformance.compare.tools import definition_differences, tool_differences
from conformance.core.tools import Tool
from conformance.dialects.parsed import ParsedRequest
from conformance.dialects.reply import Reply

__all__ = [
    "Damage",
    "Difference",
    "Effect",
    "Part",
    "compare",
    "compare_definitions",
    "compare_prefix",
    "compare_replies",
]


def compare(
    meant: ParsedRequest, arrived: ParsedRequest, translated: bool = False
) -> list[Difference]:
    """`translated` says that the two were written in different dialects.

    Tools are matched by name, so undo any mapping of names first: see `names.py`.
    """
    strict = frozenset(name for name, tool in arrived.reachable.items() if tool.strict)
    found = [*tool_differences(meant, arrived), *conversation_differences(meant, arrived)]
    retold = translated and is_retold(meant, arrived)
    return harmful(found, Leeway(translated, strict, retold, captions(meant, arrived)))


def compare_definitions(meant: Tool, arrived: Tool) -> list[Difference]:
    """The share of `compare` that is about one tool, whatever name it arrived under."""
    strict = frozenset([meant.name] if arrived.strict else [])
    return harmful(definition_differences(meant, arrived), Leeway(strict=strict))


def compare_replies(meant: Reply, arrived: Reply, translated: bool = False) -> list[Difference]:
    return harmful(reply_differences(meant, arrived), Leeway(translated))
