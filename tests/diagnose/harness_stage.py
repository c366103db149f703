"""Stages sessions in the real DeepSeek Harness. Run this file to make logs/ again."""

import json
import time
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from conformance.clients.adapters.drivers.harness import Harness, TurnFailed
from conformance.core.tools import Tool
from conformance.dialects.reply import Completion, ToolCall
from conformance.dialects.wire import json_response
from conformance.provider.reference import Provider
from conformance.provider.server import serving

HERE = Path(__file__).parent
ALPHA, BRAVO, CHARLIE = (Tool(name, f"Does {name}.") for name in ("alpha", "bravo", "charlie"))
PADDING = " Please." * 150  # a summary must be shorter than what it replaces


class Troubled(Harness):
    def _launch(self):
        config = {"orders": str(self.home / "orders")}
        plugin = {"id": "trouble", "name": str(HERE / "trouble.mjs"), "config": config}
        patch, self._patch = self._patch, [*self._patch, {"insert": [plugin]}]
        super()._launch()
        self._patch = patch


class Stage:
    """One Harness, and the reference provider that it talks to."""

    def __init__(self, harness):
        self.harness, self.url = harness, None

    def __call__(self, request):
        if self.answer:
            status, error = self.answer
            return json_response({"error": error}, status)
        return self.provider(request)

    def begin(
        self, mode="addition-only", prompt_update="in-history", faults=("additions-refused",)
    ):
        self.provider, self.answer, self.calls = Provider(faults=faults, capture=True), None, []
        self.provider.script = lambda _: Completion(calls=(self.calls.pop(),) if self.calls else ())
        self.declared = self.mode = mode
        self.tools, self.system, self.turns = [ALPHA], "You are a test agent.", 0
        self.target = {
            "base_url": self.url,
            "api_key": "dummy",
            "dialect": "anthropic-messages",
            "model": "deepseek-flash",
            "tool_update": mode,
            "prompt_update": prompt_update,
        }
        self.order("")
        self.harness.start(self.target)

    def order(self, word):
        (self.harness.home / "orders").write_text(word)

    def send(self, *tools, call=None, then=None):
        """True if the turn completes. With `call`, the tools become `then` while that one runs."""
        self.tools, self.calls = list(tools) or self.tools, [ToolCall(call)] if call else []
        first = self._setup()
        self.tools, self.turns = then or self.tools, self.turns + 1
        with suppress(TurnFailed):
            self.harness.turn(f"Request {self.turns}.{PADDING}", first, [self._setup()])
            return True
        return False

    def _setup(self):
        tools = [tool.to_json() for tool in self.tools]
        return {"tools": tools, "system": self.system, "mode": self.mode}

    def edit(self):
        self.tools[0] = replace(self.tools[0], description=f"{self.tools[0].description} Again.")

    def redeclare(self, mode):
        session, self.mode = self.harness.session, mode
        self.harness.start({**self.target, "tool_update": mode})
        self.harness.session = session
        self.harness.resume()

    def log(self):
        """The session's log, once the Harness has flushed every turn and compaction to it."""
        for _ in range(500):
            for path in self.harness.home.glob(f"sessions/*/{self.harness.session}/*.jsonl"):
                count = (text := path.read_text()).count
                compacted = count('"compaction/start"') == count('"compaction/end"')
                if count('"turn/end"') == self.turns and compacted and text.endswith("\n"):
                    return path
            time.sleep(0.02)
        raise TimeoutError("the Harness did not write its log")


@contextmanager
def staged():
    with TemporaryDirectory() as home, closing(Troubled(Path(home))) as harness:
        stage = Stage(harness)
        with serving(stage) as stage.url:
            yield stage


def answering(status, message, kind="invalid_request_error"):
    def provoke(stage):
        stage.answer = status, {"type": kind, "message": message}

    return provoke


def _faults(*faults):
    return lambda stage: setattr(stage.provider, "faults", faults)


# What goes wrong in the very turn that adds a tool, and the cause that must be found.
TROUBLES = {
    "request-extension": (lambda stage: stage.order("collide"), "request-extension"),
    "plugin-crash": (lambda stage: stage.order("crash"), "plugin-crash"),
    "auth": (answering(401, "Authentication Fails, Your api key: ****f00d is invalid"), "auth"),
    "credit": (answering(402, "Insufficient Balance"), "credit"),
    "credit-as-400": (answering(400, "Your credit balance is too low."), "credit"),
    "context": (
        answering(400, "This model's maximum context length is 1048576 tokens."),
        "context",
    ),
    "unknown-model": (answering(400, "The supported API model names are a, b"), "unknown-model"),
    "moderation": (answering(400, "Content Exists Risk"), "content-policy"),
    "opaque-refusal": (_faults("additions-refused-opaquely"), "tool-change-refused"),
}


def provoke(stage, trouble):
    stage.begin(faults=())
    assert stage.send(call="alpha")
    trouble(stage)
    assert not stage.send(ALPHA, BRAVO)
    return stage.log()


if __name__ == "__main__":
    with staged() as stage:
        for name, (trouble, _) in TROUBLES.items():
            text = provoke(stage, trouble).read_text()
            folder = json.dumps(str(stage.harness.home))[1:-1]
            (HERE / "logs" / f"{name}.jsonl").write_text(text.replace(folder, "/home/user/demo"))
