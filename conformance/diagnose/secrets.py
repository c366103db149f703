"""Removes credentials from text that is not ours. No value is known, so shapes are looked for."""

import re
from typing import Any

from conformance.exchange.endpoint import REDACTED

_LABEL = (
    r"(?:api[ _-]?key|(?:access|secret|private)[_-]?key|[_-]key|token|secret|password|passwd"
    r"|credentials?|authorization|cookie|signature)"
)
_QUOTE = r"""\\{0,8}["']"""  # JSON inside JSON escapes its quotes
_VALUE = r"""[^\s"'\\,;&<>)}\]]"""
# Each pattern's first group is kept.
_SHAPES = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"()-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[\s\S]*?(?:-----END [A-Z ]{0,31}-----|\Z)",
        r"(bearer\s{1,9}|authorization\W{1,9}(?:basic|token)\s)(?!token\b)[\w.~+/=-]{4,}",
        r"(://[^\s/:@]{0,200}:)[^\s/@]{1,500}(?=@)",
        r"((?<![a-z0-9])|\\[nrt])(?:sk|rk|xox[a-z]|glpat)-[\w*-]{8,}",
        r"((?<![a-z0-9])|\\[nrt])(?:gh[pousr]|github_pat|hf|gsk|npm|[sr]k_live)_[\w-]{20,}",
        r"()(?-i:AIza[\w-]{30,}|A[KS]IA[A-Z0-9]{16}|eyJ[\w-]{8,400}\.[\w.-]{8,})",
        r"()(?<![\w*-])[\w-]{0,40}\*{4,}\w{2,40}",  # providers echo a key's ends
        rf"""({_LABEL}(?:{_QUOTE})?\s?[:=]\s?{_QUOTE})[^"'\\\n]{{4,}}""",
        rf"({_LABEL}\s?[:=]\s?|[?&]key=)(?!bearer\b|basic\b|\[redacted){_VALUE}{{6,}}",
        # In prose, only a word with a digit in it is taken for the value.
        rf"((?:{_LABEL}|\bkey)(?: provided:?| is)? ['`\"]?)(?=[\w.-]{{0,60}}\d)[\w.~+/=-]{{8,}}",
    )
]
_SECRET_NAME = re.compile(rf"{_LABEL}$", re.IGNORECASE)
_SAMPLES = ("default", "const", "enum", "example", "examples")


def scrub(text: str) -> str:
    for shape in _SHAPES:
        text = shape.sub(rf"\1{REDACTED}", text)
    return text.encode(errors="replace").decode()  # no file can hold half a surrogate pair


def scrub_schema(value: Any, parent: str = "", key: str = "") -> Any:
    """Also drops the sample values of a parameter that is named like a credential."""
    match value:
        case dict():
            return {scrub(k): scrub_schema(v, key, k) for k, v in value.items()}
        case list():
            return [scrub_schema(item, parent, key) for item in value]
        case str():
            return REDACTED if key in _SAMPLES and _SECRET_NAME.search(parent) else scrub(value)
    return value
