"""The rewrites that are no difference. Whatever is not listed here is one.

Mere spelling never gets this far, because both sides are read for their meaning: a `$ref` may be
inlined or renamed, a text split into blocks or joined with its neighbour, and a call's id mapped.
"""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from conformance.compare.difference import Damage, Difference, Effect, Part, holds

_ANNOTATIONS = {
    *("title", "examples", "example", "deprecated", "readOnly", "writeOnly", "discriminator"),
    *("$schema", "$id", "id", "$comment", "$anchor", "propertyOrdering", "markdownDescription"),
}
_HINTS = {"default", "format", "contentEncoding", "contentMediaType"}
_CONSTRAINTS = {
    *("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf", "pattern"),
    *("minLength", "maxLength", "minItems", "maxItems", "uniqueItems"),
    *("minProperties", "maxProperties", "propertyNames"),
}
_TEXTS = (Part.SYSTEM, Part.DESCRIPTION, Part.RESULT, Part.REPLY_TEXT)
_OF_ONE_DIALECT = (Part.THINKING, Part.THINKING_TEXT, Part.OPAQUE, Part.ERROR_MARK, Part.STOP)
_RETELLING = (
    (Part.CALL, Damage.MISSING),
    (Part.USER_TEXT, Damage.EXTRA),
    (Part.REPLY_TEXT, Damage.EXTRA),
)
_OPEN = "additionalProperties"


@dataclass(frozen=True)
class Leeway:
    """What is known about the way that a request or a reply has come."""

    translated: bool = False  # into another dialect
    strict: frozenset[str] = frozenset()  # the tools that arrived in strict mode
    retold: bool = False  # with no tool left, all past calls and results arrived as text
    captions: frozenset[str] = frozenset()  # places of texts before an image that left its result


@dataclass(frozen=True)
class Rewrite:
    what: str
    reason: str
    covers: Callable[[Difference, Leeway], bool]


def _words_added(found: Difference, _: Leeway) -> bool:
    meant, arrived = found.meant, found.arrived
    if found.part not in _TEXTS or not (isinstance(meant, str) and isinstance(arrived, str)):
        return False
    quoted = (json.dumps(meant, ensure_ascii=escaped)[1:-1] for escaped in (True, False))
    return holds(arrived, meant) or (
        found.part is Part.RESULT and any(q in arrived for q in quoted)
    )


def _made_strict(found: Difference, leeway: Leeway) -> bool:
    narrowed = found.damage in (Damage.MADE_REQUIRED, Damage.MAP_CLOSED)
    closed = found.keyword == _OPEN and found.meant is not False
    return found.tool in leeway.strict and (narrowed or closed or found.part is Part.STRICT)


HARMLESS = (
    Rewrite(
        "Words are added around a text, or a result is quoted as a JSON string",
        "The model still reads all that was meant.",
        _words_added,
    ),
    Rewrite(
        "An annotation, such as `title` or `x-order`, is stripped, added or changed",
        "It allows and forbids no value.",
        lambda found, _: found.keyword in _ANNOTATIONS or str(found.keyword).startswith("x-"),
    ),
    Rewrite(
        "`default` or `format` is stripped or added, or a bound or `pattern` is stripped",
        "Many providers refuse these, and every valid call can still be made.",
        lambda found, _: (
            (found.keyword in _HINTS and found.effect is not Effect.CHANGED)
            or (found.keyword in _CONSTRAINTS and found.effect is Effect.LOST)
        ),
    ),
    Rewrite(
        "An object that lists its properties is closed to others",
        "The model was told of no others.",
        lambda found, _: found.keyword == _OPEN and found.meant is None and found.arrived is False,
    ),
    Rewrite(
        "A tool is sent with `strict`, its properties required and its objects closed",
        "Strict mode takes no other schema.",
        _made_strict,
    ),
    Rewrite(
        "A past call gains arguments",
        "Frameworks fill in defaults before they run a tool.",
        lambda found, _: (
            (found.part, found.damage) == (Part.CALL_INPUT, Damage.EXTRA)
            and found.event is not None
        ),
    ),
    Rewrite(
        "Thinking, a built-in tool or block, an error mark or a stop reason is translated",
        "The other dialect may have no way to say it.",
        lambda found, leeway: leeway.translated and found.part in _OF_ONE_DIALECT,
    ),
    Rewrite(
        "Once no tool is left, past calls and their results are translated into text",
        "Converse takes no past call without a tool list.",
        lambda found, leeway: leeway.retold and (found.part, found.damage) in _RETELLING,
    ),
    Rewrite(
        "An image moves from a result to a message of the user, with a caption",
        "Chat takes no image in a result.",
        lambda found, leeway: found.damage is Damage.EXTRA and found.place in leeway.captions,
    ),
)


def harmful(found: Iterable[Difference], leeway: Leeway) -> list[Difference]:
    return [each for each in found if not any(row.covers(each, leeway) for row in HARMLESS)]
