"""YAML and JSON files as plain JSON values, within stated limits."""

import base64
import json
import math
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, ClassVar, TypeAlias

import yaml

from conformance.core.errors import UsageError
from conformance.files import yaml_limits

Place: TypeAlias = tuple[str | int, ...]  # the keys and indexes that lead to a value

MAX_BYTES = 16 * 2**20

_TAG = "tag:yaml.org,2002:"
_PLAIN_TAGS = [_TAG + name for name in ("null", "bool", "int", "float", "str", "seq", "map")]

_NOT_TEXT = "not valid text; save it as UTF-8"

# Why a file does not parse, where the parser's own message would not say.
_HINTS = {
    rb"(?m)^<{7} ": "the file holds an unresolved merge conflict",
    rb"(?m)^```": "the file holds a Markdown code fence; keep only what is inside it",
}
_YAML_HINTS = {
    **_HINTS,
    rb"\A(?!\s*[{[])(?ms:.*^\t)": "YAML cannot be indented with tabs",
    rb"(?m)^ *(-|[\w.-]+:)?\xc2\xa0": "a no-break space stands where YAML needs a plain one",
    rb"(?m)(: |- |\[|, )\*+[./]": "a glob that starts with `*` needs quotes",
    rb"(?m)^[^#\n'\"{[]*[{[][^\n'\"]*?\$\{": "inside { } or [ ], a ${NAME} needs quotes",
}
_JSON_HINTS = {
    rb"\A\0\Z": "the file is empty",
    rb"[]}]\0[{[]": "a comma is missing, or the file holds more than one JSON value",
    rb"\0\Z": "the file ends before its JSON does",
    rb"\0(//|/\*|#)": "JSON cannot hold comments",
    rb",\0[]}]": "JSON cannot have a comma after the last item",
    rb"\0('|\xe2\x80[\x98-\x9d])": "JSON needs straight double quotes",
}


class _Loader(yaml.CSafeLoader):
    """Builds JSON values only: keys are strings, and so are `no`, `12:30` and `2026-12-25`."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}  # type: ignore[misc]
    yaml_constructors: ClassVar[dict[Any, Any]] = {
        tag: yaml.SafeLoader.yaml_constructors[tag] for tag in [*_PLAIN_TAGS, None]
    }

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        self.flatten_mapping(node)
        return {
            self.construct_scalar(key): self.construct_object(value) for key, value in node.value
        }

    def construct_finite(self, node: yaml.ScalarNode) -> float:
        return _finite(self.construct_yaml_float(node))


_Loader.add_constructor(_TAG + "float", _Loader.construct_finite)


class _BinaryLoader(_Loader):
    """For others' cassettes, which hold bytes too."""

    def construct_bytes(self, node: yaml.ScalarNode) -> bytes:
        return base64.b64decode(node.value)


_BinaryLoader.add_constructor(_TAG + "binary", _BinaryLoader.construct_bytes)


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


_FLOAT = r"[-+]?(\d+\.\d*|\.\d+|\d+(?=[eE]))([eE][-+]?\d{1,2})?"
for _name, _pattern, _starts in (
    ("null", "~|null|Null|NULL|", ["~", "n", "N", ""]),
    ("bool", "true|True|TRUE|false|False|FALSE", "tTfF"),
    ("int", r"[-+]?(0|[1-9][0-9_]{0,30})", "-+0123456789"),
    ("float", _FLOAT, "-+.0123456789"),
    ("merge", "<<", "<"),
):
    for _side in (_Loader, _Dumper):  # the dumper quotes whatever the loader would convert
        _side.add_implicit_resolver(_TAG + _name, re.compile(f"({_pattern})$"), _starts)


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UsageError(f"{path}: cannot be read: {error.strerror}.") from None
    if len(data) > MAX_BYTES:
        raise UsageError(f"{path}: larger than the limit of {MAX_BYTES >> 20} MB.")
    return data


def load(path: Path) -> Any:
    data = read_bytes(path)
    if path.suffix.lower() == ".json":
        return parse_json(decoded(data, path), path)
    return parse_yaml(data, path)


def decoded(data: bytes, path: Path) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeError:
        raise UsageError(f"{path}: {_NOT_TEXT}.") from None


