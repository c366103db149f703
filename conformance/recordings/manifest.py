"""A recording's manifest: what it was made for and when, and a part for each scenario.

Cassettes are named after their content and never overwritten, so replacing the manifest is the
one step that switches from the old evidence to the new. A crash on either side leaves one whole.
"""

import hashlib
import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from pathlib import Path
from unicodedata import normalize

from conformance.core.causes import Cause, Undecidable
from conformance.core.errors import UsageError
from conformance.core.modes import Mode
from conformance.core.scenario import Scenario
from conformance.core.tools import Json
from conformance.dialects.wire import dig
from conformance.files import documents
from conformance.files.validation import validate
from conformance.files.writing import write
from conformance.recordings import format1
from conformance.recordings.cassette import Observations, cassette_text, name_ending, read_cassette
from conformance.routes.route import Route
from conformance.verdict.evidence import Evidence
from conformance.verdict.results import Frequency, Probe
from conformance.verdict.waivers import Tolerated

FORMAT = 3  # format 2, with more questions
MANIFEST = "manifest.yaml"
_CASSETTE = re.compile(r".+\.[0-9a-f]{8}\.yaml")


class LaterRelease(Undecidable):
    """A later release made this recording. It must be neither judged nor overwritten."""


@dataclass(frozen=True)
class RecordedScenario:
    """The probes of one scenario."""

    probes: tuple[Probe, ...]
    cassette: str | None  # None if none of them has run
    confirmed_at: datetime  # when the route last gave these answers

    @property
    def scenario(self) -> Scenario:
        return self.probes[0].scenario


@dataclass(frozen=True)
class Manifest:
    evidence: Evidence  # as old as its oldest part
    made_for: Json  # the route's fingerprint
    methods: tuple[str, ...]  # those that the recording release had
    parts: Mapping[str, RecordedScenario]  # by the scenario's name
    format_1: Mapping[str, str | None] = field(default_factory=dict)  # its cassettes, by probe
    tolerated: Tolerated | None = None  # what loose waivers covered when it replaced another

    @property
    def probes(self) -> tuple[Probe, ...]:
        return tuple(probe for part in self.parts.values() for probe in part.probes)

    def as_stored(self, scenario: Scenario) -> Scenario:
        """Its stored copy, if the names differ only in how a file system wrote their accents."""
        stored = (part.scenario for part in self.parts.values())
        twins = (s for s in stored if _letters(s.name) == _letters(scenario.name))
        twin = next((each for each in twins if each.digest == scenario.digest), scenario)
        return scenario if scenario.name in self.parts else twin

    def observations(self, scenario: str, folder: Path, route: Route) -> Observations:
        """Raises Undecidable if a cassette is missing or damaged."""
        part = self.parts[scenario]
        if self.format_1:
            return format1.observations(part.probes, self.format_1, folder, route)
        return read_cassette(_find(folder, part.cassette), route.dialect) if part.cassette else {}

    def need_same(self, route: Route) -> None:
        """Format 1 does not store `limits`, so it cannot be voided by them."""
        changed = route.changed_since(self.made_for)
        if changed := [key for key in changed if not (self.format_1 and key == "limits")]:
            problem = f"{', '.join(changed)} changed since the recording"
            raise Undecidable(Cause.NO_RECORDING, problem)


def _letters(name: str) -> str:
    """Earlier releases wrote a hyphen for an accent that was a character of its own."""
    return "".join(each for each in normalize("NFD", name) if each.isalnum())


def _find(folder: Path, name: str) -> Path:
    """git and macOS may compose or decompose the accents in a file's name."""
    spellings = (folder / each for each in (name, normalize("NFC", name), normalize("NFD", name)))
    return next(filter(Path.exists, spellings), folder / name)


def read_manifest(folder: Path) -> Manifest:
    """Raises Undecidable."""
    path = folder / MANIFEST
    if not path.exists():
        raise Undecidable(Cause.NO_RECORDING, f"{path} does not exist")
    try:
        document = documents.load(path)
        version = dig(document, "version")
        if type(version) is int and version > FORMAT:
            raise LaterRelease(Cause.DAMAGED, f"{path} is of format {version}: upgrade to read it")
        validate(document, "manifest-1" if version == 1 else "manifest", path)
    except UsageError as error:
        raise Undecidable(Cause.DAMAGED, str(error)) from None
    if document["digest"] != _digest(document):  # or a lost line would quietly shorten the gate
        raise Undecidable(Cause.DAMAGED, f"{path}: its probes or scenarios have been edited.")
    try:
        entries = format1.entries(document) if version == 1 else document["scenarios"]
        parts = [_part(entry, document["recorded_at"]) for entry in entries]
    except (UsageError, LookupError, TypeError, ValueError, AttributeError, OverflowError) as error:
        raise Undecidable(Cause.DAMAGED, f"{path}: a bad date or scenario: {error}") from None
    made_for, stand_in = document["route"], document.get("stand_in")
    dated = (Evidence(p.confirmed_at, stand_in, made_for["trace"], True, version) for p in parts)
    evidence = min(dated, key=lambda each: (not each.is_misdated, each.recorded_at))
    if version == 1:
        methods = tuple(document["checks"])
        return Manifest(evidence, made_for, methods, _by_name(parts), document["probes"])
    rates = document.get("tolerated")
    tolerated = rates and {fault: rate and Frequency.parse(rate) for fault, rate in rates.items()}
    methods = tuple(document["methods"])
    return Manifest(evidence, made_for, methods, _by_name(parts), tolerated=tolerated)


