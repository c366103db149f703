"""The user's own tools: a refused one is named, with what in it is refused."""

import json
import re
from dataclasses import replace

import pytest
from support import causes, in_process, refusal

from conformance.core.tools import Tool
from conformance.dialects import MESSAGES
from conformance.provider.reference import Provider
from conformance.routes.route import Limits


def holding(**properties):
    text = {"type": "string", "description": "Some text."}
    return {
        "type": "object",
        "properties": {"first": text, **properties, "last": text},
        "required": ["first"],
    }


SOUND = tuple(Tool(f"job_{n:03}", f"Do job {n}.", holding()) for n in range(100))
# What is named: the tool, and what a route objects to in it.
BAD = {
    "$schema": (Tool("bad", "Do it.", {"$schema": "draft", **holding()}), r"\$schema"),
    "multipleOf": (
        Tool(
            "bad",
            "Do it.",
            holding(a=holding(b={"type": "array", "items": {"type": "integer", "multipleOf": 2}})),
        ),
        "multipleOf",
    ),
    "type": (Tool("bad", "Do it.", holding(a={"type": ["string", "number"]})), r'"number"\]'),
    "items": (Tool("bad", "Do it.", holding(a={"type": "array"})), r'\{"type": "array"\}'),
    "name": (Tool("bad.name", "Do it.", holding()), r"\.name"),
    "description": (
        Tool("bad", "", holding()),
        '"bad", "description": ""|"plain_tool", "description": ""',
    ),
    "property name": (
        Tool("bad", "Do it.", holding(**{"tags[]": {"type": "string"}})),
        r"tags\[\]",
    ),
    "properties": (Tool("bad", "Do it.", {"type": "object"}), r'schema": \{"type": "object"\}'),
}


def run(tools, objects_to=lambda _: False, faults=(), **fields):
    provider = Provider(faults=faults)

    def route(request):
        return refusal("No.") if objects_to(MESSAGES.read(request)) else provider(request)

    return in_process(route, examples=0, tools={"mine": tuple(tools)} if tools else {}, **fields)


def matching(*patterns):
    return lambda reading: any(
        re.search("|".join(patterns), json.dumps(t.to_json())) for t in reading.tools
    )


@pytest.fixture(scope="module")
def sound():
    return run(SOUND)


def test_a_hundred_sound_tools_cost_about_twenty_requests(sound):
    assert (sound.verdict, sound.skipped) == ("conforms", {})
    assert 12 <= sound.requests - run([]).requests <= 22


@pytest.mark.parametrize("rule", BAD)
def test_one_bad_tool_among_a_hundred_is_named_with_its_keyword(rule, sound):
    tool, pattern = BAD[rule]
    report = run([*SOUND[:61], tool, *SOUND[62:]], matching(pattern))
    [finding] = report.findings
    assert (finding.tool, finding.rule, causes(report)) == (tool.name, rule, [])
    [smallest] = finding.scenario.tools
    assert smallest.name == tool.name or rule == "name"
    assert "first" not in smallest.schema_text
    assert dict(finding.details)["poisons"].startswith("yes")
    assert report.requests - sound.requests <= 40


def test_a_keyword_that_seventy_tools_hold_is_one_finding_for_a_few_dozen_requests(sound):
    alike = [replace(BAD["multipleOf"][0], name=f"bad_{n}") for n in range(70)]
    report = run([*SOUND[:10], *alike, *SOUND[10:30]], matching("multipleOf"))
    [finding] = report.findings
    assert [part.tool for part in finding.for_each_tool] == [tool.name for tool in alike]
    assert report.requests - sound.requests <= 36


def test_two_causes_are_two_findings_and_a_value_that_is_taken_is_not_blamed():
    uri, date = (Tool(name, "Do it.", holding(a={"format": name})) for name in ("uri", "date"))
    report = run([uri, BAD["$schema"][0], date], matching(r"\$schema", '"format": "uri'))
    found = sorted((f.tool, f.rule, f.other_tools) for f in report.findings)
    assert found == [("bad", "$schema", ()), ("uri", "format", ())]


def test_too_many_tools_are_a_finding_about_the_count(sound):
    report = run(SOUND, lambda reading: len(reading.tools) > 90)
    [finding] = report.findings
    assert (finding.rule, finding.summary[:8]) == ("count", "91 tools")
    assert report.requests - sound.requests <= 40


def test_a_tool_that_is_refused_only_as_an_addition():
    def objects_to(reading):
        return any(
            "multipleOf" in getattr(c, "tool", SOUND[0]).schema_text for c in reading.changes
        )

    [finding] = run([*SOUND[:5], BAD["multipleOf"][0]], objects_to).findings
    assert (finding.tool, "when it is added" in finding.summary) == ("bad", True)
    assert "keeps the addition in history" in dict(finding.details)["poisons"]


def test_a_tool_that_is_refused_only_in_a_stream():
    tool, pattern = BAD["multipleOf"]
    [finding] = run([*SOUND[:5], tool], lambda r: r.stream and matching(pattern)(r)).findings
    assert (finding.tool, finding.rule, finding.scenario.stream) == ("bad", "multipleOf", True)


@pytest.mark.parametrize(
    ("kept", "named"),
    [
        (lambda tools: tools[:90], "job_090"),
        (
            lambda tools: [
                t
                for t in tools
                if t["name"] < "job_040" or t.get("defer_loading") or t["name"] > "job_041"
            ],
            "job_040",
        ),
    ],
)
def test_a_tool_that_is_silently_left_out_of_the_list(kept, named):
    provider = Provider()

    def route(request):
        body = request.body | {"tools": kept(request.body.get("tools", []))}
        return provider(replace(request, text=json.dumps(body)))

    [finding] = in_process(route, examples=0, tools={"mine": SOUND}).findings
    assert (finding.tool, len(finding.other_tools)) == (named, 9 if named == "job_090" else 1)


def test_a_route_that_refuses_every_addition_blames_no_tool():
    assert [f.tool for f in run(SOUND[:5], faults=["additions-refused"]).findings] == [None]


def test_tools_past_a_limit_or_with_a_lost_feature_are_named():
    long = Tool("x" * 70, "Do it.", holding())
    picky = Tool("picky", "Do it.", holding(kind={"enum": ["a"]}))
    fields = {"limits": Limits(name_length=64), "schema_losses": frozenset({"enum"})}
    report = run([long, picky, *SOUND[:2]], faults=["enums-lost"], **fields)
    assert (report.verdict, report.tools_at_risk) == ("inconclusive", {"picky": ["enum"]})
    assert any(skip.detail.startswith(f"{long.name}: ") for skip in report.skipped)


def test_two_tools_that_clash_are_both_named():
    def objects_to(reading):
        return {"job_003", "JOB_003"} <= {tool.name for tool in reading.tools}

    [finding] = run([*SOUND[:20], Tool("JOB_003", "Do it.", holding())], objects_to).findings
    assert (finding.tool, dict(finding.details)["caused by"]) == ("JOB_003", "a clash with job_003")
