"""Every prediction is checked against what the real DeepSeek Harness then does."""

from itertools import pairwise

import pytest

from conformance.core.modes import Mode, Policy
from conformance.core.projector import project
from conformance.dialects import MESSAGES
from conformance.files.scenarios import load_scenario
from conformance.provider.reference import render

pytestmark = pytest.mark.release


@pytest.fixture(scope="module")
def staging():
    import harness_stage  # not at the top: a light install lacks the Harness

    return harness_stage


@pytest.fixture(scope="module")
def stage(staging):
    with staging.staged() as stage:
        yield stage


def play(stage, staging, words):
    """Acts out `words`, and says whether the last turn completed."""
    tools = {"a": staging.ALPHA, "b": staging.BRAVO, "c": staging.CHARLIE}
    other = {"addition-only": "in-history", "in-history": "addition-only"}[stage.declared]
    actions = {
        "compact": stage.harness.compact,
        "restart": stage.harness.resume,
        "edit": stage.edit,
        "undeclare": lambda: stage.redeclare("unsupported"),
        "new": lambda: stage.harness.start(stage.target),
        "series": lambda: stage.order("new-series"),
        "calm": lambda: stage.order(""),
        "away": lambda: setattr(stage, "mode", "unsupported"),
        "other": lambda: setattr(stage, "mode", other),
        "back": lambda: setattr(stage, "mode", stage.declared),
        "prompt": lambda: setattr(stage, "system", f"{stage.system} Be brief."),
        "call": lambda: stage.send(call="alpha"),
        "call+b": lambda: stage.send(call="alpha", then=[*stage.tools, tools["b"]]),
        "send": stage.send,
    }
    completed = None
    for word in words.split():
        if word.startswith("="):
            tools |= {tool.name[0]: tool for tool in stage.tools}  # an edit stays
            stage.tools = [tools[letter] for letter in word[1:]]
        else:
            completed = actions[word]()
    return completed


ACTIONS = {
    "retry": "",
    "restart": "restart",
    "fix-declaration": "undeclare",
    "switch": "away",
    "switch-and-back": "away send back",
    "switch-mode": "other",
    "compact-elsewhere": "away send compact back",
    "compact": "compact",
    "restart-then-compact": "restart compact",
    "compact-then-restart": "compact restart",
    "remove": "={kept}",
    "remove-and-add": "={kept} send ={now}",
    "edit-description": "edit",
    "change-prompt": "prompt",
    "new-session": "new",
}
IN_HISTORY = {"mode": "in-history"}
# How the route is set up, what happens, and the tools that are left without the late ones.
SITUATIONS = {
    "first-refusal": ({}, "send =ab send", "a"),
    "retried": ({}, "send =ab send send send", "a"),
    "restarted": ({}, "send =ab send restart send", "a"),
    "compaction-failed": ({}, "send =ab send send compact send", "a"),
    "compacted-and-restarted": ({}, "send =ab send compact restart send", "a"),
    "switched-and-back": ({}, "send =ab send away send back send", "a"),
    "removed-and-added": ({}, "send =ab send =a send =ab send", "a"),
    "prompt-changed": ({}, "send =ab send prompt send", "a"),
    "in-a-tool-loop": ({}, "send call send call+b", "a"),
    "after-an-edit": ({}, "send =ac edit send =abc send", "ac"),
    "after-a-plugin-series": ({}, "send series =ac send calm =abc send", "ac"),
    "in-history": (IN_HISTORY, "send =ab send", "a"),
    "no-prompt-update": ({"prompt_update": "unsupported"}, "send =ab send", "a"),
    "removal": ({**IN_HISTORY, "faults": ["removals-refused"]}, "send =abc send =ab send", "a"),
    "all-deferred": ({"faults": []}, "send =ab send =b send", ""),
}
# This one sends a removal, and nothing in that log shows whether the route takes any.
UNTOLD = {"all-deferred": ["switch-mode"]}


@pytest.mark.parametrize("name", SITUATIONS)
def test_each_way_out_does_as_predicted(name, stage, staging, diagnose):
    route, words, kept = SITUATIONS[name]

    def stick():
        stage.begin(**route)
        assert play(stage, staging, words) is False

    stick()
    report = diagnose(stage.log(), "--mode", stage.declared)
    assert report["cause"] == "tool-change-refused"
    predicted = {way["name"]: way["works"] for way in report["ways_out"]}
    assert predicted.keys() == ACTIONS.keys()
    now, seen = "".join(tool.name[0] for tool in stage.tools), {}
    for way, action in ACTIONS.items():
        stick()
        seen[way] = play(stage, staging, f"{action.format(kept=kept, now=now)} send")
    assert predicted == seen | dict.fromkeys(UNTOLD.get(name, ()))


@pytest.mark.parametrize("name", SITUATIONS)
def test_the_scenario_reproduces_the_refused_request(name, stage, staging, diagnose, tmp_path):
    route, words, _ = SITUATIONS[name]
    stage.begin(**route)
    play(stage, staging, words)
    path = tmp_path / "scenario.yaml"
    report = diagnose(stage.log(), "--mode", stage.declared, "--scenario", path)
    capabilities = MESSAGES.capabilities(
        Mode(report["mode"]), report["prompt_update"] == "in-history"
    )
    ours = MESSAGES.request(project(load_scenario(path), capabilities, Policy.DSH)[-1], "model")
    theirs = stage.provider.received[-1].request
    assert ours.body["tools"] == theirs.body["tools"]
    assert ours.headers["anthropic-beta"] == theirs.headers["anthropic-beta"]
    ours, theirs = (MESSAGES.read(request).changes for request in (ours, theirs))
    assert [str(change).split(",", 1)[1] for change in ours] == [
        str(change).split(",", 1)[1] for change in theirs
    ]
    if "series" not in words:  # written as a compaction, which shortens history
        assert [change.path for change in ours] == [change.path for change in theirs]


@pytest.mark.parametrize("mode", ["unsupported", "addition-only", "in-history"])
def test_boundaries_fall_where_the_provider_loses_the_prefix(mode, stage, staging, diagnose):
    stage.begin(mode, faults=())
    stage.declared = "in-history"
    words = "send =ab send send =a send =ab send prompt send edit send =abc send =bc send"
    play(stage, staging, words)
    prompts = [list(render(received.reading)) for received in stage.provider.received]
    lost = [n + 2 for n, (a, b) in enumerate(pairwise(prompts)) if a != b[: len(a)]]
    report = diagnose(stage.log(), "--mode", mode)
    assert report["cause"] is None
    assert [boundary["turn"] for boundary in report["cache_boundaries"]] == lost != []


def test_other_causes_are_told_apart(stage, staging, diagnose):
    found = {
        name: diagnose(staging.provoke(stage, trouble))["cause"]
        for name, (trouble, _) in staging.TROUBLES.items()
    }
    assert found == {name: cause for name, (_, cause) in staging.TROUBLES.items()}


def test_a_session_that_recovered_is_not_stuck(stage, staging, diagnose):
    stage.begin()
    assert play(stage, staging, "send =ab send compact send")
    assert diagnose(stage.log())["cause"] is None
