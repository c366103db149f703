import os
from contextlib import suppress
from pathlib import Path

import click

from conformance.cli import options
from conformance.cli.audit import audit_logs
from conformance.core.errors import UsageError
from conformance.core.modes import Mode, Policy, canonical
from conformance.diagnose import source
from conformance.diagnose.diagnosis import diagnose_error, diagnose_log
from conformance.diagnose.log import Log, load_evidence
from conformance.files.scenarios import scenario_text
from conformance.files.writing import write
from conformance.report import diagnosis_text as report
from conformance.report.handover import handover
from conformance.traffic import logs
from conformance.traffic.logged import LogReader

_PROMPT_UPDATES = {"unsupported": False, "in-history": True}
_HARNESSES = (Policy.DSH.value, Policy.DSH_0_2_2.value)


@click.command()
@click.argument("path", type=options.PATH)
@click.option("--mode", metavar="|".join(Mode), help="The toolUpdate of the session's last model.")
@click.option("--prompt-update", metavar="|".join(_PROMPT_UPDATES), help="Default: as logged.")
@click.option(
    "--policy", type=click.Choice(_HARNESSES, case_sensitive=False), help="The Harness's rules."
)
@click.option("--route", "name", help="Take both settings from this route.")
@options.route_file
@click.option("--export", type=options.PATH, help="Write a Markdown hand-over for a new session.")
@click.option("--scenario", type=options.PATH, help="Write the tool history as a scenario.")
@options.as_json
def diagnose(
    path: Path,
    mode: str | None,
    prompt_update: str | None,
    policy: str | None,
    name: str | None,
    route_file: Path,
    export: Path | None,
    scenario: Path | None,
    as_json: bool,
) -> int:
    """Explain a stuck session log or a saved error.

    PATH is a DeepSeek Harness log, the folder that holds it, or a provider's error. It is only
    read. Exits 0 if the session is healthy, and 1 if it is stuck or there is no telling. A log of
    requests is passed on to `audit`.
    """
    declared, appends = _declaration(mode, prompt_update, name, route_file)
    if _is_request_log(path):
        if export or mode or prompt_update or policy:
            raise UsageError(f"{path} is a log of requests. See `conformance audit --help`.")
        route = None if name is None else options.one_route(route_file, name)
        return audit_logs([path], route, as_json, scenario=scenario)
    path = source.find(path)
    _check_targets(path, [export, scenario])
    evidence = load_evidence(path)
    if isinstance(evidence, Log):
        diagnosis = diagnose_log(evidence, declared, appends, Policy(policy) if policy else None)
        if export:
            write(export, handover(evidence.conversation, diagnosis))
        if scenario:
            if diagnosis.scenario is None:
                raise UsageError("The log holds no request, so there is no scenario to write.")
            write(scenario, scenario_text(diagnosis.scenario, scenario))
    elif export or scenario:
        raise UsageError(f"{path}: --export and --scenario need a session log, not a saved error.")
    else:
        diagnosis = diagnose_error(evidence, declared)
    options.show(as_json, lambda: report.data(diagnosis), report.lines(diagnosis))
    return int(diagnosis.cause is not None)


def _declaration(
    mode: str | None, prompt_update: str | None, name: str | None, route_file: Path
) -> tuple[Mode | None, bool | None]:
    if name is not None:
        if mode or prompt_update:
            raise UsageError("--route already says the mode and prompt update; leave those out.")
        route = options.one_route(route_file, name)
        return route.tool_update, route.prompt_update
    appends = _PROMPT_UPDATES.get(canonical(prompt_update or ""))
    if prompt_update is not None and appends is None:
        raise UsageError(f"--prompt-update must be {' or '.join(_PROMPT_UPDATES)}.")
    return None if mode is None else Mode(mode), appends


def _is_request_log(path: Path) -> bool:
    """A pipe is not looked into, as it could not be read again."""
    with suppress(UsageError, OSError):
        if path.is_file() or (path.is_dir() and not any(path.rglob(f"{source.LOG_NAMES[0]}*"))):
            files = (file for file in logs.files_at(path) if not source.is_session(file))
            return any(request for file in files for request in LogReader().requests(file))
    return False


def _check_targets(log: Path, targets: list[Path | None]) -> None:
    for target in filter(None, targets):
        # By name as well: a second log in a session's folder would stop the Harness reading it.
        if Path(os.path.realpath(target)).name in (*source.LOG_NAMES, "session.lock"):
            raise UsageError(f"{target}: that would overwrite a session's file. Choose another.")
    options.refuse_overwriting([log], targets)
