"""routes.yaml and scenario files, as people write them and as they get them wrong."""

import json

import pytest
from jsonschema import Draft202012Validator
from support import ROOT

from conformance import UsageError, load_routes, load_scenario
from conformance.cli import main
from conformance.core.modes import Mode
from conformance.core.schemas import Feature
from conformance.dialects import DIALECTS
from conformance.files import documents
from conformance.files.validation import schema
from conformance.provider.stand_ins import STAND_INS
from conformance.routes.loading import load_route_file
from conformance.verdict.results import Kind

CLEAN = """\
version: 1
routes:
  gw:
    dialect: anthropic-messages
    base_url: http://127.0.0.1:9/anthropic
    model: m
    tool_update: addition-only
"""


@pytest.fixture
def saved(tmp_path):
    def save(content, name="routes.yaml"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace("addition-only", "addition_only"),
        CLEAN.replace("addition-only", "Addition-Only"),
        CLEAN.replace("anthropic-messages", "Anthropic_Messages"),
        CLEAN.replace("/anthropic", "/anthropic/"),
        CLEAN.replace("\n", "\r\n"),
        *(CLEAN + f"    inline_tools: {word}" for word in ("no", "Off", "false", "'false'")),
        CLEAN + "    known_failures:\n    headers:\n    limits:\n    tools:\nadapters:\n",
        CLEAN.replace("version: 1", "version: '1'") + "    concurrency: '4'\n    timeout: '60.0'",
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        "x-base: &base {model: m, tool_update: in-history}\n"
        + CLEAN.replace("model: m", "<<: *base"),
    ],
)
def test_spellings_of_one_file(saved, text):
    clean = load_routes(saved(CLEAN))
    assert load_routes(saved(text)) == clean


