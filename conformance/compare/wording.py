"""A difference in words. These may change freely: no fault id depends on them."""

import json

from conformance.compare.difference import Damage, Difference, Part
from conformance.core.schemas import Feature

_SHOWN = 200  # characters of a value in a finding's details
# Any other part is called by its value.
_SUBJECTS = {
    Part.TOOL: "{tool}",
    Part.DESCRIPTION: "{tool} has its description",
    Part.STRICT: "`strict` on {tool}",
    Part.ARGUMENT: "{argument}",
    Part.ARGUMENT_DESCRIPTION: "{argument} has its description",
    Part.KEYWORD: "{argument}",
    Part.DELTA: "an earlier delta",
    Part.TOOL_CHOICE: "`tool_choice`",
}
# Any other damage reads "is" and its value.
_PREDICATES = {
    Damage.EXTRA: "is added",
    Damage.UP_FRONT: "stands in the first tool list, not where it is added",
    Damage.RESPELT: "is spelt differently",
    Damage.DANGLING: "has a `$ref` that points to nothing",
    Damage.RETYPED: "has another type",
    Damage.OTHER_VALUES: "allows other values",
    Damage.MADE_OPTIONAL: "is no longer required",
    Damage.MADE_REQUIRED: "was optional and is now required, with no null allowed",
    Damage.NULL_LOST: "was nullable and is now not nullable",
    Damage.MAP_CLOSED: "was a map and is now an object that takes no keys",
}
# With these, the argument itself is still there.
_IN_AN_ARGUMENT: dict[tuple[Feature | None, Damage], str] = {
    (
        Feature.UNION,
        Damage.MISSING,
    ): "has lost one of its alternatives, or has another in its place",
    (Feature.UNION, Damage.EXTRA): "has gained an alternative",
    (Feature.REF, Damage.MISSING): "has lost what its `$ref` pointed to",
    (Feature.ENUM, Damage.MISSING): "has lost some of its allowed values",
}


def describe(found: Difference) -> str:
    """Such as "edit_file(edits[].old) is missing"."""
    subject = _SUBJECTS.get(found.part, found.part.value)
    predicate = _PREDICATES.get(found.damage, f"is {found.damage}")
    if found.part in (Part.DESCRIPTION, Part.ARGUMENT_DESCRIPTION):
        predicate = found.damage
    subject = subject.format(tool=found.tool, argument=found.place.removeprefix("tools."))
    return f"{subject} {_IN_AN_ARGUMENT.get((found.feature, found.damage), predicate)}"


def contrast(path: str, wanted: object, sent: object) -> tuple[tuple[str, str], ...]:
    """A finding's details: where, what should be there, and what is."""
    return ("path", path), ("wanted", _shown(wanted)), ("sent", _shown(sent))


def _shown(value: object) -> str:
    text = "nothing" if value is None else json.dumps(value, ensure_ascii=False)
    if len(text) <= _SHOWN:
        return text
    return f"{text[: _SHOWN // 2]} … {text[-_SHOWN // 2 :]} ({len(text):,} characters)"
