"""Tells refusals apart by their reason."""

import re
from collections.abc import Collection

from conformance.exchange.exchange import Exchange

# What varies between two refusals for one reason: echoed input, names, places, ids and counts.
_VARYING = re.compile(
    r"""[{\n].*|`[^`]*`|(?<!\w)'[^']*'|"[^"]*"|\S*\d\S*|tool_addition|tool_removal"""
    r"|\(?(request|trace).?id\b.*",
    re.DOTALL | re.IGNORECASE,
)
_NAME = re.compile(r'"name": ?"([^"]+)"')


def signature(message: str, tool_names: Collection[str]) -> str:
    """The words of an error message that stay the same in every conversation."""
    # A gateway may quote its upstream's whole envelope; the reason is the innermost message.
    message = re.split(r"""message\\*["']: ?\\*["']""", message)[-1]
    words = re.findall(r"[\w-]+", _VARYING.sub(" ", message))
    return " ".join([word for word in words if word not in tool_names][:20])


def signature_of(refused: Exchange) -> str:
    assert refused.reply.failure is not None
    return signature(refused.reply.failure.message, set(_NAME.findall(refused.request.text)))
