"""Bedrock Converse. Its types have deltas, but no model takes them: a tool change is a new list."""

from conformance.core.modes import Mode
from conformance.dialects.converse import answer, encode, event_stream, read, replies
from conformance.dialects.dialect import Dialect

CONVERSE = Dialect(
    name="bedrock-converse",
    path="/model/{model}/converse",
    stream_path="/model/{model}/converse-stream",
    base_path="",
    auth_header="authorization",
    aws_service="bedrock",
    strongest=Mode.UNSUPPORTED,
    redefines=frozenset(),
    defers=False,
    appends_prompts=False,
    name_length=64,
    history="messages",
    entries=encode.ConverseMessages(),
    cap_fields=("inferenceConfig.maxTokens",),
    inert=lambda text: {"requestMetadata": {"note": text}},
    cache_mark=encode.cache_mark,
    encode=encode.encode,
    read=read.read,
    frames=event_stream.frames,
    finished=replies.finished,
    parse=replies.parse,
    breaches=replies.breaches,
    answer=answer.answer,
    error=lambda message: {"message": message},
    refuse=answer.refuse,
)
