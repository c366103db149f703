"""Drives a pydantic-ai agent whose toolset is looked up again before every request."""

import json
from pkgutil import resolve_name
from typing import Any

from pydantic_ai import Agent, FunctionToolset, Tool
from pydantic_ai.messages import ModelMessagesTypeAdapter

from conformance.clients.adapters.protocol import Driver, Setup, Target
from conformance.core.modes import Mode

_NO_DELTAS = {"tool_addition_mode": None, "tool_deferral_mode": None}
# pydantic-ai sends a model its thinking back only if it knows that the model reasons.
_REASONS = {
    "bedrock_send_back_thinking_parts": True,
    "openai_supports_reasoning": True,
    "openai_supports_encrypted_reasoning_content": True,
}
# A model, its provider, and the profile which tells pydantic-ai that additions are taken.
_DIALECTS: dict[str, tuple[str, str, dict[str, Any]]] = {
    "anthropic-messages": (
        "anthropic:AnthropicModel",
        "anthropic:AnthropicProvider",
        {"tool_addition_mode": "by_reference", "tool_deferral_mode": "standalone"},
    ),
    "openai-responses": (
        "openai:OpenAIResponsesModel",
        "openai:OpenAIProvider",
        {"tool_addition_mode": "with_definitions", "tool_deferral_mode": "with_tool_search"},
    ),
    "openai-chat": ("openai:OpenAIChatModel", "openai:OpenAIProvider", _NO_DELTAS),
    "gemini": ("google:GoogleModel", "google:GoogleProvider", _NO_DELTAS),
    "gemini-interactions": (
        "google_interactions:GoogleInteractionsModel",
        "google:GoogleProvider",
        _NO_DELTAS,
    ),
    "bedrock-converse": ("bedrock:BedrockConverseModel", "bedrock:BedrockProvider", _NO_DELTAS),
}
# Without these, boto3 would search for real ones.
_AWS = dict.fromkeys(["aws_access_key_id", "aws_secret_access_key", "region_name"], "unused")


class PydanticAI(Driver):
    """History is that of the last run which succeeded, as `result.all_messages()` gives it."""

    steps = ("call", "echo", "prompt", "mode", "resume")

    def __init__(self) -> None:
        self._providers: dict[str, Any] = {}  # each builds an HTTP client, which is slow

    def start(self, target: Target) -> None:
        self._target = target
        self._history: list[Any] = []

    def turn(self, text: str, setup: Setup, after_calls: list[Setup]) -> None:
        setups = [setup, *after_calls]

        def call(**arguments: Any) -> str:
            del setups[: len(setups) > 1]
            return json.dumps(arguments)

        def toolset(_: Any) -> Any:
            return FunctionToolset(
                [
                    Tool.from_schema(call, tool["name"], tool["description"], tool["input_schema"])
                    for tool in setups[0]["tools"]
                ]
            )

        agent: Any = Agent(
            self._model(setup["mode"]), instructions=lambda: setups[0]["system"], toolsets=[toolset]
        )
        streaming = _drain if self._target["stream"] else None  # a handler makes a run stream
        run = agent.run_sync(text, message_history=self._history, event_stream_handler=streaming)
        self._history = run.all_messages()

    def resume(self) -> None:
        stored = ModelMessagesTypeAdapter.dump_json(self._history)
        self._history = ModelMessagesTypeAdapter.validate_json(stored)

    def _model(self, mode: str) -> Any:
        target, url = self._target, self._target["base_url"]
        model, provider, additions = _DIALECTS[target["dialect"]]
        if url not in self._providers:
            keys = _AWS if "bedrock" in provider else {"api_key": target["api_key"]}
            connect = resolve_name(f"pydantic_ai.providers.{provider}")
            self._providers[url] = connect(base_url=url, **keys)
        profile = {**_REASONS, **(_NO_DELTAS if mode == Mode.UNSUPPORTED else additions)}
        build = resolve_name(f"pydantic_ai.models.{model}")  # each SDK is slow to import
        return build(target["model"], provider=self._providers[url], profile=profile)


async def _drain(_: Any, events: Any) -> None:
    async for _event in events:
        pass
