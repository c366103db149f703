"""One reader of tool lists, for `tools:`, `inventory` and scenario files."""

import json

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from support import write_routes

from conformance import Tool, UsageError, load_routes, load_scenario, project
from conformance.files.tool_lists import MAX_SCHEMA_DEPTH, load_definitions, load_tools

TOOLS = (
    Tool(
        "forecast", "Größe\u2028🌐", {"type": "object", "properties": {"city": {"type": "string"}}}
    ),
    Tool("alerts", "List alerts.", {"properties": {}, "type": "object"}),
)


def shaped(schema_key, **more):
    return [
        {"name": tool.name, "description": tool.description, schema_key: tool.input_schema, **more}
        for tool in TOOLS
    ]


def reply(**result):
    return json.dumps({"jsonrpc": "2.0", "id": 1, "result": result}, ensure_ascii=False)


MCP = shaped("inputSchema", title="T", annotations={"readOnlyHint": True}, _meta=None)
FUNCTIONS = shaped("parameters", type="function", strict=False)
HELLO = reply(capabilities={"tools": {}})
PAGES = [reply(tools=MCP[:1], nextCursor="2"), reply(tools=MCP[1:])]
LISTS = {
    "mcp": {"tools": MCP, "nextCursor": None},
    "pages": [json.loads(message) for message in (HELLO, *PAGES)],
    "python sdk": {"tools": shaped("input_schema", title="T", output_schema={"type": "object"})},
    "anthropic": shaped("input_schema", cache_control={"type": "ephemeral"}),
    "chat": [{"type": "function", "function": function} for function in shaped("parameters")],
    "responses": FUNCTIONS,
    "namespace": [{"type": "namespace", "name": "weather", "tools": FUNCTIONS}],
    "gemini": {"tools": [{"functionDeclarations": shaped("parametersJsonSchema")}]},
    "bedrock": {
        "toolConfig": {
            "tools": [{"toolSpec": {**t, "inputSchema": {"json": t["inputSchema"]}}} for t in MCP]
        }
    },
}
TEXTS = {
    "json-rpc": reply(tools=MCP),
    "stdio": "\n".join(["Starting", HELLO, *PAGES, ""]),
    "event stream": "".join(f"event: message\r\ndata: {page}\r\n\r\n" for page in PAGES),
    "a tool a line": "\n".join(map(json.dumps, MCP)),
    "an array with a tool a line": "[\n" + ",\n".join(map(json.dumps, MCP)) + "\n]",
    "with a built-in": json.dumps([{"type": "web_search"}, *FUNCTIONS]),
}


@pytest.fixture
def saved(tmp_path):
    def save(content, name="tools.json", encoding="utf-8"):
        (path := tmp_path / name).parent.mkdir(exist_ok=True)
        text = content if isinstance(content, str) else json.dumps(content)
        path.write_bytes(text.encode(encoding))
        return path

    return save


@pytest.mark.parametrize("shape", LISTS)
def test_every_shape_gives_the_same_tools_in_a_list_and_a_scenario(saved, shape):
    assert load_tools(saved(LISTS[shape])) == TOOLS
    assert load_tools(saved(yaml.safe_dump(LISTS[shape], sort_keys=False), "t.yaml")) == TOOLS
    scenario = load_scenario(saved({"tools": LISTS[shape], "steps": ["turn"]}))
    assert scenario.tools == TOOLS


@pytest.mark.parametrize("shape", TEXTS)
@pytest.mark.parametrize(("name", "encoding"), [("t.json", "utf-8-sig"), ("t.txt", "utf-16")])
def test_saved_output_gives_the_same_tools(saved, shape, name, encoding):
    assert load_tools(saved(TEXTS[shape], name, encoding)) == TOOLS


def test_a_pasted_tool_works_in_every_step(saved):
    change = {"name": "forecast", "inputSchema": {"type": "object"}}
    steps = [{"add": MCP[0]}, {"change": change}, {"profile": LISTS["chat"]}, "turn"]
    add, change, profile, _ = load_scenario(saved({"steps": steps})).steps
    assert (add.tool, profile.tools) == (TOOLS[0], TOOLS)
    assert change.edits == {"input_schema": {"type": "object"}}


@pytest.mark.parametrize("key", ["descripton", "input_shema"])
def test_a_misspelt_field_of_a_scenarios_tool_is_still_named(saved, key):
    with pytest.raises(UsageError, match=f"unknown key '{key}'"):
        load_scenario(saved({"tools": [{"name": "a", key: {"type": "object"}}], "steps": ["turn"]}))


def test_namespaces_keep_tools_of_one_name_apart(saved):
    spaces = [{"type": "namespace", "name": name, "tools": FUNCTIONS[:1]} for name in "ab"]
    assert [tool.name for tool in load_tools(saved(spaces))] == ["a__forecast", "b__forecast"]


def test_a_tool_that_providers_refuse_loads_as_it_is(saved):
    listed = [{"name": "a b", "inputSchema": {"type": "string"}}, {"name": ""}]
    assert load_tools(saved(listed)) == (Tool("a b", "", {"type": "string"}), Tool("", "", {}))


def nested(depth):
    return {"not": nested(depth - 1)} if depth > 1 else {}


