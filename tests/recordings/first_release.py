"""Records routes with the first release, and prints its reports. Run with that on the path."""

import json
import random
import sys
from contextlib import ExitStack
from pathlib import Path

from support import run, run_live, with_usage, write_routes

import conformance
from conformance.provider.reference import Provider
from conformance.provider.server import serving

MESSAGES = {"dialect": "anthropic-messages", "tool_update": "in-history"}
INLINE = {"dialect": "anthropic-messages", "tool_update": "addition-only", "inline_tools": True}
RESPONSES = {"dialect": "openai-responses", "tool_update": "in-history"}
CHAT = {"dialect": "openai-chat", "tool_update": "addition-only"}
WAIVER = [{"kind": "dropped", "reason": "The fault is switched on."}]


def faulty(*faults):
    return Provider(faults=faults)


def jittery(provider):
    chance = random.Random(0)
    return with_usage(provider, lambda _, total: total + chance.randint(-5, 5))


ROUTES = {
    "sound-messages": (faulty(), MESSAGES | {"prompt_update": "in-history"}),
    "sound-responses": (faulty(), RESPONSES),
    "sound-chat": (faulty(), CHAT),
    "limited": (faulty(), MESSAGES | {"limits": {"context_tokens": 1900, "tools": 20}}),
    "several": (faulty("removals-refused", "long-names-refused", "additions-dropped"), MESSAGES),
    "sometimes": (faulty("additions-refused-sometimes"), MESSAGES),
    "unrecoverable": (faulty("fallback-refused"), MESSAGES),
    "wrapped": (faulty("system-reroled"), MESSAGES),
    "up-front": (faulty("deferral-ignored"), MESSAGES),
    "stale": (faulty("definitions-cached"), INLINE),
    "hoisted": (faulty("additions-hoisted"), INLINE),
    "jittery": (jittery(faulty("removals-dropped")), RESPONSES),
    "waived": (faulty("message-tools-stripped"), CHAT | {"known_failures": WAIVER}),
    "no-usage": (with_usage(faulty(), lambda request, _: len(request.text) // 4), CHAT),
}


def record(folder, handler, fields):
    folder.mkdir()
    with ExitStack() as stack:
        origin = stack.enter_context(serving(handler))
        base_url = origin + ("/v1" if fields["dialect"].startswith("openai") else "")
        route = conformance.load_routes(write_routes(folder, base_url, **fields))["gw"]
        run_live(route, record=True, examples=2)
        if folder.name == "sound-chat":
            run("conformance", "cache", "gw", "--record", "--settle=0", cwd=folder)
    return conformance.check_route(route)


if __name__ == "__main__":
    root = Path(sys.argv[1])
    print(json.dumps({name: record(root / name, *each) for name, each in ROUTES.items()}))
