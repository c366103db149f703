"""Reports keep hostile text as text, and show what a finding needs."""

import json
import os
import subprocess
from html.parser import HTMLParser

import jsonschema
import pytest
from markdown_it import MarkdownIt
from support import probe, refusal, route_at, run_live

from conformance.core.causes import Cause
from conformance.dialects.wire import Request
from conformance.files.validation import schema
from conformance.provider.reference import Provider
from conformance.provider.server import serving
from conformance.report import data, html, markdown, matrix, terminal
from conformance.report.files import save, write_reports
from conformance.report.reproduce import curl

HOSTILE = "<script>x</script> ``` [a](//b) | @team \x1b[2J [red] \n::error:: \u202e $(id) '"


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.texts = set(), []
        self.feed(text)

    def handle_starttag(self, tag, _):
        self.tags.add(tag)

    def handle_data(self, text):
        self.texts.append((self.lasttag, text))


@pytest.fixture(scope="module")
def hostile(tmp_path_factory):
    provider = Provider()
    return probe(
        lambda r: refusal(HOSTILE) if "tool_removal" in r.text else provider(r),
        "in-history",
        examples=0,
        folder=tmp_path_factory.mktemp("hostile"),
    )


def in_full(report):
    return terminal.summary(
        report, [terminal.telling(f, report, save(report, f), {}) for f in report.findings]
    )


def test_terminal(hostile):
    lines = list(in_full(hostile))
    assert all(line.isprintable() for line in lines)
    assert sum(r"\u001b[2J [red] \n::error::" in line for line in lines) == 1


def test_html(hostile):
    page = Page(html.page([hostile]))
    assert not page.tags & {"script", "link", "img"}
    assert any("<script>x</script>" in text for _, text in page.texts)
    [marked] = [text for tag, text in page.texts if tag == "mark" and text.strip()]
    assert "tool_removal" in marked


def test_markdown(hostile):
    page = Page(MarkdownIt("commonmark").enable("table").render(markdown.gate_summary([hostile])))
    assert not page.tags & {"script", "a"}
    assert [tag for tag, text in page.texts if "@team" in text] == ["code"]


def test_the_matrix_blames_only_what_fails(hostile):
    assert [(cell.declared, cell.observed) for cell in matrix.cells(hostile)] == [
        ("delta", "works"),
        ("delta", "refused"),
        ("delta", "refused"),
        ("full list", "works"),
        ("delta", "refused"),
    ]


def test_files_and_the_step_summary(hostile, tmp_path, monkeypatch):
    summary = tmp_path / "summary"
    summary.write_text("earlier\n")
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(summary))
    write_reports([hostile], [tmp_path / "r.md", tmp_path / "r.json"])
    assert summary.read_text() == f"earlier\n{(tmp_path / 'r.md').read_text()}\n"
    document = json.loads((tmp_path / "r.json").read_text())
    jsonschema.validate(document, schema("report"))
    assert document["routes"][0]["findings"][0]["error"]["message"] == HOSTILE
    assert document == json.loads(json.dumps(data.document([hostile])))


def test_the_schema_has_every_cause():
    route = schema("report")["properties"]["routes"]["items"]["properties"]
    assert route["undecided"]["items"]["properties"]["cause"]["enum"] == list(Cause)


def test_the_curl_command_passes_text_through_a_shell_unchanged():
    headers = {"x-note": "$(id) `id` ${KEY}", "x-token": "literal-secret"}
    route = route_at("${GW}", api_key_env="KEY", headers=headers)
    request = Request.of("/v1/messages", {}, {"text": HOSTILE})
    command = curl(route, request)
    assert "literal-secret" not in command
    script = "curl() { printf '%s\\0' \"$@\"; }; " + command
    environment = {"GW": "http://gw", "KEY": "k; id", "X_TOKEN": "t", "PATH": os.environ["PATH"]}
    words = subprocess.check_output(["sh", "-c", script], env=environment, text=True).split("\0")
    assert words[1:-1] == [
        "http://gw/v1/messages",
        *("-H", "x-api-key: k; id", "-H", "x-note: $(id) `id` k; id", "-H", "x-token: t"),
        *("--data-raw", request.text),
    ]


@pytest.mark.parametrize("fault", ["additions-refused", "additions-refused-late"])
def test_the_curl_command_reproduces_the_refusal(fault, tmp_path):
    with serving(Provider(faults=[fault])) as origin:
        report = run_live(route_at(origin, folder=tmp_path), examples=0)
        [line] = [line for line in in_full(report) if "curl " in line]
        command = line.partition("request:")[2] + " --silent --noproxy '*'"
        answer = json.loads(subprocess.check_output(command, shell=True))
    assert answer["error"]["message"] == report.findings[0].failure.message
