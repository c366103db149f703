"""`conformance audit`, on logs that the reference provider answered."""

import base64
import gzip
import json

import pytest
import yaml
from support import ROOT, refusal, write_routes

from conformance import cli
from conformance.core.builtin import TURN
from conformance.core.catalog import GREP, READ, WRITE
from conformance.core.modes import Mode
from conformance.core.projector import project
from conformance.core.scenario import Add, Call, Change, Remove, Scenario
from conformance.diagnose import grouping
from conformance.dialects import CHAT, DIALECTS, MESSAGES, RESPONSES
from conformance.dialects.places import place_in, tool_at
from conformance.dialects.wire import json_response
from conformance.files.scenarios import load_scenario
from conformance.provider.reference import Provider

EXAMPLE = ROOT / "examples/requests.jsonl"
KEY = "b4e1c0ffee5ecre7"
ADDS = (TURN, Add(GREP), TURN, TURN, TURN)
EVERY_DIALECT = pytest.mark.parametrize("dialect", DIALECTS.values(), ids=DIALECTS)


def log(steps, mode="unsupported", dialect=MESSAGES, answer=None, opening="Turn 1."):
    answer, entries = answer or Provider(), []
    scenario = Scenario((READ, WRITE), steps)
    for projection in project(scenario, dialect.capabilities(Mode(mode))):
        request = dialect.request(projection, "m")
        request = request.with_body(json.loads(request.text.replace("Turn 1.", opening)))
        response, headers = answer(request), {**request.headers, "X-Api-Key": KEY}
        asked = {"url": f"http://127.0.0.1{request.path}", "headers": headers, "body": request.body}
        answered = {"status": response.status, "body": response.text}
        entries.append({"request": asked, "response": answered})
    return entries


def lines(entries):
    return "".join(json.dumps(entry, ensure_ascii=False) + "\n" for entry in entries)


@pytest.fixture
def audit(tmp_path, capsys):
    def run(content, *options, name="log.jsonl", command="audit"):
        content = lines(content) if isinstance(content, list) else content
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        code = cli.main([command, str(tmp_path / name), "--json", *map(str, options)])
        out, err = capsys.readouterr()
        assert KEY not in out + err
        return {"code": code, "error": err, **json.loads(out or "{}")}

    return run


def told(result, name, *fields):
    return [tuple(entry[field] for field in ("request", *fields)) for entry in result[name]]


@EVERY_DIALECT
@pytest.mark.parametrize("bare", [False, True])
def test_changes_and_their_cache_losses_are_named(audit, dialect, bare):
    steps = (TURN, Call(READ.name), Add(GREP), TURN, Remove(WRITE.name), TURN)
    entries = log((*steps, Change(READ.name, "Another."), TURN, TURN), dialect=dialect)
    result = audit([entry["request"]["body"] for entry in entries] if bare else entries)
    assert (result["code"], result["requests"], result["conversations"]) == (0, 6, 1)
    assert told(result, "changes", "tool", "change") == [
        (3, GREP.name, "added"),
        (4, WRITE.name, "removed"),
        (5, READ.name, "changed"),
    ]
    strongest = dialect.strongest
    assert told(result, "cache_losses", "place", "delta") == [
        (3, "tools", None if strongest is Mode.UNSUPPORTED else "addition-only"),
        (4, "tools", "in-history" if strongest is Mode.IN_HISTORY else None),
        (5, f"tools.{READ.name}", "in-history" if Mode.IN_HISTORY in dialect.redefines else None),
    ]
    assert all(loss["tokens"] > 0 for loss in result["cache_losses"])


def test_a_side_request_for_a_title_changes_no_tool_and_loses_no_cache(audit):
    first, second, third = (each["request"]["body"] for each in log((TURN, TURN, TURN)))
    asking = [{"role": "assistant", "content": "OK."}, {"role": "user", "content": "A title?"}]
    aside = {k: v for k, v in second.items() if k != "tools"}
    aside["messages"] = second["messages"] + asking
    result = audit([first, second, aside, third])
    assert (result["conversations"], result["changes"], result["cache_losses"]) == (1, [], [])
    kept = {**aside, "messages": third["messages"]}
    later = {**third, "messages": third["messages"] + asking}
    changes = told(audit([first, second, kept, later]), "changes", "change")
    assert changes == [(3, "removed")] * 2 + [(4, "added")] * 2


