"""Recording, drift, and evidence that survives whatever interrupts a recorder."""

import errno
import os
import random
import re
import signal
import subprocess
import sys
from contextlib import ExitStack
from itertools import count

import pytest
from support import gateway, refusal, snapshot, with_usage, write_routes

from conformance import UsageError, check_route, load_routes
from conformance.checks import methods
from conformance.cli import main
from conformance.exchange import client
from conformance.exchange.store import recording_lock
from conformance.files import documents
from conformance.provider.reference import Provider
from conformance.runner.gate import Options
from conformance.runner.live import Live


class Switchable:
    """A route whose behaviour a test changes between recordings."""

    def __init__(self, folder, capsys):
        self.folder, self.capsys = folder, capsys
        self.provider = self.handler = Provider(capture=True)
        self.evidence = folder / "cassettes/gw"
        self.manifest = self.evidence / "manifest.yaml"

    def record(self, *args):
        code = main(["record", "--examples=2", *args])
        return code, "".join(self.capsys.readouterr())

    def replay(self, **options):
        return check_route(load_routes()["gw"], **options)

    def causes(self, **options):
        return [each["cause"] for each in self.replay(**options)["undecided"]]

    def edit(self, pattern, old, new):
        [path] = self.evidence.glob(pattern)
        text = path.read_text()
        assert re.search(old, text)
        path.write_text(re.sub(old, new, text, count=1))
        return path

    def backdate(self):
        self.edit("manifest.yaml", "recorded_at: .*", "recorded_at: '2020-01-01T00:00:00Z'")


