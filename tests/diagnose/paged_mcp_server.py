"""An MCP server without the SDK, so that it can misbehave. Its argument says how."""

import json
import os
import sys
import time

PAGES = [
    [{"name": "a.b", "inputSchema": {"required": [], "type": "object", "default": None}}],
    [{"name": "no_root", "description": "Größe 🌐", "inputSchema": {"type": "string"}}],
]
# For each cursor, the page and the next cursor.
BY_CURSOR = {
    "empty-leads-on": {None: (0, ""), "": (1, None)},
    "empty-leads-on-and-ends": {None: (0, ""), "": (1, "")},
    "empty-starts-again": {None: (0, "next"), "next": (1, ""), "": (0, "next")},
}


def answer(message, manner="paged"):
    params = message.get("params") or {}
    if message["method"] == "initialize":
        result = {
            "protocolVersion": params["protocolVersion"],
            "capabilities": {"tools": {}},
            "serverInfo": {"name": "paged", "version": "1"},
        }
    elif message["method"] != "tools/list" or manner == "toolless":
        error = {"code": -32601, "message": "Method not found"}
        return {"jsonrpc": "2.0", "id": message["id"], "error": error}
    elif manner == "env":
        result = {"tools": [{"name": os.environ["TOOL_NAME"], "inputSchema": {}}]}
    elif manner in BY_CURSOR:
        page, following = BY_CURSOR[manner][params.get("cursor")]
        result = {"tools": PAGES[page], "nextCursor": following}
    elif "cursor" in params and manner == "paged":
        result = {"tools": PAGES[1]}
    elif "cursor" in params and manner == "dies":
        sys.exit(1)
    elif manner == "endless":
        result = {"tools": PAGES[0] * 2000, "nextCursor": str(message["id"])}
    else:
        result = {"tools": PAGES[0], "nextCursor": "next"}
    return {"jsonrpc": "2.0", "id": message["id"], "result": result}


if __name__ == "__main__":
    print("A log line where none belongs", flush=True)
    for message in map(json.loads, sys.stdin):
        if sys.argv[1] == "silent":
            time.sleep(1)
        elif "id" in message:
            print(json.dumps(answer(message, sys.argv[1])), flush=True)