LAUGHS = "x-0: &a0 [x, x]\n" + "".join(
    f"x-{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40)
)
DEEP = "x-0: &a0 x\n" + "".join(f"x-{n}: &a{n} {'[' * 60}*a{n - 1}{']' * 60}\n" for n in (1, 2))
WIDE = f"x-0: &a {'x' * 10**5}\nx-1: [{'*a, ' * 200}]\n"


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        (
            CLEAN.replace("addition-only", "adition-only"),
            [
                ":7:",
                "'adition-only'",
                "unsupported, addition-only, in-history",
                "Did you mean 'addition-only'?",
            ],
        ),
        (
            CLEAN.replace("tool_update", "tool_updates"),
            [":7:", "unknown key 'tool_updates'", "Did you mean 'tool_update'?"],
        ),
        (CLEAN + CLEAN.partition("routes:\n")[2], [":8:", "duplicate key 'gw'", "line 3"]),
        (CLEAN + CLEAN.partition("routes:\n")[2].replace("gw", "GW"), [":8:", "only in case"]),
        (
            CLEAN.replace("anthropic-messages", "openai-chat").replace(
                "addition-only", "in-history"
            ),
            [":7:", "openai-chat cannot carry 'in-history'"],
        ),
        (
            CLEAN.replace("anthropic-messages", "openai-chat") + "    inline_tools: true",
            [":8:", "no inline"],
        ),
        (CLEAN.replace("    model: m\n", ""), [":3:", "missing 'model'"]),
        (CLEAN.replace("model: m", "model: 4.10"), [":6:", "put it in quotes"]),
        (CLEAN.replace("gw:", "../gw:"), [":3:", "'../gw' is not allowed"]),
        (CLEAN.replace("gw:", "all:"), [":3:", "is not `all`"]),
        (CLEAN.replace("/anthropic", "/v1/messages"), [":5:", "leave out '/v1/messages'"]),
        (CLEAN.replace("version: 1", "version: 2"), [":1:", "reads version 1"]),
        (CLEAN + "    extra_body: {tools: []}", [":8:", "writes this field itself"]),
        (CLEAN + "    known_failures: [{kind: refused}]", [":8:", "missing 'reason'"]),
        (CLEAN + "    known_failures: [{cause: outage, reason: x}]", [":8:", "no-usage"]),
        (CLEAN.replace("    model", "\tmodel"), [":6:", "tabs"]),
        ("<<<<<<< HEAD\n" + CLEAN, ["merge conflict"]),
        (f"```yaml\n{CLEAN}```", ["code fence"]),
        (CLEAN.replace("model: m", "model: é").encode("latin-1"), ["UTF-8"]),
        (CLEAN.replace("version: ", "version:\xa0"), ["no-break space"]),
        (CLEAN.replace("    model", "\xa0\xa0\xa0\xa0model"), ["no-break space"]),
        ("", ["is empty"]),
        ("[]", ["must be a mapping"]),
        (CLEAN + "x-a: !!python/object/apply:os.getcwd []", [":8:", "constructor"]),
        (CLEAN + "x-a: " + "[" * 200 + "]" * 200, ["limit of 100"]),
        (CLEAN + "x-a: " + "[" * 100_000, ["nest"]),
        (DEEP + CLEAN, [":3:", "limit of 100"]),
        (WIDE + CLEAN, [":2:", "expands past the limit of 16 MB"]),
        (CLEAN + "    timeout: !!float .nan", ["does not fit"]),
        (CLEAN + "    inline_tools: maybe", [":8:", "true or false"]),
        (CLEAN.replace("model: m", "model: ${MODEL}"), [":6:", "expanded only in"]),
        (CLEAN.replace("model: m", "model: $MODEL"), [":6:", "expanded only in"]),
        (CLEAN + "    extra_body: {a: ['${USER}']}", ["extra_body.a.0", "expanded only in"]),
        (CLEAN + "    extra_body: {a: {think: no}}", [":8:", 'Write false, or "no" in quotes']),
        (CLEAN + "    filler: {call: {a: On}}", [":8:", "Write true"]),
        (CLEAN + "    headers: {X-Team: a, x-team: b}", [":8:", "name one header"]),
        *(
            (CLEAN + f"    headers: {{a: 'Bearer {key}'}}", [":8:", "with braces"])
            for key in ("$KEY", "${KEY:-x}", "${{ secrets.KEY }}", "$(cat key)", "%KEY%")
        ),
        (CLEAN.replace("127.0.0.1", "$HOST"), [":5:", "with braces"]),
        (CLEAN.replace("http://127.0.0.1:9", "$URL"), [":5:", "${VAR}"]),
        (CLEAN + "    api_key_env: $KEY", [":8:", "without a `$`"]),
        (CLEAN + "    headers: {a: ${KEY}}", [":8:", "needs quotes"]),
        (CLEAN + "    scenarios: *.yaml", [":8:", "needs quotes"]),
        (CLEAN + "    known_failures: [{kind: stale, reason: x, tool: }]", ["must be text"]),
        (CLEAN + "    schema_losses: [refs]", [":8:", "Did you mean 'ref'?"]),
        (CLEAN + "    limits: {output_tokens: -1}", [":8:", "0 asks for no calls"]),
        (
            CLEAN.replace("anthropic-messages", "openai-chat") + "    envelope: vertex",
            [":8:", "only anthropic-messages"],
        ),
        (CLEAN + "adapters: {a: {driver: d, agent: [x]}}", [":8:", "exactly one of"]),
        (CLEAN + "adapters: {a: {agnet: [x]}}", [":8:", "Did you mean 'agent'?"]),
        (CLEAN + "adapters: {a: {agent: [x], env: {A: $CONFORMANCE_MODEL}}}", ["with braces"]),
        (LAUGHS + CLEAN, ["limit of 500,000"]),
        ("x-a: &a [*a]\n" + CLEAN, ["limit of 500,000"]),
        (b"#" * (documents.MAX_BYTES + 1), ["limit of 16 MB"]),
    ],
    ids=lambda value: value[-1] if isinstance(value, list) else "",
)
def test_an_error_says_where_and_what(saved, text, parts):
    with pytest.raises(UsageError) as error:
        load_routes(saved(text))
    assert [part for part in ["routes.yaml", *parts] if part not in str(error.value)] == []


