"""The hooks of a run that has `--route`."""

from collections.abc import Generator, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from dataclasses import replace
from pathlib import Path
from typing import Any

import pytest

from conformance.core.causes import Cause
from conformance.core.errors import UsageError
from conformance.plugin.gates import only_declared, open_sources, options_of, route_file
from conformance.plugin.items import GateItem, RouteFileCollector, Run
from conformance.report import terminal, wording
from conformance.report.files import check_paths, write_reports
from conformance.report.progress import progress
from conformance.routes.loading import load_route_file
from conformance.runner.gate import Gate, Progress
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
        self._reports: list[tuple[Report, Run]] = []
        self._told_by: dict[object, str] = {}
        self._errors: list[str] = []
        self._runs: list[Run] = []
        with _as_usage_error():
            check_paths(self._paths)
            self._options, self._file = options_of(config), load_route_file(self._path)
            self._left_out = only_declared(config, self._file)
            selected = self._file.select_routes(config.option.route)
            self._routes = [route for route in selected if route not in self._left_out]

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
            adapters = given.route_adapter or ()
            self._runs = [
                Run(Gate(source), self._told_by)
                for source in open_sources(self._file, self._routes, adapters, self._options, stack)
            ]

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
                    with _as_usage_error(), _progress(run, most) as watch:
                        run.report = run.gate.run(probes, watch)
                    if most and run.gate.failures >= most:  # pytest will stop within this gate
                        break
                    most -= run.gate.failures
        return (yield)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, item: pytest.Item) -> Generator[None, Any, Any]:
        """In CI, pytest's closing list repeats this message whole, so it is one line."""
        report = yield
        if isinstance(item, GateItem) and (crash := getattr(report.longrepr, "reprcrash", None)):
            crash.message = crash.message.partition("\n")[0]
        return report

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any) -> None:
        """An xdist worker says what it selected. A replay is cheap, so it is judged here again."""
        if output := getattr(node, "workeroutput", {}).get(_WORKER_KEY):
            for run, selected in zip(self._runs, output, strict=True):
                run.selected.update(selected)

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if hasattr(self._config, "workeroutput"):
            self._config.workeroutput[_WORKER_KEY] = [sorted(run.selected) for run in self._runs]
            return
        if self._config.option.collectonly or session.exitstatus == pytest.ExitCode.USAGE_ERROR:
            return
        # -k may leave whole routes out, but a run with nothing in it fails for every route.
        # With --lf, though, a gate that passed last time is rightly left out.
        runs = [run for run in self._runs if run.selected]
        if not runs and not (getattr(self._config.option, "lf", False) and session.items):
            runs = self._runs
        self._reports = [(_report(run), run) for run in runs]
        reports = [report for report, _ in self._reports]
        try:
            write_reports(reports, self._paths)
        except UsageError as error:
            self._errors.append(wording.plain(error))
        failed = self._errors or not all(report.passed for report in reports)
        if failed and session.exitstatus in (
            pytest.ExitCode.OK,
            pytest.ExitCode.NO_TESTS_COLLECTED,
        ):
            session.exitstatus = pytest.ExitCode.TESTS_FAILED
        elif not self._routes and session.exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED:
            session.exitstatus = pytest.ExitCode.OK

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if self._reports or self._left_out:
            terminalreporter.section("route conformance")
        shows_failures = self._config.option.tbstyle not in ("no", "line")
        alone = len(self._reports) == 1
        if not shows_failures:
            self._told_by.clear()
        for report, run in self._reports:
            untold = (f for f in report.findings if not (shows_failures and f in run.told))
            title, *lines = terminal.summary(
                report, [run.telling(f, report) for f in untold], alone
            )
            terminalreporter.line(title, bold=True, green=report.passed, red=not report.passed)
            terminalreporter.line("\n".join([*lines, ""]))
        for line in () if alone else terminal.overview([report for report, _ in self._reports]):
            terminalreporter.line(line)
        for route in self._left_out:
            terminalreporter.line(f"{route.name} has no base_url: gate it with --route-adapter.")
        for error in self._errors:
            terminalreporter.line(error, red=True)


def _progress(run: Run, max_failures: int) -> AbstractContextManager[Progress]:
    source = run.gate.source
    if source.is_free:
        return nullcontext(Progress())
    return progress(source.name, len(run.probes), max_failures)


def _report(run: Run) -> Report:
    """A route of which nothing ran does not look green."""
    source = run.gate.source
    report = run.report or (run.gate.run(run.probes) if source.is_free else run.gate.report(()))
    if source.probes and not report.results:
        nothing = Undecided("run", Cause.NOT_RUN, "no probe was selected, or none ran")
        return replace(report, problems=(*report.problems, nothing))
    return report
