#!/usr/bin/env bash
# Install the pinned opencode and Codex, and run a command with both on its PATH,
# in a network namespace that holds only loopback. Linux only.
set -euo pipefail

opencode=1.19.5
codex=0.177.3

if [[ $# -eq 0 ]]; then
    echo "usage: $0 COMMAND [ARGUMENT...]" >&2
    echo "       $0 --install" >&2
    exit 2
fi

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
prefix=$("$here/install.sh" npm agents "opencode-ai@$opencode" "@openai/codex@$codex")
if [[ $1 == --install ]]; then exit 0; fi

export PATH=$prefix/node_modules/.bin:$PATH

# A new namespace starts with loopback down. This is `ip link set lo up` without needing iproute2.
loopback_up='
import fcntl, os, socket, struct, sys
SIOCSIFFLAGS, IFF_UP = 0x8914, 1
fcntl.ioctl(socket.socket(), SIOCSIFFLAGS, struct.pack("16sh22x", b"lo", IFF_UP))
os.execvp(sys.argv[1], sys.argv[1:])'
namespaces=(--net)
if [[ $EUID -ne 0 ]]; then namespaces+=(--map-root-user); fi
exec unshare "${namespaces[@]}" "${PYTHON:-python3}" -c "$loopback_up" "$@"
