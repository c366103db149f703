"""A Markdown hand-over for a new session, taken from the old one's log without a model."""

from collections.abc import Iterator

from conformance.diagnose.diagnosis import Diagnosis
from conformance.diagnose.dialogue import Dialogue
from conformance.diagnose.redaction import scrub
from conformance.report.diagnosis_text import headline
from conformance.report.markdown import block, code


def handover(conversation: Dialogue, diagnosis: Diagnosis) -> str:
    parts = [
        "# Hand-over from an earlier session",
        "Carry on with the user's last request. What follows is quoted from that session's log.",
        block([headline(diagnosis), *diagnosis.warnings]),
    ]
    sections = {
        "The user's requests": _asked(conversation),
        "The last replies": _replies(conversation),
        "Tool calls already made: do not repeat their side effects": _calls(conversation),
    }
    for heading, section in sections.items():
        parts += [f"## {heading}", *(list(section) or ["None."])]
    return "\n\n".join(parts) + "\n"


def _asked(conversation: Dialogue) -> Iterator[str]:
    for index, asked in enumerate(conversation.asked.values()):
        yield f"Turn {asked.turn}:" if asked.turn else "Queued, and never sent:"
        yield _quoted(asked.text)
        if not index and conversation.asked_left_out:
            yield f"The next {conversation.asked_left_out:,} requests are left out."


def _replies(conversation: Dialogue) -> Iterator[str]:
    for turn, text in conversation.replies:
        yield from (f"Turn {turn}:", _quoted(text))


def _calls(conversation: Dialogue) -> Iterator[str]:
    if earlier := conversation.calls_left_out.most_common():
        counts = ", ".join(f"{count:,} of {code(scrub(name))}" for name, count in earlier)
        yield f"Earlier calls, which are not listed: {counts}."
    if conversation.calls:
        yield "\n".join(
            f"- Turn {call.turn}: {code(scrub(f'{call.name} {call.arguments}'))}: {call.outcome}"
            for call in conversation.calls.values()
        )


def _quoted(text: str) -> str:
    return block(scrub(text).expandtabs(4).splitlines())
