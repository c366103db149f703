"""`--route-live` for an agent, with a provider on loopback as the route."""

from agent_support import report_on, sample, short_holds, write_agent  # noqa: F401 (a fixture)
from support import causes, gate

from conformance.dialects import CHAT
from conformance.dialects.wire import json_response
from conformance.provider.reference import Provider
from conformance.provider.server import serving
from conformance.runner.gate import Options


def live(handler, agent, *scenarios):
    with serving(handler) as origin:
        return report_on(agent, *scenarios, older=False, origin=origin, options=Options(live=True))


def refusing(words):
    refusal, provider = json_response(CHAT.error("No."), 400), Provider()
    return lambda request: refusal if words in request.text else provider(request)


def test_a_strict_gate_passes_once_the_route_has_taken_the_requests(tmp_path):
    with serving(provider := Provider(capture=True)) as origin:
        options = write_agent(tmp_path, base_url=f"{origin}/v1")
        done, report = gate(tmp_path, *options, "--route-strict", "--route-live")
    assert (done.returncode, report["verdict"]) == (0, "conforms"), done.stdout
    assert any("[probe:quote_postage]" in each.request.text for each in provider.received)


def test_what_the_route_refuses_is_a_finding():
    [finding] = live(refusing("quote_postage"), sample(), "add-and-remove").findings
    assert (finding.kind, finding.failure.status) == ("refused", 400)
    assert list(map(str, finding.scenario.steps)) == ["turn", "add quote_postage", "call advance"]


def test_a_route_that_refuses_the_agent_whatever_its_tools_is_undecided():
    report = live(refusing("Run a command."), sample(), "long-name")
    assert (report.findings, causes(report)) == ((), ["bad-baseline"])


def test_an_invalid_request_is_one_finding_with_the_routes_answer():
    [finding] = live(Provider(), sample("prefixes"), "long-name").findings
    assert (finding.rule, finding.summary.endswith("the route refuses it")) == ("tool-name", True)
