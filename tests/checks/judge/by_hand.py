"""Requests, exchanges and observations built by hand, so that a judge is tested with no run."""

from dataclasses import replace

from conformance.checks.judge import judge
from conformance.core.catalog import GREP, READ
from conformance.core.modes import Mode
from conformance.core.scenario import Add, Scenario, Turn
from conformance.dialects import MESSAGES
from conformance.dialects.exchange import Exchange, Upstream
from conformance.dialects.reply import Failure, Reply, Usage
from conformance.dialects.wire import Request, Response
from conformance.recordings.stored_form import decode
from conformance.verdict.results import Probe

SCENARIO = Scenario((READ,), (Turn(), Add(GREP), Turn()), "add-one")


def message(role, block):
    return {"role": role, "content": [block]}


def says(text, role="user"):
    return message(role, {"type": "text", "text": text})


def adds(tool, role="system"):
    definition = {"type": "tool_definition", "definition": tool.to_json()}
    return message(role, {"type": "tool_addition", "tool": definition})


def removes(name):
    reference = {"type": "tool_reference", "name": name}
    return message("system", {"type": "tool_removal", "tool": reference})


def calls(name, call_id="past"):
    return message("assistant", {"type": "tool_use", "id": call_id, "name": name, "input": {}})


def ask(*history, tools=(READ,), deferred=(), beta=None, **body):
    """A Messages request: the user speaks, and `history` follows."""
    listed = [tool.to_json() for tool in tools]
    listed += [{**tool.to_json(), "defer_loading": True} for tool in deferred]
    body |= {"model": "m", "max_tokens": 1, "tools": listed, "messages": [says("Hi."), *history]}
    return Request.of(MESSAGES.path, {"anthropic-beta": beta} if beta else {}, body)


PLAIN, ADDING = ask(), ask(adds(GREP))


def answered(request=PLAIN, tokens=100, cached=None, upstream=None, **reply):
    """`upstream` is the request that a traced gateway sent on."""
    reply = Reply(tokens and Usage(tokens, cached), **reply)
    return Exchange(request, 0, Response(200, ""), reply, upstream=upstream and Upstream(upstream))


def refused(request=ADDING, reason="Invalid request", upstream=None):
    return answered(request, None, upstream=upstream, failure=Failure(400, reason, None))


def counted(before, after, control="", request=PLAIN):
    """The roles `before` and `after`, with these input tokens. A control's have its name first."""
    return {
        f"{control}-{role}".lstrip("-"): [answered(request, tokens) for tokens in counts]
        for role, counts in (("before", before), ("after", after))
    }


def rising(by, control="", request=PLAIN, pairs=2):
    return counted([1000] * pairs, [1000 + by] * pairs, control, request)


def observed(question, roles=None, step=2, **given):
    """Each reply's request id is its place, such as `after 0`, which shows what a finding cites."""
    exchanges = {
        role: tuple(
            replace(each, attempt=at, reply=replace(each.reply, request_id=f"{role} {at}"))
            for at, each in enumerate(some)
        )
        for role, some in (roles or {}).items()
    }
    return decode(question, step, exchanges, given)


def judged(method, *observations, losses=()):
    probe = Probe(method, Mode.IN_HISTORY, SCENARIO)
    return judge(MESSAGES, frozenset(losses), probe, observations)


def is_effect(claim):
    return claim.aspect in ("shown", "hidden")


def outcome(result):
    """All that a result says, in words: what is proven, found, skipped and undecided."""
    doubts = list(filter(None, [result.undecided]))
    explanations = [f.summary for f in result.findings] + [
        each.detail for each in [*result.skips, *doubts]
    ]
    assert all(text and "None" not in text for text in explanations)
    return [
        *sorted(f"{p.claim.subject} by {p.signal}" for p in result.proofs if is_effect(p.claim)),
        *(str(finding.kind) for finding in result.findings),
        *(str(skip.reason) for skip in result.skips),
        *(str(undecided.cause) for undecided in doubts),
    ]


def fault(result):
    """What the fault id of the only finding is made of. Users keep such ids in routes.yaml."""
    [finding] = result.findings
    assert finding.kind in outcome(result)
    return finding.kind, finding.signature, finding.circumstances


def cited(result):
    """The exchange that the only finding shows as its evidence."""
    [finding] = result.findings
    return finding.request_id
