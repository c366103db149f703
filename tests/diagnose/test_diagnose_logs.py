"""`diagnose` on logs that the Harness made, whole, edited and damaged."""

import json
import os
import shutil
from pathlib import Path

import pytest
import zstandard
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from conformance.core.modes import Capabilities, Mode, Policy
from conformance.core.projector import project
from conformance.diagnose import source
from conformance.files.scenarios import load_scenario

LOGS = Path(__file__).parent / "logs"
HEALTHY = LOGS / "healthy" / "session.v4.jsonl"
POISONED = LOGS / "poisoned" / "session.v4.jsonl.zstd"
REFUSAL = "messages.3.content.0: unknown block type tool_addition"
KEY = "sk-0123456789abcdef0123456789abcdef"


def text_of(log):
    with (zstandard.open if log.suffix == ".zstd" else open)(log, "rt") as file:
        return file.read()


@pytest.fixture
def saved(tmp_path):
    def saved(content, name="session.v4.jsonl"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return saved


def first_lines(log, count):
    return "".join(text_of(log).splitlines(keepends=True)[:count])


def working(report):
    return {way["name"] for way in report["ways_out"] if way["works"]}


@pytest.mark.parametrize("options", [(), ("--mode", "Addition_Only")])
def test_the_poisoned_log(diagnose, options):
    report = diagnose(POISONED.parent, *options)
    assert report["cause"] == "tool-change-refused"
    assert report["change"] == {
        **{"turn": 2, "record": 19, "added": ["bravo"], "removed": []},
        **{"before": ["alpha"], "after": ["alpha", "bravo"]},
    }
    assert (report["error"]["status"], report["error"]["request_id"]) == (400, "req_mock")
    assert working(report) == {
        *("fix-declaration", "switch", "compact-elsewhere"),
        *("remove", "edit-description", "new-session"),
    }
    assert bool(report["assumptions"]) is not bool(options)


def test_ways_out_follow_the_log_and_the_route(diagnose, saved):
    usual = working(diagnose(POISONED))
    at_once = working(diagnose(saved(first_lines(POISONED, 24))))
    assert at_once - usual == {"compact", "restart-then-compact"}
    assert usual - working(diagnose(POISONED, "--mode", "in-history")) == {"remove"}
    report = diagnose(POISONED, "--prompt-update", "unsupported")
    assert (working(report) - usual, len(report["warnings"])) == ({"change-prompt"}, 1)
    route = ("--route-file", LOGS.parents[2] / "routes.yaml", "--route", "deepseek-flash")
    assert working(diagnose(POISONED, *route)) == usual


def test_an_unknown_mode_promises_only_what_holds_in_each(diagnose, saved):
    log = text_of(POISONED).replace("deepseek-flash", "mine")
    ways = {way["name"]: way["works"] for way in diagnose(saved(log))["ways_out"]}
    assert (ways["remove"], ways["switch"], ways["retry"]) == (None, True, False)
    report = diagnose(saved(log.replace(REFUSAL, "Bad Request")))
    assert report["cause"] == "unknown" and "--mode" in report["grounds"]


@pytest.mark.parametrize(
    ("mode", "turns"), [("unsupported", [2, 3, 4]), ("addition-only", [3, 4]), ("in-history", [4])]
)
def test_the_healthy_log(diagnose, mode, turns):
    report = diagnose(HEALTHY, "--mode", mode)
    assert report["cause"] is diagnose(HEALTHY)["cause"] is None
    assert [boundary["turn"] for boundary in report["cache_boundaries"]] == turns


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        *((name, name) for name in ("request-extension", "plugin-crash", "unknown-model")),
        *((name, name) for name in ("auth", "credit", "context")),
        ("credit-as-400", "credit"),
        ("moderation", "content-policy"),
        ("opaque-refusal", "tool-change-refused"),
    ],
)
def test_failures_in_the_turn_that_adds_a_tool(diagnose, run, name, cause):
    assert diagnose(LOGS / f"{name}.jsonl")["cause"] == cause
    assert run("diagnose", LOGS / f"{name}.jsonl")[1].startswith(f"{cause}: ")


