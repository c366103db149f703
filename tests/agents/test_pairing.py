"""Which adapters `--route-adapter` gates on which routes."""

import pytest
from support import run

from conformance.clients.pairing import pairs
from conformance.core.errors import UsageError
from conformance.routes.loading import load_route_file

ROUTES = """\
version: 1
routes:
  chat: {dialect: openai-chat, tool_update: unsupported}
  messages: {dialect: anthropic-messages, tool_update: unsupported}
"""
ADAPTERS = """\
adapters:
  qwen: {driver: qwen}
  dsh: {driver: deepseek-harness}
  named: {agent: [mine], routes: [chat]}
  any: {command: [mine]}
"""


def paired(folder, route, adapter, more=""):
    (folder / "routes.yaml").write_text(ROUTES + ADAPTERS + more)
    file = load_route_file(folder / "routes.yaml")
    return [f"{r.name}/{a.name}" for r, a in pairs(file, file.select_routes([route]), [adapter])]


def test_each_adapter_is_gated_on_the_routes_that_it_speaks(tmp_path):
    on_messages = ["messages/dsh", "messages/any"]
    assert paired(tmp_path, "all", "all") == ["chat/qwen", "chat/named", "chat/any", *on_messages]
    assert paired(tmp_path, "messages", "all") == on_messages


@pytest.mark.parametrize(
    ("route", "adapter", "more", "words"),
    [
        ("messages", "qwen", "", "qwen speaks only openai-chat. No route fits: messages"),
        ("messages", "n*", "", "named is gated only on chat"),
        ("all", "all", "  codex: {driver: codex}\n", "codex speaks only openai-responses"),
        ("all", "all", "  x: {driver: qwen, routes: [caht]}\n", "there is no route 'caht'"),
    ],
)
def test_an_adapter_never_goes_ungated_in_silence(tmp_path, route, adapter, more, words):
    with pytest.raises(UsageError, match=words):
        paired(tmp_path, route, adapter, more)


@pytest.mark.parametrize(
    ("route", "adapters", "status"),
    [
        ("all", ADAPTERS, 0),
        ("chat", ADAPTERS, 1),
        ("all", "", 1),
        ("all", "adapters: {qwen: {driver: qwen}}", 1),
    ],
)
def test_a_replay_of_all_leaves_out_only_routes_that_exist_for_an_adapter(
    tmp_path, route, adapters, status
):
    (tmp_path / "routes.yaml").write_text(ROUTES + adapters)
    done = run("pytest", f"--route={route}", "--route-report=r.html", cwd=tmp_path)
    assert done.returncode == status, done.stdout
    assert status or "chat has no base_url" in done.stdout