@pytest.fixture
def gw(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(client, "FIRST_WAIT", 0)
    write_routes(tmp_path)
    route = Switchable(tmp_path, capsys)
    with gateway(lambda request: route.handler(request), monkeypatch):
        assert route.record()[0] == 0
        yield route


def headings(summary):
    return re.findall(r"^## `gw`: (.*)|^### (.*)", summary, re.MULTILINE)


def test_a_fault_is_one_regression_and_its_end_one_fix(gw):
    gw.provider.faults = ("additions-refused",)
    code, summary = gw.record("--summary=drift.md")
    assert (code, headings(summary)) == (1, [("regressed", ""), ("", "refused in addition-only")])
    assert (gw.folder / "drift.md").read_text() == summary
    [finding] = gw.replay()["findings"]
    assert finding["scenario"]["name"].startswith("minimal-")

    gw.provider.faults = ("additions-refused-opaquely",)
    code, summary = gw.record()
    assert (code, headings(summary)) == (0, [("refused for another reason", "")])

    gw.provider.faults = ()
    with ExitStack() as stack:
        first = Live(load_routes()["gw"], Options(live=True), stack).probes[0]
    assert first.scenario.name == finding["scenario"]["name"]
    code, summary = gw.record()
    assert (code, headings(summary)) == (0, [("fixed", "")])
    assert gw.replay()["verdict"] == "conforms"


@pytest.mark.parametrize("faults", [(), ("additions-dropped",), ("additions-refused-sometimes",)])
def test_without_drift_only_the_date_changes(gw, faults):
    gw.provider.faults = faults
    gw.record()
    gw.backdate()
    before = snapshot(gw.evidence)
    (gw.evidence / "orphan.yaml").write_text("")
    code, summary = gw.record()
    assert (code, "| unchanged |" in summary) == (0, True)
    assert snapshot(gw.evidence) != before
    gw.backdate()
    assert snapshot(gw.evidence) == before


def test_old_evidence_expires_and_is_due(gw):
    write_routes(gw.folder, max_age_days=30)
    assert (gw.causes(), gw.record("--due")) == ([], (0, "No route is due.\n"))
    gw.backdate()
    assert gw.causes() == ["expired"]
    assert "| unchanged |" in gw.record("--due")[1]
    assert gw.causes() == []


def test_replay_matches_bytes_and_headers_and_needs_no_environment(gw, monkeypatch):
    monkeypatch.delenv("GW")
    assert gw.causes(strict=True) == []
    for old, new in [
        ("Turn 2", "Turn 3"),
        (r" +anthropic-beta:\n.*\n", ""),
        ("/v1/messages", "/v2/messages"),
    ]:
        original = snapshot(gw.evidence)
        path = gw.edit("accept.addition-only.add-one.*", old, new)
        assert gw.causes() == ["no-recording"]
        path.write_bytes(original[path.name])
    path.unlink()
    assert gw.causes() == ["no-recording"]


def test_a_changed_route_voids_its_recording(gw):
    changes = {
        "model": "other",
        "base_url": "${OTHER}",
        "dialect": "openai-chat",
        "tool_update": "in-history",
        "headers": {"x-a": "b"},
        "extra_body": {"a": 1},
    }
    for key, value in changes.items():
        write_routes(gw.folder, **{key: value})
        [undecided] = gw.replay()["undecided"]
        assert (undecided["cause"], key in undecided["detail"]) == ("no-recording", True)
    write_routes(gw.folder, timeout=5, concurrency=1, api_key_env="OTHER")
    assert gw.causes() == []


def test_a_damaged_file_is_named_once(gw):
    damage = [
        ("baseline.*no-change.*", "^", "<<<<<<< HEAD\n"),
        ("baseline.*no-change.*", r"(?s)  response:.*", ""),
        ("baseline.*no-change.*", "code: 200", "code: 503"),
        ("baseline.*no-change.*", "method: POST", "method: !!python/object/apply:os.getcwd []"),
        ("manifest.yaml", r"  accept/addition-only/add-one: .*\n", ""),
        ("manifest.yaml", r"add-one: accept", "add-one: ../accept"),
        ("manifest.yaml", "version: 1", "version: 2"),
        ("manifest.yaml", "recorded_at: .*", "recorded_at: soon"),
    ]
    original = snapshot(gw.evidence)
    for edit in damage:
        path = gw.edit(*edit)
        [undecided] = gw.replay()["undecided"]
        assert (undecided["cause"], path.name in undecided["detail"]) == ("damaged", True)
        path.write_bytes(original[path.name])


def test_a_check_added_later_is_skipped_unless_strict(gw, monkeypatch):
    monkeypatch.setitem(methods.METHODS, "deliver.later", methods.METHODS["deliver.calibrate"])
    route = gw.replay()
    assert (route["passed"], route["skipped"][0]["reason"]) == (True, "not-recorded")
    assert gw.causes(strict=True) == ["not-recorded"]


def test_no_usage_is_recorded_and_can_be_known(gw):
    gw.handler = with_usage(gw.provider, lambda *_: None)
    assert gw.record()[0] == 1
    assert (gw.causes(), gw.replay()["passed"]) == (["no-usage"], False)
    write_routes(gw.folder, known_failures=[{"cause": "no-usage", "reason": "It has none."}])
    assert gw.replay()["passed"]


def test_after_an_outage_the_evidence_stays_and_answers_are_reused(gw):
    before, served = snapshot(gw.evidence), count()
    gw.provider.received.clear()
    gw.handler = lambda r: gw.provider(r) if next(served) < 100 else refusal("Down.", 503)
    code, summary = gw.record()
    assert (code, "not recorded" in summary, snapshot(gw.evidence)) == (1, True, before)
    gw.handler = gw.provider
    assert gw.record()[0] == 0
    keys = [each.request.key for each in gw.provider.received]
    assert len(set(keys)) == len(keys) > 100


@pytest.mark.parametrize("room", [0, 10, 80])
def test_a_full_disk_loses_nothing(gw, monkeypatch, room):
    gw.provider.faults, written = ("additions-refused",), count()

    def fsync(_):
        if next(written) >= room:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", fsync)
    code, summary = gw.record()
    full = "No space left" in summary
    assert (code, full) == (1, room < 80)
    assert gw.replay()["verdict"] == ("conforms" if full else "violates")


def test_one_routes_trouble_does_not_stop_the_others(gw):
    document = documents.load(gw.folder / "routes.yaml")
    route = document["routes"]["gw"]
    others = {
        "down": route | {"base_url": "${GW}/v1/messages/x"},
        "keyless": route | {"api_key_env": "UNSET"},
    }
    gw.handler = lambda r: refusal("Down.", 503) if "/x/" in r.path else gw.provider(r)
    (gw.folder / "routes.yaml").write_text(documents.dump({"routes": others | {"gw": route}}))
    code, summary = gw.record()
    assert (code, re.findall(r"\| `(\w+)` \| ([\w ]+) \|", summary)) == (
        4,
        [("down", "not recorded"), ("keyless", "not recorded"), ("gw", "unchanged")],
    )


def test_a_second_recorder_is_turned_away(gw):
    with recording_lock(load_routes()["gw"]):
        assert "Another process is recording gw" in gw.record()[1]


def test_a_stand_in_never_replaces_an_endpoint(gw):
    write_routes(gw.folder, stand_in="reference")
    before = snapshot(gw.evidence)
    code, summary = gw.record("--stand-in")
    assert (code, "does not replace" in summary, snapshot(gw.evidence)) == (4, True, before)


def record_part(word):
    with ExitStack() as stack:
        live = Live(load_routes()["gw"], Options(live=True, record=True, examples=2), stack)
        live.prepare([probe for probe in live.probes if word in probe.id], lambda: None)


def test_a_narrowed_recording_deletes_nothing(gw):
    gw.backdate()
    before = snapshot(gw.evidence).keys()
    gw.provider.faults = ("long-names-refused",)
    record_part("accept/addition-only/long-name")
    [replaced] = before - snapshot(gw.evidence).keys()
    assert "long-name" in replaced
    route = gw.replay()
    assert (len(route["findings"]), route["undecided"]) == (1, [])
    assert route["evidence"]["recorded_at"].startswith("2020")

    write_routes(gw.folder, model="other")
    with pytest.raises(UsageError, match="Record all of it"):
        record_part("add-one")


def test_a_narrowed_first_recording_does_not_pass(gw):
    gw.manifest.unlink()
    record_part("add-one")
    assert gw.causes() == ["no-recording"]


# Signals its own process at the nth operation that touches a file or the network.
KILLER = """
import os, sys
from conformance.cli import main, record

left, signal = int(sys.argv[1]), int(sys.argv[2])
events = sys.argv[3].split()

def hook(event, args):
    global left
    if event in events and ("cassettes" in str(args[0]) or ".journal" in str(args[0])):
        left -= 1
        if left == 0:
            os.kill(os.getpid(), signal)

sys.addaudithook(hook)
sys.exit(main(["record", "--examples=2"]))
"""


def test_killing_the_recorder_leaves_whole_evidence(gw):
    chance = random.Random(0)
    # While probing, while writing cassettes, around the manifest's switch, and while pruning.
    phases = [("open", 250), ("os.rename", 50), ("os.remove", 90), ("os.remove", 90)]
    killed, verdicts = 0, set()
    for round_ in range(30):
        conforming = gw.replay()["verdict"] == "conforms"
        gw.provider.faults = ("additions-refused",) if conforming else ()
        events, most = phases[round_ % 4]
        sent = signal.SIGINT if round_ % 5 == 4 else signal.SIGKILL
        command = [
            sys.executable,
            "-c",
            KILLER,
            str(chance.randint(1, most)),
            str(int(sent)),
            events,
        ]
        done = subprocess.run(command, capture_output=True, text=True)
        route = gw.replay()
        assert (route["undecided"], route["probes"]["run"] > 80, "Traceback" in done.stderr) == (
            [],
            True,
            False,
        )
        verdicts.add(route["verdict"])
        (gw.folder / ".conformance/gw.journal").unlink(missing_ok=True)  # the faults will change
        killed += done.returncode == -signal.SIGKILL
        if killed == 20:
            break
    assert (killed, verdicts) == (20, {"conforms", "violates"})
