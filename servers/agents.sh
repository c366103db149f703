#!/usr/bin/env bash
# Install the pinned agents, and run a command with them on its PATH, in a network namespace that
# holds only loopback. Linux only. AGENTS="codex qwen" takes only those.
set -euo pipefail

declare -A packages=(
    [claude]=@anthropic-ai/claude-code@2.1.358
    [codex]=@openai/codex@0.177.3
    [gemini]=@google/gemini-cli@0.72.0
    [opencode]=opencode-ai@1.19.5
    [qwen]=@qwen-code/qwen-code@0.24.4
)
node=22.22.3 # installed if the one on PATH is too old for qwen-code

if [[ $# -eq 0 ]]; then
    echo "usage: $0 COMMAND [ARGUMENT...]" >&2
    echo "       $0 --install" >&2
    exit 2
fi

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
for agent in ${AGENTS-${!packages[@]}}; do
    package=${packages[$agent]:?is no agent. Choose from: ${!packages[*]}}
    if [[ $agent == qwen && $(node -p 'parseInt(process.versions.node)') -lt 22 ]]; then
        PATH=$("$here/install.sh" conda node "nodejs=$node")/bin:$PATH
    fi
    PATH=$("$here/install.sh" npm "$agent" "$package")/node_modules/.bin:$PATH
done
if [[ $1 == --install ]]; then exit 0; fi

# A new namespace starts with loopback down. This is `ip link set lo up` without needing iproute2.
loopback_up='
import fcntl, os, socket, struct, sys
SIOCSIFFLAGS, IFF_UP = 0x8914, 1
fcntl.ioctl(socket.socket(), SIOCSIFFLAGS, struct.pack("16sh22x", b"lo", IFF_UP))
os.execvp(sys.argv[1], sys.argv[1:])'
namespaces=(--net)
if [[ $EUID -ne 0 ]]; then namespaces+=(--map-root-user); fi
exec unshare "${namespaces[@]}" "${PYTHON:-python3}" -c "$loopback_up" "$@"
