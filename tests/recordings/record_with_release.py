"""Made tests/format-N/routes.tar.xz. Run it with a release's Python, and its tests on the path:

    PYTHONPATH=RELEASE/tests RELEASE/.venv/bin/python record_with_release.py N ARCHIVE

Each folder of the archive has a routes.yaml, the cassettes that the release recorded from the
reference provider on loopback, and in then.json what it reported when it replayed them.
"""

import json
import random
import sys
import tarfile
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
from support import free_port, refusal, run, run_live, with_usage, write_routes

import conformance
from conformance.dialects.wire import Request, json_response
from conformance.provider.reference import Provider
from conformance.provider.server import serving
from conformance.report.wording import entry_to_paste
from conformance.runner.gate import run_whole
from conformance.runner.replay import Replay

MESSAGES = {"dialect": "anthropic-messages", "tool_update": "in-history"}
ADDING = {"dialect": "anthropic-messages", "tool_update": "addition-only"}
INLINE = ADDING | {"inline_tools": True}
RESPONSES = {"dialect": "openai-responses", "tool_update": "in-history"}
CHAT = {"dialect": "openai-chat", "tool_update": "addition-only"}
TRACED = ADDING | {"trace": {"port": free_port()}}
OWN_TOOLS = [
    {"name": name, "description": text, "input_schema": {"type": "object"}}
    for name, text in [("find", "Finds an entry."), ("post_entry", "Writes to the ledger.")]
]
chance = random.Random(0)


def faulty(*faults):
    return Provider(faults=faults)


def jittery(provider):
    return with_usage(provider, lambda _, total: total + chance.randint(-5, 5))


def now_and_then(fault):
    sound, bad = faulty(), faulty(fault)
    return lambda request: (bad if chance.random() < 0.3 else sound)(request)


def refusing(words):
    sound = faulty()
    return lambda request: refusal("Invalid schema") if words in request.text else sound(request)


def gateway(edit):
    """It edits each body on its way to the tracing port."""
    client = httpx.Client(base_url=f"http://127.0.0.1:{TRACED['trace']['port']}", trust_env=False)

    def handler(request):
        text = Request.of(request.path, request.headers, edit(request.body)).text
        headers = {k: v for k, v in request.headers.items() if k.startswith("anthropic")}
        answer = client.post(request.path, headers=headers, content=text)
        return replace(json_response(None, answer.status_code), text=answer.text)

    return handler


def reordered(body):
    return body | {"tools": body.get("tools", [])[::-1]}


def without_changes(body):
    return body | {"messages": [each for each in body["messages"] if each["role"] != "system"]}


def emptied(body):
    return body | {
        "tools": [t | {"input_schema": {"type": "object"}} for t in body.get("tools", [])]
    }


BOTH = {
    "sound": (faulty(), CHAT),
    "several": (faulty("removals-refused", "long-names-refused", "additions-dropped"), MESSAGES),
    "sometimes-refused": (faulty("additions-refused-sometimes"), ADDING),
    "sometimes-dropped": (now_and_then("additions-dropped"), ADDING),
    "unrecoverable": (faulty("fallback-refused"), ADDING),
    "up-front": (faulty("deferral-ignored"), ADDING),
    "stale": (faulty("definitions-cached"), INLINE),
    "hoisted": (faulty("additions-hoisted"), INLINE),
    "removals-dropped": (jittery(faulty("removals-dropped")), RESPONSES),
    "no-usage": (with_usage(faulty(), lambda request, _: len(request.text) // 4), CHAT),
    "traced-reordered": (gateway(reordered), TRACED),
    "traced-dropped": (gateway(without_changes), TRACED),
}
ROUTES = {
    "1": BOTH
    | {
        "sound-messages": (faulty(), MESSAGES | {"prompt_update": "in-history"}),
        "sound-responses": (faulty(), RESPONSES),
        "limited": (faulty(), MESSAGES | {"limits": {"context_tokens": 1900, "tools": 20}}),
        "tools-dropped": (faulty("tools-dropped"), CHAT),
    },
}
if sys.argv[1] == "2":  # faults that the first release did not have
    ROUTES["2"] = BOTH | {
        "unrecoverable": (faulty("fallback-refused"), MESSAGES),
        "altered": (faulty("enums-lost"), CHAT),
        "garbled": (faulty("streamed-calls-share-index"), CHAT),
        "thinking-bound": (faulty("thinking-bound-to-tools"), ADDING),
        "own-tool": (refusing("ledger"), ADDING | {"tools": "mine.json"}),
        "traced-altered": (gateway(emptied), TRACED),
    }


def record(folder, handler, fields):
    folder.mkdir()
    if "tools" in fields:
        (folder / fields["tools"]).write_text(json.dumps(OWN_TOOLS))
    with ExitStack() as stack:
        origin = stack.enter_context(serving(handler))
        base_url = origin + ("/v1" if fields["dialect"].startswith("openai") else "")
        route = conformance.load_routes(write_routes(folder, base_url, **fields))["gw"]
        run_live(route, record=True, examples=2 if "sound" in folder.name else 0)
        if folder.name == "sound":
            run("conformance", "cache", "gw", "--record", "--settle=0", cwd=folder, check=True)
    report = run_whole(Replay(route))
    printed = (entry_to_paste(each, report) for each in [*report.findings, *report.undecided])
    then = {"report": conformance.check_route(route), "waivers": list(filter(None, printed))}
    (folder / "then.json").write_text(json.dumps(then, indent=1))


def anonymous(entry):
    entry.uname = entry.gname = ""
    return None if Path(entry.name).name.startswith(".") else entry


if __name__ == "__main__":
    with TemporaryDirectory() as root, tarfile.open(sys.argv[2], "w:xz", preset=9) as archive:
        for name, each in ROUTES[sys.argv[1]].items():
            record(Path(root, name), *each)
            archive.add(Path(root, name), name, filter=anonymous)
