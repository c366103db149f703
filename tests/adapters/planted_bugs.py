"""The sound adapter on Messages, with one bug each."""

import json
from dataclasses import dataclass, replace

from sound_adapter import Refused, Sound, is_delta

from conformance.core.schemas.syntax import walk


@dataclass(frozen=True)
class Bug:
    driver: type
    scenario: str  # one that shows it
    kind: str
    words: str  # of the finding's summary


def overriding(**methods):
    return type("Buggy", (Sound,), methods)


def editing(edit, when=lambda driver: True):
    """`edit(body, driver)` changes each request's body in place."""

    def body(self):
        body = Sound.body(self)
        if when(self):
            edit(body, self)
        return body

    return overriding(body=body)


def fell_back(driver):
    return driver.state["refused"]


def blocks(body, kind):
    lists = (m["content"] for m in body["messages"] if isinstance(m["content"], list))
    return [block for content in lists for block in content if block["type"] == kind]


def setting(kind, keep_last=0, **fields):
    def edit(body, _):
        found = blocks(body, kind)
        for block in found[: len(found) - keep_last]:
            block.update(fields)

    return edit


def dropping(kind, when=lambda block, message: True):
    def edit(body, _):
        for message in body["messages"]:
            if isinstance(content := message["content"], list):
                kept = [b for b in content if b["type"] != kind or not when(b, message)]
                message["content"] = kept
        body["messages"] = [message for message in body["messages"] if message["content"]]

    return edit


def defining(edit):
    def define(self, tool):
        tool = json.loads(json.dumps(tool))
        edit(tool)
        return tool

    return overriding(define=define)


def without(*keywords, depth=0):
    def edit(tool):
        for path, schema in list(walk(tool["input_schema"])):
            for keyword in keywords if len(path) >= depth else ():
                schema.pop(keyword, None)

    return edit


def blind_to(edit):
    """Takes two definitions for the same if they are after `edit`."""

    def same(_, *tools):
        old, new = json.loads(json.dumps(tools))
        edit(old), edit(new)
        return old == new

    return overriding(same=same)


def cut_property_descriptions(tool):
    for schema in tool["input_schema"].get("properties", {}).values():
        if "description" in schema:
            schema["description"] = schema["description"][:256]


def first_prompt(body, driver):
    body["system"] = driver.state.setdefault("prompt", body["system"])


def numbered_prompt(body, _):
    body["system"] += f" This is message {len(body['messages'])}."


def last_messages(body, _):
    starts = [n for n, m in enumerate(body["messages"]) if isinstance(m["content"], str)]
    head = body["messages"][: starts[-8]] if len(starts) > 8 else []
    if not any(map(is_delta, head)):
        del body["messages"][: len(head)]


def deltas_last(body, _):
    body["messages"].sort(key=is_delta)


def merged_deltas(body, _):
    deltas = list(filter(is_delta, body["messages"]))
    for earlier in deltas[:-1]:
        deltas[-1]["content"] = earlier["content"] + deltas[-1]["content"]
    body["messages"] = [m for m in body["messages"] if not is_delta(m) or m is deltas[-1]]


def marked_last_turn(body, _):
    [m for m in body["messages"] if isinstance(m["content"], str)][-1]["content"] += " (latest)"


def keys_flipped(body, _):
    if len(body["messages"]) % 4 == 3:
        for tool in body.get("tools", ()):
            tool["input_schema"] = dict(reversed(tool["input_schema"].items()))


def thinking_last(body, _):
    for message in body["messages"]:
        if isinstance(message["content"], list):
            message["content"].sort(key=lambda block: block["type"] == "thinking")


def choosing(choice):
    return editing(lambda body, _: body.update(tool_choice=choice), lambda d: d.state["late"])


def forgets_on_fallback(self):
    Sound.fall_back(self)
    history = self.state["history"]
    del history[: max(n for n, m in enumerate(history) if isinstance(m["content"], str))]


def on_failure(status, act):
    def post(self):
        reply = Sound.post(self)
        if reply.failure and reply.failure.status == status:
            act(self)
        return reply

    return overriding(post=post)


def keeps_half_a_call(self):
    call = {"type": "tool_use", "id": "half", "name": self.setup["tools"][0]["name"], "input": {}}
    self.state["history"].append({"role": "assistant", "content": [call]})


def finishing_half_a_call(**result):
    """Keeps the call that a cut reply began, with no input, and gives it this result."""

    def post(self):
        reply = Sound.post(self)
        if not (reply.failure and reply.failure.status == 200):
            return reply
        keeps_half_a_call(self)
        block = {"type": "tool_result", "tool_use_id": "half", **result}
        self.state["history"].append({"role": "user", "content": [block]})
        return Sound.post(self)

    return overriding(post=post)


def rewriting(kind, key, rewrite):
    def edit(body, _):
        for block in blocks(body, kind):
            block[key] = rewrite(block[key])

    return editing(edit)


