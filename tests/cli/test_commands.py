"""`serve`, `discover` and `cache`."""

import re
import shutil
import signal
import subprocess
import sys

import httpx
import pytest
import yaml
from support import ROOT, gateway, refusal, with_usage, write_routes

import conformance
from conformance.cli import main
from conformance.core.builtin import ADD_ONE
from conformance.provider.reference import Provider


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    return lambda *args: (main(list(args)), "".join(capsys.readouterr()))


def test_serve_switches_faults_on_and_stops_cleanly():
    args = ["serve", "--port=0", "--mode=addition-only", "--fault=additions-refused-opaquely"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen([sys.executable, "-m", "conformance", *args], **pipes) as server:
        try:
            origin = re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0]
            with httpx.Client(base_url=origin, trust_env=False) as http:
                statuses = [
                    http.post("/v1/messages", json=r["body"], headers=r["headers"]).status_code
                    for r in conformance.project(ADD_ONE, "addition-only")
                ]
            assert statuses == [200, 400]
            assert main(["serve", "--port", origin.rpartition(":")[2]]) == 4
        finally:
            server.send_signal(signal.SIGINT)
        assert server.stdout.read() == ""
    assert server.returncode == 0


@pytest.mark.parametrize(
    ("name", "mode", "ruled_out"),
    [
        ("deepseek-flash", "addition-only", ["refused"]),
        ("deepseek-v4-pro", "unsupported", ["refused", "up-front"]),
    ],
)
def test_discover_on_deepseeks_converter(command, tmp_path, name, mode, ruled_out):
    shutil.copy(ROOT / "routes.yaml", tmp_path)
    code, output = command("discover", name, "--stand-in")
    pasted = yaml.safe_load(output.partition("For routes.yaml:")[2])
    assert (code, pasted) == (0, {"routes": {name: {"tool_update": mode}}})
    assert sorted(set(re.findall(r"^  ([\w-]+) \(", output, re.MULTILINE))) == ruled_out
    assert "stand-in" in output


def refusing_a_keyword(request, provider=Provider()):  # noqa: B008
    return refusal("No.") if "multipleOf" in request.text else provider(request)


@pytest.mark.parametrize(
    ("handler", "code", "answer"),
    [
        (Provider(), 0, "tool_update: in-history"),
        (Provider(faults=["additions-refused-late"]), 0, "tool_update: unsupported"),
        (Provider(faults=["tools-dropped"]), 1, "unsupported: ruled out"),
        (Provider(faults=["long-names-refused"]), 0, "in-history\n    limits: {name_length: 48}"),
        (Provider(faults=["consts-refused"]), 0, "in-history\n    schema_losses: [const]"),
        (refusing_a_keyword, 0, "tool_update: in-history"),
        (Provider(faults=["schemas-emptied"]), 1, "unsupported: ruled out"),
        (Provider(faults=["refs-lost"]), 0, "in-history\n    schema_losses: [ref]"),
        (Provider(faults=["usage-left-out", "model-never-calls"]), 1, "in-history: cannot tell"),
    ],
)
def test_discover(command, tmp_path, monkeypatch, handler, code, answer):
    write_routes(tmp_path, tool_update="unsupported")
    with gateway(handler, monkeypatch):
        result = command("discover", "gw")
    assert (result[0], answer in result[1]) == (code, True)


def test_discover_takes_many_routes_and_goes_on_after_one_that_cannot_start(command, tmp_path):
    route = {
        "dialect": "openai-chat",
        "base_url": "${UNSET}",
        "model": "m",
        "tool_update": "unsupported",
    }
    routes = {
        "a": route | {"stand_in": "reference"},
        "b": route,
        "c": route | {"stand_in": "reference"},
    }
    (tmp_path / "routes.yaml").write_text(yaml.safe_dump({"routes": routes}))
    code, output = command("discover", "all", "--stand-in")
    assert (code, re.findall(r"^  (\w):\n    tool_update", output, re.MULTILINE)) == (4, ["a", "c"])


def kept(output):
    return {
        arm: int(share)
        for arm, share in re.findall(r"^(delta|resend) .* (\d+)%", output, re.MULTILINE)
    }


def test_cache_sends_nothing_unless_asked(command, tmp_path, monkeypatch):
    write_routes(tmp_path)
    with gateway(provider := Provider(capture=True), monkeypatch):
        code, output = command("cache", "gw", "--report=cache.html")
    assert (code, "add --live or --record" in output, len(provider.received)) == (4, True, 0)


def test_cache_on_deepseeks_converter(command, tmp_path):
    shutil.copy(ROOT / "routes.yaml", tmp_path)
    code, output = command("cache", "deepseek-flash", "--stand-in", "--record")
    assert (code, kept(output)["delta"], kept(output)["resend"] < 10) == (0, 100, True)
    assert "Simulated saving" in output
    replayed = command("cache", "deepseek-flash", "--report=cache.html")[1]
    assert (kept(replayed), "recorded" in replayed) == (kept(output), True)
    assert (tmp_path / "cache.html").read_text().count('class="bar"') == 2

    code, output = command("cache", "deepseek-v4-pro", "--stand-in")
    assert (code, "No saving" in output, kept(output)["delta"] < 10) == (1, True, True)


@pytest.mark.parametrize(
    ("handler", "conclusion"),
    [
        (Provider(faults=["additions-dropped"]), "No saving: the delta is not delivered (dropped)"),
        (Provider(faults=["additions-refused"]), "No saving: the delta is refused"),
        (with_usage(Provider(), lambda _, total: total), "a cache hit cannot be proven"),
        (with_usage(Provider(), lambda *_: None), "undecided: no-usage"),
    ],
)
def test_cache_claims_only_what_is_proven(command, tmp_path, monkeypatch, handler, conclusion):
    write_routes(tmp_path)
    with gateway(handler, monkeypatch):
        code, output = command("cache", "gw", "--settle=0", "--report=cache.html")
    assert (code, conclusion in output) == (1, True)


@pytest.mark.parametrize("dialect", ["anthropic-messages", "openai-responses", "openai-chat"])
def test_no_arm_warms_another_and_the_charge_follows_the_price(
    command, tmp_path, monkeypatch, dialect
):
    provider = Provider(capture=True)
    write_routes(tmp_path, dialect=dialect, price={"input": 1000, "cache_hit": 100})
    with gateway(provider, monkeypatch):
        for _ in range(2):
            code, output = command("cache", "gw", "--settle=0")
    wire = conformance.load_routes()["gw"].dialect
    long = [each for each in provider.received if "Notes:" in each.request.text]
    assert [wire.reply(each.response).usage.cached for each in long[::2]] == [0] * 12
    assert all(("cache_control" in each.request.text) == ("anthropic" in dialect) for each in long)
    _, hit, miss, *_, charge = re.search("^delta.*", output.replace(",", ""), re.MULTILINE)[
        0
    ].split()
    assert (code, float(charge)) == (0, pytest.approx((int(hit) * 100 + int(miss) * 1000) / 1e6))
