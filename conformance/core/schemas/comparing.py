"""Whether a schema that was passed on still tells a model what the original did.

Routes and adapters rewrite schemas in harmless ways: they inline `$ref`s, strip bounds and titles,
or make every property required and nullable. So shapes are compared, and null is left out.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from conformance.core.schemas.features import Feature
from conformance.core.schemas.shapes import Shape, Shapes
from conformance.core.schemas.syntax import UNIONS, as_mapping

_OUTLINE_PARTS = 50  # how much of a union's branch is read to find its counterpart


@dataclass(frozen=True)
class Difference:
    feature: Feature  # the outermost construct that was lost
    what: str  # missing, extra, dangling, type, required, values or description
    path: str  # of the argument, such as `edits[].old`; empty for the schema as a whole
    wanted: Any = field(default=None, hash=False)
    sent: Any = field(default=None, hash=False)


def differences(wanted: Any, sent: Any) -> list[Difference]:
    """What a model needs of the schema `wanted` that `sent` lacks or has wrong, outermost first."""
    return list(_Comparison(wanted, sent).run())


@dataclass(frozen=True)
class _Place:
    """The same argument in both schemas."""

    wanted: Any
    sent: Any
    path: str
    feature: Feature

    def differs(self, what: str, feature: Feature | None = None) -> Difference:
        return Difference(feature or self.feature, what, self.path, self.wanted, self.sent)


class _Comparison:
    """Visits each pair of subschemas once, from a queue, so recursion and depth cost nothing."""

    def __init__(self, wanted: Any, sent: Any) -> None:
        self._wanted, self._sent = Shapes(wanted), Shapes(sent)
        self._waiting = deque([_Place(wanted, sent, "", Feature.PROPERTY)])

    def run(self) -> Iterator[Difference]:
        seen = set[tuple[int, int]]()
        while self._waiting:
            place = self._waiting.popleft()
            if (pair := (id(place.wanted), id(place.sent))) not in seen:
                seen.add(pair)
                yield from self._compare(place)

    def _compare(self, place: _Place) -> Iterator[Difference]:
        wanted, sent = _not_null(self._wanted, place.wanted), _not_null(self._sent, place.sent)
        if any(s.dangling for s in sent) and not any(s.dangling for s in wanted):
            yield place.differs("dangling", Feature.REF)
        elif len(wanted) == len(sent) == 1:
            yield from self._compare_shapes(place, wanted[0], sent[0])
        elif any(shape.type for shape in wanted):
            yield from self._compare_unions(place, wanted, sent)

    def _compare_unions(
        self, place: _Place, wanted: Sequence[Shape], sent: Sequence[Shape]
    ) -> Iterator[Difference]:
        pairs, lost, extra = _paired(
            {shape: _outline(shape, self._wanted) for shape in wanted},
            {shape: _outline(shape, self._sent) for shape in sent},
        )
        if lost:
            yield place.differs("missing", _why_lost(place, lost, sent))
        elif extra:
            yield place.differs("extra", Feature.UNION)
        for one, other in pairs:
            yield from self._compare_shapes(place, one, other)

    def _compare_shapes(self, place: _Place, wanted: Shape, sent: Shape) -> Iterator[Difference]:
        if construct := _vanished(place, wanted, sent):
            yield place.differs("missing", construct)
        elif _values(wanted) != _values(sent) and not _retyped(wanted, sent):
            feature = Feature.UNION if _lost_union(place) else Feature.ENUM
            yield Difference(feature, "values", place.path, wanted.values, sent.values)
        elif wanted.type not in (None, sent.type) and (place.path or sent.type):
            yield Difference(place.feature, "type", place.path, wanted.type, sent.type)
        else:
            yield from self._compare_properties(place, wanted, sent)
            yield from self._compare_contents(place, wanted, sent)

    def _compare_contents(self, place: _Place, wanted: Shape, sent: Shape) -> Iterator[Difference]:
        """What an array or a map holds."""
        items = _Place(wanted.items, sent.items, f"{place.path}[]", Feature.ITEMS)
        if wanted.items and not (sent.items or "items" in sent.keywords):
            yield items.differs("missing")
        elif wanted.items:
            self._waiting.append(items)
        # Strict modes drop the schema of a map's values, so only a change to it counts.
        ours, theirs = (as_mapping(s.keywords.get("additionalProperties")) for s in (wanted, sent))
        if ours and theirs:
            self._waiting.append(_Place(ours, theirs, f"{place.path}.*", Feature.NESTED))

    def _compare_properties(
        self, place: _Place, wanted: Shape, sent: Shape
    ) -> Iterator[Difference]:
        feature = Feature.NESTED if place.path else Feature.PROPERTY
        now_optional = set(wanted.required) - set(sent.required)
        for name in {**wanted.properties, **sent.properties}:
            path = f"{place.path}.{name}" if place.path else str(name) or '""'
            inner = _Place(wanted.properties.get(name), sent.properties.get(name), path, feature)
            if name not in sent.properties:
                yield inner.differs("missing")
            elif name not in wanted.properties:
                yield inner.differs("extra")
            else:
                if name in now_optional:
                    yield Difference(feature, "required", path, True, False)
                yield from self._compare_descriptions(inner)
                self._waiting.append(inner)

    def _compare_descriptions(self, place: _Place) -> Iterator[Difference]:
        wanted, sent = _not_null(self._wanted, place.wanted), _not_null(self._sent, place.sent)
        text = _description(place.wanted)
        if not text and len(wanted) == 1 and not _vanished(place, wanted[0], sent[0]):
            text = _description(wanted[0].keywords)  # it may stand behind a `$ref`, or in a branch
        found = [_description(place.sent), *(_description(shape.keywords) for shape in sent)]
        # A construct that took the description along with it is reported in its place.
        emptied = not sent[0].type and _vanished(place, wanted[0], sent[0])
        if not emptied and not any(text in other for other in found):
            yield Difference(place.feature, "description", place.path, text, max(found, key=len))


def _not_null(shapes: Shapes, schema: Any) -> Sequence[Shape]:
    found = shapes.of(schema)
    return [shape for shape in found if shape.type != "null"] or found or [Shape({})]


def _values(shape: Shape) -> frozenset[str]:
    """Comparable as JSON compares: 1 is 1.0, but not true."""
    whole = (int(v) if isinstance(v, float) and v.is_integer() else v for v in shape.values)
    return frozenset(repr(value) for value in whole if value is not None)


def _retyped(wanted: Shape, sent: Shape) -> bool:
    """Whether it is the type that changed, and not just the list of values."""
    types = {wanted.type, sent.type} - {None}
    return len(types) > 1 and types != {"integer", "number"} and not (wanted.values and sent.values)


def _description(schema: Any) -> str:
    text = as_mapping(schema).get("description")
    return " ".join(text.split()) if isinstance(text, str) else ""


def _lost_union(place: _Place) -> bool:
    wanted, sent = as_mapping(place.wanted), as_mapping(place.sent)
    return any(k in wanted for k in UNIONS) and not any(k in sent for k in (*UNIONS, "enum"))


def _vanished(place: _Place, wanted: Shape, sent: Shape) -> Feature | None:
    """The union or `$ref` whose deletion would explain that `sent` is empty."""
    if wanted.type and not sent.type and _lost_union(place):
        return Feature.UNION
    empty = (wanted.properties and not sent.properties) or (wanted.type and not sent.type)
    return Feature.REF if empty and wanted.referred and not sent.referred else None


def _why_lost(place: _Place, lost: Sequence[Shape], sent: Sequence[Shape]) -> Feature:
    """Which construct's deletion would explain that some of several shapes did not arrive."""
    if not _lost_union(place):
        hollow = any(s.type in (None, "object") and not (s.referred or s.properties) for s in sent)
        if hollow and any(shape.referred for shape in lost):
            return Feature.REF
        if "enum" in as_mapping(place.wanted):  # its values are of several types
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
    wanted: dict[Shape, frozenset[Any]], sent: dict[Shape, frozenset[Any]]
) -> tuple[list[tuple[Shape, Shape]], list[Shape], list[Shape]]:
    """Pairs the branches whose outlines are most alike. Also gives the lost and the extra ones."""
    candidates = [(one, other) for one in wanted for other in sent if one.type == other.type]
    candidates.sort(key=lambda pair: len(wanted[pair[0]] ^ sent[pair[1]]))
    pairs, taken = [], set[Shape]()
    for one, other in candidates:
        if one not in taken and other not in taken:
            pairs.append((one, other))
            taken |= {one, other}
    # A branch that only repeats another may be dropped or added freely.
    shared = set(wanted.values()) & set(sent.values())
    lost, extra = (
        [shape for shape, outline in side.items() if shape not in taken and outline not in shared]
        for side in (wanted, sent)
    )
    return pairs, lost, extra