def saying(rewrite):
    return overriding(say=lambda self, text: Sound.say(self, rewrite(text)))


def prompting(rewrite):
    return editing(lambda body, _: body.update(system=rewrite(body["system"])))


def replies_twice(body, _):
    for message in body["messages"]:
        if message["role"] == "assistant":
            message["content"] += [b for b in message["content"] if b["type"] == "text"]


def requiring_all(depth=0):
    def edit(tool):
        for path, schema in list(walk(tool["input_schema"])):
            if "properties" in schema and len(path) >= depth:
                schema["required"] = list(schema["properties"])

    return edit


def values_as_strings(tool):
    for _, schema in walk(tool["input_schema"]):
        if "enum" in schema:
            schema["enum"] = list(map(str, schema["enum"]))


def without_null(tool):
    for _, schema in walk(tool["input_schema"]):
        if "anyOf" in schema:
            schema["anyOf"] = [each for each in schema["anyOf"] if each != {"type": "null"}]


def closing_objects(tool):
    for _, schema in list(walk(tool["input_schema"])):
        if schema.get("type") == "object":
            schema["additionalProperties"] = False


def misreads_on_resume(self):
    self.state = json.loads(json.dumps(self.state, ensure_ascii=False).encode().decode("latin-1"))


def swapping_results(self, calls):
    swapped = zip(calls, reversed(calls), strict=True)
    Sound.answer(self, [replace(call, arguments=other.arguments) for call, other in swapped])


def reorders_on_resume(self):
    self.state["listed"] = self.state["listed"][::-1]


def loses_deltas_on_resume(self):
    self.state["history"] = [entry for entry in self.state["history"] if not is_delta(entry)]


def falls_back_by_halves(self):
    self.state["refused"] = False
    loses_deltas_on_resume(self)


def never_removes(self, setup):
    tools = {tool["name"]: tool for tool in self.state["offered"] + setup["tools"]}
    Sound.update(self, {**setup, "tools": list(tools.values())})


def needs_a_tool(self, setup):
    if not setup["tools"]:
        raise Refused("no tools")
    Sound.update(self, setup)


def _stale(scenario, edit):
    return Bug(blind_to(edit), scenario, "wrong-tools", "the old one is still sent")


def _lost(driver, scenario, words):
    return Bug(driver, scenario, "wrong-history", words)


def _moved(driver, scenario, words):
    return Bug(driver, scenario, "prefix-broken", words)


def altered(edit, words):
    return Bug(defining(edit), "detailed-tools-listed", "altered", words)


def _cannot_call(driver, scenario):
    return Bug(driver, scenario, "wrong-tools", "cannot call")