def test_a_delta_is_a_change_and_no_loss(audit):
    result = audit(log(ADDS, "addition-only"))
    assert told(result, "changes", "tool", "how") == [(2, GREP.name, "delta")]
    assert (result["cache_losses"], result["code"]) == ([], 0)


def test_a_loss_costs_what_the_reply_did_not_read_from_the_cache(audit):
    entries = log((TURN, Add(GREP), TURN), dialect=CHAT)
    first, second = (json.loads(entry["response"]["body"])["usage"] for entry in entries)
    cost = first["prompt_tokens"] - second["prompt_tokens_details"]["cached_tokens"]
    assert told(audit(entries), "cache_losses", "tokens", "estimated") == [(2, cost, False)]


@pytest.mark.parametrize(
    ("old", "new", "place"),
    [("Turn 2.", "Edited.", "history.2"), ("Turn 1.", "At noon.", "history.0")],
)
def test_rewritten_history_stays_one_conversation(audit, old, new, place):
    *earlier, last = log((TURN,) * 5)
    result = audit([*earlier, json.loads(json.dumps(last).replace(old, new))])
    assert (result["conversations"], told(result, "cache_losses", "place")) == (1, [(5, place)])


@pytest.mark.parametrize("opening", ["Turn 1.", "Another opening."])
def test_interleaved_conversations_are_told_apart(audit, opening):
    one, other = log(ADDS), log((TURN,) * 4, opening=opening)
    noise = {"request": {"url": "http://127.0.0.1/v1/messages/count_tokens"}}
    noise["request"]["body"] = one[0]["request"]["body"]
    result = audit([entry for pair in zip(one, other, [noise] * 4, strict=True) for entry in pair])
    assert (result["requests"], result["conversations"], result["passed_over"]) == (8, 2, 4)
    assert told(result, "changes", "change") == [(3, "added")]


def test_a_request_that_names_a_stored_reply_goes_on_from_it(audit):
    [first] = log((TURN,), dialect=RESPONSES)
    body = first["request"]["body"]
    reply = json.loads(first["response"]["body"])["id"]
    then = {**body, "previous_response_id": reply, "input": "More.", "tools": body["tools"][:1]}
    result = audit([first, {"url": first["request"]["url"], "body": then}])
    assert told(result, "changes", "change") == [(2, "removed")]


def test_only_so_many_conversations_are_held(audit, monkeypatch):
    monkeypatch.setattr(grouping, "MOST_OPEN", 2)
    result = audit([e for n in range(5) for e in log(ADDS[:3], opening=f"Opening {n}.")])
    assert (result["conversations"], len(result["changes"])) == (5, 5)


def test_a_replayed_delta_is_poisoned(audit):
    result = audit(log(ADDS, "addition-only", answer=Provider("unsupported")))
    assert (result["code"], told(result, "findings", "kind", "repeats")) == (
        1,
        [(2, "poisoned", 2)],
    )


@pytest.mark.parametrize(
    ("error", "kind"), [("unknown block type tool_addition", "poisoned"), ("No.", "refused")]
)
def test_a_delta_that_was_taken_before_is_blamed_only_by_the_error(audit, error, kind):
    refused = log(ADDS, "addition-only", answer=lambda _: refusal(error))
    result = audit([*log(ADDS, "addition-only")[:2], *refused[2:]])
    assert told(result, "findings", "kind") == [(3, kind)]


def test_a_fallback_after_a_refused_delta_is_no_finding(audit):
    refused = log(ADDS[:4], "addition-only", answer=Provider("unsupported"))
    result = audit([*refused, log(ADDS)[-1]])
    assert (result["code"], told(result, "failures", "cause")) == (0, [(2, "refused")])