def _part(entry: Json, recorded_at: str) -> RecordedScenario:
    scenario = replace(Scenario.from_json(json.loads(entry["content"])), name=entry["name"])
    ways = (way.split("/") for way in entry["probes"].split())
    date = datetime.fromisoformat(entry.get("confirmed_at", recorded_at))
    probes = tuple(Probe(method, Mode(mode), scenario) for method, mode in ways)
    return RecordedScenario(
        probes, entry["cassette"], date.replace(tzinfo=date.tzinfo or UTC).astimezone(UTC)
    )


def _by_name(parts: Iterable[RecordedScenario]) -> dict[str, RecordedScenario]:
    return {part.scenario.name: part for part in parts}


def base_url(evidence: Evidence, route: Route) -> str:
    """What cassettes' URIs start with. They never name a host that was not called."""
    return "http://127.0.0.1" if evidence.stand_in else route.public_url.partition("?")[0]


def cassette_name(scenario: Scenario, text: str) -> str:
    return scenario.name + name_ending(text.encode(errors="replace"))


def new_part(
    probes: Iterable[Probe], seen: Observations, evidence: Evidence, route: Route
) -> tuple[RecordedScenario, dict[str, str]]:
    """A part for the probes of one scenario, and its cassette's text by its file name."""
    part = RecordedScenario(tuple(probes), None, evidence.recorded_at)
    observations = {probe.id: seen[probe.id] for probe in part.probes if probe.id in seen}
    if not observations:
        return part, {}
    text = cassette_text(observations, base_url(evidence, route))
    name = cassette_name(part.scenario, text)
    return replace(part, cassette=name), {name: text}


def commit(folder: Path, manifest: Manifest, cassettes: Mapping[str, str]) -> None:
    """Writes new cassettes, switches to `manifest`, and deletes our cassettes that it lacks."""
    for name, text in cassettes.items():
        if len(text.encode(errors="replace")) > documents.MAX_BYTES:
            limit = f"the limit of {documents.MAX_BYTES >> 20} MB"
            raise UsageError(f"{folder / name} would be over {limit}. Split its tools into files.")
    for name, text in cassettes.items():
        write(folder / name, text)
    evidence = manifest.evidence
    document = {
        "version": FORMAT,
        "recorded_at": evidence.timestamp,
        "source": evidence.source,
        **({"stand_in": evidence.stand_in} if evidence.stand_in else {}),
        "route": {key: value for key, value in manifest.made_for.items() if value is not None},
        "methods": list(manifest.methods),
        "scenarios": [_entry(part, evidence) for part in manifest.parts.values()],
    }
    earlier = documents.read_bytes(folder / MANIFEST) if (folder / MANIFEST).is_file() else b""
    if (rates := manifest.tolerated) is not None:
        document["tolerated"] = {fault: rate and str(rate) for fault, rate in rates.items()}
    write(folder / MANIFEST, documents.dump({**document, "digest": _digest(document)}))
    listed = {normalize("NFC", part.cassette or "") for part in manifest.parts.values()}
    for path in list(folder.iterdir()):
        if normalize("NFC", path.name) not in listed and _is_ours(path, earlier):
            path.unlink()


def _is_ours(path: Path, earlier_manifest: bytes) -> bool:
    """A cassette that the earlier manifest listed, or that a killed recorder left behind."""
    name = normalize("NFC", path.name)
    if unfinished := re.fullmatch(r"\.(.+)\.partial", name):
        return bool(_CASSETTE.fullmatch(unfinished[1]))
    if not (_CASSETTE.fullmatch(name) and path.is_file()):
        return False
    listed = name.encode() in earlier_manifest.split()
    return listed or name.endswith(name_ending(path.read_bytes()))


def _entry(part: RecordedScenario, evidence: Evidence) -> Json:
    content = {key: value for key, value in part.scenario.to_json().items() if key != "name"}
    date = replace(evidence, recorded_at=part.confirmed_at).timestamp
    return {
        "name": part.scenario.name,
        # Left out where it is the manifest's own, so that an unchanged route changes one line.
        **({"confirmed_at": date} if date != evidence.timestamp else {}),
        "cassette": part.cassette,
        "probes": " ".join(f"{probe.method}/{probe.mode}" for probe in part.probes),
        "content": json.dumps(content, ensure_ascii=False, separators=(",", ":")),
    }


def _digest(document: Json) -> str:
    if document["version"] == 1:
        listed = [document[key] for key in ("checks", "probes", "scenarios")]
    else:
        keys = ("name", "cassette", "probes", "content")
        entries = [[entry[key] for key in keys] for entry in document["scenarios"]]
        listed = [document["methods"], entries]
    return hashlib.sha256(json.dumps(listed).encode()).hexdigest()[:16]
