"""YAML and JSON files as plain JSON values, within stated limits."""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, ClassVar

import yaml

from conformance.core.errors import UsageError

MAX_BYTES = 16 * 2**20
MAX_DEPTH = 100
MAX_NODES = 500_000  # with every alias expanded

_TAG = "tag:yaml.org,2002:"
_PLAIN_TAGS = [_TAG + name for name in ("null", "bool", "int", "float", "str", "seq", "map")]

# Why a file does not parse, where the parser's own message would not say.
_HINTS = {
    rb"(?m)^<{7} ": "the file holds an unresolved merge conflict",
    rb"(?m)^```": "the file holds a Markdown code fence; keep only what is inside it",
}
_YAML_HINTS = {
    **_HINTS,
    rb"\A(?!\s*[{[])(?ms:.*^\t)": "YAML cannot be indented with tabs",
    rb"(?m)^ *(-|[\w.-]+:)?\xc2\xa0": "a no-break space stands where YAML needs a plain one",
}
_JSON_HINTS = {
    rb"\A\0\Z": "the file is empty",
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
    try:
        if path.suffix.lower() == ".json":
            document = json.loads(data, object_pairs_hook=_unique, parse_constant=_not_json)
            _check_json(document)
            return document
        _check_yaml(yaml.parse(data, _Loader))
        if (document := yaml.load(data, _Loader)) is None:
            raise ValueError("the file is empty")
        return document
    except yaml.MarkedYAMLError as error:
        # Never quote the line: it may hold a secret.
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        problem = " ".join(filter(None, [error.problem, error.context]))
        raise UsageError(f"{path}:{line}: {_hint(data, _YAML_HINTS) or problem}.") from None
    except json.JSONDecodeError as error:
        raise UsageError(f"{path}:{error.lineno}: {_json_problem(data, error)}.") from None
    except (yaml.reader.ReaderError, UnicodeError):
        raise UsageError(f"{path}: not valid text; save it as UTF-8.") from None
    except RecursionError:
        raise UsageError(f"{path}: nested deeper than the limit of {MAX_DEPTH}.") from None
    except (ValueError, KeyError) as error:  # KeyError: `!!bool` on a word that is not one
        raise UsageError(f"{path}: {error}.") from None


def line_of(path: Path, place: Iterable[str | int]) -> int | None:
    """The line of the deepest part of `place` that the file has."""
    data = read_bytes(path)
    try:
        # JSON is YAML, tabs apart.
        node = yaml.compose(data.replace(b"\t", b" ") if path.suffix == ".json" else data, _Loader)
    except yaml.YAMLError:
        return None
    mark = node and node.start_mark
    for key in place:
        if isinstance(node, yaml.SequenceNode) and isinstance(key, int):
            node = node.value[key]
            mark = node.start_mark
        elif isinstance(node, yaml.MappingNode):
            _Loader("").flatten_mapping(node)
            entries = {name.value: (name.start_mark, value) for name, value in node.value}
            mark, node = entries.get(key, (mark, None))
    return mark.line + 1 if mark else 1


def dump(document: Any) -> str:
    # One line for each string keeps diffs small, and key order is part of a schema.
    return yaml.dump(document, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=2**30)


def _hint(data: bytes, hints: dict[bytes, str]) -> str | None:
    return next((hint for pattern, hint in hints.items() if re.search(pattern, data)), None)


def _json_problem(data: bytes, error: json.JSONDecodeError) -> str:
    # A mark where the parser stopped, so that a comma or slash inside a string misleads no hint.
    before, after = error.doc[: error.pos].rstrip()[-1:], error.doc[error.pos :][:2]
    spot = f"{before}\0{after}".encode(errors="replace")
    return _hint(data, _HINTS) or _hint(spot, _JSON_HINTS) or f"not valid JSON: {error.msg}"


def _check_yaml(events: Iterable[Any]) -> None:
    """Refuses a repeated key, and what would exhaust the stack or memory, before it is built."""
    nodes = 0
    sizes: dict[str | None, int] = {}
    # For each open collection: its anchor, `nodes` at its start, and a mapping's children.
    stack: list[tuple[str | None, int, list[Any] | None]] = []
    for event in events:
        if isinstance(event, yaml.CollectionEndEvent):
            anchor, start, children = stack.pop()
            sizes[anchor] = nodes - start
            _check_keys(children[::2] if children else [])
        elif isinstance(event, yaml.NodeEvent):
            if stack and (siblings := stack[-1][2]) is not None:
                siblings.append(event)
            if isinstance(event, yaml.CollectionStartEvent):
                is_mapping = isinstance(event, yaml.MappingStartEvent)
                stack.append((event.anchor, nodes, [] if is_mapping else None))
                sizes[event.anchor] = MAX_NODES  # an alias inside its own anchor never ends
            nodes += sizes.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
            if len(stack) > MAX_DEPTH:
                raise _problem(f"nested deeper than the limit of {MAX_DEPTH}", event)
            if nodes > MAX_NODES:
                raise _problem(f"expands past the limit of {MAX_NODES:,} values", event)


def _check_keys(keys: list[Any]) -> None:
    first: dict[str, Any] = {}
    for key in keys:
        if isinstance(key, yaml.ScalarEvent) and key.value != "<<":
            earlier = first.setdefault(key.value, key)
            if earlier is not key:
                line = earlier.start_mark.line + 1
                raise _problem(f"duplicate key {key.value!r}, first used on line {line}", key)


def _problem(problem: str, event: Any) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)


def _check_json(value: Any, depth: int = 0) -> None:
    if depth > MAX_DEPTH:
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


def _not_json(constant: str) -> None:
    raise ValueError(f"{constant} is not a JSON value")
