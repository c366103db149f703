"""`requests:` on a route, and `conformance audit --live`."""

import json
from contextlib import ExitStack, nullcontext
from dataclasses import replace
from unittest import mock

import pytest
from support import FakeClock, write_routes
from support import run as run_command

from conformance import cli
from conformance.core.builtin import TURN
from conformance.core.catalog import READ
from conformance.core.errors import UsageError
from conformance.core.modes import Mode
from conformance.core.projector import project
from conformance.core.scenario import Call, Scenario
from conformance.core.tools import Tool
from conformance.dialects import CHAT, DIALECTS, MESSAGES, RESPONSES
from conformance.dialects.exchange import Upstream
from conformance.dialects.wire import Request
from conformance.provider.reference import Provider
from conformance.provider.server import serving
from conformance.report.bug_report import bug_report
from conformance.report.data import route_entry
from conformance.report.html import page
from conformance.routes.loading import load_route_file
from conformance.routes.own_files import saved_files
from conformance.routes.route import Route
from conformance.runner.gate import Gate, Options
from conformance.runner.live import Live
from conformance.transport.client import Client

EVERY_DIALECT = pytest.mark.parametrize("dialect", DIALECTS.values(), ids=DIALECTS)
SIGNALS = pytest.mark.parametrize("traced", [False, True], ids=["counted", "traced"])
SEARCH = {"type": "web_search"}
PRIVATE = "My landlord lives at 12 Acacia Avenue, and I owe her three months of rent."


def tool(number, required=("a",)):
    properties = {name: {"type": "string"} for name in "ab"}
    schema = {"type": "object", "properties": properties, "required": list(required)}
    return Tool(f"tool_{number:03}", f"Does thing {number}.", schema)


