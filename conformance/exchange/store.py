"""A route's evidence on disk: a manifest, and the cassettes that it lists.

Cassettes are named after their content and never overwritten, so replacing the manifest is the
one step that switches from the old evidence to the new. A crash on either side leaves one whole.
"""

import hashlib
import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from filelock import FileLock, Timeout

from conformance.core.causes import Cause, Undecidable
from conformance.core.errors import UsageError
from conformance.core.history import check_steps
from conformance.core.scenario import Scenario
from conformance.core.tools import Json
from conformance.files import documents
from conformance.files.validation import load_valid
from conformance.files.writing import scratch, write, writing
from conformance.routes.route import Route

FORMAT = 1
MANIFEST = "manifest.yaml"


@dataclass(frozen=True)
class Evidence:
    """Where answers came from, and when."""

    recorded_at: datetime
    stand_in: str | None = None
    traced: bool = False  # a real gateway, in front of the reference provider
    replayed: bool = False

    @property
    def source(self) -> str:
        return "stand-in" if self.stand_in else "endpoint"

    @property
    def timestamp(self) -> str:
        return self.recorded_at.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")

    @property
    def age_days(self) -> float:
        return (datetime.now(UTC) - self.recorded_at).total_seconds() / 86_400

    def __str__(self) -> str:
        source = "the endpoint"
        if self.stand_in:
            source = f"the {self.stand_in} stand-in, not the endpoint"
        elif self.traced:
            source = "the gateway, with the reference provider as its upstream"
        days = max(0, int(self.age_days))
        age = {0: "under a day", 1: "1 day"}.get(days, f"{days} days")
        when = f"recorded {self.timestamp[:10]}, {age} old" if self.replayed else "live"
        return f"{source} ({when})"


@dataclass(frozen=True)
class Manifest:
    evidence: Evidence
    route: Json  # the fingerprint of the route that it was made for
    checks: tuple[str, ...]  # those that the recording release had
    probes: Mapping[str, str | None]  # id to cassette; None for a probe that was not recorded
    scenarios: tuple[Scenario, ...]

    @property
    def base_url(self) -> str:
        """What the cassettes' URIs start with. They never name a host that was not called."""
        return "http://127.0.0.1" if self.evidence.stand_in else str(self.route["base_url"])


def read_manifest(folder: Path) -> Manifest:
    path = folder / MANIFEST
    if not path.exists():
        raise Undecidable(Cause.NO_RECORDING, f"{path} does not exist")
    try:
        document = load_valid(path, "manifest")
    except UsageError as error:
        raise Undecidable(Cause.DAMAGED, str(error)) from None
    if document["digest"] != _digest(document):  # or a lost line would quietly shorten the gate
        raise Undecidable(Cause.DAMAGED, f"{path}: its probes or scenarios have been edited.")
    try:
        scenarios = tuple(map(Scenario.from_json, document["scenarios"]))
        for scenario in scenarios:
            check_steps(scenario)
        date = datetime.fromisoformat(document["recorded_at"])
        date = date.replace(tzinfo=date.tzinfo or UTC)
    except (UsageError, LookupError, TypeError, ValueError, AttributeError) as error:
        raise Undecidable(Cause.DAMAGED, f"{path}: a bad date or scenario: {error}") from None
    route = document["route"]
    evidence = Evidence(date, document.get("stand_in"), route["trace"], replayed=True)
    return Manifest(evidence, route, tuple(document["checks"]), document["probes"], scenarios)


def cassette_name(probe_id: str, text: str) -> str:
    digest = hashlib.sha256(text.encode(errors="replace")).hexdigest()[:8]
    return f"{probe_id.replace('/', '.')}.{digest}.yaml"


def commit(folder: Path, manifest: Manifest, cassettes: Mapping[str, str]) -> None:
    """Writes new cassettes, switches to `manifest`, and prunes what it does not list."""
    for name, text in cassettes.items():
        write(folder / name, text)
    evidence = manifest.evidence
    document = {
        "version": FORMAT,
        "recorded_at": evidence.timestamp,
        "source": evidence.source,
        **({"stand_in": evidence.stand_in} if evidence.stand_in else {}),
        "route": manifest.route,
        "checks": list(manifest.checks),
        "probes": dict(manifest.probes),
        "scenarios": [scenario.to_json() for scenario in manifest.scenarios],
    }
    write(folder / MANIFEST, documents.dump({**document, "digest": _digest(document)}))
    for path in [*folder.glob("*.yaml"), *folder.glob(".*.partial")]:
        if path.name not in {MANIFEST, *manifest.probes.values()}:
            path.unlink()


def _digest(document: Json) -> str:
    listed = json.dumps([document[key] for key in ("checks", "probes", "scenarios")])
    return hashlib.sha256(listed.encode()).hexdigest()[:16]


@contextmanager
def recording_lock(route: Route) -> Iterator[Path]:
    """Keeps other recorders away from this route. Yields where its journal belongs."""
    folder = scratch(route.folder)
    lock = FileLock(folder / f"{route.name}.lock", timeout=0, thread_local=False)
    with writing(folder):
        try:
            lock.acquire()
        except Timeout:
            raise UsageError(f"Another process is recording {route.name}.") from None
    try:
        yield folder / f"{route.name}.journal"
    finally:
        lock.release()
