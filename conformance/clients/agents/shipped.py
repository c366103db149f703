"""The agents that `driver` can name. Each is the settings that a user would write for it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass

from conformance.dialects import CHAT, GEMINI, MESSAGES, RESPONSES


@dataclass(frozen=True)
class Shipped:
    package: str  # on npm, at the version that these settings were tested with
    agent: tuple[str, ...]
    env: Mapping[str, str]
    files: Mapping[str, Mapping[str, str]]  # for each dialect that it speaks


def _opencode_files(provider: str, base_url: str = "${CONFORMANCE_BASE_URL}") -> dict[str, str]:
    options = {"baseURL": base_url, "apiKey": "${CONFORMANCE_API_KEY}"}
    models = {"gated": {"id": "${CONFORMANCE_MODEL}"}}
    config = {
        "model": "gate/gated",
        "provider": {"gate": {"npm": provider, "options": options, "models": models}},
        "enabled_providers": ["gate"],
        "mcp": {"probe": {"type": "local", "command": ["${CONFORMANCE_MCP}"]}},
        "autoupdate": False,
        "share": "disabled",
    }
    return {"opencode.json": json.dumps(config)}


_CODEX_CONFIG = """\
model = "${CONFORMANCE_MODEL}"
model_provider = "gate"
check_for_update_on_startup = false
analytics.enabled = false
feedback.enabled = false
otel.metrics_exporter = "none"
features = {apps = false, plugins = false, daemon_updates = false, in_app_updates = false}

[model_providers.gate]
name = "gate"
base_url = "${CONFORMANCE_BASE_URL}"
env_key = "CONFORMANCE_API_KEY"
wire_api = "responses"

[mcp_servers.probe]
command = "${CONFORMANCE_MCP}"
required = true
default_tools_approval_mode = "approve"
"""

_SERVERS = {"mcpServers": {"probe": {"command": "${CONFORMANCE_MCP}"}}}
# qwen-code began as a fork of gemini-cli, and still takes its settings.
_GEMINI_SETTINGS = {
    "general": {"enableAutoUpdate": False, "enableAutoUpdateNotification": False},
    "privacy": {"usageStatisticsEnabled": False},
    "telemetry": {"enabled": False},
    "mcpServers": {"probe": {"command": "${CONFORMANCE_MCP}", "trust": True}},
}
_BY_KEY = {"security": {"auth": {"selectedType": "gemini-api-key"}}}
_MODEL, _PROMPT = "--model=${CONFORMANCE_MODEL}", "${CONFORMANCE_PROMPT}"

SHIPPED_AGENTS = {
    "claude": Shipped(
        "@anthropic-ai/claude-code@2.1.358",
        ("claude", "-p", _PROMPT, _MODEL, "--mcp-config=mcp.json", "--allowedTools=mcp__probe"),
        {
            "ANTHROPIC_BASE_URL": "${CONFORMANCE_BASE_URL}",
            "ANTHROPIC_API_KEY": "${CONFORMANCE_API_KEY}",
            "DISABLE_TELEMETRY": "1",
            "DISABLE_ERROR_REPORTING": "1",
            "DISABLE_AUTOUPDATER": "1",
            "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
        },
        {MESSAGES.name: {"mcp.json": json.dumps(_SERVERS)}},
    ),
    "gemini": Shipped(
        "@google/gemini-cli@0.72.0",
        ("gemini", _MODEL, "--skip-trust", "--prompt", _PROMPT),
        {
            "GOOGLE_GEMINI_BASE_URL": "${CONFORMANCE_BASE_URL}",
            "GEMINI_API_KEY": "${CONFORMANCE_API_KEY}",
        },
        {GEMINI.name: {".gemini/settings.json": json.dumps(_GEMINI_SETTINGS | _BY_KEY)}},
    ),
    "qwen": Shipped(
        "@qwen-code/qwen-code@0.24.4",
        ("qwen", _MODEL, "--auth-type=openai", _PROMPT),
        {"OPENAI_BASE_URL": "${CONFORMANCE_BASE_URL}", "OPENAI_API_KEY": "${CONFORMANCE_API_KEY}"},
        {CHAT.name: {".qwen/settings.json": json.dumps(_GEMINI_SETTINGS)}},
    ),
    "opencode": Shipped(
        "opencode-ai@1.19.5",
        ("opencode", "run", _PROMPT),
        {
            f"OPENCODE_DISABLE_{download}": "1"
            for download in ("AUTOUPDATE", "MODELS_FETCH", "DEFAULT_PLUGINS", "LSP_DOWNLOAD")
        },
        {
            CHAT.name: _opencode_files("@ai-sdk/openai-compatible"),
            RESPONSES.name: _opencode_files("@ai-sdk/openai"),
            MESSAGES.name: _opencode_files("@ai-sdk/anthropic", "${CONFORMANCE_BASE_URL}/v1"),
        },
    ),
    "codex": Shipped(
        "@openai/codex@0.177.3",
        ("codex", "exec", "--skip-git-repo-check", _PROMPT),
        {},
        {RESPONSES.name: {".codex/config.toml": _CODEX_CONFIG}},
    ),
}
