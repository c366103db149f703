"""Follows docs/gate-your-tools.md from an empty folder, with a real MCP server."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from support import ROOT, gate

PAGE = (ROOT / "docs" / "gate-your-tools.md").read_text(encoding="utf-8")
BIN = Path(sys.executable).parent


@pytest.fixture
def origin():
    with subprocess.Popen(
        [BIN / "conformance", "serve", "--port=0"], stdout=subprocess.PIPE
    ) as server:
        try:
            yield re.search(r"http://\S+", server.stdout.readline().decode())[0]
        finally:
            server.terminate()


@pytest.mark.real
def test_the_page_leads_from_a_server_to_a_gate(origin, tmp_path):
    def follow(script):
        env = {**os.environ, "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}"}
        done = subprocess.run(
            ["bash", "-e", "-c", script], cwd=tmp_path, env=env, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def recorded():
        return {path: path.read_text() for path in (tmp_path / "cassettes").rglob("*.yaml")}

    section = PAGE.split("\n## ")[1]
    save, routes, record, change = re.findall(r"```\w+\n(.*?)```", section, re.DOTALL)
    follow(save)
    listed = json.loads((tmp_path / "time.json").read_text())["tools"]
    assert [tool["name"] for tool in listed] == ["get_current_time", "convert_time"]

    (tmp_path / "routes.yaml").write_text(routes.replace("http://127.0.0.1:8765", origin))
    assert "local: conforms" in follow(record)
    done, _ = gate(tmp_path, "--route=local", "-rp")
    assert "PASSED routes.yaml::local/accept.tools/in-history/tools-time" in done.stdout
    before = recorded()

    assert "local: conforms" in follow(change).partition("out of date\n")[2]
    changed = {
        path.name.split(".")[0]: text
        for path, text in recorded().items()
        if before.get(path) != text
    }
    assert changed.keys() == {"manifest", "tools-time"}
    assert "Use 'Asia/Tokyo'" in changed["tools-time"].replace("''", "'")
