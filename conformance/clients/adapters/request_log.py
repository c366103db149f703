"""`--route-save-requests`: every request of an adapter's, one JSON object a line."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol

from conformance.clients.transcript import Sent
from conformance.core.scenario import Scenario
from conformance.files.writing import write, writing


class RequestSource(Protocol):
    """Whatever receives the requests: an adapter's player, or an agent's collector."""

    conversations: int  # how many have begun
    on_request: Callable[[Scenario, Sent], None]


def start_log(folder: Path, gate_name: str) -> Path:
    """An empty file for this gate. Raises UsageError if there can be none."""
    path = folder / (re.sub(r"[^\w.-]", ".", gate_name) + ".jsonl")
    write(path, "")
    return path


@contextmanager
def logging_to(path: Path, source: RequestSource, scrub: Callable[[str], str]) -> Iterator[None]:
    """Each line is written at once, so that the log outlasts a run that hangs."""
    with writing(path):
        file = path.open("a", encoding="utf-8", errors="replace")

    def log(scenario: Scenario, sent: Sent) -> None:
        request = sent.request
        entry = {
            "conversation": source.conversations,
            "scenario": scenario.name,
            "step": sent.expected.step + 1,
            "status": sent.response.status,
            "staged": sent.staged,
            "path": request.path,
            "headers": dict(request.headers),
            "body": request.text if request.body is None else request.body,
            **({} if sent.response.status == 200 else {"response": sent.response.text}),
        }
        print(scrub(json.dumps(entry, ensure_ascii=False)), file=file, flush=True)

    with file:
        source.on_request = log
        yield