def test_recursive_and_deep_schemas_load_and_project(saved):
    tree = {"type": "object", "properties": {"child": {"$ref": "#"}}}
    listed = [
        {"name": "a", "inputSchema": tree},
        {"name": "b", "inputSchema": nested(MAX_SCHEMA_DEPTH)},
    ]
    assert load_tools(saved(listed))[0].input_schema == tree
    [request] = project(load_scenario(saved({"tools": listed, "steps": ["turn"]})), "in-history")
    assert request["body"]["tools"][0]["input_schema"] == tree


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ({"tools": MCP, "next_cursor": "2"}, "one page of several"),
        ([{"tools": MCP, "nextCursor": "2"}], "one page of several"),
        (f"{HELLO}\n{PAGES[0]}", "one page of several"),
        (f"data: {PAGES[0]}\n\ndata: {PAGES[1][:-9]}", ":3: "),
        (f"{PAGES[1]}\n{PAGES[1]}", "more than one whole list"),
        (f"{HELLO}\n{reply(tools=[1])}", "1.result.tools.0: a tool must be a mapping"),
        (f"{HELLO}\n{HELLO}", "holds no tools"),
        (json.dumps(MCP, indent=1) * 2, "more than one JSON value"),
        ({"error": {"code": 1}}, "an error reply"),
        ({"mcpServers": {}}, "`conformance tools`"),
        ({"tools": []}, "no tools to probe"),
        (shaped("schema"), "unknown key 'schema'"),
        ([{"name": "a", "parameters": {"type": "OBJECT"}}], "Gemini's own"),
        (MCP * 2, "2: two tools are named 'forecast'"),
        ('[{"name": "a", "inputSchema": {"maximum": 1e999}}]', "1e999 is not a number"),
        ('[{"name": "\\ud83c"}]', "half of a surrogate pair"),
        ([{"name": "a", "inputSchema": nested(MAX_SCHEMA_DEPTH + 1)}], "limit of 80"),
        ([{"name": "a", "description": "x" * 2**21}], "limit of 2 MB"),
        ([{"name": str(n)} for n in range(10_001)], "limit of 10,000"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 40 else "",
)
def test_a_list_that_cannot_be_read_whole_gets_its_cause_named(saved, content, words):
    with pytest.raises(UsageError) as error:
        load_tools(saved(content))
    assert "tools.json" in str(error.value) and words in str(error.value)


def test_a_routes_files_get_safe_labels_of_their_own(saved, tmp_path):
    for name in ("a/my tools.json", "b/My-Tools.json", "b/[v2].json"):
        saved(MCP, name)
    saved("steps: [turn]", "s/one.yaml")
    saved("name: one\nsteps: [turn]", "s/two.yaml")
    saved("name: ../scenario\nsteps: [turn]", "s/up.yaml")
    files = {"tools": ["b/[v2].json", "*/*.json"], "scenarios": "s/*.yaml"}
    route = load_routes(write_routes(tmp_path, **files))["gw"]
    assert route.tools == {"v2": TOOLS, "my-tools": TOOLS, "My-Tools-2": TOOLS}
    assert [scenario.name for scenario in route.scenarios] == ["one", "one-2", "scenario"]


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"tools": "gone.json"}, "tools: 'gone.json' matches no file"),
        ({"scenarios": ["s/*.yml"]}, r"scenarios.0: 's/\*.yml' matches no file"),
        ({"scenarios": "s"}, "is a folder"),
        ({"tools": "a\0b"}, "matches no file"),
        ({"scenarios": "s/*"}, "deep.json.*limit of 80"),
    ],
)
def test_a_file_that_cannot_be_probed_is_an_error(saved, tmp_path, files, words):
    saved({"steps": [{"add": {"name": "a", "input_schema": nested(81)}}, "turn"]}, "s/deep.json")
    with pytest.raises(UsageError, match=words):
        load_routes(write_routes(tmp_path, **files))


def test_a_routes_files_have_a_limit_together(saved, tmp_path):
    for number in range(4):
        saved([{"name": "a", "description": "x" * 1_600_000}], f"{number}.json")
    assert len(load_routes(write_routes(tmp_path, tools="[012].json"))["gw"].tools) == 3
    with pytest.raises(UsageError, match="together past the limit of 6 MB"):
        load_routes(write_routes(tmp_path, tools="*.json"))


KEYS = st.sampled_from(
    [
        *("tools", "result", "toolConfig", "toolSpec", "json", "functionDeclarations", "function"),
        *("name", "description", "type", "inputSchema", "parameters", "nextCursor", "namespace"),
    ]
)
VALUES = st.recursive(
    st.sampled_from([None, 1, 10**30, 0.5, True, "", "a", "function", "namespace", MCP, *MCP]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4),
    max_leaves=8,
)
FUZZ = settings(
    max_examples=150, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)


def tools_or_message(load, path):
    try:
        tools = load(path)
    except UsageError as error:
        assert str(error).startswith(str(path))
        return None
    for tool in tools:
        assert [type(value) for value in tool.to_json().values()][:3] == [str, str, dict]
    return tools


@FUZZ
@given(VALUES)
def test_any_value_gives_tools_or_a_message(saved, value):
    for document in (value, [value]):
        tools_or_message(load_tools, saved(document))
    for scenario in ({"tools": value, "steps": ["turn"]}, {"steps": [{"add": value}, "turn"]}):
        tools_or_message(lambda path: load_scenario(path).tools, saved(scenario))


@FUZZ
@given(st.sampled_from(list(TEXTS.values())), st.data())
def test_damaged_text_gives_tools_or_a_message(saved, text, data):
    start = data.draw(st.integers(0, len(text)))
    noise = data.draw(st.text('{}[]",:\n\\ &*!-', max_size=3))
    damaged = text[:start] + noise + text[start + data.draw(st.integers(0, 9)) :]
    for name in ("t.json", "t.yaml", "t"):
        tools_or_message(
            lambda path: [d.tool for d in load_definitions(path)], saved(damaged, name)
        )


@pytest.mark.parametrize("shape", ["json-rpc", "stdio", "event stream"])
def test_output_that_is_cut_short_never_gives_fewer_tools(saved, shape):
    text = TEXTS[shape]
    for end in range(0, len(text), 3):
        assert tools_or_message(load_tools, saved(text[:end])) in (None, TOOLS)
