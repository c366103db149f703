"""Runs two turns of one conversation in one Codex process, through its app server."""

import json
import os
import subprocess

codex = subprocess.Popen(
    ["codex", "app-server"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
)


def send(**message):
    print(json.dumps(message), file=codex.stdin, flush=True)


def wait_for(key, value):
    return next(message for message in map(json.loads, codex.stdout) if message.get(key) == value)


send(id="hello", method="initialize", params={"clientInfo": {"name": "test", "version": "1"}})
wait_for("id", "hello")
send(method="initialized")
send(id="thread", method="thread/start", params={})
thread = wait_for("id", "thread")["result"]["thread"]["id"]
for turn, text in enumerate([os.environ["CONFORMANCE_PROMPT"], "Go on."]):
    words = [{"type": "text", "text": text}]
    send(id=turn, method="turn/start", params={"threadId": thread, "input": words})
    wait_for("method", "turn/completed")
