"""Does an image in a result, such as a screenshot, reach the model?

A route need not take images at all. So the control is the same image, sent by the user.
"""

import hashlib
import struct
import zlib
from base64 import b64encode
from dataclasses import replace
from functools import cache, partial

from conformance.checks.collect.arrival import ONE_CALL
from conformance.checks.collect.counting import compare, one_pad, rises
from conformance.checks.collect.probe_run import Ended, ProbeRun
from conformance.checks.judge.gateway import arrived
from conformance.core.projection import Projection
from conformance.dialects.exchange import Exchange
from conformance.dialects.parsed import Opaque
from conformance.recordings.observations import Forwarded, ImageShown, Passage, Refused, Suspect
from conformance.recordings.token_counts import JITTER, TokenCounts
from conformance.verdict.claims import RESULT

_SIDE = 256  # pixels
_COMMENT = 1200  # bytes of the file that show nothing
_AS_TEXT = _COMMENT // 6  # the fewest tokens that they cost in base64, by any count
_FORM = Passage("image", RESULT, "an image in a result")
_TAKES_NONE = "the route takes no images, from the user either"


@cache
def _png(comment: int) -> str:
    """A black square, in base64."""

    def chunk(tagged: bytes) -> bytes:
        return struct.pack(">I", len(tagged) - 4) + tagged + struct.pack(">I", zlib.crc32(tagged))

    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", _SIDE, _SIDE, 8, 0, 0, 0, 0),
        b"tEXtComment\0" + hashlib.shake_128().hexdigest(comment // 2).encode(),
        b"IDAT" + zlib.compress(bytes((1 + _SIDE) * _SIDE)),
        b"IEND",
    )
    return b64encode(b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, chunks))).decode()


def _having(run: ProbeRun, in_result: bool, comment: int = _COMMENT) -> Projection:
    assert run.route.dialect.forms.attach
    edit = partial(run.route.dialect.forms.attach, _png(comment), in_result)
    return replace(run.projections[-1], edits=(edit,))


def _taken(run: ProbeRun) -> Projection:
    """The request with an image in its result. If that is refused, the probe ends."""
    if run.known.loses_results:
        run.give_up("the route loses results, with or without an image")
    ours, users = _having(run, True), _having(run, False)
    if not run.fits(ours):
        raise Ended
    if run.try_out(run.request(ours)).reply.failure:
        if _users_answer(run).reply.failure:
            run.give_up(_TAKES_NONE)
        if isinstance(refusal := run.answer(ours, controls=[(Suspect.FORM, users)]), Refused):
            run.refused(ours, replace(refusal, form=_FORM))
    return ours


def traced(run: ProbeRun) -> None:
    run = run.about(ONE_CALL)
    ours = _taken(run)
    if not (_is_passed_on(run.send(ours)) or _is_passed_on(_users_answer(run))):
        run.give_up(_TAKES_NONE)
    run.note(ours, Forwarded(subject=(run.send(ours),)))


def _is_passed_on(answer: Exchange) -> bool:
    got = arrived(answer)
    return got is not None and any(isinstance(event, Opaque) for event in got.events)


def _users_answer(run: ProbeRun) -> Exchange:
    return run.try_out(run.request(_having(run, False)))


def counted(run: ProbeRun) -> None:
    run = run.about(ONE_CALL)
    plain, ours = run.projections[-1], _taken(run)
    seen = compare(run, plain, ours, rises(JITTER + 1))
    if one_pad(run) <= seen.rise < _AS_TEXT:
        run.keep(ours, ImageShown(counts=seen))
    elif _users_answer(run).reply.failure:
        run.give_up(_TAKES_NONE)
    else:
        run.keep(ours, _costs_too_little(run, ours) if seen.rise < _AS_TEXT else _costs_much(run))


def _costs_too_little(run: ProbeRun, ours: Projection) -> ImageShown:
    plain = run.projections[-1]
    control = compare(run, plain, _having(run, False), rises(one_pad(run)))
    if control.rise < one_pad(run):
        run.give_up("the route does not count images, from the user either")
    least = control.rise // 2
    seen = compare(run, plain, ours, rises(least), ImageShown)
    return ImageShown(counts=seen, by_user=control, at_least=least)


def _costs_much(run: ProbeRun) -> ImageShown:
    """The cost of an image follows its pixels, and that of a text its length."""
    most = _AS_TEXT // 2

    def by_file_size(in_result: bool) -> TokenCounts:
        short, long = _having(run, in_result, 0), _having(run, in_result)
        return compare(run, short, long, lambda seen: seen.rise < most, ImageShown)

    seen = by_file_size(True)
    control = by_file_size(False) if seen.rise >= most else TokenCounts()
    return ImageShown(counts=seen, by_user=control, at_most=most)