@pytest.mark.parametrize("log", [POISONED, LOGS / "opaque-refusal.jsonl"])
def test_no_blame_for_what_the_request_cannot_have_carried(diagnose, log):
    report = diagnose(log, "--mode", "unsupported")
    assert (report["cause"], report["ways_out"]) == ("unknown", [])


def joined(*parts):
    """A log of these records, numbered afresh."""
    opening, *records = map(json.loads, "".join(parts).splitlines())
    return "\n".join(map(json.dumps, [opening, *({**r, "seq": n} for n, r in enumerate(records))]))


def test_no_blame_for_a_change_that_was_accepted(diagnose, saved):
    failed_turn = text_of(POISONED).splitlines(keepends=True)[24:32]
    log = joined(first_lines(HEALTHY, 29), *failed_turn)
    options = ("--mode", "addition-only")
    assert diagnose(saved(log.replace(REFUSAL, "Bad Request")), *options)["cause"] == "unknown"
    assert diagnose(saved(log), *options)["change"]["added"] == ["charlie"]


def test_a_session_that_recovered_is_not_stuck(diagnose, saved):
    log = joined(text_of(POISONED), *text_of(HEALTHY).splitlines(keepends=True)[39:])
    report = diagnose(saved(log))
    assert report["cause"] is None and "3 of its turns failed" in report["grounds"]


@pytest.mark.parametrize("count", [1, 9, 21])
def test_a_log_that_ends_before_the_outcome_is_not_called_healthy(diagnose, saved, count):
    assert diagnose(saved(first_lines(POISONED, count)))["cause"] == "unknown"


@pytest.mark.parametrize("log", [HEALTHY, POISONED])
def test_a_cut_is_read_up_to(diagnose, saved, log):
    report = diagnose(saved(log.read_bytes()[:-20], log.name))
    assert report["cause"] == diagnose(log)["cause"]
    assert any("cut off" in warning for warning in report["warnings"])


def test_as_an_editor_saves_it(diagnose, saved):
    log = "\ufeff" + text_of(POISONED).replace("\n", "\r\n\r\n")
    assert diagnose(saved(log, "copy.txt")) == diagnose(POISONED)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda log: "", "no whole record"),
        (lambda log: log.partition("\n")[2], "Give the whole log"),
        (lambda log: log.replace('"version":4', '"version":5'), "only version 4"),
        (lambda log: log.replace('"seq":5,', '"seq":5'), ":7: not a JSON record"),
        (lambda log: log.replace('"seq":5,', '"seq":6,'), ":7: record 5 should be here"),
        (lambda log: log.encode("utf-16"), "UTF-8"),
        (lambda log: zstandard.compress(log.encode()) + b"rubbish", "compressed data is damaged"),
        (lambda log: zstandard.compress(b"x" * (17 << 20)), "line is over the limit of 16 MB"),
    ],
)
def test_damage_is_named(run, saved, damage, message):
    code, output = run("diagnose", saved(damage(text_of(HEALTHY))))
    assert code == 4 and message in output


@pytest.mark.parametrize("limit", ["MAX_LOG_BYTES", "MAX_LINES"])
def test_limits(run, monkeypatch, limit):
    monkeypatch.setattr(source, limit, 20)
    code, output = run("diagnose", POISONED)
    assert code == 4 and "limit" in output


def test_wrong_usage(run, tmp_path):
    for args, message in [
        ([tmp_path], "holds no session.v4.jsonl"),
        ([tmp_path / "none"], "cannot be read"),
        ([LOGS], "several logs"),
        ([HEALTHY, "--mode", "addition"], "Did you mean"),
        ([HEALTHY, "--prompt-update", "yes"], "--prompt-update must be"),
        ([HEALTHY, "--export", tmp_path / "a", "--scenario", tmp_path / "a"], "the same file"),
    ]:
        code, output = run("diagnose", *args)
        assert code == 4 and message in output


def test_the_log_is_untouched(run, tmp_path):
    log = Path(shutil.copy(POISONED, tmp_path / "mine.zstd"))
    (tmp_path / "soft").symlink_to(log)
    (tmp_path / "hard").hardlink_to(log)
    os.utime(log, (1000, 2000))
    before = log.stat()
    for option in ("--export", "--scenario"):
        for name in ("mine.zstd", "soft", "hard", "session.v4.jsonl"):
            assert run("diagnose", log, option, tmp_path / name)[0] == 4
        assert run("diagnose", log, option, tmp_path / "out")[0] == 1
    after = log.stat()
    assert (after.st_mtime_ns, after.st_ctime_ns) == (before.st_mtime_ns, before.st_ctime_ns)
    assert after.st_atime == 1000 or not hasattr(os, "O_NOATIME")
    assert log.read_bytes() == POISONED.read_bytes()