def test_an_outage_during_a_delta_poisons_nothing(audit):
    result = audit(log(ADDS, "addition-only", answer=lambda _: refusal("Overloaded", 529)))
    assert (result["code"], told(result, "failures", "cause")) == (0, [(1, "outage")])


def test_a_refusal_names_its_tool_and_no_secret(audit):
    error = f"tools.1.custom.input_schema: $ref is not supported for {KEY}, input_value='Turn 1.'"
    result = audit(log((TURN, TURN), answer=lambda _: refusal(error)))
    expected = [(1, "refused", "tools.1.input_schema", WRITE.name, 1)]
    assert told(result, "findings", "kind", "place", "tool", "repeats") == expected
    assert "Turn 1." not in json.dumps(result)


@pytest.mark.parametrize(
    "error",
    [
        "Invalid 'tools[1].function.name': too long",
        "[{'loc': ('body', 'tools', 1, 'function', 'name')}]",
        "#/tools/1/function/name: no",
    ],
)
def test_each_spelling_of_a_place(error):
    body = {"tools": [{"function": {"name": name}} for name in "ab"]}
    assert place_in(error, body) == "tools.1.function.name"
    assert tool_at(body, "tools.1.function.name") == "b"


def test_a_broken_rule_is_told_once(audit):
    entries = log((TURN, Call(READ.name), TURN))
    for entry in entries[1:]:
        entry["request"]["body"]["messages"][1]["content"] = "No call."
    found = told(audit(entries), "findings", "kind", "rule", "repeats")
    assert found == [(2, "invalid", "call-pairing", 1)]


@pytest.mark.parametrize(("dropped", "rules"), [("beta", [(2, "missing-beta")]), ("", [])])
def test_a_header_is_missed_only_in_a_log_that_kept_its_like(audit, dropped, rules):
    entries = log(ADDS[:3], "addition-only")
    for asked in (entry["request"] for entry in entries):
        asked["headers"] = {k: v for k, v in asked["headers"].items() if dropped not in k}
    assert told(audit(entries), "findings", "rule") == rules


def test_a_damaged_call_is_garbled(audit):
    call = {"id": "a", "type": "function", "function": {"name": "read", "arguments": '{"a": '}}
    message = {"role": "assistant", "tool_calls": [call]}
    reply = {"choices": [{"index": 0, "message": message, "finish_reason": "tool_calls"}]}
    result = audit(log((TURN,), dialect=CHAT, answer=lambda _: json_response(reply)))
    assert told(result, "findings", "kind", "rule") == [(1, "garbled", "unparsable")]


@pytest.mark.parametrize(
    ("mode", "found"), [("unsupported", [(2, "overreach")]), ("in-history", [])]
)
def test_overreach_needs_a_route(audit, tmp_path, mode, found):
    write_routes(tmp_path, tool_update=mode)
    options = ("--route", "gw", "--route-file", tmp_path / "routes.yaml")
    assert told(audit(log(ADDS, "addition-only"), *options), "findings", "kind") == found


def har(entries):
    def entry(request, response):
        text = base64.b64encode(response["body"].encode()).decode()
        headers = [{"name": name, "value": value} for name, value in request["headers"].items()]
        asked = {"url": request["url"], "postData": {"text": json.dumps(request["body"])}}
        content = {"text": text, "encoding": "base64"}
        return {
            "request": {**asked, "method": "POST", "headers": headers},
            "response": {"status": response["status"], "headers": [], "content": content},
        }

    return json.dumps({"log": {"entries": [entry(**each) for each in entries]}}, indent=2)


def cassette(entries, parsed):
    def entry(request, response):
        asked = (
            {"parsed_body": request["body"]} if parsed else {"body": json.dumps(request["body"])}
        )
        answered = {"body": {"string": gzip.compress(response["body"].encode())}}
        answered = {"parsed_body": json.loads(response["body"])} if parsed else answered
        headers = {name: [value] for name, value in request["headers"].items()}
        return {
            "request": {**asked, "uri": request["url"], "headers": headers},
            "response": {**answered, "status": {"code": response["status"]}},
        }

    return yaml.safe_dump({"interactions": [entry(**each) for each in entries]})


