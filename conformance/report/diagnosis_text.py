"""A diagnosis, as text and as JSON."""

from collections.abc import Iterator

from conformance.core.scenario import name_list
from conformance.core.tools import Json, by_name
from conformance.diagnose.diagnosis import Diagnosis, ToolChange
from conformance.diagnose.difference import ToolSetChange
from conformance.diagnose.stuck_causes import StuckCause
from conformance.dialects.failures import ADVICE
from conformance.report.terminal import indented_table

_MEANINGS = {
    None: "the session is not stuck",
    StuckCause.TOOL_CHANGE_REFUSED: "the route refuses a tool change that is stored in history",
    StuckCause.TOOL_REFUSED: "the route refuses the definition of one tool",
    StuckCause.REQUEST_EXTENSION: "a plugin's request extension failed before any HTTP request",
    StuckCause.PLUGIN_CRASH: "a plugin, or the Harness itself, threw an exception",
    StuckCause.AUTH: "the key is missing or not accepted",
    StuckCause.CREDIT: "the account is out of credit or quota",
    StuckCause.CONTEXT: "the conversation is too long for the model",
    StuckCause.RATE_LIMIT: "the route is limiting requests",
    StuckCause.UNKNOWN_MODEL: "the route does not know this model or address",
    StuckCause.OUTAGE: "the route is failing or cannot be reached",
    StuckCause.OUTPUT_LIMIT: "the limit on output tokens does not suit the model",
    StuckCause.CONTENT_POLICY: "the provider's content filter blocked the request or the reply",
    StuckCause.UNKNOWN: "cannot tell what is wrong",
}
_ADVICE = {
    **{
        StuckCause(cause): advice
        for cause, advice in ADVICE.items()
        if cause in map(str, StuckCause)
    },
    StuckCause.TOOL_REFUSED: "Mend or remove that tool. `conformance inventory` checks a list.",
    StuckCause.REQUEST_EXTENSION: "Disable or repair the plugin that adds the field, and resume.",
    StuckCause.PLUGIN_CRASH: "Disable or repair the plugin that threw, and resume.",
    # For these two the shared advice names settings of routes.yaml, which a session does not have.
    StuckCause.CONTEXT: "Compact, or start a new session from --export.",
    StuckCause.OUTPUT_LIMIT: "Change the model's limit on output tokens, and send again.",
}
_RESULTS = {True: "works", None: "cannot tell", False: "refused"}


def headline(diagnosis: Diagnosis) -> str:
    return f"{diagnosis.cause or 'healthy'}: {_MEANINGS[diagnosis.cause]}"


def lines(diagnosis: Diagnosis) -> Iterator[str]:
    yield headline(diagnosis)
    yield from indented_table([[f"{label}:", text] for label, text in _facts(diagnosis) if text])
    sections = {
        "Cache boundaries": [
            [f"turn {boundary.turn}, record {boundary.record}", boundary.why]
            for boundary in diagnosis.boundaries
        ]
        or ([["none"]] if diagnosis.capabilities else []),
        "Ways out, if the route goes on refusing": [
            [result, way.action]
            for works, result in _RESULTS.items()
            for way in diagnosis.ways
            if way.works is works
        ],
    }
    for heading, rows in sections.items():
        if rows:
            yield from (heading, *indented_table(rows))


def _facts(diagnosis: Diagnosis) -> Iterator[tuple[str, str | None]]:
    yield "grounds", diagnosis.grounds
    if error := diagnosis.error:
        turn = diagnosis.error_turn and f"turn {diagnosis.error_turn}"
        marks = ", ".join(map(str, filter(None, [turn, error.status and f"HTTP {error.status}"])))
        yield "error", f"{error.message} ({marks})" if marks else error.message
        yield from (("code", error.code), ("request id", error.request_id))
    if change := diagnosis.change:
        difference = ToolSetChange.of(change.before, change.after)
        parts = {"added": difference.added, "removed": difference.removed}
        what = ", ".join(f"{word} {name_list(tools)}" for word, tools in parts.items() if tools)
        yield "change", f"turn {change.turn}, record {change.record}: {what}"
        for label, tools in (("tools before", change.before), ("tools after", change.after)):
            yield label, ", ".join(by_name(tools)) or "(none)"
    if diagnosis.capabilities:
        settings = f"{diagnosis.capabilities.mode}, prompt update {_prompt_update(diagnosis)}"
        yield "model", f"{diagnosis.model} ({settings})"
    yield "next", diagnosis.cause and _ADVICE.get(diagnosis.cause)
    yield from (("assumed", assumption) for assumption in diagnosis.assumptions)
    yield from (("warning", warning) for warning in diagnosis.warnings)


def _prompt_update(diagnosis: Diagnosis) -> str | None:
    if diagnosis.capabilities is None:
        return None
    return "in-history" if diagnosis.capabilities.prompt_update else "unsupported"


def data(diagnosis: Diagnosis) -> Json:
    error = diagnosis.error
    return {
        "version": 1,
        "cause": diagnosis.cause,
        "grounds": diagnosis.grounds,
        "error": error
        and {
            "turn": diagnosis.error_turn,
            "message": error.message,
            "status": error.status,
            "code": error.code,
            "request_id": error.request_id,
        },
        "model": diagnosis.model,
        "mode": diagnosis.capabilities and diagnosis.capabilities.mode,
        "prompt_update": _prompt_update(diagnosis),
        "change": diagnosis.change and _change(diagnosis.change),
        "cache_boundaries": [vars(boundary) for boundary in diagnosis.boundaries],
        "ways_out": [vars(way) for way in diagnosis.ways],
        "assumptions": diagnosis.assumptions,
        "warnings": diagnosis.warnings,
    }


def _change(change: ToolChange) -> Json:
    difference = ToolSetChange.of(change.before, change.after)
    sets = {
        "added": difference.added,
        "removed": difference.removed,
        "before": change.before,
        "after": change.after,
    }
    names = {key: list(by_name(tools)) for key, tools in sets.items()}
    return {"turn": change.turn, "record": change.record, **names}
