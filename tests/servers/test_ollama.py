"""The Ollama row of docs/maintainers/real-systems.md, checked in the rendered prompt."""

import json

import httpx
import pytest
from plain_json import holds, listed, nodes
from real_servers import found, route_to, started, watched
from support import free_port

pytestmark = pytest.mark.llama

LOST = {
    "ref": "$ref",
    "union": "oneOf",
    "const": "const",
    "all-of": "allOf",
    "map": "additionalProperties",
}


@pytest.fixture(scope="module")
def ollama():
    port = free_port()
    with started("ollama.sh", port, port=port, health="/api/version") as origin:
        yield origin


def rendered(origin, request):
    """The schemas in the prompt, by name. Our template prints each tool as a line of JSON."""
    body = json.loads(request.text) | {"_debug_render_only": True}
    reply = httpx.post(f"{origin}/v1/chat/completions", json=body, timeout=300, trust_env=False)
    lines = reply.json()["_debug_info"]["rendered_template"].splitlines()
    functions = (json.loads(line)["function"] for line in lines if line.startswith('{"type"'))
    return {function["name"]: function["parameters"] for function in functions}


def test_what_ollama_loses_is_found_unaided(ollama):
    """With default limits. The model is slow, so only the probes of a listed tool are run."""
    route = route_to(ollama, "smollm2", "unsupported", "chat", timeout=300)
    probes = ("deliver.features.listed/unsupported/no-change", "call.listed/unsupported/no-change")
    report, _ = watched(route, lambda probe: probe.id in probes, examples=0)
    assert (found(report), report.undecided) == ({f"altered:{rule}" for rule in LOST}, ())
    for finding in report.findings:
        sent, shown = listed(finding.request), rendered(ollama, finding.request)
        assert sent.keys() == shown.keys()
        assert holds(sent, LOST[finding.rule])
        assert not holds(shown, LOST[finding.rule])
        # Nor is the same thing said in other words, as a `$ref` would be if it were inlined.
        for name, schema in sent.items():
            for key, part in schema["properties"].items():
                if LOST[finding.rule] in part:
                    left = shown[name]["properties"][key]
                    assert {word for node in nodes(left) for word in node} <= {"type"}
