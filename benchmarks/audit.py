"""`conformance audit` on a long log, against `json.loads` alone. AUDIT_MB sets its size."""

import json
import os
import time
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.measuring import Figure, by_turns, module_cost
from conformance.core.catalog import READ, numbered
from conformance.diagnose.audit import audit as audit_requests
from conformance.traffic.logged import LogReader

_WORDS = ["the", "file", "def", "return", '"name"', "import", "é", "self.value", "(x)", "42\n"]
_AT_ONCE, _TURNS, _TOOLS = 8, 40, 20


def audit() -> Iterator[Figure]:
    megabytes = int(os.environ.get("AUDIT_MB", "1024"))
    with TemporaryDirectory() as folder:
        large, small = Path(folder, "large.jsonl"), Path(folder, "small.jsonl")
        _write(large, megabytes)
        _write(small, megabytes // 10)
        ours, theirs, tenth = by_turns(
            1, lambda: _audit(large), lambda: _parse(large), lambda: _audit(small)
        )
        yield Figure("audit: speed", megabytes / ours, megabytes / theirs, "MB/s", at_least=0.2)
        yield Figure("audit: 10x the log", ours, tenth, "s", at_most=12)
        _, peak = module_cost(Path(folder), "conformance", "audit", large.name)
        yield Figure(f"audit: memory for {megabytes} MB", peak, 300, "MB", at_most=1)


def _cpu_seconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def _audit(path: Path) -> float:
    return _cpu_seconds(lambda: audit_requests(LogReader().requests(path)))


def _parse(path: Path) -> float:
    with path.open(encoding="utf-8") as lines:
        return _cpu_seconds(lambda: sum(len(json.loads(line)) for line in lines))


def _write(path: Path, megabytes: int) -> None:
    with path.open("w", encoding="utf-8") as file:
        for start in count(step=_AT_ONCE):
            for lines in zip(*map(_conversation, range(start, start + _AT_ONCE)), strict=True):
                file.writelines(lines)
                if file.tell() >= megabytes * 2**20:
                    return


def _conversation(seed: int) -> Iterator[str]:
    """A coding agent's: a long prompt, a call in each turn, and one tool that is added."""
    chance = Random(seed)

    def words(most: int) -> str:
        return " ".join(chance.choices(_WORDS, k=chance.randrange(1, most)))

    tools = [t.to_json() | {"description": words(300)} for t in (READ, *numbered(_TOOLS, "tool"))]
    system, messages = words(3000), list[object]([{"role": "user", "content": words(100)}])
    for turn in range(_TURNS):
        call = {
            "type": "tool_use",
            "id": f"c{seed}_{turn}",
            "name": READ.name,
            "input": {"path": words(5)},
        }
        said = {"role": "assistant", "content": [{"type": "text", "text": words(60)}, call]}
        listed = tools if turn > _TURNS // 2 else tools[:-1]
        body = {
            "model": "m",
            "max_tokens": 9,
            "system": system,
            "tools": listed,
            "messages": messages,
        }
        reply = {"type": "message", **said, "stop_reason": "tool_use", "usage": {"input_tokens": 9}}
        yield (
            json.dumps({"request": {"url": "/v1/messages", "body": body}, "response": reply}) + "\n"
        )
        result = {"type": "tool_result", "tool_use_id": call["id"], "content": words(800)}
        messages += [said, {"role": "user", "content": [result]}]
