"""Reads what `diagnose` is given: a session log, in one pass, or a saved error."""

from dataclasses import dataclass, field
from io import BufferedReader
from pathlib import Path

from conformance.core.errors import UsageError
from conformance.diagnose import source, stuck_causes
from conformance.diagnose.dialogue import Dialogue
from conformance.diagnose.stuck_causes import Error
from conformance.diagnose.timeline import LogTimeline, whole


@dataclass(frozen=True)
class Log:
    timeline: LogTimeline = field(default_factory=LogTimeline)
    conversation: Dialogue = field(default_factory=Dialogue)
    warnings: list[str] = field(default_factory=list)


def load_evidence(path: Path) -> Log | Error:
    with source.opened(path) as file:
        if source.is_log(path, file):
            return _read(path, file)
        return stuck_causes.saved(file.read(stuck_causes.MAX_ERROR_BYTES + 1), str(path))


def _read(path: Path, file: BufferedReader) -> Log:
    log = Log()
    for expected, (line, record) in enumerate(source.records(path, file, log.warnings.append)):
        # What is missing could be the very tool change, or the reply that shows a recovery.
        if whole(record.get("seq")) != expected:
            raise UsageError(
                f"{path}:{line}: record {expected} should be here; the log is damaged."
            )
        try:
            log.timeline.read(record)
            log.conversation.read(record)
        except RecursionError:
            raise UsageError(f"{path}:{line}: nested too deeply to be read.") from None
    log.timeline.close()
    if turn := log.timeline.folded_until:
        log.warnings.append(f"Tool changes up to turn {turn} are merged: there are too many.")
    if log.timeline.self_deferred:
        log.warnings.append("A plugin defers a tool by itself, which predictions leave out.")
    return log
