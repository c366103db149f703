"""Gemini's Interactions: a `system_input` step with `added_tools` and `removed_tools`."""

from dataclasses import replace

from conformance.core.modes import Mode
from conformance.dialects import google
from conformance.dialects.dialect import Dialect, Envelope
from conformance.dialects.interactions import answer, encode, read, replies
from conformance.dialects.wire import Request


def _on_vertex(base: str, request: Request) -> tuple[str, Request]:
    """The base URL holds the version, the project and the location."""
    return base, replace(request, path=request.path.removeprefix(google.VERSION))


INTERACTIONS = Dialect(
    name="gemini-interactions",
    path=google.VERSION + "/interactions",
    version=google.VERSION,
    base_path="",
    auth_header="x-goog-api-key",
    envelopes={"vertex": Envelope(_on_vertex)},
    strongest=Mode.IN_HISTORY,
    redefines=frozenset(),
    defers=False,
    counts_built_ins=False,
    name_length=128,
    history="input",
    previous="previous_interaction_id",
    entries=encode.Steps(),
    cap_fields=("generation_config.max_output_tokens",),
    encode=encode.encode,
    read=read.read,
    finished=replies.finished,
    parse=replies.parse,
    breaches=replies.breaches,
    answer=answer.answer,
    error=answer.error,
)
