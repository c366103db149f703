"""Anthropic Messages: `tool_addition` and `tool_removal` blocks in a system message."""

from dataclasses import replace
from functools import partial

from conformance.core.modes import Mode
from conformance.dialects.dialect import Dialect, Envelope
from conformance.dialects.messages import answer, encode, forms, read, replies, rules, vertex

_BY_NAME = Dialect(
    name="anthropic-messages",
    path="/v1/messages",
    base_path="",
    auth_header="x-api-key",
    envelopes={"vertex": Envelope(vertex.wrap)},
    history="messages",
    strongest=Mode.IN_HISTORY,
    redefines=frozenset(),
    defers=True,
    searches=True,
    name_length=128,
    cap_fields=("max_tokens",),
    inert=lambda text: {"metadata": {"user_id": text}},
    cache_mark=encode.cache_mark,
    forms=forms.FORMS,
    encode=encode.encode,
    read=read.read,
    finished=replies.finished,
    parse=replies.parse,
    breaches=rules.breaches,
    answer=answer.answer,
    error=answer.error,
)
MESSAGES = replace(
    _BY_NAME,
    inline=replace(
        _BY_NAME,
        redefines=frozenset({Mode.ADDITION_ONLY, Mode.IN_HISTORY}),
        defers=False,
        encode=partial(encode.encode, inline=True),
    ),
)
