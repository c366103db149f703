"""The gate as users run it: pytest in a folder of their own."""

import json
import shutil
from dataclasses import replace

import jsonschema
import pytest
import yaml
from support import ROOT, gate, gateway, refusal, run, snapshot, write_routes

from conformance import load_routes
from conformance.files.validation import schema
from conformance.provider.reference import Provider
from conformance.runner.replay import Replay

FLASH = ("--route", "deepseek-flash")
ONE = "deepseek-flash/accept/addition-only/add-one"
RECORD = ("--route=gw", "--route-record", "--route-examples=1", "--route-seed=1")


@pytest.fixture
def shipped(tmp_path):
    shutil.copy(ROOT / "routes.yaml", tmp_path)
    shutil.copytree(ROOT / "cassettes/deepseek-flash", tmp_path / "cassettes/deepseek-flash")
    return tmp_path


def own_test(folder):
    (folder / "tests").mkdir()
    (folder / "tests/test_own.py").write_text("def test_own():\n    assert 1 + 1 == 2\n")


def test_every_shipped_route_passes_without_a_socket(tmp_path):
    (tmp_path / "conftest.py").write_text(
        "import socket\nsocket.socket.connect = socket.socket.bind = None\n"
    )
    done, _ = gate(tmp_path, "--route=all", f"--route-file={ROOT / 'routes.yaml'}", tmp_path)
    report = json.loads((tmp_path / "report.json").read_text())
    jsonschema.validate(report, schema("report"))
    assert done.returncode == 0, done.stdout
    faulty = [route for route in report["routes"] if route["verdict"] != "conforms"]
    assert {route["name"]: [f.get("rule") for f in route["findings"]] for route in faulty} == {
        "litellm-1.108-openai": [None],
        "llama-messages": ["boolean schema"],
        "llama-responses": [
            "index",
            "empty text as arguments",
            "boolean schema",
            "null description",
        ],
    }
    assert "deepseek-recipe stand-in, not the endpoint" in done.stdout


def test_the_shipped_evidence_is_large_enough_and_small_enough():
    folder = ROOT / "cassettes/deepseek-flash"
    manifest = yaml.safe_load((folder / "manifest.yaml").read_text())
    names = [scenario["name"] for scenario in manifest["scenarios"]]
    probes = Replay(load_routes(ROOT / "routes.yaml")["deepseek-flash"]).probes
    assert sum(len(each.mutations) for each in {probe.scenario for probe in probes}) >= 100
    assert sum(name.startswith("generated-") for name in names) == 9
    assert len(list(folder.glob("*.yaml"))) <= 80
    assert sum(path.stat().st_size for path in folder.glob("*.yaml")) <= 1_200_000
    assert sum(map(len, snapshot(ROOT / "cassettes").values())) < 10_000_000
    assert not any(b"uri: https" in data for data in snapshot(ROOT / "cassettes").values())


@pytest.mark.parametrize("narrowed", [(), ("-k", ONE)])
def test_strict_refuses_stand_in_evidence(shipped, narrowed):
    done, route = gate(shipped, *FLASH, "--route-strict", *narrowed)
    assert (done.returncode, route["undecided"][0]["cause"]) == (1, "stand-in")
    assert "conformance record deepseek-flash" in done.stdout


def test_a_wrong_declaration_shows_the_error_the_request_and_the_step(shipped):
    routes = shipped / "routes.yaml"
    routes.write_text(routes.read_text().replace("addition-only", "in-history", 1))
    done, route = gate(shipped, *FLASH, "--route-live", "--route-stand-in", "--route-examples=2")
    jsonschema.validate({"version": 1, "routes": [route]}, schema("report"))
    [finding] = route["findings"]
    assert (done.returncode, finding["declare"], finding["fallback"]) == (
        1,
        "addition-only",
        "addition-only",
    )
    for part in (
        "unknown variant `tool_removal`",
        '{"type":"tool_removal"',
        "2. remove grep  <- the change",
        "${DEEPSEEK_API_KEY}",
    ):
        assert part in done.stdout
    [saved] = (shipped / ".conformance").glob("*.yaml")
    assert yaml.safe_load(saved.read_text()) == finding["scenario"]
    assert gate(shipped, *FLASH)[1]["undecided"][0]["cause"] == "no-recording"


