"""OpenAI Chat Completions, with Kimi's extension: a system message that holds `tools`."""

from conformance.core.modes import Mode
from conformance.dialects import openai
from conformance.dialects.chat import answer, encode, forms, read, replies, rules
from conformance.dialects.dialect import Dialect

CHAT = Dialect(
    name="openai-chat",
    path="/chat/completions",
    base_path="/v1",
    auth_header="authorization",
    history="messages",
    strongest=Mode.ADDITION_ONLY,
    redefines=frozenset(),
    defers=False,
    name_length=64,
    cap_fields=("max_tokens", "max_completion_tokens"),
    inert=lambda text: {"user": text},
    forms=forms.FORMS,
    encode=encode.encode,
    read=read.read,
    finished=replies.finished,
    parse=replies.parse,
    breaches=rules.breaches,
    answer=answer.answer,
    error=openai.error,
)
