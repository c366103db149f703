"""An adapter with no faults, in every dialect and mode. Tests plant bugs by overriding a part."""

import json

from conformance.core.modes import Mode
from conformance.dialects import dialect_named
from conformance.dialects.wire import Request


class Refused(Exception):
    pass


class Sound:
    """`state` is all that a restart keeps. `send` is set by the test's transport."""

    steps = ("call", "echo", "prompt", "mode", "compact", "resume")

    def __init__(self, **believes):
        self.believes = believes  # in place of parts of the route's declaration

    def start(self, target):
        self.target = {**target, **self.believes}
        self.dialect = dialect_named(target["dialect"], inline=self.target["inline_tools"])
        self.wire = target["dialect"].partition("-")[2]
        self.state = {"history": [], "listed": [], "late": [], "offered": [], "refused": False}
        self.mode = self.setup = None

    def turn(self, text, setup, after_calls):
        self.say(text)
        upcoming = iter(after_calls)
        while True:
            self.update(setup)
            reply = self.ask()
            self.keep(reply)
            if not reply.calls:
                return
            for _ in reply.calls:
                setup = next(upcoming)
            self.answer(reply.calls)

    def compact(self):
        history = self.state["history"]
        self.say("Summarise.")
        try:
            summary = self.ask().text
        except Refused:
            history[:] = [entry for entry in history if entry.get("content") != "Summarise."]
            raise
        history[:] = [{"role": "user", "content": summary}]
        self.rebase()

    def resume(self):
        self.state = json.loads(json.dumps(self.state))

    def say(self, text):
        history = self.state["history"]
        end = len(history)
        while self.wire == "messages" and end and is_delta(history[end - 1]):
            end -= 1
        history.insert(end, {"role": "user", "content": text})

    def keep(self, reply):
        self.state["history"] += json.loads(reply.turn)

    def answer(self, calls):
        if self.wire == "messages":
            blocks = [
                {"type": "tool_result", "tool_use_id": c.id, "content": c.arguments} for c in calls
            ]
            entries = [{"role": "user", "content": blocks}]
        elif self.wire == "responses":
            kind = "function_call_output"
            entries = [{"type": kind, "call_id": c.id, "output": c.arguments} for c in calls]
        else:
            entries = [
                {"role": "tool", "tool_call_id": c.id, "content": c.arguments} for c in calls
            ]
        self.state["history"] += entries

    def same(self, old, new):
        return old == new

    def update(self, setup):
        state, mode = self.state, Mode(self.believes.get("tool_update", setup["mode"]))
        held = {tool["name"]: tool for tool in state["offered"]}
        tools = [
            held[t["name"]] if t["name"] in held and self.same(held[t["name"]], t) else t
            for t in setup["tools"]
        ]
        come = [tool for tool in tools if tool not in state["offered"]]
        gone = [name for name in held if name not in {tool["name"] for tool in tools}]
        known = state["listed"] + state["late"]
        redefined = any(t["name"] == old["name"] and t != old for t in come for old in known)
        possible = (
            mode is self.mode
            and mode is not Mode.UNSUPPORTED
            and state["listed"]
            and not state["refused"]
            and (mode is Mode.IN_HISTORY or not gone)
            and (mode in self.dialect.redefines or not redefined)
        )
        self.mode, self.setup, state["offered"] = mode, setup, tools
        if not possible:
            self.rebase()
        elif come or gone:
            state["late"] += [tool for tool in come if tool not in known]
            state["history"].append(self.delta(come, gone))

    def rebase(self):
        state = self.state
        state["history"][:] = [entry for entry in state["history"] if not is_delta(entry)]
        state["listed"], state["late"] = state["offered"], []

    def fall_back(self):
        self.state["refused"] = True
        self.rebase()

    def define(self, tool):
        if self.wire == "messages":
            return dict(tool)
        function = {key.replace("input_schema", "parameters"): v for key, v in tool.items()}
        return {"type": "function", **({"function": function} if self.wire == "chat" else function)}

    def delta(self, come, gone):
        definitions = list(map(self.define, come))
        if self.wire == "chat":
            return {"role": "system", "tools": definitions}
        if self.wire == "messages":
            by_value = [{"type": "tool_definition", "definition": each} for each in definitions]
            added = [reference(t["name"]) for t in come] if self.dialect.defers else by_value
            blocks = [{"type": "tool_removal", "tool": reference(name)} for name in gone]
            blocks += [{"type": "tool_addition", "tool": tool} for tool in added]
            return {"role": "system", "content": blocks}
        if self.mode is Mode.ADDITION_ONLY:
            return {"type": "additional_tools", "role": "developer", "tools": definitions}
        update = {
            "add": [{"definition": definition} for definition in definitions],
            "remove": [{"type": "function", "name": name} for name in gone],
        }
        return {"type": "configuration_update", "tools": update}

    def ask(self):
        reply = self.post()
        if reply.failure and self.is_refusal(reply.failure):
            self.fall_back()
            reply = self.post()
        if reply.failure:
            raise Refused(reply.failure)
        return reply

    def is_refusal(self, failure):
        return failure.status in (400, 422) and any(map(is_delta, self.state["history"]))

    def body(self):
        state, system = self.state, self.setup["system"]
        tools = list(map(self.define, state["listed"]))
        if self.dialect.defers:
            tools += [{**self.define(tool), "defer_loading": True} for tool in state["late"]]
        history = state["history"]
        rest = {
            "messages": {"max_tokens": 99, "system": system, "messages": history},
            "responses": {"instructions": system, "input": history},
            "chat": {"messages": [{"role": "system", "content": system}, *history]},
        }[self.wire]
        body = {"model": "m", "stream": self.target["stream"], **rest}
        return json.loads(json.dumps({**body, "tools": tools} if tools else body))

    def request(self):
        headers = {"anthropic-beta": "inline-tools-2026-09-15"}
        return Request.of(self.dialect.base_path + self.dialect.path, headers, self.body())

    def post(self):
        return self.dialect.reply(self.send(self.request()))


def reference(name):
    return {"type": "tool_reference", "name": name}


def is_delta(entry):
    kinds = ("additional_tools", "configuration_update")
    return entry.get("role") == "system" or entry.get("type") in kinds
