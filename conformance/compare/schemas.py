"""Compares two schemas by what they allow, however each is written."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from conformance.compare.difference import (
    Damage,
    Difference,
    Part,
    canonical,
    presence,
    squeezed,
    text_damage,
)
from conformance.core.schemas.features import Feature
from conformance.core.schemas.shapes import Shape, Shapes
from conformance.core.schemas.syntax import DEFINITIONS, UNIONS, as_mapping, children

_OUTLINE_PARTS = 50  # how much of a union's branch is read to find its counterpart
_OPEN = "additionalProperties"
# These make up a shape. Any other keyword is compared as it stands.
_OF_A_SHAPE = {
    *("type", "nullable", "enum", "const", "description"),
    *("properties", "required", "items", "prefixItems", *DEFINITIONS),
}
_ALLOW_ANY = {"description", "title", "default", "examples"}
_EVERY_TYPE = {"string", "number", "boolean", "array", "object"}


@dataclass(frozen=True)
class _Argument:
    """The same argument in both schemas."""

    meant: Any
    arrived: Any
    path: str  # such as `edits[].old`; empty for the schema as a whole
    feature: Feature


class SchemaComparison:
    """Gives the differences in one tool's schema, outermost first.

    Visits each pair of subschemas once, from a queue, so recursion and depth cost nothing.
    """

    def __init__(self, tool: str, meant: Any, arrived: Any) -> None:
        self._tool, self._meant, self._arrived = tool, Shapes(meant), Shapes(arrived)
        self._waiting = deque([_Argument(meant, arrived, "", Feature.PROPERTY)])

    def __iter__(self) -> Iterator[Difference]:
        seen: dict[tuple[int, int], _Argument] = {}  # kept, so that no id is used again
        while self._waiting:
            place = self._waiting.popleft()
            if seen.setdefault((id(place.meant), id(place.arrived)), place) is place:
                yield from self._compare(place)

    def _differs(
        self, place: _Argument, damage: Damage, feature: Feature | None, *values: Any
    ) -> Difference:
        meant, arrived = values or (place.meant, place.arrived)
        where = f"tools.{self._tool}({place.path})"
        return Difference(where, Part.ARGUMENT, damage, meant, arrived, self._tool, feature)

    def _shapes(self, place: _Argument) -> tuple[Sequence[Shape], Sequence[Shape]]:
        return _not_null(self._meant, place.meant), _not_null(self._arrived, place.arrived)

    def _compare(self, place: _Argument) -> Iterator[Difference]:
        meant, arrived = self._shapes(place)
        if any(s.dangling for s in arrived) and not any(s.dangling for s in meant):
            yield self._differs(place, Damage.DANGLING, Feature.REF)
        elif place.path and _is_narrowed(meant, arrived):
            types = " or ".join(str(shape.type) for shape in arrived)
            yield self._differs(place, Damage.RETYPED, None, "any", types)
        elif len(meant) == len(arrived) == 1:
            yield from self._compare_shapes(place, meant[0], arrived[0])
        elif any(shape.type for shape in meant):
            pairs, lost, extra = _paired(
                {shape: _outline(shape, self._meant) for shape in meant},
                {shape: _outline(shape, self._arrived) for shape in arrived},
            )
            if lost:
                yield self._differs(place, Damage.MISSING, _why_lost(place, lost, arrived))
            elif extra:
                yield self._differs(place, Damage.EXTRA, Feature.UNION)
            for one, other in pairs:
                yield from self._compare_shapes(place, one, other)

    def _compare_shapes(
        self, place: _Argument, meant: Shape, arrived: Shape
    ) -> Iterator[Difference]:
        if construct := _vanished(place, meant, arrived):
            yield self._differs(place, Damage.MISSING, construct)
        elif _values(meant) != _values(arrived) and not _retyped(meant, arrived):
            listing = Feature.CONST if "const" in meant.keywords else Feature.ENUM
            feature = Feature.UNION if _lost_union(place) else listing
            yield self._differs(place, Damage.OTHER_VALUES, feature, meant.values, arrived.values)
        elif meant.type not in (None, arrived.type) and (place.path or arrived.type):
            yield self._differs(place, Damage.RETYPED, place.feature, meant.type, arrived.type)
        else:
            yield from self._compare_properties(place, meant, arrived)
            items = _Argument(meant.items, arrived.items, f"{place.path}[]", Feature.ITEMS)
            if meant.items and not (arrived.items or "items" in arrived.keywords):
                yield self._differs(items, Damage.MISSING, Feature.ITEMS)
            elif meant.items or (arrived.items and meant.type == "array"):
                yield from self._enter(items)
            if arrived.properties or not meant.properties:  # an emptied object is one loss
                yield from self._compare_keywords(place, meant, arrived)

    def _compare_properties(
        self, place: _Argument, meant: Shape, arrived: Shape
    ) -> Iterator[Difference]:
        feature = Feature.NESTED if place.path else Feature.PROPERTY
        was_required, is_required = set(meant.required), set(arrived.required)
        for name in {**meant.properties, **arrived.properties}:
            path = f"{place.path}.{name}" if place.path else str(name) or '""'
            inner = _Argument(
                meant.properties.get(name), arrived.properties.get(name), path, feature
            )
            if name not in arrived.properties or name not in meant.properties:
                damage = Damage.MISSING if name in meant.properties else Damage.EXTRA
                merged = feature is Feature.NESTED and _only_in_all_of(place.meant, name)
                of_a_branch = merged and damage is Damage.MISSING
                yield self._differs(inner, damage, Feature.ALL_OF if of_a_branch else feature)
                continue
            if name not in is_required:
                if name in was_required:
                    yield self._differs(inner, Damage.MADE_OPTIONAL, feature, True, False)
            # To give null and to leave an argument out are the same, so either one will do.
            elif not any(map(_takes_null, self._arrived.of(inner.arrived))):
                if name not in was_required:
                    yield self._differs(inner, Damage.MADE_REQUIRED, None, "optional", "required")
                elif any(shape.type == "null" for shape in self._meant.of(inner.meant)):
                    yield self._differs(inner, Damage.NULL_LOST, None)
            yield from self._enter(inner)

    def _enter(self, place: _Argument) -> Iterator[Difference]:
        """Compares its description now, and the rest in its turn."""
        self._waiting.append(place)
        meant, arrived = self._shapes(place)
        text, vanished = _description(place.meant), _vanished(place, meant[0], arrived[0])
        if not text and len(meant) == 1 and not vanished:
            text = _description(meant[0].keywords)  # it may stand behind a `$ref`, or in a branch
        found = [_description(place.arrived), *(_description(each.keywords) for each in arrived)]
        # A construct that took the description along with it is reported in its place.
        if not (vanished and not arrived[0].type) and not any(text in each for each in found):
            longest = max(found, key=len)
            lost = self._differs(place, text_damage(text, longest), place.feature, text, longest)
            yield replace(lost, part=Part.ARGUMENT_DESCRIPTION)

    def _compare_keywords(
        self, place: _Argument, meant: Shape, arrived: Shape
    ) -> Iterator[Difference]:
        if meant.joined or arrived.joined:  # it has the keywords of only one of its branches
            return
        for keyword in sorted({*meant.keywords, *arrived.keywords} - _OF_A_SHAPE, key=str):
            old, new = meant.keywords.get(keyword), arrived.keywords.get(keyword)
            ours, theirs = (dict(children({keyword: value})) for value in (old, new))
            if keyword == _OPEN and new is False and _is_map(place, meant):
                yield self._differs(place, Damage.MAP_CLOSED, Feature.MAP if ours else None)
            elif keyword == _OPEN and all(each in (None, True, {}) for each in (old, new)):
                pass  # three spellings of an open object
            elif ours and ours.keys() == theirs.keys() and all(theirs.values()):
                for steps in ours:
                    step = "*" if keyword == _OPEN else ".".join(map(str, steps))
                    inner = _Argument(
                        ours[steps], theirs[steps], f"{place.path}.{step}", Feature.NESTED
                    )
                    self._waiting.append(inner)
            elif canonical(old) != canonical(new):
                feature = Feature.MAP if keyword == _OPEN and as_mapping(old) else None
                found = self._differs(place, presence(old, new), feature, old, new)
                where = f"{found.place}.{keyword}"
                yield replace(found, place=where, part=Part.KEYWORD, keyword=keyword)


def _is_map(place: _Argument, shape: Shape) -> bool:
    """An object whose keys the model chooses. A tool with no arguments is none."""
    unlisted = bool(place.path) and shape.type == "object" and "properties" not in shape.keywords
    return not shape.properties and shape.keywords.get(_OPEN, unlisted) is not False


def _is_narrowed(meant: Sequence[Shape], arrived: Sequence[Shape]) -> bool:
    """A value that could be anything has been given a type."""
    allows_any = any(not s.dangling and s.keywords.keys() <= _ALLOW_ANY for s in meant)
    types = {shape.type for shape in arrived}
    return allows_any and None not in types and not types >= _EVERY_TYPE


def _only_in_all_of(schema: Any, name: str) -> bool:
    written = as_mapping(schema)
    return "allOf" in written and name not in as_mapping(written.get("properties"))


def _not_null(shapes: Shapes, schema: Any) -> Sequence[Shape]:
    found = shapes.of(schema)
    return [shape for shape in found if shape.type != "null"] or found or [Shape({})]


def _values(shape: Shape) -> frozenset[str]:
    return frozenset(canonical(value) for value in shape.values if value is not None)


def _takes_null(shape: Shape) -> bool:
    return shape.type in (None, "null") or shape.keywords.get("nullable") is True


def _retyped(meant: Shape, arrived: Shape) -> bool:
    """Whether it is the type that changed, and not just the list of values."""
    types = {meant.type, arrived.type} - {None}
    return (
        len(types) > 1 and types != {"integer", "number"} and not (meant.values and arrived.values)
    )


def _description(schema: Any) -> str:
    text = as_mapping(schema).get("description")
    return squeezed(text) if isinstance(text, str) else ""


def _lost_union(place: _Argument) -> bool:
    meant, arrived = as_mapping(place.meant), as_mapping(place.arrived)
    return any(k in meant for k in UNIONS) and not any(k in arrived for k in (*UNIONS, "enum"))


def _vanished(place: _Argument, meant: Shape, arrived: Shape) -> Feature | None:
    """The union or `$ref` whose deletion would explain that `arrived` is empty."""
    if meant.type and not arrived.type and _lost_union(place):
        return Feature.UNION
    empty = (meant.properties and not arrived.properties) or (meant.type and not arrived.type)
    return Feature.REF if empty and meant.referred and not arrived.referred else None


def _why_lost(place: _Argument, lost: Sequence[Shape], arrived: Sequence[Shape]) -> Feature:
    """Which construct's deletion would explain that some of several shapes did not arrive."""
    if not _lost_union(place):
        hollow = any(
            s.type in (None, "object") and not (s.referred or s.properties) for s in arrived
        )
        if hollow and any(shape.referred for shape in lost):
            return Feature.REF
        if "enum" in as_mapping(place.meant):  # its values are of several types
            return Feature.ENUM
    return Feature.UNION


