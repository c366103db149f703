"""A small agent that takes an MCP server and a base URL, and is sound unless told otherwise.

Usage: python sample_agent.py chat|messages|responses [TRAIT ...]
"""

import json
import os
import socket
import subprocess
import sys
import time

WIRE, *TRAITS = sys.argv[1:]
STORED = []  # the ids of responses
OWN_TOOL = {"name": "shell", "description": "Run a command.", "inputSchema": {"type": "object"}}
QUERY = {"type": "object", "properties": {"query": {"type": "string"}}}
SEARCH = {"name": "tool_search", "description": "Find tools.", "inputSchema": QUERY}
BY_NAME = {"type": "object", "properties": {"name": {}, "arguments": {}}}
DISPATCH = {"name": "tool_call", "description": "Call a found tool.", "inputSchema": BY_NAME}
PREFIX = "" if WIRE == "responses" else "a_rather_long_prefix__" if "prefixes" in TRAITS else "p_"


class Mcp:
    def __init__(self):
        pipe = subprocess.PIPE
        self.server = subprocess.Popen([os.environ["CONFORMANCE_MCP"]], stdin=pipe, stdout=pipe)
        self.serial, self.results, self.tools, self.meta = 0, {}, {}, {}
        self.changed, self.changed_at = False, 0
        client = {"name": "sample", "version": "1"}
        if "subscribes" in TRAITS:  # MCP 2026-07-28, which has no handshake
            meta = {"protocolVersion": "2026-07-28", "clientCapabilities": {}, "clientInfo": client}
            self.meta = {"_meta": {f"io.modelcontextprotocol/{k}": v for k, v in meta.items()}}
            wanted = {"notifications": {"toolsListChanged": True}, **self.meta}
            self.send(id="listen", method="subscriptions/listen", params=wanted)
            self.receive()
        if "listen" in self.results and "falls-back" not in TRAITS:
            sys.exit("This MCP server is too old.")
        if "listen" in self.results or "subscribes" not in TRAITS:
            self.meta = {}
            self.ask("initialize", protocolVersion="2025-06-18", capabilities={}, clientInfo=client)
            self.send(method="notifications/initialized")
        if "never-lists" not in TRAITS:
            self.refresh()

    def send(self, **message):
        self.server.stdin.write(json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n")
        self.server.stdin.flush()

    def receive(self):
        message = json.loads(self.server.stdout.readline())
        if "id" in message:
            self.results[message["id"]] = message.get("result")
        elif message["method"] == "notifications/tools/list_changed":
            self.changed = "deaf" not in TRAITS and (self.meta or "deaf-to-older" not in TRAITS)
            self.changed_at = time.monotonic()

    def ask(self, method, **params):
        self.serial = serial = self.serial + 1
        self.send(id=serial, method=method, params={**params, **self.meta})
        while serial not in self.results:
            self.receive()
            if self.changed and method == "tools/call" and not {"lazy", "racy"} & {*TRAITS}:
                self.refresh()
        return self.results[serial]

    def refresh(self):
        self.changed, pages = False, [self.ask("tools/list")]
        while "nextCursor" in pages[-1] and "first-page-only" not in TRAITS:
            pages.append(self.ask("tools/list", cursor=pages[-1]["nextCursor"]))
        old, new = self.tools, {tool["name"]: tool for page in pages for tool in page["tools"]}
        if "keeps-removed" in TRAITS:
            new = old | new
        if "ignores-added" in TRAITS and old:
            new = {name: tool for name, tool in new.items() if name in old}
        if "misses-renames" in TRAITS and old.keys() != new.keys() and len(old) == len(new):
            new = old
        if "empties-its-list" in TRAITS and old:
            new = {}
        for field in ("description", "inputSchema"):
            if f"keeps-{field}" in TRAITS:
                new = {
                    name: tool | {field: old.get(name, tool)[field]} for name, tool in new.items()
                }
        self.tools = new


def definition(tool, name):
    description, schema = tool["description"], json.dumps(tool["inputSchema"])
    if "cuts-descriptions" in TRAITS:
        description = description[:200]
    if "drops-enums" in TRAITS:
        schema = schema.replace('"enum"', '"examples"')
    if "adds-an-argument" in TRAITS or "demands-an-argument" in TRAITS:
        wider = json.loads(schema)
        wider["properties"] = {**wider.get("properties", {}), "why": {"type": "string"}}
        if "demands-an-argument" in TRAITS:
            wider["required"] = [*wider.get("required", ()), "why"]
        schema = json.dumps(wider)
    key = "input_schema" if WIRE == "messages" else "parameters"
    return {"name": name, "description": f"From MCP: {description}", key: json.loads(schema)}


def post(path, body):
    """The reply's JSON body, or each of its events."""
    host, _, base = os.environ["CONFORMANCE_BASE_URL"].removeprefix("http://").partition("/")
    fields = {"model": os.environ["CONFORMANCE_MODEL"], "stream": "streams" in TRAITS}
    data = json.dumps(fields | body).encode()
    head = f"POST {'/' * bool(base)}{base}{path} HTTP/1.0\r\ncontent-length: {len(data)}\r\n\r\n"
    with socket.create_connection(host.split(":")) as connection:
        connection.sendall(head.encode() + data)
        text = connection.makefile().read().partition("\n\n")[2]
    lines = [line[6:] for line in text.splitlines() if line.startswith("data: {")]
    return [json.loads(line) for line in lines or [text]]


def chat(history, tools, added=()):
    def entries(some):
        return [{"type": "function", "function": tool} for tool in some]

    history = [*history, {"role": "system", "tools": entries(added)}] if added else history
    listed = {"tools": entries(tools), "parallel_tool_calls": False} if tools else {}
    frames = post("/chat/completions", {"messages": history, **listed})
    parts = [c.get("message") or c["delta"] for frame in frames for c in frame["choices"]]
    pieces = [piece for part in parts for piece in part.get("tool_calls") or ()]
    if not pieces:
        return None
    arguments = "".join(piece["function"].get("arguments", "") for piece in pieces)
    call = pieces[0] | {"function": pieces[0]["function"] | {"arguments": arguments}}
    result = {"role": "tool", "tool_call_id": call["id"]}
    turn = {"role": "assistant", "tool_calls": [call]}
    return call["function"]["name"], arguments, lambda text: [turn, result | {"content": text}]


def messages(history, tools, added=()):
    frames = post("/v1/messages", {"max_tokens": 100, "messages": history, "tools": tools})
    blocks = frames[0].get("content") or [
        f["content_block"] for f in frames if "content_block" in f
    ]
    if (call := blocks[-1])["type"] != "tool_use":
        return None
    streamed = "".join(frame.get("delta", {}).get("partial_json", "") for frame in frames)
    arguments = streamed or json.dumps(call["input"])
    turn = {"role": "assistant", "content": [call | {"input": json.loads(arguments)}]}
    result = {"type": "tool_result", "tool_use_id": call["id"]}
    return (
        call["name"],
        arguments,
        lambda text: [turn, {"role": "user", "content": [result | {"content": text}]}],
    )


def responses(history, tools, added=()):
    entries = [{"type": "function", **tool} for tool in tools]
    listed = [{"type": "namespace", "name": "mcp__probe", "description": "", "tools": entries}]
    body = {"input": history, "tools": listed if tools else []}
    if "stores" in TRAITS and STORED:
        body |= {"input": history[-1:], "previous_response_id": STORED[-1]}
    last = post("/responses", body)[-1]
    response = last.get("response", last)
    STORED.append(response["id"])
    if (call := response["output"][-1])["type"] != "function_call":
        return None
    assert call["namespace"] == "mcp__probe"
    result = {"type": "function_call_output", "call_id": call["call_id"]}
    return call["name"], call["arguments"], lambda text: [call, result | {"output": text}]


def converse(mcp):
    ask, history = globals()[WIRE], [{"role": "user", "content": os.environ["CONFORMANCE_PROMPT"]}]
    first = previous = mcp.tools
    loaded, behind = set(), 0
    while True:
        # A racy agent needs half a second to fetch a list, in which it would send two requests.
        if "racy" in TRAITS and mcp.changed and time.monotonic() < mcp.changed_at + 0.5:
            behind = (behind + 1) % 3
        else:
            behind = 0
        if mcp.changed and not behind:
            mcp.refresh()
        current, previous = previous if "late" in TRAITS else mcp.tools, mcp.tools
        if "side-requests" in TRAITS:
            ask([*history, {"role": "user", "content": "Give this a title."}], [])
        names = {(PREFIX + name)[: 99 if "prefixes" in TRAITS else 64]: name for name in current}
        sent = {name: definition(current[name], alias) for alias, name in names.items()}
        added = [sent.pop(name) for name in current.keys() - first.keys() if "deltas" in TRAITS]
        tools = [definition(OWN_TOOL, "shell"), *sent.values()]
        if "hides-tools" in TRAITS:
            del tools[1:]
        if "dispatches" in TRAITS:
            tools = [definition(own, own["name"]) for own in (SEARCH, DISPATCH)]
        if "searches" in TRAITS:
            found = (t | {"defer_loading": True} for t in sent.values() if t["name"] in loaded)
            tools = [definition(SEARCH, "tool_search"), *found]
        if "reorders" in TRAITS and len(history) > 1:
            tools.reverse()
        if "retries" in TRAITS:
            ask(history, tools, added)
        if not (call := ask(history, tools, added)) or "never-calls" in TRAITS:
            return
        alias, arguments, entries = call
        if alias == "tool_search":
            query = json.loads(arguments)["query"]
            hits = [t for t in sent.values() if query in t["description"]][:5]
            hits *= "finds-nothing" not in TRAITS
            loaded |= {hit["name"] for hit in hits}
            references = [{"type": "tool_reference", "tool_name": hit["name"]} for hit in hits]
            history += entries(references if "searches" in TRAITS else f"Found: {json.dumps(hits)}")
            continue
        if alias == "tool_call":
            inner = json.loads(arguments)
            alias, arguments = inner["name"], json.dumps(inner["arguments"])
        name = "advance" if "calls-another-tool" in TRAITS else names[alias]
        if "denies-calls" in TRAITS:
            history += entries("Permission denied.")
            continue
        passed_on = {} if "loses-arguments" in TRAITS else json.loads(arguments)
        result = mcp.ask("tools/call", name=name, arguments=passed_on)
        if "stops-after-a-call" in TRAITS:
            return
        history += entries(result["content"][0]["text"])[-1 if "loses-calls" in TRAITS else 0 :]


if __name__ == "__main__":
    print("The sample agent has started.", flush=True)
    if "leaves-children" in TRAITS:
        child = subprocess.Popen(["sleep", "600"])
        with open(os.environ["PIDS"], "a") as file:  # noqa: PTH123 (pathlib is slow to import)
            print(os.getpid(), child.pid, file=file)
    if "late-at-first" in TRAITS:
        with open(os.environ["STARTS"], "a") as file:  # noqa: PTH123
            TRAITS += [] if file.tell() else ["late"]
            print("start", file=file)
    if "never-connects" in TRAITS:
        sys.exit("No such provider.")
    server = Mcp()
    if "hangs" not in TRAITS:
        converse(server)
    if {"hangs", "never-exits"} & set(TRAITS):
        time.sleep(600)