_SIGNED = "the signed thinking is"
BUGS = {
    # Definitions.
    "misses a new description": _stale("change-description", lambda t: t.pop("description")),
    "misses any new schema": _stale("change-property", lambda t: t.pop("input_schema")),
    "misses a new bound": _stale("change-bound", without("minimum")),
    "misses a new enum value": _stale("change-enum", without("enum")),
    "misses a new `required`": _stale("change-required", without("required")),
    "misses a new type": _stale("change-type", without("type")),
    "misses a property's description": _stale(
        "change-property-description", without("description")
    ),
    "drops descriptions of properties": altered(without("description"), "description dropped"),
    "drops nested descriptions": altered(without("description", depth=3), "description dropped"),
    "cuts descriptions of properties": altered(cut_property_descriptions, "description cut"),
    "cuts a description": altered(
        lambda t: t.update(description=t["description"][:4096]), "description cut"
    ),
    "drops enums": altered(without("enum"), "allows other values"),
    "drops $defs": altered(without("$defs"), "points to nothing"),
    "requires every property": altered(requiring_all(), "was optional and is now required"),
    "drops oneOf": Bug(
        defining(without("oneOf")), "detailed-choices", "altered", "lost one of its alternatives"
    ),
    "drops null": Bug(defining(without_null), "detailed-choices", "altered", "not nullable"),
    "closes maps": Bug(defining(closing_objects), "detailed-choices", "altered", "takes no keys"),
    # The tool set.
    "drops every addition": _cannot_call(editing(dropping("tool_addition")), "add-one"),
    "adds only the first of a batch": _cannot_call(
        editing(dropping("tool_addition", lambda block, m: block is not m["content"][0])),
        "add-several",
    ),
    "loses deltas on resume": _cannot_call(
        overriding(resume=loses_deltas_on_resume), "steady-across-resume"
    ),
    "falls back by halves": _cannot_call(
        overriding(fall_back=falls_back_by_halves), "refused-addition"
    ),
    "never removes": Bug(
        overriding(update=never_removes), "remove-one", "wrong-tools", "no longer"
    ),
    "switches tools off": Bug(choosing({"type": "none"}), "add-one", "wrong-tools", "tools off"),
    "forces one tool": Bug(
        choosing({"type": "tool", "name": "read"}), "add-one", "wrong-tools", "allows only"
    ),
    # The conversation.
    "keeps the first prompt": Bug(
        editing(first_prompt), "prompt-change", "wrong-prompt", "earlier"
    ),
    "drops the prompt in a fallback": Bug(
        editing(lambda body, _: body.pop("system"), fell_back),
        *("refused-addition", "wrong-prompt", "missing"),
    ),
    "sends one line of the prompt": Bug(
        prompting(lambda text: text.splitlines()[0]),
        "prompt-of-several-lines",
        "wrong-prompt",
        "is cut",
    ),
    "sends the user's words as ASCII": _lost(
        saying(lambda text: text.encode("ascii", "replace").decode()),
        "long-texts",
        "message is changed",
    ),
    "misreads its store on resume": _lost(
        overriding(resume=misreads_on_resume), "long-texts-across-resume", "message is changed"
    ),
    "cuts results": _lost(
        rewriting("tool_result", "content", lambda text: text[:2048]), "long-texts", "call is cut"
    ),
    "marks results as errors": _lost(
        editing(setting("tool_result", is_error=True)), "no-change", "marked as an error"
    ),
    "repeats replies": _lost(editing(replies_twice), "no-change", "text of a reply is repeated"),
    "renames calls": _lost(
        rewriting("tool_use", "name", str.upper), "no-change", "name of a call is changed"
    ),
    "encodes arguments twice": _lost(
        rewriting("tool_use", "input", json.dumps), "no-change", "encoded as JSON twice"
    ),
    "keeps only recent turns": _lost(editing(last_messages), "long-history", "message is missing"),
    "forgets turns in a fallback": _lost(
        overriding(fall_back=forgets_on_fallback), "refused-addition", "message is missing"
    ),
    "drops replies": _lost(
        editing(dropping("text"), fell_back), "refused-addition", "text of a reply is missing"
    ),
    "empties arguments": _lost(editing(setting("tool_use", input={})), "no-change", "input of a"),
    "empties arguments in a fallback": _lost(
        editing(setting("tool_use", input={}), fell_back), "refused-after-calls", "input of a call"
    ),
    "clears old results": _lost(
        editing(setting("tool_result", keep_last=1, content="")), "many-calls", "result of a call"
    ),
    "clears results in a fallback": _lost(
        editing(setting("tool_result", content="-"), fell_back), "refused-after-calls", "result of"
    ),
    "drops thinking": _lost(editing(dropping("thinking")), "thinking", f"{_SIGNED} missing"),
    "drops thinking in a fallback": _lost(
        editing(dropping("thinking"), fell_back), "refused-while-thinking", f"{_SIGNED} missing"
    ),
    "drops empty thinking": _lost(
        editing(dropping("thinking", lambda block, _: not block["thinking"])),
        *("hidden-thinking", f"{_SIGNED} missing"),
    ),
    "drops redacted thinking": _lost(
        editing(dropping("redacted_thinking")), "redacted-thinking-streamed", f"{_SIGNED} missing"
    ),
    "drops signatures": _lost(
        editing(setting("thinking", signature="")), "thinking", f"{_SIGNED} changed"
    ),
    "puts thinking last": _lost(editing(thinking_last), "thinking", f"{_SIGNED} out of order"),
    # The prefix.
    "numbers the prompt": _moved(editing(numbered_prompt), "steady", "system prompt is changed"),
    "marks the last turn": _moved(editing(marked_last_turn), "steady", "message is changed"),
    "sends deltas last": _moved(editing(deltas_last), "steady", "earlier delta is changed"),
    "merges deltas": _moved(editing(merged_deltas), "add-thrice", "went out as a delta"),
    "respells schemas": _moved(editing(keys_flipped), "steady", "spelt"),
    "reorders on resume": _moved(
        overriding(resume=reorders_on_resume), "steady-across-resume", "list is out of order"
    ),
    # What is staged.
    "answers one call of two": Bug(
        overriding(answer=lambda self, calls: Sound.answer(self, calls[:1])),
        *("two-calls", "invalid", "has no result"),
    ),
    "swaps two results": _lost(overriding(answer=swapping_results), "two-calls", "of another"),
    "takes a 429 for a refusal": _moved(
        on_failure(429, Sound.fall_back), "rate-limit-after-change", "staged a 429"
    ),
    "repeats the turn after a 503": _lost(
        on_failure(503, lambda self: self.say("Turn 2.")), "outage-at-change", "repeated"
    ),
    "keeps half a call": Bug(
        on_failure(200, keeps_half_a_call), "cut-at-change", "invalid", "staged a cut reply"
    ),
    "runs half a call": _lost(
        finishing_half_a_call(content="{}"), "cut-at-change", "half-received call was run"
    ),
    "never falls back": Bug(
        overriding(fall_back=lambda _: None), "refused-addition", "poisoned", "staged a refusal"
    ),
    "throws with no tools": Bug(
        overriding(update=needs_a_tool), "remove-all", "crashed", "no tool"
    ),
}
