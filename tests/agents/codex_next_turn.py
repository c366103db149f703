"""Prints the tools of each request, as Codex goes on to a second turn after a rename.

Usage: python codex_next_turn.py COMMAND..., where the command runs both turns.
"""

import json
import sys
from dataclasses import replace
from pathlib import Path

from conformance.clients.agents.cases import ADVANCE, expectations_of
from conformance.clients.agents.collector import BRISK
from conformance.clients.agents.conversation import Conversation
from conformance.clients.agents.home import settings_of, started
from conformance.clients.agents.marks import our_tools
from conformance.clients.agents.mcp_server import serving_mcp
from conformance.core.modes import Mode
from conformance.core.scenario import Call, Rename, Scenario, Turn
from conformance.core.tools import Tool
from conformance.dialects import RESPONSES
from conformance.provider.server import serving
from conformance.routes.route import Adapter, Route

route = Route("r", RESPONSES, "", "m", Mode.UNSUPPORTED, Path())
codex = replace(settings_of(Adapter("codex", Path(), "codex"), route), agent=tuple(sys.argv[1:]))
scenario = Scenario((ADVANCE, Tool("old")), (Turn(), Rename("old", "new"), Call("advance")))
conversation = Conversation(RESPONSES, expectations_of(scenario, route.tool_update))
with (
    serving(conversation.answer) as origin,
    serving_mcp(conversation, BRISK) as port,
    started(codex, route, origin, port) as program,
):
    assert program.process.wait(120) == 0, program.last_output(str)
print(json.dumps([sorted(dict(our_tools(each.parsed))) for each in conversation.sent]))
