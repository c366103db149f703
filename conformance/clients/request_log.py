"""`--route-save-requests`: every request of an adapter's or an agent's, one JSON object a line."""

import json
import re
from collections.abc import Callable
from pathlib import Path

from conformance.clients.transcript import Sent
from conformance.core.scenario import Scenario
from conformance.core.tools import Json
from conformance.files.writing import write, writing


class RequestLog:
    """With no `folder`, it saves nothing. Raises UsageError if its file cannot be written."""

    def __init__(self, folder: Path | None, gate_name: str, scrub: Callable[[str], str]) -> None:
        self.path = folder and folder / (re.sub(r"[^\w.-]", ".", gate_name) + ".jsonl")
        self._scrub, self._conversations, self._scenario = scrub, 0, ""
        if self.path:
            write(self.path, "")

    def begin(self, scenario: Scenario) -> None:
        self._conversations, self._scenario = self._conversations + 1, scenario.name

    def add(self, sent: Sent, mcp: Json | None = None) -> None:
        """The line is written at once, so that the log outlasts a run that hangs."""
        if not self.path:
            return
        request = sent.request
        entry = {
            "conversation": self._conversations,
            "scenario": self._scenario,
            "step": sent.expected.step + 1,
            "status": sent.response.status,
            "staged": sent.staged,
            "path": request.path,
            "headers": dict(request.headers),
            "body": request.text if request.body is None else request.body,
            **({} if sent.response.status == 200 else {"response": sent.response.text}),
            **({"mcp": mcp} if mcp else {}),
        }
        with writing(self.path), self.path.open("a", encoding="utf-8", errors="replace") as file:
            print(self._scrub(json.dumps(entry, ensure_ascii=False)), file=file)
