"""Answers that an unfinished recording has paid for, kept for the next one."""

import json
import secrets
import threading
import time
from dataclasses import asdict
from pathlib import Path

from conformance.core.tools import Json
from conformance.dialects.dialect import Dialect
from conformance.dialects.exchange import Exchange, Upstream
from conformance.dialects.wire import Request, Response, dig, parse_json
from conformance.files.writing import writing

MAX_AGE_SECONDS = 36 * 3600  # long enough for a nightly job to finish what the last one began


class Journal:
    """JSON lines: a heading, then one answer each. A line cut by a crash is passed over."""

    def __init__(self, path: Path, dialect: Dialect, purpose: Json, seed: int | None) -> None:
        """An earlier journal is taken up only if it had the same `purpose`."""
        self._path, self._dialect, self._lock = path, dialect, threading.Lock()
        heading, *lines = map(parse_json, _read(path).split("\n"))
        if dig(heading, "purpose") != purpose or time.time() - heading["began"] > MAX_AGE_SECONDS:
            heading, lines = {"purpose": purpose, "began": time.time()}, []
            self._append(heading, mode="w")
        self._answers = {(line["key"], line["attempt"]): line for line in lines if dig(line, "key")}
        # The same seed brings back the generated scenarios that those answers were for.
        seeds = [seed, *(dig(line, "seed") for line in reversed(lines)), secrets.randbelow(10**6)]
        self.seed: int = next(found for found in seeds if found is not None)
        self._append({"seed": self.seed})

    def find(self, request: Request, attempt: int) -> Exchange | None:
        line = self._answers.get((request.key, attempt))
        if line is None:
            return None
        response = Response(**line["response"])
        reply = self._dialect.reply(response)
        return Exchange(
            request, attempt, response, reply, 0, Upstream.from_json(line.get("upstream"))
        )

    def keep(self, exchange: Exchange) -> None:
        # A refusal may have been mended since, and a missing count may have been a glitch.
        if exchange.reply.failure is None and exchange.reply.usage is not None:
            self._append(
                {
                    "key": exchange.request.key,
                    "attempt": exchange.attempt,
                    "response": asdict(exchange.response),
                    "upstream": exchange.upstream and exchange.upstream.to_json(),
                }
            )

    def discard(self) -> None:
        self._path.unlink(missing_ok=True)

    def _append(self, line: Json, mode: str = "a") -> None:
        # The newline comes first, so that a cut line cannot swallow the next.
        text = ("\n" if mode == "a" else "") + json.dumps(line)
        with self._lock, writing(self._path), self._path.open(mode, encoding="ascii") as file:
            file.write(text)


def _read(path: Path) -> str:
    return path.read_text(encoding="ascii", errors="replace") if path.exists() else ""
