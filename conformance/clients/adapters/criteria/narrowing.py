"""Can the model still leave out an optional argument, give null, or fill a map?

A provider's strict mode makes every property required and closes every object. So those two are no
fault in a tool that is sent with `strict`.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from conformance.clients.adapters.criteria.context import RequestContext, contrast
from conformance.clients.transcript import Sent
from conformance.core.schemas.shapes import Shape, Shapes
from conformance.core.tools import Tool
from conformance.verdict.results import Finding, Kind


@dataclass(frozen=True)
class _Narrowing:
    before: str
    after: str
    signature: str
    excused_by_strict: bool = True


_REQUIRED = _Narrowing("optional", "required, with no null allowed", "made required")
_NOT_NULL = _Narrowing("nullable", "not nullable", "null lost", excused_by_strict=False)
_CLOSED = _Narrowing("a map", "an object that takes no keys", "map closed")


def narrowed(context: RequestContext, sent: Sent, given: Tool, found: Tool) -> Iterator[Finding]:
    if given.schema_text == found.schema_text:
        return
    for argument, how in _narrowings(given.input_schema, found.input_schema):
        if not (how.excused_by_strict and _is_strict(sent.whole.body, found.name)):
            path = f"{given.name}({argument})"
            excuse = ", in a tool without `strict`" * how.excused_by_strict
            yield context.finding(
                Kind.ALTERED,
                f"{path} was {how.before} and is now {how.after}{excuse}",
                how.signature,
                tool=context.users_tool(given.name),
                details=contrast(path, how.before, how.after),
            )
            return


def _narrowings(wanted: Any, sent: Any) -> Iterator[tuple[str, _Narrowing]]:
    """Each with its argument's path, outermost first. A union of several shapes is not entered."""
    ours, theirs = Shapes(wanted), Shapes(sent)
    places, seen = [("", wanted, sent)], set[tuple[int, int]]()
    for path, one, other in places:  # it grows as it is read
        before, after = _only_shape(ours, one), _only_shape(theirs, other)
        if not (before and after) or (id(one), id(other)) in seen:
            continue
        seen.add((id(one), id(other)))
        is_map = before.keywords.get("additionalProperties") and not before.properties
        if is_map and after.keywords.get("additionalProperties") is False:
            yield path, _CLOSED
        if before.items and not before.positions:
            places.append((f"{path}[]", before.items, after.items))
        for name in filter(after.properties.__contains__, before.properties):
            inner = f"{path}.{name}".removeprefix(".")
            old, new = before.properties[name], after.properties[name]
            if name in after.required and not any(map(_takes_null, theirs.of(new))):
                if name not in before.required:
                    yield inner, _REQUIRED
                elif any(shape.type == "null" for shape in ours.of(old)):
                    yield inner, _NOT_NULL
            places.append((inner, old, new))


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