def parse_json(text: str, path: Path, first_line: int = 1) -> Any:
    try:
        document = json.loads(
            text, object_pairs_hook=_unique, parse_float=_finite, parse_constant=_finite
        )
        _check_json(document)
    except json.JSONDecodeError as error:
        line = first_line + error.lineno - 1
        raise UsageError(f"{path}:{line}: {_json_problem(error)}.") from None
    except RecursionError:
        raise UsageError(f"{path}: {yaml_limits.TOO_DEEP}.") from None
    except UnicodeError:
        raise UsageError(f"{path}: a \\u escape holds half of a surrogate pair.") from None
    except ValueError as error:
        raise UsageError(f"{path}: {error}.") from None
    return document


def parse_yaml(data: bytes, path: Path, binary: bool = False) -> Any:
    try:
        yaml_limits.check(yaml.parse(data, _Loader))
        document = yaml.load(data, _BinaryLoader if binary else _Loader)
    except yaml.MarkedYAMLError as error:
        # Never quote the line: it may hold a secret.
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        problem = " ".join(filter(None, [error.problem, error.context]))
        # The parser's errors are of subclasses. A passed limit needs no explaining.
        hint = type(error) is not yaml.MarkedYAMLError and _hint(data, _YAML_HINTS)
        raise UsageError(f"{path}:{line}: {hint or problem}.") from None
    except (yaml.reader.ReaderError, UnicodeError):
        raise UsageError(f"{path}: {_NOT_TEXT}.") from None
    except (ValueError, LookupError):  # such as `!!bool maybe`
        raise UsageError(f"{path}: a value does not fit its `!!` tag, or JSON.") from None
    if document is None:
        raise UsageError(f"{path}: the file is empty.")
    return document


def line_of(path: Path, place: Iterable[str | int]) -> int | None:
    """The line of the deepest part of `place` that the file has."""
    return _find(path, place)[0]


def unquoted_text(path: Path, place: Place) -> str | None:
    """The value at `place` as it was typed, unless it is in quotes: `1.10`, where 1.1 is loaded."""
    node = _find(path, place)[1]
    return node.value if isinstance(node, yaml.ScalarNode) and not node.style else None


def _find(path: Path, place: Iterable[str | int]) -> tuple[int | None, yaml.Node | None]:
    if not path.is_file():  # a pipe cannot be read again
        return None, None
    data = read_bytes(path)
    try:
        # JSON is YAML, tabs apart.
        data = data.replace(b"\t", b" ") if path.suffix == ".json" else data
        yaml_limits.check(yaml.parse(data, _Loader))
        node = yaml.compose(data, _Loader)
    except yaml.YAMLError:
        return None, None
    mark = node and node.start_mark
    for key in place:
        if isinstance(node, yaml.SequenceNode) and key in range(len(node.value)):
            node = node.value[key]
            mark = node.start_mark
        elif isinstance(node, yaml.MappingNode):
            _Loader("").flatten_mapping(node)
            entries = {name.value: (name.start_mark, value) for name, value in node.value}
            mark, node = entries.get(key, (mark, None))
        else:
            node = None
    return mark.line + 1 if mark else 1, node


def dump(document: Any) -> str:
    # One line for each string keeps diffs small, and key order is part of a schema.
    return yaml.dump(document, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=2**30)


def _hint(data: bytes, hints: dict[bytes, str]) -> str | None:
    return next((hint for pattern, hint in hints.items() if re.search(pattern, data)), None)


def _json_problem(error: json.JSONDecodeError) -> str:
    # A mark where the parser stopped, so that a comma or slash inside a string misleads no hint.
    before, after = error.doc[: error.pos].rstrip()[-1:], error.doc[error.pos :][:2]
    spot = f"{before}\0{after}".encode(errors="replace")
    hint = _hint(error.doc.encode(), _HINTS) or _hint(spot, _JSON_HINTS)
    return hint or f"not valid JSON: {error.msg}"


def _check_json(value: Any, depth: int = 0) -> None:
    if depth > yaml_limits.MAX_DEPTH:
        raise RecursionError
    if isinstance(value, str):
        value.encode()  # refuses half a surrogate pair, which no request could carry
    elif isinstance(value, dict | list):
        for child in [*value, *value.values()] if isinstance(value, dict) else value:
            _check_json(child, depth + 1)


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for key, value in pairs:
        if key in mapping:
            raise ValueError(f"duplicate key {key!r}")
        mapping[key] = value
    return mapping


def _finite(written: str | float) -> float:
    if not math.isfinite(number := float(written)):
        raise ValueError(f"{str(written)[:20]} is not a number that JSON can carry")
    return number
