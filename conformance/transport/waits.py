"""Reads how long a reply asks its caller to wait, in any provider's way of saying so."""

import re
import time
from contextlib import suppress
from datetime import datetime
from email.utils import parsedate_to_datetime

from conformance.dialects.wire import Response

# Headers that are read for the pace, and are not worth storing.
PACE_HEADER = re.compile("ratelimit|retry-after-ms")

_UNITS = {"": 1, "ms": 0.001, "s": 1, "m": 60, "h": 3600}
_PART = r"(\d{1,14}+(?:\.\d{1,20}+)?)(ms|s|m|h|$)"
_IN_THE_BODY = re.compile(r'(?:retryDelay": ?"|(?:try again|retry) in )(\d[\d.hms]{0,20}s)\b', re.I)
_YEAR = 365 * 86400


def retry_after(response: Response) -> float | None:
    """The seconds that a failure asks for, if it does."""
    headers = response.headers
    if milliseconds := headers.get("retry-after-ms"):
        return _seconds(f"{milliseconds}ms")
    if "retry-after" in headers:
        return _seconds(headers["retry-after"])
    found = _IN_THE_BODY.search(response.text)
    return _seconds(found[1]) if found else None


def until_reset(response: Response, tokens: int) -> float:
    """The seconds until every allowance has room for another request of `tokens`; often 0."""
    waits = [0.0]
    for name, left in response.headers.items():
        if "remaining" in name and re.fullmatch(r"\d{1,14}", left):
            reset = response.headers.get(name.replace("remaining", "reset"), "")
            needed = tokens if "tokens" in name and "output" not in name else 1
            if int(left) < needed:
                waits.append(_seconds(reset) or 0)
    return max(waits)


def _seconds(value: str) -> float | None:
    """From `2`, `6m0s`, `20ms`, a Unix time in seconds or milliseconds, or a date."""
    if re.fullmatch(f"(?:{_PART})+", value):
        number = sum(float(amount) * _UNITS[unit] for amount, unit in re.findall(_PART, value))
        if number < _YEAR:
            return number
        return max(0, (number / 1000 if number > 1000 * _YEAR else number) - time.time())
    for parse in (datetime.fromisoformat, parsedate_to_datetime):
        with suppress(ValueError, OverflowError):
            return max(0, parse(value).timestamp() - time.time())
    return None
