"""Gemini's generateContent. It has no deltas: a tool change is a new list."""

from dataclasses import replace

from conformance.core.modes import Mode
from conformance.dialects import google
from conformance.dialects.dialect import Dialect, Envelope
from conformance.dialects.gemini import answer, encode, read, replies
from conformance.dialects.wire import Request


def _on_vertex(base: str, request: Request) -> tuple[str, Request]:
    """The base URL holds the version, the project and the location."""
    path = request.path.replace(google.VERSION, "/publishers/google", 1)
    return base.partition("/publishers/")[0], replace(request, path=path)


GEMINI = Dialect(
    name="gemini",
    path=google.VERSION + "/models/{model}:generateContent",
    stream_path=google.VERSION + "/models/{model}:streamGenerateContent?alt=sse",
    version=google.VERSION,
    base_path="",
    auth_header="x-goog-api-key",
    envelopes={"vertex": Envelope(_on_vertex)},
    strongest=Mode.UNSUPPORTED,
    redefines=frozenset(),
    defers=False,
    appends_prompts=False,
    counts_built_ins=False,
    name_length=128,
    history="contents",
    entries=encode.Contents(),
    cap_fields=("generationConfig.maxOutputTokens", "generationConfig.max_output_tokens"),
    encode=encode.encode,
    read=read.read,
    frames=replies.frames,
    finished=replies.finished,
    parse=replies.parse,
    breaches=replies.breaches,
    answer=answer.answer,
    error=google.error,
    refuse=google.refuse,
)
