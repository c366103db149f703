import json
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from support import run, write_routes

from conformance.cli import main
from conformance.diagnose.reported_refusals import RULES

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "examples" / "inventory"
MODES = ("unsupported", "addition-only", "in-history")


def tool(name, description=None, schema=None, **more):
    fields = {"name": name, "description": description or f"Does {name}."}
    return {**fields, "input_schema": schema or {"type": "object"}, **more}


A, B = tool("a"), tool("b")


@pytest.fixture
def files(tmp_path):
    def files(*documents):
        paths = [tmp_path / "before.json", tmp_path / "after.json"]
        for path, document in zip(paths, documents, strict=True):
            path.write_text(json.dumps(document))
        return paths

    return files


@pytest.fixture
def compare(run, files):
    def compare(before, after, *options):
        return json.loads(run("inventory", "--json", *files(before, after), *options)[1])

    return compare


def test_the_example_release(run):
    code, output = run("inventory", EXAMPLES / "v1.json", EXAMPLES / "v2.json", "--json")
    report = json.loads(output)
    assert code == 1
    assert (report["added"], report["removed"]) == (["notes.tag"], ["delete_note"])
    assert report["renamed"] == [{"from": "search_notes", "to": "find_notes"}]
    assert report["changed"] == [{"name": "read_note", "parts": ["schema"]}]
    assert {(r["tool"], r["rule"]) for r in report["refused"]} == {("notes.tag", "tool-name")}


@pytest.mark.parametrize(
    ("before", "after", "survives"),
    [
        ([A, B], [B, A], MODES),
        ([], [], MODES),
        ([A], [A, B], MODES[1:]),
        ([A, B], [A], MODES[2:]),
        ([A], [B], MODES[2:]),
        ([A], [], MODES[2:]),
        ([], [A], ()),
        ([A], [tool("a", "Other.")], ()),
        ([A], [tool("a", strict=True)], ()),
        ([A], [tool("a", cache_control={"type": "ephemeral"})], MODES),
        ([{"type": "web_search_1", "name": "s"}], [{"type": "web_search_2", "name": "s"}], ()),
    ],
)
def test_a_mode_fails_exactly_where_the_prefix_is_lost(run, files, before, after, survives):
    paths = files(before, after)
    assert run("inventory", *paths)[0] == 0
    assert {m: run("inventory", *paths, "--mode", m)[0] for m in MODES} == {
        mode: int(mode not in survives) for mode in MODES
    }


def test_key_order_alone_is_a_change(compare):
    schemas = {"type": "object", "properties": {}}, {"properties": {}, "type": "object"}
    report = compare(*([tool("a", schema=schema)] for schema in schemas))
    assert report["changed"] == [{"name": "a", "parts": ["schema key order"]}]
    assert report["modes"]["in-history"]["why"] == "[a] changed under the same name"


def test_a_dialect_that_can_redefine_keeps_the_prefix(compare):
    report = compare([A], [tool("a", "Other.")], "--dialect", "openai-responses")
    assert report["modes"]["in-history"]["prefix_survives"]


def test_a_route_gives_the_mode(run, files):
    args = ("inventory", *files([A], [A, B]), "--route-file", ROOT / "routes.yaml", "--route")
    assert (run(*args, "deepseek-flash")[0], run(*args, "deepseek-v4-pro")[0]) == (0, 1)


FUNCTION = {"name": "a", "description": "Does a.", "parameters": {"type": "object"}}
MCP = {"name": "a", "title": "A", "description": "Does a.", "inputSchema": {"type": "object"}}


@pytest.mark.parametrize(
    "same",
    [
        {"tools": [MCP]},
        {"jsonrpc": "2.0", "id": 1, "result": {"tools": [MCP], "nextCursor": None}},
        [{"type": "function", "function": FUNCTION}],
        [{"type": "function", "name": "a", "description": "Does a."}],
        {"model": "m", "tools": [{"type": "custom", **A}]},
    ],
)
def test_every_format_reads_alike(compare, same):
    # A function without `parameters` is sent with empty `properties`, so it has a warning less.
    assert compare([A], same) | {"warnings": []} == compare([A], [A]) | {"warnings": []}


@pytest.mark.parametrize(
    ("old", "new", "renamed"),
    [
        (tool("getUser", "One."), tool("get_user", "Two."), True),
        (tool("a", "Find a page by its title."), tool("b", "Find a page by its title."), True),
        (
            tool("ls", "List the files in one folder."),
            tool("list", "List files in one folder"),
            True,
        ),
        (tool("get_user", "Get a user by id."), tool("drop_user", "Drop a user by id."), False),
        ({**A, "description": ""}, {**B, "description": ""}, False),
    ],
)
def test_renames(compare, old, new, renamed):
    assert bool(compare([old], [new])["renamed"]) is renamed


