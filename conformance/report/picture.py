"""A finding as a picture: the tools request by request, and the request with its block marked."""

import json
from collections.abc import Iterator
from dataclasses import dataclass

from conformance.core.history import mutate
from conformance.core.scenario import REQUESTS, Mutation
from conformance.core.tools import Tool, by_name, in_order
from conformance.dialects.parsed import Removal
from conformance.routes.route import Route
from conformance.verdict.results import Finding, Kind

_MOST_ROWS = 12
_LONGEST_LINE = 400


@dataclass(frozen=True)
class Timeline:
    steps: list[str]  # one for each request
    rows: dict[str, list[str]]  # for each tool: offered, added, changed, removed or absent
    omitted: int


def timeline(finding: Finding) -> Timeline:
    tools, sent = in_order(finding.scenario.tools), {}
    for number, step in enumerate(finding.scenario.steps, 1):
        if isinstance(step, Mutation):
            tools = mutate(tools, step)
        elif isinstance(step, REQUESTS):
            sent[f"{number}. {step}"] = by_name(tools)
    sets = list(sent.values())
    names = list(dict.fromkeys(name for tools in sets for name in tools))
    pairs = list(zip([*sets[:1], *sets], sets, strict=False))
    return Timeline(
        list(sent),
        {n: [_state(was.get(n), now.get(n)) for was, now in pairs] for n in names[:_MOST_ROWS]},
        len(names[_MOST_ROWS:]),
    )


def _state(before: Tool | None, now: Tool | None) -> str:
    if now is None:
        return "removed" if before else "absent"
    return "added" if before is None else "offered" if before == now else "changed"


def request_lines(finding: Finding, route: Route) -> Iterator[tuple[str, bool]]:
    """The body, a line for each field or list entry, with whether it is to blame."""
    body = route.without_secrets(finding.request).body if finding.request else None
    if not isinstance(body, dict):
        return
    blamed = _blamed(finding, route)
    for key, value in body.items():
        if not isinstance(value, list):
            yield _line(f"{key}: ", value), False
            continue
        yield f"{key}:", False
        for index, entry in enumerate(value):
            marked = f"{key}.{index}" in blamed
            if index < 3 or index >= len(value) - 5 or (marked and len(blamed) <= _MOST_ROWS):
                yield _line(f"  {index}: ", entry), marked
            elif index == 3:
                yield "  …", False


def _blamed(finding: Finding, route: Route) -> set[str]:
    """The entries that hold the change; failing that, the tools that the finding is about."""
    assert finding.request is not None
    reading = route.dialect.read(finding.request)
    breaches = (*reading.breaches, *reading.disputed)
    paths = [breach.path for breach in breaches if breach.rule == finding.rule]
    if finding.kind is Kind.UP_FRONT:
        paths += [f"tools.{n}" for n, t in enumerate(reading.tools) if t.name in reading.deferred]
    removals = [change for change in reading.changes if isinstance(change, Removal)]
    changes = (
        removals if "removed" in (finding.signature, *finding.circumstances) else reading.changes
    )
    paths = paths or [change.path for change in changes] or ["tools"]
    if "tools" in paths:
        paths += [f"tools.{index}" for index in range(len(reading.tools))]
    return {".".join(path.split(".")[:2]) for path in paths}


def _line(label: str, value: object) -> str:
    text = json.dumps(value, ensure_ascii=False)
    if len(text) > _LONGEST_LINE:
        text = f"{text[: _LONGEST_LINE // 2]} … {text[-_LONGEST_LINE // 4 :]}"
    return label + text
