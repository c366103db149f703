"""AWS's binary event stream. An event reads as boto3 gives it: `{its name: its payload}`."""

import json
import struct
from collections.abc import Iterable, Iterator
from zlib import crc32

from conformance.core.tools import Json
from conformance.dialects import wire
from conformance.dialects.wire import EVENT_STREAM, Frame, Response, dig, parse_json

BAD_CHECKSUM = "bad checksum"  # the name of an event that stands before one with that fault
_PRELUDE = struct.Struct(">III")  # the frame's length, its headers' length, and their checksum
_STRING = 7
_FIXED_SIZES = {0: 0, 1: 0, 2: 1, 3: 2, 4: 4, 5: 8, 8: 8, 9: 16}  # of a header's value, by its type


def frames(content: bytes) -> list[Frame]:
    """The JSON body, or each event up to the first that is cut short."""
    if not content.startswith(b"\0"):  # a frame's length begins so, as none has 16 MB
        return wire.frames(content)[:1]
    return list(_events(content))


def _events(content: bytes) -> Iterator[Frame]:
    start = 0
    while start + _PRELUDE.size <= len(content):
        length, headers_length, checksum = _PRELUDE.unpack_from(content, start)
        frame, payload_at = content[start : start + length], _PRELUDE.size + headers_length
        if not payload_at + 4 <= length == len(frame):
            return
        if (checksum, int.from_bytes(frame[-4:])) != (crc32(frame[:8]), crc32(frame[:-4])):
            yield Frame({}, BAD_CHECKSUM)
        yield _event(dict(_headers(frame[_PRELUDE.size : payload_at])), frame[payload_at:-4])
        start += length


def _headers(block: bytes) -> Iterator[tuple[str, str]]:
    at = 0
    while at < len(block) and (type_at := at + 1 + block[at]) < len(block):
        name, at = block[at + 1 : type_at], type_at + 1
        if (size := _FIXED_SIZES.get(block[type_at])) is None:
            size, at = int.from_bytes(block[at : at + 2]), at + 2
        yield name.decode("latin-1"), block[at : at + size].decode("latin-1")
        at += size


def _event(headers: dict[str, str], payload: bytes) -> Frame:
    text = payload.decode(errors="replace")
    data, name = parse_json(text), headers.get(":event-type", "")
    if headers.get(":message-type") in ("exception", "error"):
        kind = headers.get(":exception-type") or headers.get(":error-code")
        message = dig(data, "message") or headers.get(":error-message") or text
        return Frame({"error": {"type": kind, "message": message}}, "error")
    return Frame({name: data} if isinstance(data, dict) else text, name)


def response(events: Iterable[Json]) -> Response:
    content = b"".join(_frame(name, data) for event in events for name, data in event.items())
    return Response(200, content.decode("latin-1"), {"content-type": EVENT_STREAM})


def _frame(name: str, data: Json) -> bytes:
    fields = {":event-type": name, ":message-type": "event", ":content-type": "application/json"}
    if name == "error":
        fields = {":exception-type": data["type"], ":message-type": "exception"}
    headers = b"".join(
        struct.pack(f">B{len(k)}sBH{len(v)}s", len(k), k.encode(), _STRING, len(v), v.encode())
        for k, v in fields.items()
    )
    payload = json.dumps(data).encode()
    lengths = struct.pack(">II", _PRELUDE.size + len(headers) + len(payload) + 4, len(headers))
    return _checked(_checked(lengths) + headers + payload)


def _checked(content: bytes) -> bytes:
    return content + crc32(content).to_bytes(4)
