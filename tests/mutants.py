"""Mutation testing of the code that decides a verdict: `make mutants`.

Usage: mutants.py [--survivors] [PART_OF_A_PATH ...]. `--survivors` tries only the last run's.

mutmut writes the mutants, but its runner starts pytest anew for each, which would take an hour.
Here the tests are collected once, and a forked process runs those that reach the changed line.
"""

import __future__

import ast
import gc
import hashlib
import json
import os
import re
import signal
import sys
import threading
import time
from collections import Counter, defaultdict
from difflib import unified_diff
from importlib import import_module
from itertools import zip_longest
from pathlib import Path
from textwrap import indent
from types import FunctionType

import pytest

ROOT = Path(__file__).parent.parent
KEPT = ROOT / "build/mutants"  # each module's mutants, and the last run's survivors
TARGET = 0.95
MODULES = [
    "checks/damage.py",
    "checks/judge/*.py",
    "checks/signatures.py",
    "compare/*.py",
    "recordings/token_counts.py",
    "verdict/*.py",
]
TESTS = [
    "tests/checks/judge",
    "tests/compare",
    "tests/core/test_schemas.py::test_a_loss_is_named_once",
    "tests/core/test_schemas.py::test_an_emptied_schema_has_lost_its_properties",
    "tests/core/test_schemas.py::test_normalising_is_no_difference",
    "tests/runner/test_claims.py",
    "tests/runner/test_claims_in_full.py",
    "tests/runner/test_drift_between_reports.py",
    "tests/runner/test_summing_up.py",
    "tests/runner/test_verdict_details.py",
    "tests/runner/test_waivers.py",
]
SURVIVED, KILLED, TIMED_OUT = 0, 10, -signal.SIGPROF


def mutants_of(path):
    """For each: its function's first line, the changed statement's lines, new source and a diff."""
    source = path.read_text(encoding="utf-8")
    kept = KEPT / f"{hashlib.sha256(source.encode()).hexdigest()}.json"
    if not kept.exists():
        kept.write_text(json.dumps(list(_written_by_mutmut(path, source))))
    return json.loads(kept.read_text())


def _written_by_mutmut(path, source):
    from libcst import FunctionDef
    from mutmut.mutation.file_mutation import create_mutations

    statements = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.stmt)]
    undecorated = re.sub(r"^( *)@", r"\1# @", source, flags=re.M)  # or mutmut skips the function
    module, mutations, *_ = create_mutations(str(path), undecorated)
    for mutation in mutations:
        if isinstance(function := mutation.contained_by_top_level_function, FunctionDef):
            line = mutation.source_span.start_line
            around = [node for node in statements if node.lineno <= line <= node.end_lineno]
            outer = next(node for node in around if isinstance(node, ast.FunctionDef))
            changed = function.deep_replace(mutation.original_node, mutation.mutated_node)
            old, new = map(module.code_for_node, (function, changed))
            diff = list(unified_diff(old.splitlines(), new.splitlines(), n=0, lineterm=""))[3:]
            yield (
                min(node.lineno for node in [outer, *outer.decorator_list]),
                (around[-1].lineno, around[-1].end_lineno),
                new,
                "\n".join([f"{path.relative_to(ROOT)} {outer.name}", *diff]),
            )


def become(function, source):
    """Changes the function in place, so that every table and importer has the mutant."""
    made, flags = {}, __future__.annotations.compiler_flag
    holder = f"class Holder:\n{indent(source, '    ')}"  # `super()` needs a class
    exec(compile(holder, "<mutant>", "exec", flags), function.__globals__, made)
    mutant = vars(made["Holder"])[function.__name__]
    for part in ("__code__", "__defaults__", "__kwdefaults__"):
        setattr(function, part, getattr(mutant, part))


def run_tests(items):
    for item, following in zip_longest(items, items[1:]):
        item.ihook.pytest_runtest_protocol(item=item, nextitem=following)


