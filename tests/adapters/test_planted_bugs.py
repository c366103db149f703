"""The sound adapter conforms, and each bug planted in it is one fault with an id of its own."""

import json
import re
from dataclasses import replace
from functools import cache

import pytest
from adapter_support import HERE, judged, route_for
from planted_bugs import (
    BUGS,
    defining,
    editing,
    finishing_half_a_call,
    overriding,
    requiring_all,
    setting,
    values_as_strings,
    without,
)
from sound_adapter import Sound

from conformance.verdict.first_release import first_release_ids

ROUTES = [
    ("messages", "addition-only"),
    ("messages", "in-history"),
    ("inline", "in-history"),
    ("responses", "addition-only"),
    ("responses", "in-history"),
    ("chat", "addition-only"),
]
RELEASED_IDS = json.loads((HERE / "released-ids.json").read_text())  # as e3cf3aa gave them
STRICTEST = {"require_deltas": True}


@pytest.mark.parametrize(("wire", "mode"), ROUTES)
def test_the_sound_adapter_conforms(wire, mode):
    report = judged(Sound(), route_for(mode, wire), settings=STRICTEST)
    assert (report.findings, report.undecided, report.skipped) == ((), (), {})
    assert all(result.exchanges for result in report.results)
    deltas, changes = report.changes
    assert changes / 3 < deltas <= changes


@pytest.mark.parametrize("seed", range(20))
def test_the_sound_adapter_conforms_on_generated_scenarios(seed):
    wire, mode = ROUTES[seed % len(ROUTES)]
    report = judged(
        Sound(), route_for(mode, wire), lambda n: "generated" in n, STRICTEST, examples=4, seed=seed
    )
    assert (report.passed, len(report.results)) == (True, 4)


@cache
def findings_of(name):
    report = judged(BUGS[name].driver(), only=[BUGS[name].scenario])
    assert report.undecided == ()
    return report.findings


@pytest.mark.parametrize("name", BUGS)
def test_a_bug_is_one_finding(name):
    [finding] = findings_of(name)
    assert finding.kind == BUGS[name].kind
    assert BUGS[name].words in finding.summary
    assert finding.fault == RELEASED_IDS[name]


@pytest.mark.parametrize("steps", [("call",), ("call", "echo")])
def test_an_adapter_that_blanks_every_result(steps):
    blanking = type("Blanking", (editing(setting("tool_result", content="")),), {"steps": steps})
    [finding] = judged(blanking(), only=["no-change"]).findings
    assert (finding.kind, finding.place) == ("wrong-history", "history.2")
    assert "the result of a call" in finding.summary


@pytest.mark.parametrize(
    ("driver", "scenario", "words"),
    [
        (defining(values_as_strings), "detailed-choices", "(beds) allows other values"),
        (defining(without("const")), "detailed-choices", "(kind) allows other values"),
        (defining(requiring_all(depth=1)), "detailed-tools-listed", "(payer.name) was optional"),
        (defining(without("additionalProperties")), "detailed-choices", "(extras).additionalProp"),
        (finishing_half_a_call(content='{"pattern": "val"}'), "cut-at-change", "half-received"),
        (finishing_half_a_call(content='{"pattern": "val'), "cut-at-change", "half-received"),
    ],
)
def test_other_forms_of_a_bug(driver, scenario, words):
    [finding] = judged(driver(), only=[scenario]).findings
    assert words in finding.summary


def test_a_call_that_is_run_before_any_argument_has_come():
    class Hasty(Sound):
        def post(self):
            if not (reply := super().post()).failure:
                return reply
            self.state["history"] += [
                {"type": "function_call", "call_id": "half", "name": "grep", "arguments": ""},
                {"type": "function_call_output", "call_id": "half", "output": ""},
            ]
            return super().post()

    hasty = Hasty(tool_update="unsupported")
    [finding] = judged(hasty, route_for(wire="responses"), ["cut-at-change"]).findings
    assert "half-received" in finding.summary


@pytest.mark.parametrize("wire", ["messages", "responses", "chat"])
def test_an_adapter_that_keeps_only_the_last_piece_of_a_streamed_text(wire):
    class Forgetful(Sound):
        def post(self):
            answer = self.send(self.request())
            last = re.findall(r'"(?:text|delta|content)": ?"([OK.]+)"', answer.text)
            piece = min(last, key=len)
            return replace(self.dialect.reply(answer), text=piece)

        def keep(self, reply):
            self.state["history"].append({"role": "assistant", "content": reply.text})

    [finding] = judged(Forgetful(), route_for(wire=wire), ["add-one-streamed"]).findings
    assert "text of a reply is missing" in finding.summary


def test_a_namespace_that_is_lost_in_a_restart():
    def resume(self):
        for item in self.state["history"]:
            item.pop("namespace", None)

    driver, only = overriding(resume=resume)(), ["added-call-across-resume"]
    [finding] = judged(driver, route_for(wire="responses"), only).findings
    assert finding.rule == "missing-namespace"


def test_a_new_prompt_that_is_lost_in_a_restart():
    def update(self, setup):
        first = self.state.setdefault("prompt", setup["system"])
        Sound.update(self, {**setup, "system": first} if self.state.get("restarted") else setup)

    driver = overriding(update=update, resume=lambda self: self.state.update(restarted=True))
    [finding] = judged(driver(), only=["prompt-across-resume"]).findings
    assert finding.kind == "wrong-prompt"


def test_no_two_bugs_share_a_fault_id():
    assert len({findings_of(name)[0].fault for name in BUGS}) == len(BUGS)


@pytest.mark.parametrize("name", ["drops every addition", "never removes", "misses any new schema"])
def test_generated_scenarios_give_a_bug_the_same_id(name):
    def only(scenario):
        return "generated" in scenario or scenario == BUGS[name].scenario

    report = judged(BUGS[name].driver(), only=only, examples=25, seed=7)
    [(fault, cases)] = report.faults.items()
    assert fault == findings_of(name)[0].fault
    assert any("generated" in probe.scenario.name for probe, _ in cases)


@pytest.mark.parametrize(
    ("name", "path", "wanted", "sent"),
    [
        ("misses a new bound", "properties.seats.minimum", "2", "1"),
        ("drops enums", "(cabin)", '["first"]', "[]"),
        ("keeps the first prompt", "system", '"Be brief."', '"You are a test agent."'),
        ("switches tools off", "tool_choice", '"auto"', '"none"'),
    ],
)
def test_a_finding_says_where_and_what_was_wanted_and_sent(name, path, wanted, sent):
    details = dict(findings_of(name)[0].details)
    assert details["path"].endswith(path)
    assert (details["wanted"], details["sent"]) == (wanted, sent)


@pytest.mark.parametrize(
    ("name", "former"),
    [
        ("drops every addition", "wrong-tools-c88c0e"),
        ("never removes", "wrong-tools-cac080"),
        ("misses a new description", "wrong-tools-3351c4"),
        ("respells schemas", "prefix-broken-a6105b"),
        ("never falls back", "poisoned-e3b0c4"),
    ],
)
def test_a_finding_knows_its_id_in_release_0_1(name, former):
    assert first_release_ids(findings_of(name)[0]) == {former}


def test_a_fault_that_release_0_1_could_not_stage_is_not_covered_by_its_waivers():
    [finding] = findings_of("answers one call of two")
    assert finding.rule == "call-pairing"
    assert first_release_ids(finding) == set()
