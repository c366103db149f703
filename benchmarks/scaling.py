"""Ten times the input should cost at most twelve times the time and memory."""

import shutil
import tracemalloc
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measuring import Figure, by_turns, pytest_cost, seconds
from conformance import load_routes
from conformance.core.builtin import builtin_scenarios
from conformance.core.catalog import GREP, READ, numbered
from conformance.core.modes import Mode
from conformance.core.projector import project
from conformance.core.scenario import Add, History, Profile, Scenario, Turn
from conformance.dialects import MESSAGES
from conformance.files.documents import dump
from conformance.runner.gate import Options, run_whole
from conformance.runner.live import Live

ROUTE = {
    "dialect": "anthropic-messages",
    "base_url": "http://127.0.0.1:9",
    "model": "m",
    "tool_update": "addition-only",
    "stand_in": "reference",
    "budget": {"requests": 100_000},
}


def scaling() -> Iterator[Figure]:
    built_in = len(builtin_scenarios())
    with TemporaryDirectory() as name:
        usual = _recorded(Path(name, "usual"), examples=25, copies=10)
        large = _recorded(Path(name, "large"), examples=10 * (built_in + 25) - built_in, copies=1)
        one = partial(pytest_cost, usual, "--route=r0")
        yield from _figures("10x the scenarios", 3, partial(pytest_cost, large, "--route=r0"), one)
        yield from _figures("10x the routes", 3, partial(pytest_cost, usual, "--route=all"), one)
    for title, build, size in (("turns", _with_turns, 100), ("tools", _with_tools, 70)):
        big, small = (partial(_request_cost, build(n)) for n in (10 * size, size))
        yield from _figures(f"one request with 10x the {title}", 51, big, small)


def _figures(
    title: str, rounds: int, *costs: Callable[[], tuple[float, float]]
) -> Iterator[Figure]:
    big, small = costs
    slow, fast = by_turns(rounds, lambda: big()[0], lambda: small()[0])
    yield Figure(f"{title}: time", slow, fast, "s", at_most=12)
    yield Figure(f"{title}: memory", big()[1], small()[1], "MB", at_most=12)


def _recorded(folder: Path, examples: int, copies: int) -> Path:
    folder.mkdir()
    (folder / "routes.yaml").write_text(dump({"routes": {f"r{n}": ROUTE for n in range(copies)}}))
    route = load_routes(folder / "routes.yaml")["r0"]
    options = Options(live=True, record=True, stand_in=True, examples=examples, seed=1)
    with ExitStack() as stack:
        assert run_whole(Live(route, options, stack)).passed
    for n in range(1, copies):
        shutil.copytree(route.cassettes, route.cassettes.with_name(f"r{n}"))
    return folder


def _with_turns(count: int) -> Scenario:
    return Scenario((READ,), (History(count), Add(GREP), Turn()))


def _with_tools(count: int) -> Scenario:
    return Scenario((READ,), (History(1), Profile((READ, *numbered(count, "tool"))), Turn()))


def _request_cost(scenario: Scenario) -> tuple[float, float]:
    """To project the request, encode it, and read it back."""

    def once() -> None:
        [projection] = project(scenario, MESSAGES.capabilities(Mode.IN_HISTORY))
        assert MESSAGES.read(MESSAGES.request(projection, "m")).offered

    tracemalloc.start()
    once()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return seconds(once), peak / 2**20
