"""Is the current system prompt the one in force? It may have been replaced, or appended."""

from collections.abc import Iterator

from conformance.clients.adapters.criteria.context import RequestContext
from conformance.clients.ids import Signature
from conformance.clients.transcript import Sent, Transcript
from conformance.compare.difference import holds
from conformance.compare.wording import contrast
from conformance.dialects.parsed import ParsedRequest, Said
from conformance.verdict.results import Finding, Kind


def prompt(context: RequestContext, sent: Sent) -> Iterator[Finding]:
    """The last place that holds any of the scenario's prompts must hold the current one alone."""
    current, versions = (
        sent.expected.system,
        {each.expected.system for each in (*context.earlier, sent)},
    )
    places = _prompt_places(sent.parsed, versions - {""})
    if not current:
        return
    first_line = current.strip().partition("\n")[0]
    if not places and first_line in sent.parsed.system:
        summary = "the system prompt is cut or changed after its first line"
        details = contrast("system", current, sent.parsed.system)
        yield context.finding(Kind.WRONG_PROMPT, summary, Signature.PROMPT_CUT, details=details)
        return
    if not any(place.role == "system" for place in places):
        # A driver that has no `prompt` step may never have passed the prompt on.
        sent_before = any(_prompt_places(each.parsed, versions) for each in context.earlier)
        if sent_before or "prompt" in context.past.supported:
            details = contrast("system", current, sent.parsed.system or None)
            summary = "the system prompt is missing"
            yield context.finding(
                Kind.WRONG_PROMPT, summary, Signature.PROMPT_MISSING, details=details
            )
        return
    text = places[-1].text
    others = (old for old in versions if not holds(current, old))
    if not holds(text, current) or any(holds(text, old) for old in others):
        summary, signature = "an earlier system prompt is still in force", Signature.PROMPT_STALE
        details = contrast("system", current, text)
        yield context.finding(Kind.WRONG_PROMPT, summary, signature, details=details)


def was_never_passed_on(transcript: Transcript) -> bool:
    """The scenario sets a prompt of its own, and a driver without that step made no use of it."""
    if "prompt" in transcript.supported or transcript.scenario.steps[0].word != "prompt":
        return False
    return not any(_prompt_places(sent.parsed, {sent.expected.system}) for sent in transcript.sent)


def _prompt_places(parsed: ParsedRequest, versions: set[str]) -> list[Said]:
    """An update may come as a user message, on a route that takes no late system message."""
    said = (e for e in parsed.events if isinstance(e, Said) and e.role in ("system", "user"))
    places = (Said("system", parsed.system), *said)
    return [place for place in places if any(holds(place.text, each) for each in versions)]
