"""`accept.forms`: valid ways to write a schema or a conversation, which real agents use.

One request has them all. If it is refused, each form that is refused alone is named.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import chain

from conformance.checks.collect.probe_run import ProbeRun
from conformance.checks.limits import exceeded
from conformance.checks.signatures import signature_of
from conformance.core.builtin import TURN
from conformance.core.catalog import READ
from conformance.core.projection import Projection, ToolUse
from conformance.core.reducing import halves, suspects
from conformance.core.scenario import Call, Scenario
from conformance.core.schemas import features_used
from conformance.core.schemas.samples import VALID_SCHEMAS, telling_keywords
from conformance.core.tools import Tool
from conformance.dialects.wire import Request
from conformance.recordings.observations import Refused, Suspect, Taken
from conformance.transport.http import NoReply

# They sort after `read`, which is the tool that a dialect's options edit.
_TOOLS = {
    form: Tool(f"sample_{n}", "Do it.", s) for n, (form, s) in enumerate(VALID_SCHEMAS.items())
}
# Each is given to a past call of its own.
_CALLS: Mapping[str, Callable[[ToolUse], ToolUse]] = {
    "empty result": lambda call: replace(call, result=""),
    "JSON as a result": lambda call: replace(call, result='[{"$ref": "#/a", "b": null}]'),
    "special tokens in a result": lambda call: replace(call, result="<|endoftext|> \x1b[0m {{ a"),
    "call with no arguments": lambda call: replace(call, arguments="{}"),
}


def valid_forms(run: ProbeRun) -> None:
    route = run.route
    usable = (
        f for f, t in _TOOLS.items() if not features_used(t.input_schema) & route.schema_losses
    )
    # A real reply cannot be edited, so a route that wants those gets no past call here.
    forms = [*usable, *(() if run.known.real_calls else _CALLS), *route.dialect.forms.options]
    sender, by_reason = _Sender(run), defaultdict(list)
    refused = run.session.history.refused_keywords
    likely = [form for form in forms if telling_keywords(form) & refused]
    groups = [*([form] for form in likely), [form for form in forms if form not in likely]]
    try:
        for batch in chain.from_iterable(map(sender.batches, groups)):
            for form in suspects(batch, sender.is_taken):
                if not sender.is_taken([form]):
                    by_reason[signature_of(run.try_out(sender.request([form])))].append(form)
    except NoReply:
        # With no reply there is no refusal to store. But this is no outage if the route is up.
        if run.session.experiment.fresh_success(sender.request([])):
            run.give_up("the route gives no reply to one of the forms, and answers without them")
        raise
    for projection, taken in sender.taken:
        run.note(projection, taken)
    for first, *others in by_reason.values():
        sender.confirm(first, others)


class _Sender:
    def __init__(self, run: ProbeRun) -> None:
        self._run = run
        self.taken: list[tuple[Projection, Taken]] = []

    def projection(self, forms: Sequence[str]) -> tuple[ProbeRun, Projection]:
        changes = [_CALLS[form] for form in forms if form in _CALLS]
        calls = 0 if self._run.known.real_calls else len(changes) + 2  # options edit those two
        tools = (READ, *(_TOOLS[form] for form in forms if form in _TOOLS))
        about = self._run.about(Scenario(tools, (TURN, *[Call(READ.name)] * calls)))
        last = about.scripted[-1]
        items = (changes.pop()(i) if changes and isinstance(i, ToolUse) else i for i in last.items)
        options = self._run.route.dialect.forms.options
        edits = tuple(options[form] for form in forms if form in options)
        return about, replace(last, items=tuple(items), edits=edits)

    def request(self, forms: Sequence[str]) -> Request:
        return self._run.request(self.projection(forms)[1])

    def batches(self, forms: Sequence[str]) -> list[Sequence[str]]:
        """As few as the route's limits allow."""
        if not exceeded(self._run.route, self.projection(forms)[1]):
            return [forms]
        return [each for half in halves(forms) for each in self.batches(half)] if forms[1:] else []

    def is_taken(self, forms: Sequence[str]) -> bool:
        answer = self._run.try_out(self.request(forms))
        if answer.reply.failure is None:
            self.taken.append((self.projection(forms)[1], Taken(subject=(answer,))))
        return answer.reply.failure is None

    def confirm(self, form: str, others: Sequence[str]) -> None:
        """`others` were refused in the same words."""
        control = [(Suspect.VALID_FORM, self.request([]))]
        outcome = self._run.session.experiment.send_confirmed(self.request([form]), lambda: control)
        if isinstance(outcome, Refused):
            about, last = self.projection([form])
            about.note(last, replace(outcome, rule=form, others=tuple(others)))
