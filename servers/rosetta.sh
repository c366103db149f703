#!/usr/bin/env bash
# Install the llm-rosetta gateway and run it on loopback.
# Ready when GET /health/live answers 200. It checks no key, and sends no telemetry.
set -euo pipefail

version=0.13.0

port=${1:-18707} upstream_port=${2:-18708}
if [[ $# -gt 2 || ! $port =~ ^([0-9]+|--install)$ || ! $upstream_port =~ ^[0-9]+$ ]]; then
    echo "usage: $0 [PORT] [UPSTREAM_PORT]" >&2
    echo "       $0 --install" >&2
    exit 2
fi

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
venv=$("$here/install.sh" pypi "rosetta-$version" "llm-rosetta==$version")
if [[ $port == --install ]]; then exit 0; fi

# It rewrites its configuration and keeps databases beside it, so each start gets a new copy.
state=$venv/state-$port
rm -rf "$state"
mkdir "$state"
cp "$here/rosetta.jsonc" "$state/config.jsonc"

export UPSTREAM=http://127.0.0.1:$upstream_port

# exec, so that killing this script's pid stops the server.
exec "$venv/bin/llm-rosetta-gateway" --config "$state/config.jsonc" --data-dir "$state" \
    --host 127.0.0.1 --port "$port" --no-banner
