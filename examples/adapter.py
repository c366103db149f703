"""A small adapter for Anthropic Messages that passes the gate. It is its own driver.

An added tool goes out as a delta. Any other change starts again from the full list, and so does a
refusal, after which this conversation sends no more deltas.
"""

import json

import httpx

BETA = "mid-conversation-tool-changes-2026-07-01"


class Adapter:
    steps = ("call", "echo", "prompt", "mode", "compact", "resume")

    def __init__(self):
        self.http = httpx.Client()

    def start(self, target):
        if target["dialect"] != "anthropic-messages":
            raise ValueError("this adapter speaks only anthropic-messages")
        self.target = target
        # All that a real harness would store.
        self.state = {"messages": [], "baseline": [], "late": [], "refused": False}

    def turn(self, text, setup, after_calls):
        messages, upcoming = self.state["messages"], iter(after_calls)
        # A failed request may have left deltas at the end, and no user message may follow those.
        end = len(messages)
        while end and messages[end - 1]["role"] == "system":
            end -= 1
        messages.insert(end, {"role": "user", "content": text})
        while True:
            self.update(setup)
            content = self.ask()
            messages.append({"role": "assistant", "content": content})
            calls = [block for block in content if block["type"] == "tool_use"]
            if not calls:
                return
            for _ in calls:
                setup = next(upcoming)  # running a tool is what changes the tool set
            messages.append({"role": "user", "content": list(map(result, calls))})

    def compact(self):
        summary = self.ask({"role": "user", "content": "Summarise the conversation."})
        self.state["messages"] = [{"role": "user", "content": summary}]
        self.rebase()
        return True

    def resume(self):
        self.state = json.loads(json.dumps(self.state))

    def update(self, setup):
        self.setup, state = setup, self.state
        held = state["baseline"] + state["late"]
        added = [tool for tool in setup["tools"] if tool not in held]
        only_added = all(tool in setup["tools"] for tool in held)
        allowed = setup["mode"] != "unsupported" and not state["refused"]
        # With no baseline, every tool would be deferred.
        if not (allowed and only_added and state["baseline"]):
            self.rebase()
        elif added:
            state["late"] += added
            state["messages"].append({"role": "system", "content": list(map(addition, added))})

    def rebase(self):
        state = self.state
        state["messages"][:] = [m for m in state["messages"] if m["role"] != "system"]
        state["baseline"], state["late"] = self.setup["tools"], []

    def ask(self, *more):
        response = self.post(*self.request(more))
        if response.status_code in (400, 422) and self.state["late"]:
            self.fall_back()
            response = self.post(*self.request(more))
        return response.raise_for_status().json()["content"]

    def fall_back(self):
        self.state["refused"] = True
        self.rebase()

    def request(self, more):
        state = self.state
        headers = {"x-api-key": self.target["api_key"], "anthropic-version": "2023-06-01"}
        if state["late"]:
            headers["anthropic-beta"] = BETA
        tools = state["baseline"] + [{**tool, "defer_loading": True} for tool in state["late"]]
        return headers, {
            "model": self.target["model"],
            "max_tokens": 1024,
            "system": self.setup["system"],
            **({"tools": tools} if tools else {}),
            "messages": [*state["messages"], *more],
        }

    def post(self, headers, body):
        return self.http.post(self.target["base_url"] + "/v1/messages", headers=headers, json=body)


def result(call):
    return {"type": "tool_result", "tool_use_id": call["id"], "content": json.dumps(call["input"])}


def addition(tool):
    return {"type": "tool_addition", "tool": {"type": "tool_reference", "name": tool["name"]}}
