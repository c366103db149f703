"""Serves a Python driver as JSON lines. Its arguments are `MODULE:NAME PATH…`.

The driver shares a process with its adapter but not with the gate, which can then stop one that
hangs, and keep API keys out of its environment.
"""

import asyncio
import inspect
import json
import os
import sys
import traceback
from importlib import import_module
from typing import Any

from conformance.clients.adapters.protocol import VERSION, Driver

# One event loop lasts for the whole run, because an SDK's client is tied to the loop that first
# used it. It is made only once a method is async, so that other drivers can run their own.
_LOOP = asyncio.Runner()


def serve(place: str) -> None:
    replies = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)  # whatever the adapter prints must not pass for a reply
    module, _, name = place.partition(":")
    driver: Driver = _finished(getattr(import_module(module), name)())
    try:
        for line in sys.stdin.buffer:
            message = json.loads(line)
            serial = message.pop("id")
            print(json.dumps({"id": serial, **answer(driver, **message)}), file=replies, flush=True)
    finally:
        if hasattr(driver, "close"):
            _finished(driver.close())


def answer(driver: Driver, op: str, **arguments: Any) -> dict[str, Any]:
    try:
        if op == "hello":
            return {"version": VERSION, "steps": list(driver.steps)}
        outcome = _finished(getattr(driver, op)(*arguments.values()))
    except (Exception, asyncio.CancelledError) as error:
        traceback.print_exc()
        return {"error": f"{type(error).__name__}: {error}"}
    return {"compacted": outcome is not False} if op == "compact" else {}


def _finished(outcome: Any) -> Any:
    return _LOOP.run(outcome) if inspect.iscoroutine(outcome) else outcome


if __name__ == "__main__":
    sys.path[:0] = sys.argv[2:]
    serve(sys.argv[1])
