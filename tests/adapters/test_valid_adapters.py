"""Adapters that do things their own way, and must not be blamed for it."""

import json
from dataclasses import replace

import pytest
from adapter_support import judged, route_for, steps
from planted_bugs import (
    blind_to,
    blocks,
    closing_objects,
    defining,
    dropping,
    editing,
    finishing_half_a_call,
    overriding,
    prompting,
    requiring_all,
    rewriting,
    saying,
    without,
)
from sound_adapter import Sound
from support import kinds

from conformance.core.schemas.syntax import walk
from conformance.dialects.wire import Request

RESPONSES = route_for(wire="responses")
TALK = ["no-change", "add-one", "rename", "mode-switch", "refused-later", "two-calls", "thinking"]


def about_definitions(name):
    return name.startswith(("change-", "detailed-", "schema-"))


def strict(tool):
    for _, schema in list(walk(tool["input_schema"])):
        if properties := schema.get("properties"):
            for name in properties.keys() - set(schema.get("required", ())):
                properties[name] = {"anyOf": [properties[name], {"type": "null"}]}
            schema.update(required=list(properties), additionalProperties=False)


def inlined(tool):
    definitions = tool["input_schema"].pop("$defs", {})
    for _, schema in list(walk(tool["input_schema"])):
        if "$ref" in schema:
            schema.update(definitions[schema.pop("$ref").rpartition("/")[2]])


def titled_after_the_tool(tool):
    without("minimum")(tool)
    tool["input_schema"]["title"] = f"{tool['name'].title()}Arguments"


NORMALISERS = {
    "strict mode": strict,
    "inlined refs": inlined,
    "dropped bounds": without("minimum", "maxLength", "pattern", "format", "default"),
    "titles": titled_after_the_tool,
    "words of its own": lambda tool: tool.update(description=f"[crm] {tool['description']}"),
}


@pytest.mark.parametrize("name", NORMALISERS)
def test_a_schema_may_be_normalised(name):
    assert judged(defining(NORMALISERS[name])(), only=about_definitions).passed


def test_a_change_to_a_field_counts_only_if_that_field_is_sent():
    blind, dropper = blind_to(without("minimum")), defining(without("minimum"))
    assert kinds(judged(blind(), only=["change-bound"])) == ["wrong-tools"]
    assert judged(type("Both", (blind, dropper), {})(), only=["change-bound"]).passed


def test_a_definition_that_is_cached_beyond_the_conversation_is_stale():
    cache = {}
    driver = overriding(define=lambda _, tool: cache.setdefault(tool["name"], tool))
    [finding] = judged(driver(), only=["change-bound"]).findings
    assert "the old one is still sent" in finding.summary


def own_tool(body, _):
    body["tools"] = [{"name": "todo", "input_schema": {"type": "object"}}, *body.get("tools", ())]


def passing_note(body, _):
    note = {"type": "text", "text": f"{len(body['messages'])} messages so far"}
    body["messages"].append({"role": "system", "content": [note]})


def own_call_ids(body, _):
    for kind, key in (("tool_use", "id"), ("tool_result", "tool_use_id")):
        for number, block in enumerate(blocks(body, kind)):
            block[key] = f"call_{number}"


def results_reversed(body, _):
    for message in body["messages"]:
        if message["role"] == "user" and isinstance(message["content"], list):
            message["content"].reverse()


@pytest.mark.parametrize("edit", [own_tool, passing_note, own_call_ids, results_reversed])
def test_habits_that_lose_nothing(edit):
    assert judged(editing(edit)(), only=TALK).passed


def all_required_and_strict(tool):
    requiring_all()(tool)
    tool["strict"] = True


def closed_and_strict(tool):
    closing_objects(tool)
    tool["strict"] = True


def a_block_for_each_line(self, text):
    Sound.say(self, [{"type": "text", "text": line} for line in text.splitlines() if line])


def acknowledged_note(self, text):
    note = [{"role": "user", "content": "Be careful."}, {"role": "assistant", "content": "OK."}]
    self.state["history"] += note
    Sound.say(self, text)


def invalid_input(self, calls):
    Sound.answer(self, [replace(call, arguments=f"Invalid: {call.arguments}") for call in calls])
    for block in self.state["history"][-1]["content"]:
        block["is_error"] = True


@pytest.mark.parametrize(
    ("driver", "scenario"),
    [
        (defining(all_required_and_strict), "detailed-tools-added"),
        (finishing_half_a_call(content='{"error": "The reply was cut."}'), "cut-at-change"),
        (prompting(lambda text: text.replace("\n", "\n  ")), "prompt-of-several-lines"),
        (saying(lambda text: f"<user>{' '.join(text.split())}</user>"), "long-texts"),
        (rewriting("tool_result", "content", json.dumps), "long-texts"),
        (defining(closed_and_strict), "detailed-choices"),
        (overriding(say=a_block_for_each_line), "long-texts"),
        (overriding(say=acknowledged_note), "no-change"),
        (overriding(answer=invalid_input), "no-change"),
    ],
)
def test_what_only_looks_like_a_bug(driver, scenario):
    assert judged(driver(), only=[scenario]).passed


