"""OpenAI Responses: `additional_tools` items, or `configuration_update` items to remove too."""

from conformance.core.modes import Mode
from conformance.dialects import openai
from conformance.dialects.dialect import Dialect
from conformance.dialects.responses import answer, encode, forms, read, replies, rules

RESPONSES = Dialect(
    name="openai-responses",
    path="/responses",
    base_path="/v1",
    auth_header="authorization",
    history="input",
    previous="previous_response_id",
    strongest=Mode.IN_HISTORY,
    redefines=frozenset({Mode.IN_HISTORY}),
    defers=False,
    searches=True,
    name_length=64,
    entries=encode.Items(),
    cap_fields=("max_output_tokens",),
    least_cap=16,
    inert=lambda text: {"metadata": {"note": text}},
    forms=forms.FORMS,
    encode=encode.encode,
    read=read.read,
    finished=replies.finished,
    parse=replies.parse,
    breaches=rules.breaches,
    answer=answer.answer,
    error=openai.error,
)
