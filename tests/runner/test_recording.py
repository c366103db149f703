"""Recording, drift, and evidence that survives whatever interrupts a recorder."""

import errno
import os
import random
import re
import shutil
import signal
import subprocess
import sys
from contextlib import ExitStack
from dataclasses import replace
from itertools import count
from unicodedata import normalize

import httpx
import pytest
import vcr
from support import ROOT, FakeClock, gateway, refusal, snapshot, with_usage, write_routes

from conformance import UsageError, check_route, load_routes
from conformance.checks import methods
from conformance.cli import main
from conformance.core import history, projector
from conformance.dialects.messages import encode
from conformance.files import documents
from conformance.provider.reference import Provider
from conformance.recordings.cassette import name_ending
from conformance.recordings.lock import recording_lock
from conformance.recordings.manifest import FORMAT
from conformance.routes.route import Route
from conformance.runner.gate import Gate, Options
from conformance.runner.live import Live
from conformance.runner.replay import Replay
from conformance.transport.http import Http


class Switchable:
    """A route whose behaviour a test changes between recordings."""

    def __init__(self, folder, capsys):
        self.folder, self.capsys = folder, capsys
        self.provider = self.handler = Provider(capture=True)
        self.seeds = count(2)
        self.evidence = folder / "cassettes/gw"
        self.manifest = self.evidence / "manifest.yaml"

    def skip_the_network_and_the_disks_flush(self, monkeypatch):
        """Together they take most of a recording's time, and other tests cover both."""

        def post(http, request):
            return self.handler(replace(request, path=http._endpoint.url + request.path))

        monkeypatch.setattr(Http, "__call__", post)
        monkeypatch.setattr(os, "fsync", lambda _: None)

    def record(self, *args):
        code = main(["record", "--examples=2", f"--seed={next(self.seeds)}", *args])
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


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("recorded")
    path = write_routes(folder)
    with pytest.MonkeyPatch.context() as patch, gateway(Provider(), patch):
        assert main(["record", "--examples=2", "--seed=1", f"--route-file={path}"]) == 0
    return folder


