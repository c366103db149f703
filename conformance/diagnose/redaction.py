"""Removes credentials from text that is not ours. No value is known, so shapes are looked for."""

import re
from typing import Any

from conformance.core.tools import Tool
from conformance.transport.secrets import REDACTED

_LABEL = (
    r"(?:api[ _-]?key|(?:access|secret|private)[_-]?key|[_-]key|token|secret|password|passwd"
    r"|credentials?|authorization|cookie|signature)"
)
_QUOTE = r"""\\{0,8}["']"""  # JSON inside JSON escapes its quotes
_VALUE = r"""[^\s"'\\,;&<>)}\]]"""
_START = r"((?<![a-z0-9])|\\[nrt])"
_WITH_A_DIGIT = r"(?=[\w.-]{0,60}\d)[\w.~+/=-]{8,}"  # in prose, no other word is taken for a value
_LABEL_CUES = "key token secret passw credential authorization cookie signature"
# A pattern, whose first group is kept, and the cues of which any match holds one. Looking for
# those first is far faster than running every pattern over every text.
_SHAPES = {
    r"()-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[\s\S]*?(?:-----END [A-Z ]{0,31}-----|\Z)": "-----",
    r"(bearer\s{1,9})(?!token\b)[\w.~+/=-]{4,}": "bearer",
    r"(authorization\W{1,9}(?:basic|token)\s)[\w.~+/=-]{4,}": "authorization",
    r"(://[^\s/:@]{0,200}:)[^\s/@]{1,500}(?=@)": "://",
    rf"{_START}(?:sk|rk|xox[a-z]|glpat)-[\w*-]{{8,}}": "k- xox glpat",
    rf"{_START}(?:gh[pousr]|github_pat)_\w{{20,}}": "ghp_ gho_ ghu_ ghs_ ghr_ github_pat",
    rf"{_START}(?:hf|gsk|npm|[sr]k_live)_\w{{20,}}": "hf_ gsk_ npm_ k_live",
    r"()(?-i:AIza[\w-]{30,}|A[KS]IA[A-Z0-9]{16}|eyJ[\w-]{8,400}\.[\w.-]{8,})": "aiza akia asia eyj",
    r"()(?<![\w*-])[\w-]{0,40}\*{4,}\w{2,40}": "****",  # providers echo a key's ends
    rf"""({_LABEL}(?:{_QUOTE})?\s?[:=]\s?{_QUOTE})[^"'\\\n]{{4,}}""": _LABEL_CUES,
    rf"({_LABEL}\s?[:=]\s?|[?&]key=)(?!bearer\b|basic\b|\[redacted){_VALUE}{{6,}}": _LABEL_CUES,
    rf"((?:{_LABEL}|\bkey)(?: provided:?| is)? ['`\"]?){_WITH_A_DIGIT}": _LABEL_CUES,
}
_CUES = set(" ".join(_SHAPES.values()).split())
_SECRET_NAME = re.compile(rf"{_LABEL}$", re.IGNORECASE)
_SAMPLES = ("default", "const", "enum", "example", "examples")


def scrub(text: str) -> str:
    lower = text.lower()
    if any(map(lower.__contains__, _CUES)):
        for pattern, cues in _SHAPES.items():
            if any(map(lower.__contains__, cues.split())):
                text = re.sub(pattern, rf"\1{REDACTED}", text, flags=re.IGNORECASE)
    return text.encode(errors="replace").decode()  # no file can hold half a surrogate pair


def scrub_tool(tool: Tool) -> Tool:
    schema = scrub_schema(tool.input_schema)
    return Tool(scrub(tool.name), scrub(tool.description), schema, tool.strict)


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
