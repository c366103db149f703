from itertools import permutations

import jsonschema
import pytest

from conformance.adapters.definitions import arguments_for, same_description, same_schema
from conformance.core.catalog import READ, SQL, TOOLS
from conformance.core.tools import Tool


def rewritten(tool, edit):
    """`edit` is applied to every schema in the tool's, innermost first."""

    def walk(node):
        if isinstance(node, list):
            return list(map(walk, node))
        if not isinstance(node, dict):
            return node
        node = {key: walk(value) for key, value in node.items()}
        return edit(node, tool.input_schema) if {"type", "$ref", "anyOf"} & set(node) else node

    return Tool(tool.name, tool.description, walk(tool.input_schema))


def strict(node, _):
    if node.get("type") != "object":
        return {key: value for key, value in node.items() if key != "minimum"}
    properties = {
        name: part if name in node.get("required", ()) else {"anyOf": [part, {"type": "null"}]}
        for name, part in node["properties"].items()
    }
    more = {"properties": properties, "required": list(properties), "additionalProperties": False}
    return {**node, **more}


def inlined(node, root):
    node = root["$defs"][node["$ref"].split("/")[-1]] if "$ref" in node else node
    return {key: value for key, value in node.items() if key != "$defs"}


NORMALISERS = {
    "key order": lambda node, _: dict(sorted(node.items(), reverse=True)),
    "titles": lambda node, _: {**node, "title": "Anything"},
    "type lists": lambda n, _: {"type": [o["type"] for o in n["anyOf"]]} if "anyOf" in n else n,
    "strict": strict,
    "inlined": inlined,
}


@pytest.mark.parametrize("name", NORMALISERS)
def test_a_normalised_schema_is_the_same(name):
    edited = [rewritten(tool, NORMALISERS[name]) for tool in TOOLS]
    assert edited != list(TOOLS)
    assert all(map(same_schema, TOOLS, edited))


def test_no_schema_of_the_catalog_passes_for_another():
    assert not [(a.name, b.name) for a, b in permutations(TOOLS, 2) if same_schema(a, b)]


@pytest.mark.parametrize("key", ["required", "enum", "items", "$defs", "anyOf"])
def test_a_schema_that_has_lost_meaning_is_not_the_same(key):
    tools = [tool for tool in TOOLS if f'"{key}"' in tool.schema_text]
    assert tools
    for tool in tools:
        lossy = rewritten(tool, lambda node, _: {k: v for k, v in node.items() if k != key})
        assert not same_schema(tool, lossy)


@pytest.mark.parametrize("path", [{"$ref": "#/properties/path"}, 7, {"type": [[]]}, {"anyOf": 1}])
def test_nonsense_is_not_the_same(path):
    assert not same_schema(
        READ, Tool("read", "", {**READ.input_schema, "properties": {"path": path}})
    )


def test_a_description_may_grow_but_not_into_another_version():
    revised = Tool("sql", f"{SQL.description} Revised.")
    assert same_description(SQL, Tool("sql", f"{SQL.description} (beta)"), [SQL, revised])
    assert same_description(revised, revised, [SQL, revised])
    assert not same_description(SQL, revised, [SQL, revised])
    assert not same_description(revised, SQL, [SQL, revised])


def test_arguments_fit_every_schema():
    for tool in TOOLS:
        jsonschema.validate(arguments_for(tool), tool.input_schema)
