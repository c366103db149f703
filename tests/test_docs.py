"""The docs' tables match the code's, and their commands and snippets run."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from support import ROOT, run

import conformance
from conformance import cli, plugin
from conformance.checks.methods import METHODS
from conformance.core.causes import Cause
from conformance.dialects.parsed import Rule
from conformance.dialects.reply import ReplyRule
from conformance.files.validation import schema
from conformance.provider.faults import FAULTS
from conformance.verdict.results import Kind, SkipReason

PAGES = [ROOT / "README.md", ROOT / "ARCHITECTURE.md", *sorted((ROOT / "docs").rglob("*.md"))]
USER_PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
TAKES_FILES_FROM = {
    "gate-an-adapter": "driver-protocol",
    "measure-cache": "gate-a-route",
    "re-record": "gate-a-route",
}
CHECKS = {method.partition(".")[0] for method in METHODS} | {"recover", "adapter"}
ROUTE_SCHEMA = schema("routes")["properties"]["routes"]["additionalProperties"]


@pytest.mark.parametrize(
    ("page", "heading", "names"),
    [
        ("checks", "Check", CHECKS),
        ("checks", "Kind", Kind),
        ("checks", "Cause", Cause),
        ("checks", "Reason", SkipReason),
        ("checks", "Rule", Rule),
        ("checks", "Reply rule", ReplyRule),
        ("maintainers/faults", "Fault", FAULTS),
        ("reference", "Setting", ROUTE_SCHEMA["properties"]),
        ("reference", "Option", plugin._OPTIONS),
        ("reference", "Command", cli.COMMANDS),
        ("reference", "Name", conformance.__all__),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_table_lists_what_the_code_has(page, heading, names):
    text = (ROOT / "docs" / f"{page}.md").read_text(encoding="utf-8")
    table = text.partition(f"\n| {heading} |")[2].partition("\n\n")[0]
    assert sorted(re.findall(r"^\| `([^`]+)`", table, re.MULTILINE)) == sorted(names)


def anchors(page):
    """The fragment that GitHub gives each heading."""
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
    targets = [(page.parent / (path or page.name), anchor) for path, anchor in links]
    assert [path for path, _ in targets if not path.exists()] == []
    assert [(path, name) for path, name in targets if name and name not in anchors(path)] == []


def fences(page):
    """Each fenced block: the comment on the line before it, its language and its text."""
    pattern = r"(?:<!-- (.*) -->\n)?```(\w+)\n((?s:.*?))```"
    found = re.findall(pattern, page.read_text(encoding="utf-8"))
    return [block for block in found if not block[0].startswith("not run")]


def blocks(language, pages=PAGES):
    for page in pages:
        for index, (note, kind, text) in enumerate(fences(page)):
            # These need the large extras.
            large = re.search(r"--route-adapter[ =](dsh|pydantic-ai)", text)
            marks = [pytest.mark.real] if large else []
            if kind == language:
                yield pytest.param(text, note, id=f"{page.stem}-{index}", marks=marks)


@pytest.fixture
def checkout(tmp_path):
    for name in ("cassettes", "examples", "tests/diagnose"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("test_*.py"))
    shutil.copy(ROOT / "routes.yaml", tmp_path)
    return tmp_path


def follow(script, note, folder):
    """A block that shows a failure is marked `<!-- exits 1 -->`."""
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        ["bash", "-e", "-c", script],
        cwd=folder,
        env={**os.environ, "PATH": path, "SESSION": str(ROOT / "tests/diagnose/logs/poisoned")},
        capture_output=True,
        text=True,
    )
    assert done.returncode == int(note == "exits 1"), done.stdout + done.stderr
    assert "Traceback" not in done.stderr
    return done.stdout


@pytest.mark.parametrize(
    "page", [page for page in USER_PAGES if list(blocks("sh", [page]))], ids=lambda page: page.stem
)
def test_a_page_can_be_followed_with_no_clone(page, tmp_path):
    """In order, in an empty folder. Output that is shown after a command must be what it prints."""
    lender = page.with_stem(TAKES_FILES_FROM.get(page.stem, page.stem))
    for note, _, text in fences(lender) + fences(page):
        if note.startswith("save as "):
            (tmp_path / note.removeprefix("save as ")).write_text(text)
    for note, language, text in fences(page):
        if language == "sh":
            printed = follow(text, note, tmp_path).splitlines()
        elif language == "text":
            assert [line for line in text.splitlines() if line not in [*printed, "  …"]] == []


@pytest.mark.parametrize(
    ("script", "note"), list(blocks("sh", [page for page in PAGES if page not in USER_PAGES]))
)
def test_maintainers_commands_run(script, note, checkout):
    follow(script, note, checkout)


@pytest.mark.parametrize(("code", "_"), list(blocks("python")))
def test_python_snippets_pass(code, _, checkout):
    (checkout / "test_snippet.py").write_text(code)
    module = (
        ("pytest", "--hypothesis-profile=ci", "test_snippet.py")
        if "def test_" in code
        else ("test_snippet",)
    )
    done = run(*module, cwd=checkout)
    assert done.returncode == 0, done.stdout


@pytest.mark.parametrize(("text", "_"), list(blocks("yaml")))
def test_yaml_snippets_load(text, _, tmp_path):
    document = yaml.safe_load(text)
    (path := tmp_path / "snippet.yaml").write_text(text)
    if "routes" in document:
        assert conformance.load_routes(path)
    elif "tools" in document:
        assert conformance.load_scenario(path).steps
    else:
        assert document