@pytest.mark.parametrize("name", ["out.yaml", "out.json"])
def test_the_scenario_has_the_refused_request_and_no_conversation(run, tmp_path, name):
    run("diagnose", POISONED, "--scenario", tmp_path / name)
    capabilities = Capabilities(Mode.ADDITION_ONLY, prompt_update=True)
    last = project(load_scenario(tmp_path / name), capabilities, Policy.DSH)[-1]
    assert [[tool.name for tool in part] for part in (last.baseline, last.deltas[0].added)] == [
        ["alpha"],
        ["bravo"],
    ]
    text = (tmp_path / name).read_text()
    assert not any(words in text for words in ("turn 1", "test agent", "/home/user"))


def test_the_handover(run, saved, tmp_path):
    log = text_of(HEALTHY).replace('"turn 3"', json.dumps("Fix\n```\n# this"))
    run("diagnose", saved(log), "--export", tmp_path / "out.md")
    text = (tmp_path / "out.md").read_text()
    assert text.count("turn 0") == 1 and "Working directory" not in text
    assert "````text\nFix\n```\n# this\n````" in text
    assert "Turn 4:\n\n```text\nok\n```" in text
    assert '- Turn 2: `charlie {"q":"x"}`: done' in text


def test_the_handover_keeps_what_was_left_undone(run, saved, tmp_path):
    out = tmp_path / "out.md"
    run("diagnose", saved(first_lines(HEALTHY, 23)), "--export", out)
    assert "so it may have run" in out.read_text()
    run("diagnose", LOGS / "plugin-crash.jsonl", "--export", out)
    assert "Queued, and never sent:\n\n```text\nRequest 2." in out.read_text()


@pytest.mark.parametrize("log", [HEALTHY, POISONED])
def test_no_secret_is_printed_or_exported(run, saved, tmp_path, log):
    text = text_of(log).replace('"ok"', f'"{KEY}"').replace('\\"x\\"', f'\\"{KEY}\\"')
    for place in ("turn 1", "Test tool", "unknown block"):
        text = text.replace(place, f"{place} {KEY}")
    text = text.replace('"q":{', '"password":{"default":"0123456789"},"q":{')
    files = tmp_path / "out.md", tmp_path / "out.yaml"
    printed = run("diagnose", saved(text), "--export", files[0], "--scenario", files[1])[1]
    written = [file.read_text() for file in files]
    assert all("[redacted]" in text for text in written)
    assert "0123456789" not in "".join([printed, *written])


RECORDS = [
    json.loads(line) for log in (HEALTHY, POISONED) for line in text_of(log).splitlines()[1:]
]
RECORDS.append({"type": "compaction/end", "data": {}})
JUNK = st.sampled_from([None, True, -1, 1.5, "", "\ud800", [], [None], {}, {"kind": "error"}])


@st.composite
def spoilt(draw, value):
    """`value` with one part, at any depth, replaced."""
    if not value or not isinstance(value, dict | list) or draw(st.integers(0, 5)) == 0:
        return draw(JUNK)
    key = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    copy = value.copy()
    copy[key] = draw(spoilt(value[key]))
    return copy


ANY_RECORD = st.sampled_from(RECORDS)
SPOILT_RECORD = ANY_RECORD.flatmap(lambda r: spoilt(r["data"]).map(lambda d: {**r, "data": d}))


@settings(max_examples=80, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.integers(1, 42), st.lists(ANY_RECORD | SPOILT_RECORD, min_size=5, max_size=30))
def test_any_records_give_a_diagnosis(diagnose, saved, tmp_path, count, records):
    log = joined(first_lines(POISONED, count), "\n".join(map(json.dumps, records)))
    report = diagnose(saved(log), "--export", tmp_path / "out.md")
    assert bool(report["ways_out"]) is (report["cause"] == "tool-change-refused")
