"""The route that an adapter or an agent talks to. It answers what its caller has scripted."""

from collections.abc import Callable
from dataclasses import replace

from conformance.clients.adapters.script import Expected
from conformance.clients.stored import StoredHistory
from conformance.clients.transcript import Sent
from conformance.dialects.dialect import Dialect
from conformance.dialects.parsed import Breach, Rule
from conformance.dialects.reply import Completion, Usage
from conformance.dialects.wire import Request
from conformance.provider.reference import NOT_FOUND, Provider

_SMALL_USAGE = Usage(100)  # so that no agent compacts


class ScriptedEndpoint:
    """For one conversation. A `lenient` one refuses nothing, so that no fault hides a later one."""

    def __init__(
        self,
        dialect: Dialect,
        lenient: bool = False,
        takes_empty_tools: Callable[[], bool] = lambda: False,
    ) -> None:
        self.answers, self._takes_empty_tools = 0, takes_empty_tools
        self._dialect, self._provider = dialect, None if lenient else Provider()
        self._stored = StoredHistory(dialect) if dialect.previous else None

    def read(self, request: Request, expected: Expected) -> Sent:
        """Not yet answered, unless it names stored history that is not there."""
        whole = self._stored.written_out(request) if self._stored else request
        if not isinstance(whole, Breach):
            parsed = self._dialect.read(whole)
            disputed = {breach.rule for breach in parsed.disputed}
            if Rule.EMPTY_TOOLS in disputed and self._takes_empty_tools():
                whole = whole.with_body({k: v for k, v in whole.body.items() if k != "tools"})
                parsed = self._dialect.read(whole)
            return Sent(expected, request, whole, parsed, NOT_FOUND)
        parsed = replace(self._dialect.read(request), breaches=(whole,))
        refusal = self._dialect.refusal(str(whole))
        return Sent(expected, request, request, parsed, refusal)

    def answer(self, sent: Sent, reply: Completion) -> Sent:
        """With `reply`, unless the reference provider refuses the request."""
        is_open = sent.response is NOT_FOUND and self._dialect.is_at(sent.request.path)
        if self._provider and not is_open:
            return sent
        self.answers += 1
        if self._provider:
            self._provider.mode, self._provider.script = sent.expected.mode, lambda _: reply
            response = self._provider(sent.whole)
        else:
            reply = replace(reply, serial=self.answers)
            response = self._dialect.answer(sent.parsed, reply, _SMALL_USAGE)
        return replace(sent, response=response, reply=reply if response.status == 200 else None)

    def remember(self, sent: Sent) -> None:
        """A later request may name the last answer, if that has gone out whole."""
        if self._stored and sent.reply and isinstance(sent.whole.body, dict):
            self._stored.keep(sent.whole, f"resp_{self.answers}", sent.response)