def saved(dialect, tools=3, turns=2, odd=None):
    listed = [READ, *(odd if odd and n == tools // 2 else tool(n) for n in range(tools - 1))]
    scenario = Scenario(listed, (TURN, Call(READ.name)) * turns + (TURN,))
    *_, last = project(scenario, dialect.capabilities(Mode.UNSUPPORTED))
    return json.loads(dialect.request(last, "theirs").text.replace("Turn 1.", PRIVATE))


def refusing(dialect, is_bad, status=400):
    provider = Provider()
    return lambda r: dialect.refusal("Invalid request.", status) if is_bad(r) else provider(r)


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.setenv("FAKE_KEY", "not-a-real-key")

    def run(dialect, body, handler=None, edit=lambda text: text, traced=False, only=""):
        """`edit` is what a gateway does to a body on the way."""
        (path := tmp_path / "mine.json").write_text(json.dumps({"url": "", "body": body}))
        handler, requests = handler or Provider(), saved_files([path], dialect)
        route = Route("gw", dialect, "http://127.0.0.1:9", "m", Mode.UNSUPPORTED, tmp_path)
        route = replace(route, api_key_env="FAKE_KEY")
        route = replace(route, requests=requests, concurrency=1, trace_port=9 if traced else None)

        def post(request):
            sent_on = Request(request.path, request.headers, edit(request.text))
            return handler(sent_on), Upstream(sent_on) if traced else None

        client = Client(route, post, clock=FakeClock())
        with (
            mock.patch("conformance.runner.live.connect", lambda *_: nullcontext(client)),
            ExitStack() as stack,
        ):
            live = Live(route, Options(live=True, examples=0, seed=1), stack)
            return Gate(live).run([p for p in live.probes if p.scenario.saved and only in p.id])

    return run


def states(report):
    own = (item for item in report.standings.items() if item[0].subject == "request-mine")
    return [str(standing.state) for _, standing in own]


def smallest(report):
    [finding] = route_entry(report)["findings"]
    assert PRIVATE not in json.dumps(finding)
    return finding["request"]


@EVERY_DIALECT
@SIGNALS
def test_a_sound_route_proves_both_claims(run, dialect, traced):
    assert states(run(dialect, saved(dialect), traced=traced)) == ["proven", "proven"]


@EVERY_DIALECT
def test_a_large_request_is_cut_down_to_its_cause_in_60_requests(run, dialect):
    body = saved(dialect, tools=100, turns=50, odd=tool(999, required=("a", "ghost", "b")))
    assert len(body[dialect.history]) >= 200

    def names_no_property(request):
        schemas = (each.input_schema for each in dialect.read(request).tools)
        return any({*s.get("required", ())} - {*s.get("properties", ())} for s in schemas)

    report = run(dialect, body, refusing(dialect, names_no_property), only="accept")
    [finding] = report.findings
    assert (finding.kind, finding.tool) == ("refused", "tool_999")
    assert finding.place.endswith(".required.1")
    left = dialect.read(finding.request)
    assert [each.input_schema for each in left.tools] == [{"type": "object", "required": ["ghost"]}]
    assert (len(left.events), left.system) == (1, "")
    assert report.requests <= 60


@EVERY_DIALECT
def test_a_refused_message_is_found_among_200(run, dialect):
    body = saved(dialect, tools=100, turns=50)
    body = json.loads(json.dumps(body).replace("Turn 20.", "Turn \\u0000."))
    report = run(dialect, body, refusing(dialect, lambda r: "u0000" in r.text), only="accept")
    assert len(smallest(report)[dialect.history]) == 1
    assert report.requests <= 60


def test_half_an_emoji_is_sent_as_it_was_saved(run):
    body = saved(MESSAGES) | {"system": "Cut \ud83d"}
    report = run(MESSAGES, body, refusing(MESSAGES, lambda r: rb"\ud83d" in r.text.encode()))
    assert (report.findings[0].place, smallest(report)["system"]) == ("system", body["system"])


@pytest.mark.parametrize("status", [400, 500])
def test_a_refused_built_in_tool(run, status):
    body = saved(RESPONSES)
    body["tools"].insert(2, {**SEARCH, "search_context_size": "low"})

    def has_no_name(request):
        return any("name" not in each for each in request.body.get("tools", ()))

    report = run(RESPONSES, body, refusing(RESPONSES, has_no_name, status))
    assert (smallest(report)["tools"], report.findings[0].place) == ([SEARCH], "tools.2")
    assert states(report)[0] == "broken"


def test_two_fields_that_are_refused_only_together(run):
    body = saved(CHAT) | {"temperature": 1, "top_p": 1, "seed": 1}
    report = run(CHAT, body, refusing(CHAT, lambda r: {"temperature", "top_p"} <= r.body.keys()))
    assert smallest(report).keys() == {"model", "max_tokens", "messages", "temperature", "top_p"}


def test_our_output_cap_is_not_held_against_a_request(run):
    body = saved(MESSAGES) | {"max_tokens": 2000, "thinking": {"budget_tokens": 1024}}
    route = refusing(MESSAGES, lambda r: "thinking" in r.body and r.body["max_tokens"] <= 1024)
    assert states(run(MESSAGES, body, route)) == ["proven", "proven"]


@SIGNALS
def test_a_dropped_built_in_tool(run, traced):
    def functions_only(text):
        body = json.loads(text)
        tools = [each for each in body.pop("tools", ()) if each["type"] == "function"]
        return json.dumps(body | ({"tools": tools} if tools else {}))

    body = saved(RESPONSES)
    body["tools"].append(SEARCH)
    assert states(run(RESPONSES, body, traced=traced)) == ["proven", "proven"]
    report = run(RESPONSES, body, edit=functions_only, traced=traced)
    assert (report.findings[0].kind, smallest(report)["tools"]) == ("dropped", [SEARCH])
    assert states(report) == ["proven", "broken"]


@SIGNALS
def test_one_dropped_text_among_many(run, traced):
    def without_named(text):
        body = json.loads(text)
        return json.dumps(body | {"messages": [m for m in body["messages"] if "name" not in m]})

    body = saved(CHAT, tools=20, turns=10)
    body["messages"].insert(2, {"role": "user", "name": "ann", "content": "And me."})
    body["messages"].insert(2, {"role": "assistant", "content": "Who else?"})
    report = run(CHAT, body, edit=without_named, traced=traced)
    assert [finding.kind for finding in report.findings] == ["dropped"]
    assert len(left := smallest(report)["messages"]) <= 3
    assert any("name" in message for message in left)


def test_a_damaged_tool_is_shown_as_sent_and_as_received(run):
    def optional(text):
        return text.replace('"required":["a","b"]', '"required":["a"]')

    report = run(CHAT, saved(CHAT, odd=tool(7, required="ab")), edit=optional, traced=True)
    [finding] = report.findings
    markdown = bug_report(finding, replace(report, route=replace(report.route, revision="v1.2")))
    assert '\n-       "b"\n' in markdown
    assert "**Revision:** `v1.2`" in markdown
    assert "**Expected:** `all of request-mine is shown`" in markdown
    assert "POST /chat/completions" in markdown
    assert "tool_007, as received" in page([report])
    assert "<mark>      &#34;b&#34;</mark>" in page([report])


def test_it_is_recorded_and_replayed_until_the_file_changes(tmp_path):
    body, path = saved(MESSAGES) | {"service_tier": "auto"}, tmp_path / "mine.json"
    entry = {"url": "/v1/messages", "headers": {"x-api-key": "hunter2hunter2"}, "body": body}
    path.write_text(json.dumps(entry))
    with serving(refusing(MESSAGES, lambda request: "service_tier" in request.text)) as origin:
        write_routes(tmp_path, origin, requests="*.json", tool_update="unsupported")
        live = run_command(
            "pytest", "--route=gw", "--route-record", "--route-examples=0", cwd=tmp_path
        )
    for output in (live.stdout, run_command("pytest", "--route=gw", cwd=tmp_path).stdout):
        assert "the saved request is refused for service_tier" in output
    stored = "".join(each.read_text() for each in tmp_path.glob("cassettes/gw/*"))
    assert "hunter2" not in stored
    path.write_text(json.dumps(saved(MESSAGES)))
    assert (
        "request-mine is new or has changed"
        in run_command("pytest", "--route=gw", cwd=tmp_path).stdout
    )


@pytest.mark.parametrize(("extra", "code"), [({}, 0), ({"top_k": 5}, 1)])
def test_audit_live_stores_nothing(tmp_path, capsys, extra, code):
    (path := tmp_path / "mine.json").write_text(json.dumps(saved(MESSAGES) | extra))
    with serving(refusing(MESSAGES, lambda request: "top_k" in request.text)) as origin:
        write_routes(tmp_path, origin)
        options = ["--route", "gw", "--route-file", str(tmp_path / "routes.yaml"), "--live"]
        assert cli.main(["audit", str(path), *options]) == code
    out = capsys.readouterr().out
    assert ("is refused for top_k" if code else "request-mine/shown  proven") in out
    assert sorted(each.name for each in tmp_path.iterdir()) == ["mine.json", "routes.yaml"]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (json.dumps(saved(CHAT)), "request 1 is in openai-chat"),
        ("{}", "holds no request"),
        (json.dumps(saved(MESSAGES)) + '\n{"mess', "mine.json:2: the last entry is cut off"),
        (json.dumps(saved(MESSAGES) | {"system": "x" * 2**21}), "past the limit of 2 MB"),
    ],
    ids=range(4),
)
def test_a_file_that_cannot_be_sent(tmp_path, content, words):
    (tmp_path / "mine.json").write_text(content)
    write_routes(tmp_path, requests="mine.json")
    with pytest.raises(UsageError, match=words):
        load_route_file(tmp_path / "routes.yaml")


def test_a_body_that_was_saved_without_headers_gets_the_one_for_its_delta(run):
    body = saved(MESSAGES)
    body["tools"][-1]["defer_loading"] = True
    reference = {"type": "tool_reference", "name": body["tools"][-1]["name"]}
    addition = {"type": "tool_addition", "tool": reference}
    body["messages"].append({"role": "system", "content": [addition]})
    assert states(run(MESSAGES, body)) == ["proven", "proven"]
