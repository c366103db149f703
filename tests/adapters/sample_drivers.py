"""Drivers to test the gate with: the suite's own projector, and the example with seeded bugs."""

import re
import runpy
from dataclasses import replace
from functools import reduce
from pathlib import Path

import httpx

from conformance.core.history import Session
from conformance.core.modes import Mode
from conformance.core.projector import full_list, send
from conformance.core.scenario import Call, Compact, Fail, Profile, Prompt, Resume, Switch, Turn
from conformance.core.tools import Tool
from conformance.dialects import dialect_named

HTTP = httpx.Client(verify=False)  # plain loopback; loading certificates takes a while


class Example(runpy.run_path(Path(__file__).parents[2] / "examples" / "adapter.py")["Adapter"]):
    def __init__(self):
        self.http = HTTP


class Projecting:
    """Correct in every dialect and mode, unless `believes` replaces part of the declaration."""

    steps = ("call", "prompt", "mode", "compact", "resume")

    def __init__(self, falls_back=True, **believes):
        self.falls_back, self.believes = falls_back, believes

    def start(self, target):
        self.target = target = {**target, **self.believes}
        self.dialect = dialect_named(target["dialect"], inline=target["inline_tools"])
        appends = target["prompt_update"] == "in-history"
        capabilities = self.dialect.capabilities(Mode(target["tool_update"]), appends)
        self.session, self.refused = Session.start((), capabilities), False

    def turn(self, text, setup, after_calls):
        step = Turn()
        for each in (setup, *after_calls):
            mode = "unsupported" if self.refused else self.believes.get("tool_update", each["mode"])
            tools = Profile(tuple(Tool(**tool) for tool in each["tools"]))
            reply = self.take(tools, Prompt(each["system"]), Switch(Mode(mode)), step)
            if called := re.search(r'"name": "([^"]+)"', reply):
                step = Call(called[1])

    def compact(self):
        self.take(Compact())

    def resume(self):
        self.session = self.session.after(Resume())

    def take(self, *steps):
        self.session, projection = send(reduce(Session.after, steps, self.session))
        response = self.post(projection)
        if response.is_error and projection.deltas and self.falls_back:
            self.refused = True
            response = self.post(full_list(projection))
        if response.is_error:
            self.session = self.session.after(Fail())
        return response.raise_for_status().text

    def post(self, projection):
        request = self.dialect.request(replace(projection, stream=self.target["stream"]), "m")
        url = self.target["base_url"] + request.path
        return HTTP.post(url, headers=request.headers, content=request.text)


class Editing(Example):
    """The example, with `edit(headers, body)` applied to each request."""

    def __init__(self, edit):
        super().__init__()
        self.edit = edit

    def post(self, headers, body):
        self.edit(headers, body)
        return super().post(headers, body)


class ComparesNames(Example):
    def update(self, setup):
        held = {tool["name"]: tool for tool in self.state["baseline"] + self.state["late"]}
        super().update({**setup, "tools": [held.get(t["name"], t) for t in setup["tools"]]})


class NeverRemoves(Example):
    def update(self, setup):
        tools = self.state["baseline"] + self.state["late"] + setup["tools"]
        super().update({**setup, "tools": list({tool["name"]: tool for tool in tools}.values())})


class IgnoresMode(Example):
    def update(self, setup):
        super().update({**setup, "mode": "addition-only"})


class NeverFallsBack(Example):
    def turn(self, *arguments):
        messages = self.state["messages"]
        try:
            super().turn(*arguments)
        except httpx.HTTPStatusError:
            if messages[-1]["role"] == "system":  # keeps the next user message from following it
                messages.append({"role": "assistant", "content": "(no reply)"})
            raise

    def fall_back(self):
        pass


class FallsBackByHalves(Example):
    """Drops the deltas, but leaves their tools deferred."""

    def fall_back(self):
        self.state["messages"][:] = [m for m in self.state["messages"] if m["role"] != "system"]


class ReordersOnResume(Example):
    def resume(self):
        self.state["baseline"] = self.state["baseline"][::-1]