@pytest.fixture
def gw(recorded, tmp_path, monkeypatch, capsys, request):
    shutil.copytree(recorded, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    FakeClock().install(monkeypatch)
    route = Switchable(tmp_path, capsys)
    with gateway(lambda request: route.handler(request), monkeypatch):
        if not request.node.get_closest_marker("release"):
            route.skip_the_network_and_the_disks_flush(monkeypatch)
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
    (gw.evidence / f"orphan{name_ending(b'')}").write_text("")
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


def test_a_replay_outlives_what_we_send_and_needs_no_environment(gw, monkeypatch):
    before = gw.replay(strict=True)
    monkeypatch.delenv("GW")
    monkeypatch.setattr(encode, "VERSION", "2099-01-01")
    monkeypatch.setattr(history, "arguments_for", lambda _: {"other": "arguments"})
    assert (gw.replay(strict=True), before["verdict"], before["skipped"]) == (
        before,
        "conforms",
        [],
    )
    monkeypatch.setattr(projector, "send", None)
    monkeypatch.setattr(Route, "request", None)
    assert gw.replay(strict=True) == before


def test_the_judge_reads_the_stored_replies(gw):
    [path] = gw.evidence.glob("unusual-tools.*")
    text = path.read_text()
    *_, padded = re.finditer(r'"input_tokens": \d+', text)
    path.write_text(text[: padded.start()] + '"input_tokens": 0' + text[padded.end() :])
    assert (gw.replay()["verdict"], gw.causes()) == ("inconclusive", ["no-usage"])


def test_stock_vcrpy_plays_a_cassette_which_holds_each_exchange_once(gw):
    [path] = gw.evidence.glob("many-additions.*")
    asked = [each["request"] for each in documents.load(path)["interactions"]]
    assert len({each["body"] for each in asked}) == len(asked) > 3
    with (
        vcr.use_cassette(path, record_mode="none", match_on=["body"]),
        httpx.Client(trust_env=False) as http,
    ):
        reply = http.post("http://127.0.0.1:9/v1/messages", content=asked[-1]["body"])
    assert reply.json()["role"] == "assistant"


def test_a_known_fault_that_spreads_is_no_unchanged_route(gw):
    def refusing(*words):
        hit = lambda r: "tool_addition" in r.text and any(word in r.text for word in words)  # noqa: E731
        return lambda r: refusal("Not here.") if hit(r) else gw.provider(r)

    gw.handler = refusing('"grep"')
    gw.record()
    met = len(Replay(load_routes()["gw"]).report.faults.popitem()[1])
    gw.handler = refusing("")
    code, summary = gw.record()
    assert (code, "| 1 spread |" in summary) == (1, True)
    assert len(Replay(load_routes()["gw"]).report.faults.popitem()[1]) > met


def test_a_run_that_could_not_see_a_fault_neither_fixes_nor_prunes_it(gw):
    gw.provider.faults = ("additions-dropped",)
    gw.record()
    before = snapshot(gw.evidence)
    gw.provider.faults = ("additions-dropped", "usage-left-out")
    code, summary = gw.record()
    assert (code, "fixed" in summary, snapshot(gw.evidence)) == (1, False, before)
    assert "could not look for the recorded fault" in summary


@pytest.mark.parametrize("damage", [lambda path: path.unlink(), lambda path: path.write_text("[")])
def test_a_lost_cassette_makes_a_route_due(gw, damage):
    damage(next(gw.evidence.glob("add-one.*")))
    assert gw.causes() in (["no-recording"], ["damaged"])
    assert (gw.record("--due")[0], gw.causes()) == (0, [])


def generated(gw):
    return set(re.findall(r"name: (generated-\w+)", gw.manifest.read_text()))


def test_a_merge_conflict_costs_no_scenario(gw):
    before = generated(gw)
    gw.edit("manifest.yaml", r"(recorded_at.*)", r"<<<<<<< HEAD\n\1\n=======\n\1\n>>>>>>> other")
    code, summary = gw.record("--due")
    assert (code, generated(gw), "rescued" in summary, gw.causes()) == (0, before, True, [])


def test_a_later_releases_recording_is_not_overwritten(gw):
    gw.edit("manifest.yaml", r"version: \d", "version: 99")
    before = snapshot(gw.evidence)
    code, summary = gw.record("--due")
    assert (code, "upgrade" in summary, snapshot(gw.evidence)) == (4, True, before)


def test_recording_over_format_1_writes_todays_format_and_old_waivers_hold(gw):
    shutil.rmtree(gw.evidence)
    shutil.copytree(ROOT / "tests/format-1", gw.folder, dirs_exist_ok=True)
    [then] = gw.replay()["findings"]
    entry = {"kind": "refused", "fault": then["fault"], "reason": "As it was."}
    write_routes(gw.folder, tool_update="in-history", known_failures=[entry])
    gw.provider.faults = ("removals-refused",)
    assert gw.record()[0] == 0
    now = gw.replay(strict=True)
    assert (f"version: {FORMAT}" in gw.manifest.read_text(), now["passed"]) == (True, True)
    assert f"fault: {now['findings'][0]['fault']}" in now["notes"][0]


@pytest.mark.parametrize(
    ("mild", "worse"),
    [("batches-cut", "additions-dropped"), ("error-in-stream", "additions-refused")],
)
def test_a_waiver_for_a_mild_fault_does_not_cover_a_worse_one(gw, mild, worse):
    gw.provider.faults = (mild,)
    gw.record()
    [finding] = gw.replay()["findings"]
    write_routes(
        gw.folder,
        known_failures=[{"kind": finding["kind"], "fault": finding["fault"], "reason": "Mild."}],
    )
    assert gw.replay()["passed"]
    gw.provider.faults = (worse,)
    assert (gw.record()[0], gw.replay()["passed"]) == (1, False)


def test_a_waived_finding_does_not_hide_that_nothing_was_judged(gw):
    gw.provider.faults = ("thinking-lost", "additions-dropped")
    gw.record()
    [refused] = gw.replay()["findings"]
    entry = {"kind": "refused", "fault": refused["fault"], "reason": "Known."}
    write_routes(gw.folder, known_failures=[entry])
    assert not gw.replay()["passed"]


def test_after_a_canary_only_a_route_that_has_changed_is_recorded(gw):
    gw.backdate()
    before = snapshot(gw.evidence)
    code, summary = gw.record("--canary")
    assert (code, "a canary of" in summary, snapshot(gw.evidence)) == (0, True, before)
    gw.provider.faults = ("additions-refused",)
    assert (gw.record("--canary")[0], gw.replay()["verdict"]) == (1, "violates")


def test_a_canary_and_the_recording_that_it_sets_off_share_the_budget(gw):
    write_routes(gw.folder, budget={"requests": 40})
    gw.provider.faults = ("arguments-encoded-twice",)
    gw.provider.received.clear()
    assert (gw.record("--canary")[0], len(gw.provider.received)) == (1, 40)


def test_after_a_new_tokenizer_only_one_canary_sets_off_a_recording(gw):
    gw.handler = with_usage(gw.provider, lambda _, total: total * 2)
    first, second = (gw.record("--canary")[1] for _ in range(2))
    assert ("| unchanged |" in first, "a canary of" in first) == (True, False)
    assert "a canary of" in second


def test_changed_tools_or_scenarios_void_only_their_own_part(gw):
    def write(description):
        tools = [{"name": "mine", "description": description, "input_schema": {"type": "object"}}]
        (gw.folder / "mine.yaml").write_text(documents.dump(tools))

    write("Do one thing.")
    shutil.copy(ROOT / "examples/rename-after-call.yaml", gw.folder / "incident.yaml")
    write_routes(gw.folder, tools="mine.yaml", scenarios="incident.yaml")
    gw.backdate()
    for description in ("Do one thing.", "Do another."):
        write(description)
        gw.provider.received.clear()
        assert gw.causes() == ["no-recording"]
        assert (gw.record()[0], gw.causes()) == (0, [])
        assert 0 < len(gw.provider.received) < 30
    assert gw.replay()["evidence"]["recorded_at"].startswith("2020")
    assert len([*gw.evidence.glob("own-*"), *gw.evidence.glob("tools-mine.*")]) == 2


def test_a_changed_route_voids_its_recording(gw):
    changes = {
        "model": "other",
        "base_url": "${OTHER}",
        "dialect": "openai-chat",
        "tool_update": "in-history",
        "headers": {"x-a": "b"},
        "extra_body": {"a": 1},
        "limits": {"name_length": 200},
        "revision": "2",
    }
    for key, value in changes.items():
        write_routes(gw.folder, **{key: value})
        [undecided] = gw.replay()["undecided"]
        assert (undecided["cause"], key in undecided["detail"]) == ("no-recording", True)
    write_routes(gw.folder, timeout=5, concurrency=1, api_key_env="OTHER")
    assert gw.causes() == []


def test_a_damaged_file_is_named_once(gw):
    damage = [
        ("no-change.*", "^", "<<<<<<< HEAD\n"),
        ("no-change.*", r"(?s)  response:.*?(- request)", r"\1"),
        ("no-change.*", "code: 200", "code: 503"),
        ("no-change.*", "method: POST", "method: !!python/object/apply:os.getcwd []"),
        ("manifest.yaml", r" accept/unsupported", ""),
        ("manifest.yaml", r"cassette: ", "cassette: ../"),
        ("manifest.yaml", r"version: \d", "version: 99"),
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
    monkeypatch.setitem(methods.SCHEDULES, "deliver.later", methods.SCHEDULES["deliver.calibrate"])
    route = gw.replay()
    assert (route["passed"], route["skipped"][0]["reason"]) == (True, "not-recorded")
    assert gw.causes(strict=True) == ["not-recorded"]


def test_no_usage_is_recorded_and_can_be_known(gw):
    gw.provider.faults, no_calls = ("usage-left-out",), {"limits": {"output_tokens": 0}}
    write_routes(gw.folder, **no_calls)
    assert gw.record()[0] == 1
    assert (gw.causes(), gw.replay()["passed"]) == (["no-usage"], False)
    write_routes(gw.folder, known_failures=[{"cause": "no-usage", "reason": "None."}], **no_calls)
    assert gw.replay()["passed"]


@pytest.mark.parametrize("then", [(), ("additions-dropped",)])
def test_an_outage_stores_nothing_and_leaves_no_answer_for_the_next_run(gw, then):
    before, served = snapshot(gw.evidence), count()
    gw.provider.faults = then
    gw.handler = lambda r: gw.provider(r) if next(served) < 100 else refusal("Down.", 503)
    code, summary = gw.record("--seed=2")
    assert (code, "not recorded" in summary, snapshot(gw.evidence)) == (1, True, before)
    gw.handler, gw.provider.faults = gw.provider, () if then else ("additions-dropped",)
    gw.record("--seed=2")
    assert gw.replay()["verdict"] == ("conforms" if then else "violates")


def test_a_date_in_the_future_is_expired_and_due(gw):
    write_routes(gw.folder, max_age_days=30)
    future = "'2999-01-01T00:00:00Z'"
    for edit in (("recorded_at: .*", "recorded_at"), ("  cassette: ", "  confirmed_at")):
        kept = "\n  cassette: " * ("cassette" in edit[0])
        gw.edit("manifest.yaml", edit[0], f"{edit[1]}: {future}{kept}")
        assert gw.causes() == ["expired"]
        assert ("| unchanged |" in gw.record("--due")[1], gw.causes()) == (True, [])


def test_only_files_that_a_recorder_wrote_are_deleted(gw):
    mine = ["notes.yaml", "ticket.20240131.yaml", ".draft.partial"]
    for name in [*mine, ".add-one.0123abcd.yaml.partial"]:
        (gw.evidence / name).write_text("ticket: 4711")
    reformatted = gw.edit("add-one.*", "$", "\n")
    gw.provider.faults = ("additions-refused",)
    gw.record()
    listed = re.findall(r"cassette: (\S+\.yaml)", gw.manifest.read_text())
    assert snapshot(gw.evidence).keys() == {*mine, *listed, "manifest.yaml"}
    assert not reformatted.exists()


def test_a_new_revision_is_compared_with_the_old_recording(gw):
    write_routes(gw.folder, revision="2")
    gw.provider.faults = ("deferral-ignored",)
    assert "| 1 regressed |" in gw.record()[1]
    write_routes(gw.folder, revision="3")
    gw.provider.faults = ()
    code, summary = gw.record()
    assert (code, "| 1 fixed |" in summary, gw.causes()) == (0, True, [])


def write_tools(path, description):
    path.write_text(
        documents.dump(
            [{"name": "mine", "description": description, "input_schema": {"type": "object"}}]
        )
    )


@pytest.mark.parametrize(
    ("faults", "verdict"), [((), "conforms"), (("long-names-refused",), "violates")]
)
def test_recording_only_a_changed_file_gives_the_whole_recordings_verdict(gw, faults, verdict):
    gw.provider.faults = faults
    record_part("accept/addition-only/long-name")
    write_tools(gw.folder / "mine.yaml", "Writes to the book.")
    write_routes(gw.folder, tools="mine.yaml")
    code, summary = gw.record()
    assert (code, "Only the changed files" in summary) == (0, True)
    assert f"| unchanged | {verdict} |" in summary


def test_mending_a_file_of_tools_is_a_fix(gw):
    gw.handler = lambda r: refusal("Invalid schema") if "ledger" in r.text else gw.provider(r)
    write_tools(gw.folder / "mine.yaml", "Writes to the ledger.")
    write_routes(gw.folder, tools="mine.yaml")
    assert "| 1 regressed |" in gw.record()[1]
    write_tools(gw.folder / "mine.yaml", "Writes to the book.")
    code, summary = gw.record()
    assert (code, "| 1 fixed |" in summary, gw.replay()["verdict"]) == (0, True, "conforms")


@pytest.mark.parametrize(("written", "checked_out"), [("NFD", "NFC"), ("NFC", "NFD")])
def test_accents_in_file_names_may_be_respelled(gw, written, checked_out):
    write_tools(tools := gw.folder / normalize(written, "météo.yaml"), "Forecasts.")
    write_routes(gw.folder, tools=tools.name)
    gw.record()
    for path in [tools, *gw.evidence.iterdir()]:
        path.rename(path.with_name(normalize(checked_out, path.name)))
    assert gw.replay()["verdict"] == "conforms"
    assert (gw.record()[0], gw.replay()["verdict"]) == (0, "conforms")


def test_a_name_that_an_earlier_release_made_of_decomposed_accents_still_counts(gw):
    write_tools(tools := gw.folder / "me-te-o.yaml", "Forecasts.")
    write_routes(gw.folder, tools="m*o.yaml")
    gw.record()
    tools.rename(tools.with_name(normalize("NFD", "météo.yaml")))
    assert gw.replay()["verdict"] == "conforms"


@pytest.mark.parametrize("room", [0, 10, 100])
def test_a_full_disk_loses_nothing(gw, monkeypatch, room):
    gw.provider.faults, written = ("additions-refused",), count()

    def fsync(_):
        if next(written) >= room:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", fsync)
    code, summary = gw.record()
    full = "No space left" in summary
    assert (code, full) == (1, room < 100)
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
        Gate(live).run([probe for probe in live.probes if word in probe.id])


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
    if event in events and "cassettes" in str(args[0]):
        left -= 1
        if left == 0:
            os.kill(os.getpid(), signal)

sys.addaudithook(hook)
sys.exit(main(["record", "--examples=2"]))
"""


@pytest.mark.release  # it starts twenty recorders
def test_killing_the_recorder_leaves_whole_evidence(gw):
    chance = random.Random(0)
    # While reading, while writing cassettes, around the manifest's switch, and while pruning.
    phases = [("open", 60), ("os.rename", 25), ("os.remove", 50), ("os.remove", 50)]
    killed, verdicts, first_probes = 0, set(), gw.replay()["probes"]["run"]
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
        assert route["undecided"] == []
        assert route["probes"]["run"] >= first_probes
        assert "Traceback" not in done.stderr
        verdicts.add(route["verdict"])
        killed += done.returncode == -signal.SIGKILL
        if killed == 20:
            break
    assert (killed, verdicts) == (20, {"conforms", "violates"})
