"""Whatever is wrong with a log, `conformance audit` gives a result or a clear error."""

import json
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import run
from test_audit import EVERY_DIALECT, lines, log

from conformance.core.builtin import TURN
from conformance.core.catalog import GREP, READ
from conformance.core.scenario import Add, Call

ODD_VALUES = ["null", "1", "true", '""', '"a"', "[]", "[1]", "[{}]", "{}", '{"type": []}']
POSITIONS = st.integers(0, 10**6)


@cache
def sound(dialect):
    entries = log((TURN, Call(READ.name), Add(GREP), TURN), dialect.strongest, dialect)
    for entry in entries:
        entry["response"]["body"] = json.loads(entry["response"]["body"])
    return json.dumps(entries)


def places(value):
    keys = value if isinstance(value, dict) else range(len(value)) if type(value) is list else ()
    for key in keys:
        yield value, key
        yield from places(value[key])


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("logs")


def assert_result_or_error(folder, content):
    (folder / "log.jsonl").write_bytes(content)
    done = run("conformance", "audit", "log.jsonl", "--html=page.html", cwd=folder)
    assert done.returncode in (0, 1, 4)
    assert ("log.jsonl" if done.returncode == 4 else " in ") in done.stdout


@EVERY_DIALECT
@settings(max_examples=25)
@given(st.lists(st.tuples(POSITIONS, st.sampled_from(ODD_VALUES)), min_size=1, max_size=6))
def test_any_values_replaced(folder, dialect, edits):
    entries = json.loads(sound(dialect))
    for position, value in edits:
        everywhere = list(places(entries))
        holder, key = everywhere[position % len(everywhere)]
        holder[key] = json.loads(value)
    assert_result_or_error(folder, lines(entries).encode())


@EVERY_DIALECT
@settings(max_examples=10)
@given(POSITIONS, st.integers(0, 2000), st.binary(max_size=20))
def test_any_bytes_replaced(folder, dialect, position, length, noise):
    content = lines(json.loads(sound(dialect))).encode()
    at = position % len(content)
    assert_result_or_error(folder, content[:at] + noise + content[at + length :])
