"""Short ways to put one conversation to a provider, for the tests of the providers."""

import pytest

from conformance.core.modes import Mode
from conformance.core.projection import Delta, Projection, RealTurn, UserText
from conformance.core.tools import Tool
from conformance.dialects import CHAT, MESSAGES, RESPONSES

# Those that take additions and sign no scripted call. The fault matrix covers the others.
each_dialect = pytest.mark.parametrize("dialect", [MESSAGES, RESPONSES, CHAT], ids=lambda d: d.name)
plain_and_streamed = pytest.mark.parametrize("stream", [False, True], ids=["plain", "streamed"])


def holding(**properties):
    return {"type": "object", "properties": properties, "required": list(properties)}


def coded(name, code):
    """A tool whose only valid arguments are `{"code": code}`."""
    return Tool(name, "Takes a code.", holding(code={"type": "string", "enum": [code]}))


READ, GREP = coded("read", "r1"), coded("grep", "g1")


def request(dialect, *items, tools=(READ,), stream=False, cap=500):
    """A string stands for the user's words."""
    items = tuple(UserText(item) if isinstance(item, str) else item for item in items or ["Hi."])
    late = tuple(tool for item in items if isinstance(item, Delta) for tool in item.added)
    projection = Projection("Help.", tools, late, items, (), Mode.ADDITION_ONLY, stream=stream)
    return dialect.request(projection, "m", {dialect.output_cap[0]: cap})


def ask(provider, dialect, *items, **options):
    return dialect.reply(provider(request(dialect, *items, **options)))


def adding(*tools):
    return Delta(tools, ())


def sent_back(reply):
    return RealTurn(reply.turn, tuple(call.id for call in reply.calls))


def calls(reply):
    assert reply.failure is None
    return [(call.name, call.arguments) for call in reply.calls]
