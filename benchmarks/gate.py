"""The cost of the offline gate."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import vcr

from benchmarks.measuring import ROOT, Figure, by_turns, pytest_cost, seconds
from conformance.dialects import MESSAGES
from conformance.dialects.wire import Request
from conformance.files.documents import load
from conformance.recordings.cassette import read_cassette

ORIGIN = "http://127.0.0.1"


def startup() -> Iterator[Figure]:
    gate = ("--route", "deepseek-flash")
    with TemporaryDirectory() as name:
        (folder := Path(name)).joinpath("test_empty.py").write_text("def test_empty(): pass\n")
        gated, empty, disabled = by_turns(
            15,
            lambda: pytest_cost(ROOT, *gate)[0],
            lambda: pytest_cost(folder)[0],
            lambda: pytest_cost(folder, "-p", "no:conformance")[0],
        )
    yield Figure("the gate, against one empty test", gated, empty, "s", at_most=2.5)
    yield Figure("no --route, against the plugin disabled", empty, disabled, "s", at_most=1.05)
    yield Figure("the gate's peak memory", pytest_cost(ROOT, *gate)[1], 200, "MB", at_most=1)


def replay() -> Iterator[Figure]:
    """Every cassette of one route. Ours also parses every reply."""
    work: list[tuple[Path, list[Request]]] = []
    for path in sorted((ROOT / "cassettes/deepseek-flash").glob("*.*.yaml")):
        recorded = [interaction["request"] for interaction in load(path)["interactions"]]
        headers = [{name: value for name, [value] in r["headers"].items()} for r in recorded]
        requests = [
            Request(MESSAGES.path, h, r["body"]) for h, r in zip(headers, recorded, strict=True)
        ]
        work.append((path, requests))

    def ours() -> None:
        for path, _ in work:
            read_cassette(path, MESSAGES)

    def stock() -> None:
        with httpx.Client(base_url=ORIGIN, trust_env=False) as client:
            for path, requests in work:
                with vcr.use_cassette(path, record_mode="none", match_on=["method", "uri", "body"]):
                    for request in requests:
                        client.post(request.path, headers=request.headers, content=request.text)

    slow, fast = by_turns(5, lambda: seconds(stock), lambda: seconds(ours))
    title = f"stock vcrpy replaying {sum(len(each) for _, each in work)} exchanges, against ours"
    yield Figure(title, slow, fast, "s", at_least=20)
