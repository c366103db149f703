"""An observation as a cassette holds it: a question, exchanges by role, and the facts given."""

from collections.abc import Callable, Mapping
from dataclasses import asdict, fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints

from conformance.core.scenario import Scenario
from conformance.core.tools import Json
from conformance.recordings import observations as kinds
from conformance.recordings.observations import Exchanges, Observation
from conformance.recordings.token_counts import TokenCounts

_QUESTIONS: Mapping[type[Observation], str] = {
    kinds.Skipped: "skipped",
    kinds.Refused: "taken",  # told from the next by its failures
    kinds.Taken: "taken",
    kinds.SometimesRefused: "sometimes-refused",
    kinds.TextCounted: "text-counted",
    kinds.SizeCounted: "size-counted",
    kinds.Shown: "shown",
    kinds.FeatureShown: "feature-shown",
    kinds.PassageShown: "passage-shown",
    kinds.ImageShown: "image-shown",
    kinds.KeywordShown: "keyword-shown",
    kinds.Withheld: "withheld",
    kinds.Gone: "gone",
    kinds.DeltaCounted: "delta-counted",
    kinds.SometimesLost: "sometimes-lost",
    kinds.PrefixKept: "prefix-kept",
    kinds.Forwarded: "forwarded",
    kinds.OrderKept: "order-kept",
    kinds.CallAsked: "called",
    kinds.ChoiceAsked: "choice-asked",
    kinds.Replied: "replied",
    kinds.Recalled: "recalled",
    kinds.AbsentAsked: "not-called",
    kinds.SavedRefused: "saved-refused",
    kinds.SavedShown: "saved-shown",
    kinds.SavedForwarded: "saved-forwarded",
    kinds.Timed: "timed",
}
_KINDS = {question: kind for kind, question in _QUESTIONS.items()}
_STORED_AS = {"fallback_mode": "fallback", "control_wanted": "control"}  # beside a role so named
_hints: Callable[[type], Json] = cache(get_type_hints)


def encode(seen: Observation) -> Json:
    """Its `exchanges` are `seen.roles`, which the caller numbers."""
    given = {
        _STORED_AS.get(each.name, each.name): _plain(value)
        for each in fields(seen)
        if each.name != "step" and _hints(type(seen))[each.name] not in (Exchanges, TokenCounts)
        if (value := getattr(seen, each.name)) not in (each.default, {})
    }
    stored = {"question": _QUESTIONS[type(seen)], "step": seen.step, "exchanges": seen.roles}
    return stored | ({"given": given} if given else {})


def decode(
    question: str, step: int, roles: Mapping[str, Exchanges], given: Mapping[str, Any]
) -> Observation:
    """Raises LookupError, TypeError, ValueError or UsageError for what no collector writes."""
    kind = kinds.Refused if question == "taken" and "failures" in roles else _KINDS[question]
    values: Json = {"step": step}
    for name, hint in _hints(kind).items():
        role = name.replace("_", "-")
        if hint is TokenCounts:
            prefix = "" if name == "counts" else f"{role}-"
            before, after = (roles.get(prefix + side, ()) for side in ("before", "after"))
            values[name] = TokenCounts(before, after)
        elif hint == Exchanges:
            values[name] = roles.get(role, ())
        elif (key := _STORED_AS.get(name, name)) in given:
            values[name] = _typed(hint, given[key])
    return kind(**values)


def _plain(value: Any) -> Any:
    if isinstance(value, Scenario):
        return value.to_json()
    return asdict(value) if isinstance(value, kinds.Wanted | kinds.Passage) else value


def _typed(hint: Any, value: Any) -> Any:
    """A stored JSON value as the type that its field declares."""
    origin, inner = get_origin(hint), get_args(hint)
    if origin is UnionType:
        return None if value is None else _typed(inner[0], value)
    if origin is tuple:
        return tuple(_typed(inner[0], each) for each in _checked(value, list | tuple))
    if origin is Mapping:
        return {key: _typed(inner[1], each) for key, each in _checked(value, dict).items()}
    if hint is Scenario:
        return Scenario.from_json(value)
    if isinstance(hint, type) and is_dataclass(hint):
        return hint(**{name: _typed(_hints(hint)[name], value[name]) for name in value})
    return _checked(value, hint) if hint in (int, str, bool) else hint(value)


def _checked(value: Any, kind: Any) -> Any:
    if not isinstance(value, kind):
        raise TypeError(f"{value!r} is no {kind}")
    return value
