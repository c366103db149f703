"""The agents that `driver` can name. Each is the settings that a user would write for it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass

from conformance.dialects import CHAT, MESSAGES, RESPONSES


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


# For a model that it knows, Codex keeps MCP tools out of its requests until the model searches.
_CODEX_CONFIG = """\
model = "unknown-to-codex"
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

SHIPPED_AGENTS = {
    "opencode": Shipped(
        "opencode-ai@1.19.5",
        ("opencode", "run", "${CONFORMANCE_PROMPT}"),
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
        ("codex", "exec", "--skip-git-repo-check", "${CONFORMANCE_PROMPT}"),
        {},
        {RESPONSES.name: {".codex/config.toml": _CODEX_CONFIG}},
    ),
}
