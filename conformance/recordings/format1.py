"""Reads the files of a format-1 recording: a manifest, and a cassette for each probe."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import reduce
from pathlib import Path

from conformance.core.errors import UsageError
from conformance.core.history import mutate
from conformance.core.scenario import Scenario
from conformance.core.tools import Json
from conformance.files import documents
from conformance.files.plain_yaml import load_strings
from conformance.recordings.cassette import Observations, name_ending, reading, stored_exchange
from conformance.recordings.lifting import Stored, lift
from conformance.recordings.observations import Observation
from conformance.routes.route import Route
from conformance.verdict.results import Probe

_ESTIMATE = "deliver.estimate"  # now part of `deliver.calibrate`
# Today any finding of these methods blocks other probes. Some did not, and go to a second probe.
_SECOND_PROBES = {"baseline": "accept", "deliver.calibrate": "deliver"}


def entries(document: Json) -> list[Json]:
    """A manifest's scenarios as format 2 lists them, each with today's probes."""
    ways = defaultdict[str, list[str]](list)
    for method, mode, name in (probe_id.split("/") for probe_id in document["probes"]):
        methods = [] if method == _ESTIMATE else [method, _SECOND_PROBES.get(method)]
        ways[name] += [f"{each}/{mode}" for each in methods if each]
    contents = {each["name"]: json.dumps(each) for each in document["scenarios"]}
    return [
        {"name": name, "cassette": None, "probes": " ".join(some), "content": contents[name]}
        for name, some in ways.items()
        if some
    ]


def observations(
    probes: Iterable[Probe], cassettes: Mapping[str, str | None], folder: Path, route: Route
) -> Observations:
    """`cassettes` are by the manifest's probe ids. A probe that never ran is left out."""

    def lifted(probe: Probe, name: str | None) -> tuple[list[Observation], list[Observation]]:
        if name is None:
            return lift(probe, [])
        with reading(folder / name):
            return lift(probe, _read(folder / name, route))

    found = {}
    for probe in (probe for probe in probes if probe.id in cassettes):
        if cassettes[probe.id] or _may_exceed_limits(probe, route):
            found[probe.id], apart = lifted(probe, cassettes[probe.id])
            if probe.method in _SECOND_PROBES:
                second = replace(probe, method=_SECOND_PROBES[probe.method])
                found[second.id] = apart or found[probe.id][:1]
            estimate = f"{_ESTIMATE}/unsupported/six-turns{'-streamed' * probe.scenario.stream}"
            if probe.method == "deliver.calibrate" and cassettes.get(estimate):
                found[probe.id] += lifted(replace(probe, method=_ESTIMATE), cassettes[estimate])[0]
        elif probe.method == "deliver" and _ends_without_tools(probe.scenario):
            found[probe.id] = []  # it had nothing to measure
    return found


def _ends_without_tools(scenario: Scenario) -> bool:
    return not reduce(mutate, scenario.mutations, scenario.tools)


def _may_exceed_limits(probe: Probe, route: Route) -> bool:
    """The manifest does not tell a probe that limits ruled out from one that `-k` left out."""
    text, limits = json.dumps(probe.scenario.to_json() | {"name": None}), route.limits
    turns = sum(getattr(step, "turns", 1) for step in probe.scenario.steps)
    names = re.findall(r'"(?:name|to)": "([^"]*)"', text)
    # All three are on the high side. `deliver` added tools and padding of its own.
    tools, characters = len(names), 2 * len(text) + 300 * turns
    if probe.check == "deliver":
        tools, characters = tools + 16, characters + 8000
    needs = [
        (tools, limits.tools),
        (characters // 3, limits.context_tokens),
        (max(map(len, names), default=0), route.name_length),
    ]
    return any(limit and needed > limit for needed, limit in needs)


def _read(path: Path, route: Route) -> list[Stored]:
    """The name ends in a hash of the content, which shows that no exchange is lost or edited."""
    document, readers = load_strings(path), (documents.read_bytes, _as_first_written)
    if not any(path.name.endswith(name_ending(read(path))) for read in readers):
        raise UsageError(f"{path}: it has been edited.")
    stored = []
    for pair, note in zip(document["interactions"], document["metadata"]["exchanges"], strict=True):
        exchange = stored_exchange(route.dialect, pair, note)
        exchange = replace(exchange, alterations=tuple(note.get("alterations", ())))
        stored.append(Stored(note["role"], exchange, route.dialect.read(exchange.request)))
    return stored


def _as_first_written(path: Path) -> bytes:
    """Undoes what git, an editor or a formatter did to the file."""
    return documents.dump(documents.load(path)).encode()