SAVED_AS = {
    "har": har,
    "cassette": lambda entries: cassette(entries, parsed=False),
    "parsed cassette": lambda entries: cassette(entries, parsed=True),
    "list": lambda entries: json.dumps(entries, indent=2),
    "jq": lambda entries: "\r\n".join(json.dumps(each, indent=2) for each in entries),
    "windows": lambda entries: "\ufeff\r\n" + lines(entries).replace("\n", "\r\n\r\n"),
    "powershell": lambda entries: lines(entries).encode("utf-16"),
    "reply as response": lambda entries: lines(
        {**each, **each["response"], "body": None, "response": json.loads(each["response"]["body"])}
        for each in entries
    ),
}


@pytest.mark.parametrize("saved_as", SAVED_AS)
def test_every_shape_gives_the_same_result(audit, saved_as):
    entries = log(ADDS, opening="Grüß dich.")
    entries += log(ADDS, "addition-only", answer=Provider("unsupported"))
    clean = audit(entries)
    assert (len(clean["findings"]), len(clean["cache_losses"])) == (1, 1)
    assert audit(SAVED_AS[saved_as](entries)) == clean


def test_a_folder_of_bodies_is_read_in_the_order_of_their_numbers(tmp_path, capsys):
    for number, entry in enumerate(log(ADDS), 8):
        (tmp_path / f"{number}.json").write_text(json.dumps(entry["request"]["body"]))
    write_routes(tmp_path)
    assert cli.main(["audit", str(tmp_path)]) == 0
    assert "9.json, request 1  added       grep" in capsys.readouterr().out


@pytest.mark.parametrize("end", [b'{"request": {"bo', '{"request": "é'.encode()[:-1]])
def test_a_cut_last_line_is_reported_and_the_rest_judged(audit, end):
    result = audit(lines(log(ADDS)).encode() + end)
    assert (result["code"], result["requests"], len(result["changes"])) == (0, 4, 1)
    assert "log.jsonl:5: the last entry is cut off" in result["error"]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("", "a HAR file"),
        ("Dear diary,", "a HAR file"),
        ('{"name": "package"}', "a HAR file"),
        (b"\x89PNG\r\n\xff", "a HAR file"),
        ("[" * 100_000, "nested deeper"),
        ('{"a": 1}\n{"a"\n{"a": 1}\n', "log.jsonl:2: not a whole JSON value"),
        ('{\n"messages": [],\n}', "log.jsonl:3: JSON cannot have a comma"),
    ],
    ids=range(7),
)
def test_what_is_no_log_is_refused(audit, content, words):
    result = audit(content)
    assert result["code"] == 4
    assert words in result["error"]


def test_the_scenario_and_the_page(audit, tmp_path):
    entries = log((TURN, TURN, Add(GREP), TURN), answer=lambda _: refusal("<script>"))
    audit(entries, "--scenario", tmp_path / "s.yaml", "--html", tmp_path / "a.html")
    scenario = load_scenario(tmp_path / "s.yaml")
    assert (scenario.tools, scenario.steps) == ((READ, WRITE), (TURN, Add(GREP), TURN))
    assert "HTTP 400: &lt;script&gt;" in (tmp_path / "a.html").read_text()
    assert "overwrite the log" in audit(entries, "--html", tmp_path / "log.jsonl")["error"]


def test_diagnose_audits_a_request_log(audit):
    text = EXAMPLE.read_text()
    assert audit(text, command="diagnose") == audit(text)


def test_diagnose_follows_an_error_to_its_tool(audit):
    error = json.dumps(MESSAGES.error("tools.21.input_schema: $ref is not supported"))
    result = audit(error, name="error.json", command="diagnose")
    assert result["cause"] == "tool-refused"
    assert "tools.21" in result["grounds"]