@pytest.mark.parametrize(
    ("after", "rule", "dialects"),
    [
        ([tool("x" * 65)], "tool-name", 2),
        ([tool("a b")], "tool-name", 5),
        ([A, A], "duplicate-tool", 6),
        ([tool("a", schema={"type": "object", "oneOf": []})], "root-combinator", 1),
        ([{"name": "a"}], "schema-root", 6),
    ],
)
def test_refused_definitions(run, files, after, rule, dialects):
    code, output = run("inventory", "--json", *files([], after))
    refused = json.loads(output)["refused"]
    assert (code, {refusal["rule"] for refusal in refused}) == (1, {rule})
    assert sum(len(refusal["dialects"]) for refusal in refused) == dialects


@pytest.mark.parametrize(
    ("after", "message"),
    [
        ({"error": {"code": -32601}}, "holds no tools"),
        ({"tools": [A], "nextCursor": "2"}, "one page of several"),
        (["a"], "0: a tool must be a mapping"),
        ([{"description": "x"}], "needs a `name`"),
        ([{"name": "a", "inputSchema": "{}"}], "`inputSchema` must be a mapping"),
    ],
)
def test_bad_input_is_named(run, files, after, message):
    code, output = run("inventory", *files([A], after))
    assert code == 4
    assert "after.json" in output and message in output


def with_property(schema, name="p", **more):
    return tool("t", schema={"type": "object", "properties": {name: schema}, **more})


TEXT = {"type": "string"}
SOUND = with_property(TEXT)
DEFS = {"$defs": {"N": TEXT}}
SUSPECTS = {
    "too-many-tools": [{**SOUND, "name": name} for name in (*map("t{}".format, range(128)), "t")],
    "name-characters": [{**SOUND, "name": "t.x"}],
    "name-length": [{**SOUND, "name": "t" * 65}],
    "empty-description": [{**SOUND, "description": ""}],
    "object-without-properties": [tool("t")],
    "array-without-items": [with_property({"anyOf": [{"type": "array"}, TEXT]})],
    "property-name": [with_property(TEXT, "ids[]")],
    "schema-keyword": [with_property(TEXT, **{"$schema": "x"})],
    "const": [with_property({"const": "a"})],
    "exclusive-minimum": [with_property({"exclusiveMinimum": 0})],
    "exclusive-maximum": [with_property({"exclusiveMaximum": 0})],
    "property-names-keyword": [with_property({"propertyNames": TEXT})],
    "type-list": [with_property({"type": ["string", "null"]})],
    "enum-not-text": [with_property({"enum": ["a", 2]})],
    "required-undefined": [with_property(TEXT, required=["p", "q"])],
    "ref": [with_property({"$ref": "#/$defs/N"}, **DEFS)],
    "ref-with-description": [with_property({"$ref": "#/$defs/N", "description": "d"}, **DEFS)],
    "ref-with-type": [with_property({"$ref": "#/$defs/N", **TEXT}, **DEFS)],
    "ref-outside-defs": [with_property({"$ref": "#"})],
    "anyof-with-type": [with_property(TEXT, anyOf=[{"minProperties": 1}])],
    "unanchored-pattern": [with_property({"pattern": "^[a-z]+"})],
}


@pytest.mark.parametrize("rule", [reported.rule for reported in RULES])
def test_each_reported_refusal_is_a_warning_with_its_source(compare, rule):
    warnings = {warning["rule"]: warning for warning in compare([], SUSPECTS[rule])["warnings"]}
    assert warnings.keys() == {rule, *(["ref"] if rule.startswith("ref") else [])}
    assert warnings[rule]["tool"] == SUSPECTS[rule][-1]["name"]
    assert warnings[rule]["source"].startswith("https://")
    assert warnings[rule]["evidence"] == "reported"


@pytest.mark.parametrize(
    "tools",
    [
        SUSPECTS["too-many-tools"][:128],
        [with_property(TEXT, "const"), {**with_property(TEXT, "pattern"), "name": "u" * 64}],
        [with_property({"type": "object", "default": {"const": 1, "type": "array"}})],
        [with_property({"type": "array", "items": {"enum": ["a"], "pattern": "^a$"}})],
        [{"type": "function", "name": "t", "description": "Takes nothing."}],
        [{"type": "web_search"}],
    ],
)
def test_look_alikes_give_no_warning(compare, tools):
    assert compare([], tools)["warnings"] == []


def test_a_warning_says_where_and_fails_only_if_strict(run, files):
    _, path = files([], SUSPECTS["array-without-items"])
    code, output = run("inventory", path)
    assert (code, run("inventory", path, "--strict")[0]) == (0, 1)
    assert "reported, not proven" in output and "t (properties.p.anyOf.0)" in output
    assert "Cached prefix" not in output


