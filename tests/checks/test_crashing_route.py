"""A route whose handler crashes on one valid form closes the connection."""

from support import in_process, kinds

from conformance.provider.reference import Provider
from conformance.transport.http import NoReply


def test_no_reply_to_a_form_leaves_its_claim_unproven_and_is_no_outage():
    provider = Provider()

    def route(request):
        if any("description" not in tool for tool in request.body.get("tools", [])):
            raise NoReply("Server disconnected.")
        return provider(request)

    report = in_process(route, examples=0)
    unproven = {c.id: s.reason for c, s in report.standings.items() if s.state == "unproven"}
    assert (kinds(report), [each.cause for each in report.undecided]) == ([], ["unproven"])
    assert list(unproven) == ["valid-forms/taken"]
    assert "gives no reply" in unproven["valid-forms/taken"]