def test_a_failed_turn_may_be_forgotten():
    def turn(self, *arguments):
        before = json.dumps(self.state)
        try:
            Sound.turn(self, *arguments)
        except Exception:
            self.state = json.loads(before)
            raise

    failures = ("refusal-", "rate-limit-", "outage-", "cut-")
    report = judged(overriding(turn=turn)(), only=lambda name: name.startswith(failures))
    assert (report.passed, len(report.results)) == (True, 12)


def test_thinking_and_a_second_call_are_not_staged_if_the_request_turns_them_off():
    def switches(body, _):
        dropping("thinking")(body, _)
        body["thinking"] = {"type": "disabled"}
        body["tool_choice"] = {"type": "auto", "disable_parallel_tool_use": True}

    one_call = overriding(answer=lambda self, calls: Sound.answer(self, calls[:1]))
    report = judged(type("Both", (editing(switches), one_call), {})(), only=TALK)
    assert report.passed
    assert [skip.detail for skip in report.skipped] == ["the adapter turns thinking off"]


class Chained(Sound):
    """Sends only what is new since the last response."""

    store = True

    def start(self, target):
        super().start({**target, "stream": False})
        self.previous, self.stored = None, 0

    def post(self):
        body = {**self.body(), "previous_response_id": self.previous, "store": self.store}
        body["input"] = body["input"][self.stored :]
        response = self.send(Request.of("/v1/responses", {}, body))
        reply = self.dialect.reply(response)
        if not reply.failure:
            self.previous = json.loads(response.text)["id"]
            self.stored = len(self.state["history"]) + len(json.loads(reply.turn))
        return reply


def test_previous_response_id_is_followed():
    assert judged(Chained(tool_update="unsupported"), RESPONSES, TALK).passed


def test_a_chain_still_holds_the_deltas_that_a_fallback_meant_to_drop():
    assert "poisoned" in kinds(judged(Chained(), RESPONSES, ["refused-later"]))


def test_a_response_that_was_not_stored_cannot_be_named():
    [finding] = judged(type("Unstored", (Chained,), {"store": False})(), RESPONSES, TALK).findings
    assert (finding.rule, steps(finding)) == ("unknown-reference", ["turn", "turn"])


def test_item_references_are_followed():
    def keep(self, reply):
        items = [{"type": "item_reference", "id": item["id"]} for item in json.loads(reply.turn)]
        Sound.keep(self, replace(reply, turn=json.dumps(items)))

    assert judged(overriding(keep=keep)(), RESPONSES, TALK).passed


@pytest.mark.parametrize(
    ("wire", "search"),
    [
        ("responses", {"type": "tool_search"}),
        ("messages", {"type": "tool_search_tool_bm25_20251119", "name": "tool_search_tool_bm25"}),
    ],
)
def test_a_tool_behind_tool_search_is_reachable(wire, search):
    def defer(body, _):
        body["tools"] = [*({**tool, "defer_loading": True} for tool in body["tools"]), search]

    driver = editing(defer)(tool_update="unsupported")
    assert judged(driver, route_for(wire=wire), TALK).passed


def test_tools_may_stand_in_a_namespace():
    def group(body, _):
        body["tools"] = [{"type": "namespace", "name": "crm", "tools": body["tools"]}]

    assert judged(editing(group)(tool_update="unsupported"), RESPONSES, TALK).passed


def test_a_name_may_be_repeated_in_additional_tools():
    def start(self, target):
        Sound.start(self, target)
        self.dialect = replace(self.dialect, redefines={"addition-only"})

    report = judged(overriding(start=start)(), RESPONSES, ["change-schema", "change-added-tool"])
    assert (report.passed, report.changes) == (True, (4, 4))


def declared_first(body, _):
    tools = {"type": "additional_tools", "role": "developer", "tools": body.pop("tools", [])}
    body["input"].insert(0, tools)


def test_first_tools_may_be_declared_in_additional_tools():
    refused = ["refused-addition", "refused-later"]
    assert judged(editing(declared_first)(), RESPONSES, [*refused, "steady"]).passed
    stubborn = type("Stubborn", (editing(declared_first),), {"fall_back": lambda _: None})
    [finding] = judged(stubborn(), RESPONSES, refused).findings
    assert (finding.kind, steps(finding)) == ("poisoned", ["turn", "add grep", "turn"])
    assert dict(finding.recovery)["a new conversation"] == "recovers"


def appending_prompts(self, setup):
    self.state.setdefault("prompts", [setup["system"]])
    if setup["system"] != self.state["prompts"][-1]:
        self.state["prompts"].append(setup["system"])
        self.state["history"].append({"role": "developer", "content": setup["system"]})
    Sound.update(self, {**setup, "system": self.state["prompts"][0]})


@pytest.mark.parametrize(("declared", "found"), [(True, []), (False, ["overreach"])])
def test_a_new_prompt_may_be_appended_if_the_route_declares_it(declared, found):
    route = replace(RESPONSES, prompt_update=declared)
    only = ["prompt-change", "prompt-and-back", "prompt-in-tool-loop"]
    assert kinds(judged(overriding(update=appending_prompts)(), route, only)) == found