@pytest.mark.parametrize(
    ("options", "providers"),
    [
        (["--dialect", "openai-responses"], {"OpenAI"}),
        (["--dialect", "anthropic-messages"], {"Anthropic", "Gemini"}),
        (["--preset", "kimi"], {"Kimi"}),
        (["--preset", "llama-cpp"], {"llama.cpp", "this route"}),
        (["--preset", "openai-chat"], {"OpenAI"}),
    ],
)
def test_warnings_are_for_the_dialect_or_preset(compare, options, providers):
    tools = [{**listed[-1], "name": rule} for rule, listed in SUSPECTS.items()]
    warnings = compare([], tools, *options)["warnings"]
    assert {warning["provider"] for warning in warnings} == providers


def test_a_routes_own_limits_hold_on_every_dialect(compare, tmp_path):
    path = write_routes(
        tmp_path, dialect="openai-responses", limits={"name_length": 48, "tools": 3}
    )
    tools = [{**SOUND, "name": "n" * length} for length in (48, 49, 100, 1)]
    report = compare([], tools, "--route-file", path, "--route", "gw")
    assert [len(refusal["tool"]) for refusal in report["refused"]] == [49, 100]
    assert "tool-limit" in [warning["rule"] for warning in report["warnings"]]


def test_names_cannot_drive_the_terminal(run, files):
    assert "\x1b" not in run("inventory", *files([], [tool("a\x1b[2J")]))[1]


KEYS = st.sampled_from(["tools", "name", "type", "function", "description", "parameters", "x"])
VALUES = st.recursive(
    st.none() | st.integers() | st.sampled_from(["a", "function", ""]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4),
    max_leaves=8,
)
ENTRIES = st.lists(
    st.dictionaries(KEYS, VALUES).map(lambda more: {"name": "a", **more}), max_size=2
)


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(ENTRIES, ENTRIES | VALUES)
def test_any_json_gives_a_result_or_a_message(run, files, before, after):
    code, output = run("inventory", *files(before, after))
    assert output.startswith("Error: " if code == 4 else "Tools: ")


def inventory_of(tmp_path, capsys, *documents):
    paths = [tmp_path / f"{number}.json" for number in range(len(documents))]
    for path, document in zip(paths, documents, strict=True):
        path.write_text(json.dumps(document))
    code = main(["inventory", *map(str, paths), "--json"])
    return code, json.loads(capsys.readouterr().out)


def test_a_whole_request_has_built_in_tools_and_added_ones(tmp_path, capsys):
    search = {"type": "tool_search", "execution": "client", "parameters": {"type": "object"}}
    first = {"model": "m", "tools": [search], "input": [{"role": "user", "content": "Hi."}]}
    late = {"type": "additional_tools", "role": "developer"}
    late["tools"] = [{"type": "function", "name": "late"}]
    code, result = inventory_of(tmp_path, capsys, first, first | {"input": [*first["input"], late]})
    assert (code, result["added"], result["removed"]) == (0, ["late"], [])


def test_a_whole_request_may_break_a_rule_of_history(tmp_path, capsys):
    orphan = {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "x"}]}
    body = {"model": "m", "max_tokens": 1, "tools": [A], "messages": [orphan]}
    code, result = inventory_of(tmp_path, capsys, body)
    assert (code, [each["rule"] for each in result["refused"]]) == (1, ["call-pairing"])


def test_a_gemini_request_in_its_own_schema_language(tmp_path, capsys):
    declared = {"functionDeclarations": [{"name": "a", "parameters": {"type": "OBJECT"}}]}
    first = {
        "contents": [{"role": "user", "parts": [{"text": "Hi."}]}],
        "tools": [{"googleSearch": {}}],
    }
    code, result = inventory_of(tmp_path, capsys, first, first | {"tools": [declared]})
    assert (code, result["added"], result["removed"]) == (0, ["a"], ["googleSearch"])


@pytest.mark.parametrize(("whole", "code"), [(True, 1), (False, 0)])
def test_another_order_loses_the_cache_only_in_requests_as_they_were_sent(tmp_path, whole, code):
    tools = [{"name": name, "input_schema": {"type": "object"}} for name in "ab"]
    request = {"model": "m", "max_tokens": 9, "messages": [{"role": "user", "content": "Hi."}]}
    for name, listed in (("old.json", tools), ("new.json", tools[::-1])):
        (tmp_path / name).write_text(json.dumps({**request, "tools": listed} if whole else listed))
    done = run(
        "conformance", "inventory", "old.json", "new.json", "--mode=unsupported", cwd=tmp_path
    )
    assert (done.returncode, "lost: the tools are sent in another" in done.stdout) == (code, whole)
