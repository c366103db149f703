"""Holds whole values against a text in tests/approved/, so that no field changes unnoticed.

After a change that is meant, run the tests with APPROVE=1 and no -n, and read the diff.
"""

import json
import os
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from pathlib import Path

import pytest

from conformance.core.scenario import Scenario
from conformance.core.tools import Tool
from conformance.dialects.wire import Request
from conformance.verdict.results import Claim, Probe, Proof, Result

_BRIEFLY = {
    Claim: lambda claim: claim.id,
    Probe: lambda probe: probe.id,
    Proof: lambda proof: f"{proof.claim.id} by {proof.signal}",
    Request: lambda request: f"#{request.key[:4]}",
    Scenario: lambda each: f"{each.name}[:{len(each.steps)}]{' saved' * bool(each.saved)}",
    Tool: lambda tool: f"<{tool.name} {len(tool.description + tool.schema_text)}>",
}


def _fields(value):
    """Those that are not at their default."""
    pairs = ((each, getattr(value, each.name)) for each in fields(value))
    return {each.name: held for each, held in pairs if held != each.default}


def in_a_line(value):
    if type(value) in _BRIEFLY:
        return _BRIEFLY[type(value)](value)
    if is_dataclass(value):
        said = " ".join(f"{name}={in_a_line(held)}" for name, held in _fields(value).items())
        return f"{type(value).__name__}({said})"
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{in_a_line(k)}: {in_a_line(v)}" for k, v in value.items()) + "}"
    if isinstance(value, set | frozenset):
        return "{" + ", ".join(sorted(map(in_a_line, value))) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(in_a_line, value)) + "]"
    return json.dumps(value, ensure_ascii=False)


def in_lines(value):
    if isinstance(value, Result):
        rest = _fields(value) | {"exchanges": len(value.exchanges)}
        del rest["probe"]
        return [*in_lines(rest.pop("findings", [])), *in_lines(rest)]
    if isinstance(value, Mapping):
        return [f"{in_a_line(key).strip(chr(34))}: {in_a_line(v)}" for key, v in value.items()]
    return list(map(in_a_line, value if isinstance(value, list | tuple) else [value]))


def approval_test(subject, cases):
    """A test of each of `cases`, which maps a name to a function that makes the value."""
    path = Path(__file__).parent / f"approved/{subject}.txt"

    @cache
    def approved():
        if os.environ.get("APPROVE"):
            parts = ("\n".join([name, *in_lines(make())]) for name, make in cases.items())
            path.write_text("\n\n".join(parts) + "\n", encoding="utf-8")
        parts = map(str.splitlines, path.read_text(encoding="utf-8").split("\n\n"))
        return {name: lines for name, *lines in parts}

    @pytest.mark.parametrize("name", cases)
    def test(name):
        assert in_lines(cases[name]()) == approved()[name]

    return test
