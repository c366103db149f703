"""Can the model still leave out each optional argument?

Strict mode makes every property required. So that is no fault if the tool is sent with `strict`,
or if the property takes null in place of a value.
"""

from collections.abc import Iterator
from typing import Any

from conformance.adapters.criteria.moment import Moment, contrast
from conformance.adapters.take import Sent
from conformance.checks.results import Finding, Kind
from conformance.core.schemas.shapes import Shape, Shapes
from conformance.core.tools import Tool


def made_required(moment: Moment, sent: Sent, given: Tool, found: Tool) -> Iterator[Finding]:
    if given.schema_text == found.schema_text:
        return
    argument = next(_now_required(given.input_schema, found.input_schema), None)
    if argument is not None and not _is_strict(sent.whole.body, found.name):
        path = f"{given.name}({argument})"
        yield moment.finding(
            Kind.ALTERED,
            f"{path} was optional and is now required, with no null allowed and no `strict`",
            "made required",
            tool=moment.users_tool(given.name),
            details=contrast(path, "optional", "required"),
        )


def _now_required(wanted: Any, sent: Any) -> Iterator[str]:
    """The paths of such arguments, outermost first. A union of several shapes is not entered."""
    ours, theirs = Shapes(wanted), Shapes(sent)
    places, seen = [("", wanted, sent)], set[tuple[int, int]]()
    for path, one, other in places:  # it grows as it is read
        before, after = _only_shape(ours, one), _only_shape(theirs, other)
        if not (before and after) or (id(one), id(other)) in seen:
            continue
        seen.add((id(one), id(other)))
        if before.items and not before.positions:
            places.append((f"{path}[]", before.items, after.items))
        for name in filter(after.properties.__contains__, before.properties):
            inner, schema = f"{path}.{name}".removeprefix("."), after.properties[name]
            newly = name in after.required and name not in before.required
            if newly and not any(map(_takes_null, theirs.of(schema))):
                yield inner
            places.append((inner, before.properties[name], schema))


def _only_shape(shapes: Shapes, schema: Any) -> Shape | None:
    found = [shape for shape in shapes.of(schema) if shape.type != "null"]
    return found[0] if len(found) == 1 else None


def _takes_null(shape: Shape) -> bool:
    return shape.type in (None, "null") or shape.keywords.get("nullable") is True


def _is_strict(body: Any, name: str) -> bool:
    """A definition may stand in the tool list, in a namespace or in a delta."""
    parts = [body]
    for part in parts:  # it grows as it is read
        if isinstance(part, dict):
            if part.get("name") == name and part.get("strict") is True:
                return True
            parts += part.values()
        elif isinstance(part, list):
            parts += part
    return False
