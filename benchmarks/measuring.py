"""What the benchmarks share."""

import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, nullcontext
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from unittest import mock

from conformance.core.modes import Mode
from conformance.dialects import MESSAGES
from conformance.provider.server import Handler
from conformance.routes.route import Route
from conformance.runner.connection import untraced
from conformance.runner.gate import Options, run_whole
from conformance.runner.live import Live
from conformance.transport.client import Client
from conformance.transport.pace import Clock
from conformance.verdict.report import Report

ROOT = Path(__file__).parent.parent


@dataclass(frozen=True)
class Figure:
    title: str
    ours: float
    theirs: float
    unit: str
    at_most: float = float("inf")
    at_least: float = 0

    @property
    def holds(self) -> bool:
        return self.at_least <= self.ours / self.theirs <= self.at_most

    def __str__(self) -> str:
        target = f">= {self.at_least:.3g}" if self.at_least else f"<= {self.at_most:.3g}"
        return (
            f"{'ok  ' if self.holds else 'MISS'} {self.title}: {self.ours / self.theirs:.2f}x "
            f"({self.ours:.4g} against {self.theirs:.4g} {self.unit}; target {target})"
        )


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def by_turns(rounds: int, *measures: Callable[[], float]) -> list[float]:
    """Medians. Taking turns spreads the machine's noise evenly, and the first round only warms."""
    samples = [[measure() for measure in measures] for _ in range(rounds + 1)]
    return [median(column) for column in zip(*samples[1:], strict=True)]


def pytest_cost(folder: Path, *args: str) -> tuple[float, float]:
    return module_cost(folder, "pytest", "-q", *args)


def module_cost(folder: Path, *args: str) -> tuple[float, float]:
    """Wall seconds and peak megabytes of one passing `python -m`."""
    # Linux counts a child's memory from its parent's, so a small process stands between.
    command = [sys.executable, "-c", _SPAWN, sys.executable, "-m", *args]
    output = subprocess.check_output(command, cwd=folder, text=True)
    elapsed, kilobytes = map(float, output.split())
    return elapsed, kilobytes / 1024


_SPAWN = """
import resource, subprocess, sys, time
started = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


class _NoWaiting(Clock):
    def sleep(self, seconds: float, wake: threading.Event) -> None:
        pass


def client_of(route: Route, handler: Handler) -> Client:
    """In this process, for figures that are counted and not timed."""
    return Client(route, untraced(handler), clock=_NoWaiting())


def default_run(route: Route, handler: Handler, seed: int) -> tuple[Report, Client]:
    """A first run at default settings."""
    client = client_of(route, handler)
    with mock.patch("conformance.runner.live.connect", lambda *_: nullcontext(client)):
        return run_whole(Live(route, Options(live=True, seed=seed), ExitStack())), client


def route_at(origin: str, mode: Mode = Mode.ADDITION_ONLY) -> Route:
    return Route("bench", MESSAGES, origin, "m", mode, Path(os.devnull))