def _outline(shape: Shape, shapes: Shapes) -> frozenset[tuple[str, object]]:
    """The types and values near the top of a shape, by path."""
    parts = [("", shape)]
    for path, part in parts:  # it grows as it is read
        inner = {**part.properties, **({"[]": part.items} if part.items else {})}
        for name in sorted(inner, key=str):
            if len(parts) < _OUTLINE_PARTS:
                parts += [(f"{path}.{name}", found) for found in _not_null(shapes, inner[name])]
    return frozenset((path, fact) for path, part in parts for fact in (part.type, _values(part)))


def _paired(
    meant: dict[Shape, frozenset[Any]], arrived: dict[Shape, frozenset[Any]]
) -> tuple[list[tuple[Shape, Shape]], list[Shape], list[Shape]]:
    """Pairs the branches whose outlines are most alike. Also gives the lost and the extra ones."""
    candidates = [(one, other) for one in meant for other in arrived if one.type == other.type]
    candidates.sort(key=lambda pair: len(meant[pair[0]] ^ arrived[pair[1]]))
    pairs, taken = [], set[Shape]()
    for one, other in candidates:
        if one not in taken and other not in taken:
            pairs.append((one, other))
            taken |= {one, other}
    # A branch that only repeats another may be dropped or added freely.
    shared = set(meant.values()) & set(arrived.values())
    lost, extra = (
        [shape for shape, outline in side.items() if shape not in taken and outline not in shared]
        for side in (meant, arrived)
    )
    return pairs, lost, extra