@pytest.mark.parametrize(
    "text",
    [
        CLEAN + "    api_key_env: sk-planted",
        CLEAN + "    api_key_env: gsk_planted4Xq9Lm2Vb7Tz1Kd8Rw",
        CLEAN + "    api_key_env: hf_plantedQmZxKvBnTrWsYdHjLpGc",
        CLEAN + "    api_key_env: planted_a3f9c27e51b04d68",
        CLEAN + "    api_key_env: planted_AK7Q2M9XW4ZR8T",
        CLEAN + "    api_key_env: sk_live_planted12345",
        CLEAN + "    api_key_env: sk_plantedqmzxkvbntrwsyd",
        CLEAN + "    headers: {authorization: $planted}",
        CLEAN.replace("/anthropic", "/anthropic?api-key=planted"),
        CLEAN + "    api_key: sk-planted",
        CLEAN + "    headers: 'x-api-key: sk-planted'",
        CLEAN + "    headers: {authorization: [sk-planted]}",
        CLEAN + "    headers: {authorization: Bearer: sk-planted}",
        CLEAN.replace("http://", "http://me:sk-planted@"),
    ],
)
def test_an_error_repeats_no_secret(saved, text):
    with pytest.raises(UsageError) as error:
        load_routes(saved(text))
    assert "planted" not in str(error.value)


@pytest.mark.parametrize(
    "name",
    [
        "OPENAI_API_KEY",
        "AZUREOPENAIGPT4OKEY",
        "myCompanyGatewayApiKey",
        "K8S_V2_KEY_ORGANISATIONS_2",
    ],
)
def test_a_variables_name_is_not_taken_for_a_key(saved, name):
    assert load_routes(saved(f"{CLEAN}    api_key_env: {name}"))["gw"].api_key_env == name


def test_settings_load_as_typed(saved):
    text = (
        CLEAN.replace("/anthropic", "/anthropic/?api-version=1&key=${KEY}")
        + """\
    revision: 1.10
    inline_tools: yes
    envelope: Vertex
    rate: {requests: 0.5}
    limits: {output_tokens: 0}
    schema_losses: [Ref, union]
    filler: {message: {reasoning_content: .}}
    headers: {x-token: pa$sword}
    extra_body: {reasoning: "off", builtin: $web_search}
    known_failures: [{check: Call, kind: garbled, tool: Get_Note, reason: x}]
"""
    )
    route = load_routes(saved(text))["gw"]
    assert route.base_url == "http://127.0.0.1:9/anthropic?api-version=1&key=${KEY}"
    assert (route.revision, route.inline_tools, route.envelope) == ("1.10", True, "vertex")
    assert (route.rate.requests, route.limits.output_tokens) == (0.5, 0)
    assert route.schema_losses == {"ref", "union"}
    assert route.filler == {"message": {"reasoning_content": "."}}
    assert route.extra_body == {"reasoning": "off", "builtin": "$web_search"}
    assert route.known_failures[0].match == {"check": "call", "kind": "garbled", "tool": "Get_Note"}


def test_a_file_that_only_gates_adapters_needs_no_endpoint(saved):
    text = """
routes: {gw: {dialect: openai-chat, tool_update: unsupported}}
adapters: {mine: {agent: [run], env: {N: 1}, files: {a/b: c}, require_deltas: yes}}
"""
    file = load_route_file(saved(text))
    mine = file.adapters["mine"]
    assert file.routes["gw"].base_url == ""
    assert (mine.agent, mine.env, mine.files) == (("run",), {"N": "1"}, {"a/b": "c"})
    assert mine.require_deltas is True


