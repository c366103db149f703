"""The hooks of a run that has `--route`."""

import pickle
from collections.abc import Generator, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import pytest

from conformance.core.causes import Cause
from conformance.core.errors import UsageError
from conformance.plugin.gates import open_gates, options_of, route_file
from conformance.plugin.items import GateItem, RouteFileCollector, Run
from conformance.report import terminal, wording
from conformance.report.files import check_paths, write_reports
from conformance.report.progress import progress
from conformance.routes.loading import load_route_file
from conformance.verdict.report import Report
from conformance.verdict.results import Undecided

_WORKER_KEY = "route-conformance"


@contextmanager
def _as_usage_error() -> Iterator[None]:
    try:
        yield
    except UsageError as error:
        raise pytest.UsageError(wording.plain(error)) from None


class GateSession:
    def __init__(self, config: pytest.Config) -> None:
        self._config, self._path = config, route_file(config)
        self._paths = [config.invocation_params.dir / p for p in config.option.route_report or ()]
        self._reports: list[Report] = []
        self._errors: list[str] = []
        self._runs: list[Run] = []
        with _as_usage_error():
            check_paths(self._paths)
            self._options, self._file = options_of(config), load_route_file(self._path)
            self._routes = self._file.select_routes(config.option.route)

        # Named tests run beside the gate. With none named, the gate runs alone.
        named = config.args if config.args_source is pytest.Config.ArgsSource.ARGS else []
        files = [(config.invocation_params.dir / a.partition("::")[0]).resolve() for a in named]
        config.args = named if self._path in files else [*named, str(self._path)]

    @pytest.hookimpl(trylast=True)
    def pytest_sessionstart(self) -> None:
        """Hypothesis warns if it generates anything before its own plugin has started."""
        given, stack = self._config.option, ExitStack()
        self._config.add_cleanup(stack.close)
        with _as_usage_error():
            if given.route_dry_run:
                from conformance.runner.dry_run import dry_run_summary

                print("\n".join(dry_run_summary(route, self._options) for route in self._routes))
                pytest.exit("dry run", returncode=0)
            adapters = self._file.select_adapters(given.route_adapter or ())
            self._runs = list(map(Run, open_gates(self._routes, adapters, self._options, stack)))

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> pytest.File | None:
        if file_path.name != self._path.name or file_path.resolve() != self._path:
            return None
        # pytest gives a file outside its root an empty id.
        nodeid = None if file_path.is_relative_to(self._config.rootpath) else file_path.name
        return RouteFileCollector.from_parent(
            parent, path=file_path, nodeid=nodeid, runs=self._runs
        )

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        for item in session.items:
            if isinstance(item, GateItem):
                item.run.selected.add(item.name)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtestloop(self, session: pytest.Session) -> Generator[None, object, object]:
        blocked = session.testsfailed and not self._config.option.continue_on_collection_errors
        if not blocked and not self._config.option.collectonly:
            most = self._config.option.maxfail or 0
            for run in self._runs:
                if probes := run.probes:
                    with _as_usage_error(), progress(run.gate.name, len(probes), most) as watch:
                        run.gate.prepare(probes, watch)
                    if most and run.gate.failures >= most:  # pytest will stop within this gate
                        break
                    most -= run.gate.failures
        return (yield)

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any) -> None:
        """Gathers the results of an xdist worker, which is a child of this process."""
        if output := getattr(node, "workeroutput", {}).get(_WORKER_KEY):
            for run, (selected, results) in zip(self._runs, pickle.loads(output), strict=True):
                run.selected |= selected
                run.results |= results

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if hasattr(self._config, "workeroutput"):
            shares = [(run.selected, run.results) for run in self._runs]
            self._config.workeroutput[_WORKER_KEY] = pickle.dumps(shares)
            return
        if self._config.option.collectonly or session.exitstatus == pytest.ExitCode.USAGE_ERROR:
            return
        # -k may leave whole routes out, but a run with nothing in it fails for every route.
        # With --lf, though, a gate that passed last time is rightly left out.
        runs = [run for run in self._runs if run.selected]
        if not runs and not (getattr(self._config.option, "lf", False) and session.items):
            runs = self._runs
        self._reports = list(map(_report, runs))
        try:
            write_reports(self._reports, self._paths)
        except UsageError as error:
            self._errors.append(wording.plain(error))
        failed = self._errors or not all(report.passed for report in self._reports)
        if failed and session.exitstatus in (
            pytest.ExitCode.OK,
            pytest.ExitCode.NO_TESTS_COLLECTED,
        ):
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if self._reports:
            terminalreporter.section("route conformance")
        for report in self._reports:
            title, *lines = terminal.summary(report)
            terminalreporter.line(title, bold=True, green=report.passed, red=not report.passed)
            terminalreporter.line("\n".join([*lines, ""]))
        for error in self._errors:
            terminalreporter.line(error, red=True)


def _report(run: Run) -> Report:
    """Nothing unrun looks green."""
    probes = run.probes
    results = [run.results[name] for name in map(run.item_name, probes) if name in run.results]
    report = run.gate.report(results)
    if run.gate.probes and (not probes or len(results) < len(probes)):
        detail = f"{len(results)} of {len(probes)} selected probes ran"
        return replace(report, problems=(*report.problems, Undecided("run", Cause.NOT_RUN, detail)))
    return report
