"""The DeepSeek stand-in.

DeepSeek's open-source `deepseek-recipe` validates the request, renders the prompt and shapes the
reply. The reply's words, the token count and the cache are ours.
"""

import re
from dataclasses import replace
from itertools import count
from typing import Any

from conformance.core.errors import UsageError
from conformance.dialects import CHAT, MESSAGES, RESPONSES, dialect_at
from conformance.dialects.openai import error
from conformance.dialects.wire import Request, Response, dig, json_response
from conformance.provider.prefix_cache import PrefixCache
from conformance.provider.reference import NOT_FOUND

_PROTOCOLS = {MESSAGES.name: "Messages", RESPONSES.name: "Responses", CHAT.name: "ChatCompletion"}
# Cache segments end at lines and special tokens, so that one turn's prompt is a prefix of the next.
_BOUNDARY = re.compile(r"(?=[<\n])|(?<=>)")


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
        if dialect is None:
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
        options = recipe.ConversionOptions().with_model_alias(model, version)
        converted = asked(request.text).convert(options)
        prompt = encoding.render_conversation(converted.conversation).prompt
        used = self._cache.use([model, *_BOUNDARY.split(prompt)])

        processor = recipe.StreamProcessor(
            asked.chunk_generator(converted, reply_id, model), converted.parsing_options
        )
        usage = recipe.PromptUsage(
            prompt_tokens=used.total, prompt_cache_hit_tokens=used.cached or 0
        )
        chunks = (
            recipe.InferenceChunk.ready(prompt_usage=usage),
            recipe.InferenceChunk.text("OK", 1),
            recipe.InferenceChunk.finish(recipe.InferenceFinishReason.Length),
        )
        events = [event for chunk in chunks for event in processor.push(chunk)]
        if converted.stream:
            return Response(200, _stream(answered, events), {"content-type": "text/event-stream"})
        whole = answered(reply_id, model, 0, used.total, used.cached)
        for event in events:
            whole.accumulate(event)
        return Response(200, whole.to_json(), {"content-type": "application/json"})


def _stream(protocol: Any, events: list[Any]) -> str:
    frames = [(protocol.sse_event_name(event), event.to_json()) for event in events]
    frames.append((None, protocol.sse_done_data()))
    return "".join(
        (f"event: {name}\n" if name else "") + f"data: {data}\n\n" for name, data in frames if data
    )
