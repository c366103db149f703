"""Each preset conforms on a mock with what is documented of its provider. None was called."""

from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from unittest import mock

import pytest
from support import FakeClock, run_live

from conformance.dialects.wire import dig
from conformance.provider.faults import HABITS, Fault, Refusal
from conformance.provider.faults.hooks import refusing_tools
from conformance.provider.reference import Provider
from conformance.provider.stand_ins import STAND_INS
from conformance.routes.loading import route_from
from conformance.routes.presets import PRESETS
from conformance.runner.connection import untraced
from conformance.transport.client import Client


def refusing(unwanted, message, status=400):
    def screen(context):
        return Refusal(message, status) if unwanted(context.request.body, context) else None

    return Fault(message, screen=screen)


def lacks_reasoning(body, _):
    return any(
        m["role"] == "assistant" and not m.get("reasoning_content") for m in body["messages"]
    )


def as_gemini_streams(frame):
    for call in dig(frame, "choices", 0, "delta", "tool_calls") or ():
        call.pop("index", None)
    if dig(frame, "choices", 0, "finish_reason") == "tool_calls" and "delta" in frame["choices"][0]:
        frame["choices"][0]["finish_reason"] = "stop"


def without_call_ids(frame):
    for part in dig(frame, "candidates", 0, "content", "parts"):
        part.get("functionCall", {}).pop("id", None)


# What the reference provider has no habit for.
MORE_HABITS = {
    "cap-of-16": refusing(
        lambda body, _: body.get("max_output_tokens", 16) < 16, "max_output_tokens must be >= 16"
    ),
    "no-max-tokens": refusing(
        lambda body, _: "max_tokens" in body, "Use 'max_completion_tokens' instead."
    ),
    "tools-without-reasoning": refusing(
        lambda body, _: body.get("tools") and body.get("reasoning_effort") != "none",
        "Function tools are not supported with reasoning_effort.",
    ),
    "inference-profile": refusing(
        lambda body, _: not body["model"].startswith("global."), "The model id is invalid."
    ),
    "rate-as-quota": refusing(
        lambda _, context: context.memory.requests % 40 == 0,
        "Quota exceeded for aiplatform.googleapis.com/"
        "global_online_prediction_requests_per_base_model. Please submit a quota increase request.",
        429,
    ),
    "reasoning-on-every-turn": refusing(
        lacks_reasoning, "thinking is enabled but reasoning_content is missing"
    ),
    "always-reasons": Fault("", decide=lambda said, _: replace(said, thinking="I see.")),
    "no-const": Fault(
        "", refuse=refusing_tools(lambda tool: '"const":' in tool.schema_text, "Unknown name const")
    ),
    "no-call-ids": Fault("", reframe=without_call_ids),
    "gemini-streams": Fault("", reframe=as_gemini_streams),
}

CLAUDE = ["thinking-bound-to-tools"]
GEMINI = ["thought-signatures-required"]
OPENAI = ["properties-required", "small-output-cap-refused", "cap-of-16"]
# The strongest mode that each takes, and its habits. DeepSeek's own converter stands for DeepSeek.
PROVIDERS = {
    "deepseek-flash": ("addition-only", None),
    "deepseek-responses": ("unsupported", None),
    "deepseek-chat": ("unsupported", None),
    "anthropic": ("in-history", CLAUDE),
    "foundry": ("in-history", CLAUDE),
    "vertex": ("in-history", [*CLAUDE, "rate-as-quota"]),
    "bedrock-messages": ("in-history", ["throttled"]),
    "openrouter": ("addition-only", ["throttled"]),
    "vercel": ("unsupported", []),
    "openai-responses": ("addition-only", [*OPENAI, "namespaces-unused"]),
    "azure-openai": ("addition-only", [*OPENAI, "namespaces-unused"]),
    "bedrock-openai": ("unsupported", [*OPENAI, "inference-profile", "call-ids-restart"]),
    "openai-chat": ("unsupported", [*OPENAI, "no-max-tokens", "tools-without-reasoning"]),
    "kimi": ("addition-only", ["always-reasons", "reasoning-on-every-turn", "call-ids-restart"]),
    "gemini": ("unsupported", ["thought-signatures-required", "no-const", "gemini-streams"]),
    "gemini-native": ("unsupported", [*GEMINI, "no-call-ids"]),
    "vertex-gemini": ("unsupported", [*GEMINI, "rate-as-quota"]),
    "gemini-interactions": ("in-history", GEMINI),
    "bedrock-converse": ("unsupported", ["throttled", "model-chatters"]),
    "litellm": ("in-history", []),
    "llama-cpp": ("unsupported", ["deferral-ignored"]),
    "local": ("in-history", []),
}


def report_on(name, without=None):
    settings = {key: value for key, value in PRESETS[name].items() if key != without}
    route = route_from(Path("nowhere/routes.yaml"), name, settings)
    route = replace(route, base_url="http://127.0.0.1:9", api_key_env=None, concurrency=1)
    route = replace(route, headers={"authorization": "Bearer fake"})
    mode, habits = PROVIDERS[name]
    with mock.patch.dict(HABITS, MORE_HABITS):
        recipe = STAND_INS["deepseek-recipe"]
        handler = recipe(route.tool_update) if habits is None else Provider(mode, habits)
        client = Client(route, untraced(handler), clock=FakeClock())
        with mock.patch("conformance.runner.live.connect", lambda *_: nullcontext(client)):
            return run_live(route, examples=0)


@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_conforms(name):
    report = report_on(name)
    problems = [f.summary for f in report.findings] + [u.detail for u in report.undecided]
    assert not problems, problems
    assert report.verdict == "conforms"


@pytest.mark.parametrize(
    ("name", "setting"),
    [
        ("anthropic", "fallback"),
        ("openai-chat", "extra_body"),
        ("kimi", "filler"),
        ("gemini", "schema_losses"),
    ],
)
def test_the_mock_needs_what_the_preset_declares(name, setting):
    assert setting in PRESETS[name]
    assert report_on(name, without=setting).verdict != "conforms"


def test_geminis_filler_spares_the_requests_for_real_calls():
    assert report_on("gemini").requests < report_on("gemini", without="filler").requests
