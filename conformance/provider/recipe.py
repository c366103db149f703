"""The DeepSeek stand-in.

DeepSeek's open-source `deepseek-recipe` validates the request, renders the prompt, and parses
the model's output into a reply. The model, the token count and the cache are ours.
"""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import count
from typing import Any

from conformance.core.errors import UsageError
from conformance.core.tools import Tool, by_name
from conformance.dialects import CHAT, MESSAGES, RESPONSES, dialect_at
from conformance.dialects.openai import error
from conformance.dialects.parsed import Called, Event, Said
from conformance.dialects.reply import ToolCall
from conformance.dialects.wire import Request, Response, dig, json_response
from conformance.provider.model import asked_for, calls_to, has_room
from conformance.provider.prefix_cache import PrefixCache
from conformance.provider.reference import NOT_FOUND

_PROTOCOLS = {MESSAGES.name: "Messages", RESPONSES.name: "Responses", CHAT.name: "ChatCompletion"}
# Cache segments end at lines and special tokens, so that one turn's prompt is a prefix of the next.
_BOUNDARY = re.compile(r"(?=[<\n])|(?<=>)")
_DEFINITION = re.compile(r'^\{"name": ', re.MULTILINE)  # the prompt has each on a line of JSON


class Recipe:
    """Answers as V4-Pro for a model whose name holds `pro` or `opus`, else as V4.1-Flash."""

    def __init__(self) -> None:
        try:
            import deepseek_recipe
        except ImportError:
            raise UsageError(
                "The deepseek-recipe stand-in needs the `deepseek-recipe` extra: "
                "pip install deepseek-recipe==0.2.0"
            ) from None
        self._recipe = deepseek_recipe
        self._cache = PrefixCache()
        self._serial = count(1)

    def __call__(self, request: Request) -> Response:
        dialect = dialect_at(request.path)
        if dialect is None or dialect.name not in _PROTOCOLS:
            return NOT_FOUND
        request_id = f"stand-in-{next(self._serial)}"
        try:
            response = self._answer(_PROTOCOLS[dialect.name], request, request_id)
        except self._recipe.ConversionError as refusal:
            headers = {"content-type": "application/json"}
            response = Response(refusal.status_code, refusal.body, headers)
        except ValueError as refusal:
            # The library names no status for a body that it cannot parse; DeepSeek's API uses 422.
            response = json_response(error(str(refusal)), 422)
        return replace(response, headers={**response.headers, "request-id": request_id})

    def _answer(self, protocol: str, request: Request, reply_id: str) -> Response:
        recipe, model = self._recipe, str(dig(request.body, "model"))
        asked, answered = (getattr(recipe, protocol + side) for side in ("Request", "Response"))
        encoding: Any = recipe.DeepseekV41Encoding()
        version = recipe.ModelVersion.DeepseekV41Flash
        if re.search("pro|opus", model, re.IGNORECASE):
            encoding, version = recipe.DeepseekV4Encoding(), recipe.ModelVersion.DeepseekV4Pro
        options = (
            recipe.ConversionOptions()
            .with_model_alias(model, version)
            .with_reasoning_content_behavior(recipe.ReasoningContentBehavior.Reject)
        )
        converted = asked(request.text).convert(options)
        prompt = encoding.render_conversation(converted.conversation).prompt
        used = self._cache.use([model, *_BOUNDARY.split(prompt)])

        processor = recipe.StreamProcessor(
            asked.chunk_generator(converted, reply_id, model), converted.parsing_options
        )
        usage = recipe.PromptUsage(
            prompt_tokens=used.total, prompt_cache_hit_tokens=used.cached or 0
        )
        output = self._output(converted, encoding, prompt)
        chunks = (recipe.InferenceChunk.ready(prompt_usage=usage), *output)
        events = [event for chunk in chunks for event in processor.push(chunk)]
        if converted.stream:
            return Response(200, _stream(answered, events), {"content-type": "text/event-stream"})
        whole = answered(reply_id, model, 0, used.total, used.cached)
        for event in events:
            whole.accumulate(event)
        return Response(200, whole.to_json(), {"content-type": "application/json"})

    def _output(self, converted: Any, encoding: Any, prompt: str) -> tuple[Any, Any]:
        """What the model writes, and why it stops."""
        chunk, reasons = self._recipe.InferenceChunk, self._recipe.InferenceFinishReason
        if not has_room(converted.inference_options.max_tokens):
            return chunk.text("OK", 1), chunk.finish(reasons.Length)
        conversation = converted.conversation
        names = asked_for(list(_events(conversation))) if conversation.tool_choice != "none" else []
        calls = calls_to(names, by_name(_definitions(prompt)))
        text = self._markup(calls, encoding) if calls else "OK."
        if conversation.thinking_mode:
            text = f"I will do as the user asks.</think>{text}"
        return chunk.text(text, len(text) // 4 + 1), chunk.finish(reasons.Stop)

    def _markup(self, calls: tuple[ToolCall, ...], encoding: Any) -> str:
        """The calls as this model writes them, which is how its prompt shows a past call."""
        recipe = self._recipe
        made = [recipe.ToolCall("", call.name, call.arguments) for call in calls]
        turn = recipe.Conversation([recipe.AssistantMessage("", None, made)], thinking_mode=False)
        shown: str = encoding.render_conversation(turn).prompt
        start = shown.index(f"\n\n<{recipe.SpecialToken.Dsml.default_str()}")
        return shown[start : shown.rindex(recipe.SpecialToken.Eos.default_str())]


def _events(conversation: Any) -> Iterator[Event]:
    for message in conversation.messages:
        yield Said(message.role, message.content)
        yield from (Called(call.name) for call in message.tool_calls or ())


def _definitions(prompt: str) -> Iterator[Tool]:
    for line in _DEFINITION.finditer(prompt):
        with suppress(ValueError):  # a message may have a line that only starts like one
            shown, _ = json.JSONDecoder().raw_decode(prompt, line.start())
            if isinstance(schema := shown.get("parameters"), dict):
                yield Tool(str(shown["name"]), input_schema=schema)


def _stream(protocol: Any, events: list[Any]) -> str:
    frames = [(protocol.sse_event_name(event), event.to_json()) for event in events]
    frames.append((None, protocol.sse_done_data()))
    return "".join(
        (f"event: {name}\n" if name else "") + f"data: {data}\n\n" for name, data in frames if data
    )