def test_published_schemas_are_valid_and_match_the_tables():
    for path in (ROOT / "conformance" / "schemas").iterdir():
        Draft202012Validator.check_schema(json.loads(path.read_text()))
    route = schema("routes")["properties"]["routes"]["additionalProperties"]["properties"]
    assert route["dialect"]["enum"] == list(DIALECTS)
    assert route["tool_update"]["enum"] == list(Mode)
    assert set(route["stand_in"]["enum"]) == set(STAND_INS)
    assert route["schema_losses"]["items"]["enum"] == list(Feature)
    entry = schema("routes")["$defs"]["known_failures"]["items"]["properties"]
    assert entry["kind"]["enum"] == list(Kind)


def test_yaml_keeps_a_schemas_words_as_words(saved):
    text = """
tools:
  - name: set
    description: 2026-12-25
    input_schema: {type: object, properties: {on: {enum: [yes, no, 12:30, 010, 1e3]}, 404: {}}}
steps: [turn]
"""
    scenario = load_scenario(saved(text, "s.yaml"))
    [tool] = scenario.tools
    assert tool.description == "2026-12-25"
    assert tool.input_schema["properties"] == {
        "on": {"enum": ["yes", "no", "12:30", "010", 1000]},
        "404": {},
    }
    awkward = {"null": ["1e3", "true", "<<", "", "a\n b ", "\x1b\u2028", 1e-07, None]}
    assert documents.load(saved(documents.dump(awkward), "again.yaml")) == awkward


@pytest.mark.parametrize(
    ("steps", "parts"),
    [
        ("- turn\n- remove: raed", [":4:", "no tool 'raed'", "Did you mean 'read'?"]),
        ("- call: read", [":3:", "answered request"]),
        ("- turn\n- fail\n- call: read", [":5:", "answered request"]),
        ("- turn\n- add: {name: b}\n- call: b", [":5:", "did not offer"]),
        ("- add: {name: read}", [":3:", "two tools are named 'read'"]),
        ("- compact", [":3:", "no request has been sent"]),
        ("- tunr", [":3:", "Did you mean 'turn'?"]),
        ("- {remove: read, call: read}", [":3:", "exactly one key"]),
        ("- change: {name: read}", [":3:", "needs a description"]),
        ("- remove: read", [":3:", "no step sends a request"]),
        ("- history: 9000\n- history: 9000\n- turn", ["limit of 10,000"]),
    ],
)
def test_a_scenario_error_names_the_step(saved, capsys, steps, parts):
    path = saved(f"tools: [{{name: read}}]\nsteps:\n{steps}", "s.yaml")
    assert main(["project", str(path), "--mode", "in-history"]) == 4
    error = capsys.readouterr().err
    assert [part for part in ["s.yaml", *parts] if part not in error] == []


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (" \n", "is empty"),
        ('{"steps": ["turn"', "ends before"),
        ('```json\n{"steps": ["turn"]}\n```', "code fence"),
        ('{"steps": ["turn"] // why\n}', "comments"),
        ('{"steps": ["turn",\n]}', "comma"),
        ("{'steps': ['turn']}", "straight double quotes"),
        ('{"steps": [\u201cturn\u201d]}', "straight double quotes"),
        ('{"name": "a,]//" "steps": []}', "not valid JSON"),
    ],
)
def test_json_as_people_type_it_gets_its_cause_named(saved, text, words):
    with pytest.raises(UsageError, match=words):
        load_scenario(saved(text, "s.json"))


def test_project_prints_a_json_line_for_each_request(saved, capsys):
    document = {
        "tools": [{"name": "a"}],
        "steps": ["turn", {"add": {"name": "b", "description": "🌐"}}, "turn"],
    }
    path = saved(json.dumps(document, indent="\t").encode("utf-8-sig"), "s.json")
    assert main(["project", str(path), "--mode", "Addition_Only"]) == 0
    first, second = map(json.loads, capsys.readouterr().out.splitlines())
    assert "anthropic-beta" not in first["headers"]
    assert second["headers"]["anthropic-beta"] == "mid-conversation-tool-changes-2026-07-01"
    assert second["body"]["tools"][1]["description"] == "🌐"
    assert main(["project", str(path), "--mode", "in-history", "--dialect", "openai-chat"]) == 4
    assert main(["project", str(path)]) == 4
