"""Policy `dsh` against the real DeepSeek Harness, on scenarios that Hypothesis draws."""

import json
import re
from itertools import groupby

import pytest
from adapter_support import player_for
from hypothesis import given, settings

from conformance.clients.adapters.script import ReplyPlan
from conformance.core.builtin import builtin_scenarios
from conformance.core.modes import Capabilities, Mode, Policy
from conformance.core.projector import project
from conformance.core.scenario import REQUESTS
from conformance.core.strategies import scenarios
from conformance.dialects import MESSAGES

pytestmark = pytest.mark.release

# A mode, and whether the route takes prompt updates.
SETTINGS = [*((mode, True) for mode in Mode), (Mode.ADDITION_ONLY, False)]


@pytest.fixture(scope="module", params=SETTINGS, ids=lambda each: f"{each[0]}-{each[1]}")
def player(request):
    mode, prompt_update = request.param
    with player_for("deepseek-harness", mode, prompt_update=prompt_update, lenient=True) as player:
        yield player


def outline(request):
    """Everything but call ids, and the words that the Harness writes itself."""

    def label(role, block):
        if block["type"] != "text":
            return block["type"], block.get("name"), json.dumps(block.get("tool"))
        if role != "user":
            return block["text"]
        turn = re.match(r"Turn \d+", block["text"])
        return turn[0] if turn else "summary, or the request for one"

    def labels(message):
        blocks = message["content"]
        own = (b for b in blocks if not b.get("text", "").startswith("Current runtime context"))
        return [key for key, _ in groupby(label(message["role"], block) for block in own)]

    body = request.body
    return {
        "beta": request.headers.get("anthropic-beta"),
        "system": body["system"],
        "tools": json.dumps(body.get("tools")),
        "messages": [(message["role"], labels(message)) for message in body["messages"]],
    }


def compare(player, scenario):
    route, transcript = player.route, player.play(scenario, ReplyPlan())
    captured = [s for s in transcript.sent if isinstance(scenario.steps[s.expected.step], REQUESTS)]
    capabilities = Capabilities(route.tool_update, route.prompt_update, ceiling=route.tool_update)
    assert [(sent.expected.step, outline(sent.request)) for sent in captured] == [
        (projection.step, outline(MESSAGES.request(projection, "m")))
        for projection in project(scenario, capabilities, Policy.DSH)
    ]


@settings(max_examples=15)
@given(scenario=scenarios())
def test_policy_dsh_predicts_every_request_of_a_drawn_scenario(player, scenario):
    compare(player, scenario)


def test_policy_dsh_predicts_every_request_of_the_built_in_scenarios(player):
    for scenario in builtin_scenarios():
        compare(player, scenario)