def test_without_a_route_nothing_is_collected_or_imported(shipped):
    (shipped / "test_light.py").write_text(
        "import sys\n"
        "def test_light():\n"
        "    ours = [name for name in sys.modules if name.startswith('conformance')]\n"
        "    assert ours == ['conformance', 'conformance.plugin']\n"
        "    assert not {'vcr', 'jsonschema', 'yaml', 'uvicorn'} & set(sys.modules)\n"
    )
    assert "1 passed" in run("pytest", cwd=shipped).stdout


def test_no_import_is_left_to_break_the_deadline_of_a_hypothesis_example(tmp_path):
    (tmp_path / "test_loaded.py").write_text(
        "import sys, conformance\n"
        "def test_loaded():\n"
        "    conformance.scenarios()\n"
        "    before = set(sys.modules)\n"
        "    [getattr(conformance, name) for name in conformance.__all__]\n"
        "    assert set(sys.modules) == before\n"
    )
    assert "1 passed" in run("pytest", cwd=tmp_path).stdout


@pytest.mark.parametrize(
    ("args", "own_runs"),
    [((), False), (("tests",), True), ((".",), True), (("-n", "2", "tests"), True)],
)
def test_beside_a_users_tests(shipped, args, own_runs):
    own_test(shipped)
    done, route = gate(shipped, *args, *FLASH, "-rA")
    assert (done.returncode, "test_own" in done.stdout) == (0, own_runs)
    stored = Replay(load_routes(shipped / "routes.yaml")["deepseek-flash"]).stored
    assert route["probes"]["run"] == route["probes"]["planned"] == len(stored.probes)
    assert done.stdout.count(f"PASSED routes.yaml::{ONE}\n") == 1


def test_an_id_selects_its_probe(shipped):
    done, route = gate(shipped, f"routes.yaml::{ONE}", *FLASH)
    assert (done.returncode, route["probes"]["run"], route["verdict"]) == (0, 1, "inconclusive")


def test_nothing_unrun_looks_green(shipped):
    own_test(shipped)
    for args in (["-k", "nothing-has-this-name"], ["tests", "-k", "test_own"]):
        done, route = gate(shipped, *args, *FLASH)
        assert (done.returncode, route["undecided"][0]["cause"]) == (1, "not-run")


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["--route=deepseek-flsh"], "Did you mean 'deepseek-flash'?"),
        ([*FLASH, "--route-live"], "needs DEEPSEEK_API_KEY"),
        ([*FLASH, "--route-stand-in"], "needs --route-live"),
        ([*FLASH, "--route-live", "--route-stand-in", "-n2"], "xdist only spreads replays"),
        ([*FLASH, "--route-report=x.pdf"], "must end in"),
        ([*FLASH, "--route-file=missing.yaml"], "conformance init"),
        (["--route-strict"], "needs --route."),
    ],
)
def test_wrong_usage_stops_once(shipped, args, message):
    done = run("pytest", *args, cwd=shipped)
    assert (done.returncode, done.stdout.count(message), "Traceback" in done.stdout) == (
        4,
        1,
        False,
    )


def test_a_dry_run_counts_what_a_live_run_sends(tmp_path, monkeypatch):
    write_routes(tmp_path)
    args = ("--route=gw", "--route-examples=2", "--route-seed=3")
    dry = run("pytest", *args, "--route-dry-run", cwd=tmp_path)
    with gateway(Provider(), monkeypatch):
        _, route = gate(tmp_path, *args, "--route-live")
    assert (dry.returncode, f"about {route['requests']} requests" in dry.stdout) == (0, True)


def test_a_stopped_route_is_one_error(tmp_path, monkeypatch):
    write_routes(tmp_path)
    with gateway(lambda _: refusal("invalid x-api-key", 401), monkeypatch):
        done, route = gate(tmp_path, *RECORD)
    assert (done.returncode, route["verdict"]) == (1, "inconclusive")
    assert " 1 error" in done.stdout
    assert not (tmp_path / "cassettes").exists()


def test_a_planted_key_appears_nowhere(tmp_path, monkeypatch):
    key, provider = "sk-planted-0123456789", Provider()
    monkeypatch.setenv("KEY", key)
    write_routes(tmp_path, api_key_env="KEY", headers={"x-team": "${KEY}"})

    def echoing(request):
        response = refusal(f"No, {key}.") if "tool_addition" in request.text else provider(request)
        headers = {"request-id": key, "set-cookie": key}
        return replace(response, text=response.text.replace("OK.", key), headers=headers)

    reports = (
        "--route-report=r.md",
        "--route-report=r.html",
        "--junitxml=r.xml",
        "--showlocals",
        "--log-level=DEBUG",
    )
    with gateway(echoing, monkeypatch):
        done, route = gate(tmp_path, *RECORD, *reports)
    assert route["findings"][0]["error"]["message"] == "No, [redacted]."
    written = snapshot(tmp_path) | {"output": done.stdout.encode()}
    assert "cassettes/gw/manifest.yaml" in written
    assert [name for name, data in written.items() if key.encode() in data] == []


