"""Judges a format-1 recording, as release 0.1 wrote it, from its stored exchanges alone.

A cassette holds one probe's exchanges in the order first asked, each of them once, and does not
say which belong together. So each is recognised by what it says: "Turn 3." names its step, and a
padded description names the tool that it measures. Every threshold, name and sentence here is
that release's, and must not follow today's checks: fault ids and waivers rest on them.
"""

from dataclasses import replace
from pathlib import Path

from conformance.core.causes import Cause, Undecidable
from conformance.core.tools import Json
from conformance.dialects.dialect import Dialect
from conformance.dialects.wire import Request, Response
from conformance.recordings.format1.case import Case, Found, Refused
from conformance.recordings.format1.files import (
    MANIFEST,
    cassette_path,
    read_cassette,
    read_manifest,
)
from conformance.recordings.format1.methods import METHODS
from conformance.recordings.format1.refusals import explain_refusal
from conformance.routes.route import Route
from conformance.verdict.results import Kind, Probe, Result, Skip, SkipReason, Undecided


class Recording:
    def __init__(self, folder: Path, document: Json, route: Route) -> None:
        self.recorded_at, probes = read_manifest(folder, document)
        self.stand_in: str | None = document.get("stand_in")
        self.made_for: Json = document["route"]
        self.checks: tuple[str, ...] = tuple(document["checks"])
        self.probes = tuple(probe for probe in probes if probe.method != "cache")
        self._folder, self._document, self._route = folder, document, route
        self._results: dict[str, Result] = {}

    def result(self, probe: Probe) -> Result:
        if probe.id not in self._results:
            self._results[probe.id] = self._blocked(probe) or self._judged(probe)
        return self._results[probe.id]

    def _blocked(self, probe: Probe) -> Result | None:
        alike = [each for each in self.probes if each.scenario.stream == probe.scenario.stream]
        for method in METHODS[probe.method][1]:
            for needed in map(self.result, [each for each in alike if each.method == method][:1]):
                if needed.undecided:
                    return Result(probe, undecided=needed.undecided)
                failed = needed.skips or any(f.kind is not Kind.STALE for f in needed.findings)
                if failed and needed.probe.check == probe.check:
                    skip = Skip(
                        probe.check, SkipReason.UNPROVABLE, f"{needed.probe.id} did not pass"
                    )
                    return Result(probe, skips=(skip,))
        return None

    def _judged(self, probe: Probe) -> Result:
        path = cassette_path(self._folder, self._document, probe.id)
        case, result = Case(self._route, probe, path), Result(probe)
        try:
            if not case.open(self._document):
                return Result(probe, skips=tuple(case.skips))
            result = _judge(case)
        except Undecidable as reason:
            result = replace(result, undecided=Undecided(probe.check, reason.cause, reason.detail))
        asked = frozenset((each.request.key, each.attempt) for each in case.stored)
        return replace(result, skips=tuple(dict.fromkeys(case.skips)), exchanges=asked)


def read(folder: Path, document: Json, route: Route) -> Recording:
    """`document` is the folder's manifest. Raises Undecidable if that is damaged."""
    return Recording(folder, document, route)


def timed_exchanges(
    folder: Path, document: Json, dialect: Dialect
) -> list[tuple[str, Request, Response, float]]:
    """A cache measurement's exchanges, in order: the role, request, response and seconds."""
    for probe in read_manifest(folder, document)[1]:
        if probe.method == "cache":
            stored = read_cassette(cassette_path(folder, document, probe.id), document, dialect)
            return [(each.role, each.request, each.response, each.seconds) for each in stored]
    raise Undecidable(Cause.DAMAGED, f"{folder / MANIFEST} describes no measurement")


def _judge(case: Case) -> Result:
    try:
        return METHODS[case.probe.method][0](case) or Result(case.probe)
    except Found as found:
        return Result(case.probe, findings=found.args)
    except Refused as refused:
        return Result(case.probe, findings=tuple(explain_refusal(case, *refused.args)))