class Trial:
    """A pytest plugin that takes over once the tests are collected."""

    def __init__(self, paths, only):
        self.paths, self.only = paths, only
        self.reaching = defaultdict(set)  # by file and line, the tests that run it
        self.seconds = {}
        self.is_child = False
        self.tried, self.survivors = Counter(), []

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(self, call):
        if self.is_child and call.excinfo and not call.excinfo.errisinstance(pytest.skip.Exception):
            os._exit(KILLED)

    def pytest_runtestloop(self, session):
        for item in [] if session.testsfailed else session.items:
            self.trace(item)
        if session.testsfailed or self.outcome(session.items[::-1]) != SURVIVED:
            raise session.Failed("the tests must pass with no mutant, in any order")
        functions = {
            (each.__code__.co_filename, each.__code__.co_firstlineno): each
            for each in gc.get_objects()
            if isinstance(each, FunctionType) and each.__code__.co_name != "<lambda>"
        }
        gc.freeze()
        for path in self.paths:
            for start, (first, last), source, diff in mutants_of(path):
                if self.only is None or diff in self.only:
                    reached = (self.reaching[str(path), line] for line in range(first, last + 1))
                    tests = sorted(set().union(*reached), key=self.seconds.get)
                    self.tried[path] += 1
                    if self.outcome(tests, functions[str(path), start], source) == SURVIVED:
                        self.survivors.append(diff)
                        print(f"\n{diff}", flush=True)
        return True

    def trace(self, item):
        files = set(map(str, self.paths))

        def on_line(frame, *_):
            self.reaching[frame.f_code.co_filename, frame.f_lineno].add(item)
            return on_line

        def on_call(frame, *_):
            return on_line if frame.f_code.co_filename in files else None

        started = time.process_time()
        for set_trace in (sys.settrace, threading.settrace):
            set_trace(on_call)
        run_tests([item])
        for set_trace in (sys.settrace, threading.settrace):
            set_trace(None)
        self.seconds[item] = time.process_time() - started

    def outcome(self, tests, function=None, source=None):
        if not tests:
            return SURVIVED
        if (child := os.fork()) == 0:
            code, self.is_child = 1, True
            try:
                os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
                signal.setitimer(signal.ITIMER_PROF, 1 + 3 * sum(map(self.seconds.get, tests)))
                if function:
                    become(function, source)
                run_tests(tests)
                code = SURVIVED
            finally:
                os._exit(code)
        code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        if code not in (SURVIVED, KILLED, TIMED_OUT):
            raise RuntimeError(f"A trial ended with code {code}:\n{source}")
        return code


def main(arguments):
    os.chdir(ROOT)
    KEPT.mkdir(parents=True, exist_ok=True)
    last_run = KEPT / "survivors.json"
    only = set(json.loads(last_run.read_text())) if "--survivors" in arguments else None
    parts = [each for each in arguments if each != "--survivors"] or [""]
    paths = sorted(path for pattern in MODULES for path in ROOT.glob(f"conformance/{pattern}"))
    paths = [path for path in paths if any(part in str(path) for part in parts)]
    for path in paths:
        import_module(".".join(path.relative_to(ROOT).with_suffix("").parts).split(".__init__")[0])

    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    trial = Trial(paths, only)
    options = [
        "-qs",
        "--noconftest",
        "--assert=plain",
        "-p",
        "no:cacheprovider",
        "-p",
        "no:logging",
    ]
    if pytest.main([*options, *TESTS], [trial]):
        return 2
    last_run.write_text(json.dumps(trial.survivors))
    left = Counter(ROOT / diff.split()[0] for diff in trial.survivors)
    for path, count in trial.tried.items():
        print(f"{count - left[path]:5} of {count:4} {path.relative_to(ROOT)}")
    killed, total = trial.tried.total() - left.total(), trial.tried.total()
    print(f"{killed} of {total} killed: {killed / total:.1%}. Target: {TARGET:.0%}.")
    return killed < TARGET * total


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