def test_known_failures_cover_one_finding_and_cannot_rot(tmp_path, monkeypatch):
    provider = Provider(faults=["long-names-refused"])
    write_routes(tmp_path)
    with gateway(provider, monkeypatch):
        done, live = gate(tmp_path, *RECORD)
        assert gate(tmp_path, "--route=gw")[1]["findings"] == live["findings"]
        pasted = yaml.safe_load(done.stdout.partition("in routes.yaml:\n")[2].partition("\n\n")[0])
        write_routes(tmp_path, **pasted)
        done, route = gate(tmp_path, "--route=gw", "-n2", "--xfail-tb")
        assert (done.returncode, route["verdict"], route["passed"]) == (0, "violates", True)
        assert "xfailed" in done.stdout and "runtest" not in done.stdout  # no traceback of ours

        write_routes(tmp_path, known_failures=[{"kind": "refused", "reason": "Too broad."}])
        provider.faults = ("long-names-refused", "refs-refused")
        done, _ = gate(tmp_path, *RECORD)
        assert (done.returncode, " 1 failed" in done.stdout) == (1, True)

        provider.faults = ()
        done, route = gate(tmp_path, *RECORD)
        assert (done.returncode, route["verdict"], route["passed"]) == (1, "conforms", False)
        assert "no longer occurs" in done.stdout


def test_one_fault_fails_one_test_in_a_screenful_and_fails_it_again_alone(tmp_path, monkeypatch):
    write_routes(tmp_path, tool_update="in-history")
    live = ("--route=gw", "--route-live", "--route-examples=0")
    with gateway(Provider(faults=["removals-refused"]), monkeypatch):
        whole, again = (run("pytest", *live, *more, cwd=tmp_path) for more in ([], ["--lf"]))
    assert len(whole.stdout.splitlines()) <= 60
    assert [done.stdout.count("\nFAILED ") for done in (whole, again)] == [1, 1]
    assert whole.stdout.count("<- the change") == 1


def test_an_unproven_claim_fails_again_alone_until_the_pasted_lines_give_it_up(
    tmp_path, monkeypatch
):
    write_routes(tmp_path)
    with gateway(Provider(faults=["model-never-calls"]), monkeypatch):
        first = run("pytest", *RECORD, cwd=tmp_path)
    again = run("pytest", "--route=gw", "--lf", cwd=tmp_path)
    assert all("ERROR routes.yaml::gw/claims" in done.stdout for done in (first, again))
    block = first.stdout.partition("in routes.yaml:\n")[2].partition("\n\n")[0]
    write_routes(tmp_path, **yaml.safe_load(block))
    done, route = gate(tmp_path, "--route=gw")
    assert (done.returncode, route["verdict"]) == (0, "conforms")
    assert {claim["state"] for claim in route["claims"]} == {"proven", "excused"}


def test_exitfirst_stops_spending(tmp_path, monkeypatch):
    write_routes(tmp_path, concurrency=1)
    with gateway(provider := Provider(faults=["additions-refused"], capture=True), monkeypatch):
        done, route = gate(tmp_path, *RECORD, "-x")
    assert (done.returncode, route["verdict"], "1 failed" in done.stdout) == (1, "violates", True)
    assert len(provider.received) < 60
    assert not (tmp_path / "cassettes").exists()


def test_another_suites_hooks_and_last_failed_get_along_with_the_gate(shipped):
    own_test(shipped)
    (shipped / "conftest.py").write_text(
        "def pytest_collection_modifyitems(items):\n"
        "    assert not [i for i in items if 'db' in i.fixturenames or i.cls]\n"
    )
    own = shipped / "tests/test_own.py"
    mended = own.read_text()
    own.write_text("def test_own():\n    assert 0\n")
    assert run("pytest", "tests", *FLASH, cwd=shipped).returncode == 1
    own.write_text(mended)
    done = run("pytest", "tests", *FLASH, "--lf", cwd=shipped)
    assert (done.returncode, "1 passed" in done.stdout) == (0, True)
