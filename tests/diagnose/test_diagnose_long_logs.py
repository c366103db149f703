"""Long logs, made by repeating the records of a real one."""

import json
import subprocess
import sys
from itertools import count
from pathlib import Path

import pytest
import zstandard

from conformance.core.modes import Capabilities, Mode, Policy
from conformance.core.projector import project
from conformance.files.scenarios import load_scenario

with zstandard.open(Path(__file__).parent / "logs/poisoned/session.v4.jsonl.zstd", "rt") as file:
    OPENING, *RECORDS = map(json.loads, file)


def turn(number, tools, answered, text):
    """The records of one turn. Its header is written only if `tools` are given."""
    start, step, user, header, reply, end = (RECORDS[n] for n in (14, 16, 17, 18, 10, 12))
    yield from ({**start, "data": {"turn": number}}, step)
    content = [{"type": "text", "text": text}]
    yield {**user, "data": {**user["data"], "id": str(number), "content": content}}
    if tools:
        yield {**header, "data": {"header": {**header["data"]["header"], "tools": tools}}}
    yield from (reply, end) if answered else RECORDS[20:23]


def tool(name, words="Does it."):
    return {"name": name, "description": words, "parameters": {"type": "object"}}


def write_log(path, tools_at, is_done, text="Go on."):
    """Answered turns until `is_done(turns, bytes)`, then a refused one. A frame holds one turn."""
    seqs, size, tools = count(), 0, []
    pack = zstandard.ZstdCompressor().compress if path.suffix == ".zstd" else bytes
    with path.open("wb") as file:
        file.write(pack(json.dumps(OPENING).encode() + b"\n"))
        for number in count(1):
            last = is_done(number, size)
            changed = [*tools, tool("straw")] if last else tools_at(number)
            tools = changed or tools
            records = turn(number, changed, not last, text)
            data = "".join(json.dumps({**r, "seq": next(seqs)}) + "\n" for r in records).encode()
            size += len(data)
            file.write(pack(data))
            if last:
                break
    return number


def unchanging(number):
    return [tool("alpha")] if number == 1 else None


def churning(number):
    return [tool("alpha"), tool("early"), tool(f"t{number}")][: 1 if number == 1 else 3]


def rewording(number):
    return [tool(f"t{n}", f"Wording {number}. {'More words. ' * 150}") for n in range(70)]


def test_plain_turns_are_collapsed_and_counted(diagnose, tmp_path):
    log, scenario, export = (tmp_path / name for name in ("log.jsonl", "out.yaml", "out.md"))
    write_log(log, unchanging, lambda turns, _: turns == 300)
    assert diagnose(log, "--scenario", scenario, "--export", export)["change"]["turn"] == 300
    steps = list(map(str, load_scenario(scenario).steps))
    assert steps == ["turn", "history 298", "add straw", "turn"]
    assert "The next 100 requests are left out." in export.read_text()


def test_merging_old_changes_keeps_the_baseline(diagnose, tmp_path):
    log, scenario = tmp_path / "log.zstd", tmp_path / "out.yaml"
    write_log(log, churning, lambda turns, _: turns == 200)
    report = diagnose(log, "--scenario", scenario)
    assert (report["change"]["turn"], report["change"]["added"]) == (200, ["straw"])
    assert "merged" in report["warnings"][0]
    last = project(load_scenario(scenario), Capabilities(Mode.ADDITION_ONLY), Policy.DSH)[-1]
    assert [tool.name for tool in last.late] == ["early", "t199", "straw"]


# The child reports its own peak: the parent's figure for a child includes the parent's memory.
MEASURED = """
import re, sys
from conformance.cli import main
main(sys.argv[1:])
print(re.search(r"VmHWM:\\s+(\\d+)", open("/proc/self/status").read())[1], file=sys.stderr)
"""


@pytest.mark.release
@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize(
    ("name", "tools_at", "text"),
    [
        ("plain.jsonl", unchanging, "Go on."),
        ("frames.zstd", unchanging, "Go on."),
        ("long-messages.jsonl", unchanging, "Go on. " * 150_000),
        ("churn.jsonl", churning, "Go on."),
        ("rewording.zstd", rewording, "Go on."),
    ],
    ids=["plain", "frames", "long-messages", "churn", "rewording"],
)
def test_a_200_mb_log_is_read_in_under_200_mb(tmp_path, name, tools_at, text):
    log = tmp_path / name
    turns = write_log(log, tools_at, lambda _, size: size >= 200 * 2**20, text)
    outputs = ["--export", tmp_path / "out.md", "--scenario", tmp_path / "out.yaml"]
    command = [sys.executable, "-c", MEASURED, "diagnose", "/dev/stdin", "--json", *outputs]
    # Through a pipe, which cannot be read twice.
    with subprocess.Popen(["cat", log], stdout=subprocess.PIPE) as cat:
        done = subprocess.run(command, stdin=cat.stdout, capture_output=True, check=True)
    log.unlink()
    assert json.loads(done.stdout)["change"]["turn"] == turns
    peak = int(done.stderr) / 1024
    print(f"{name}: {turns:,} turns, peak {peak:.0f} MB")
    assert peak < 200


def test_a_rename_that_was_answered_shows_a_later_harness(diagnose, tmp_path):
    log, renames = tmp_path / "session.v4.jsonl", {1: [tool("alpha")], 2: [tool("bravo")]}
    write_log(log, renames.get, lambda number, _: number == 3)
    inferred, older = diagnose(log), diagnose(log, "--policy=dsh")
    assert "0.2.2-rc.2 or later" in inferred["assumptions"][-1]
    assert inferred["ways_out"] == diagnose(log, "--policy=dsh-0.2.2")["ways_out"]
    assert inferred["ways_out"] != older["ways_out"]
