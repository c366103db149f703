"""Tells refusals apart by their reason."""

import re
from collections.abc import Collection, Sequence

from conformance.dialects.exchange import Exchange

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


def shared_signature(repeats: Sequence[Exchange]) -> str:
    """Without the words that change between repeats of one request, such as a random token."""
    first, *others = (signature_of(each).split() for each in repeats)
    alike = [
        words for words in map(set, others) if 2 * len(words.intersection(first)) >= len(first)
    ]
    return " ".join(word for word in first if all(word in words for words in alike))
