#!/usr/bin/env bash
# Install Portkey's gateway and run it on loopback. Ready when GET / answers 200.
# Each request names its upstream, in the headers x-portkey-provider and x-portkey-custom-host.
set -euo pipefail

version=1.15.2 port=${1:-18706}
if [[ $# -gt 1 || ! $port =~ ^([0-9]+|--install)$ ]]; then
    echo "usage: $0 [PORT]" >&2
    echo "       $0 --install" >&2
    exit 2
fi

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
# @hono/node-server is pinned too, as Portkey leaves its version open.
folder=$(npm_config_ignore_scripts=true "$here/install.sh" npm "portkey-$version" \
    "@portkey-ai/gateway@$version" @hono/node-server@1.13.7)
if [[ $port == --install ]]; then exit 0; fi

# exec, so that killing this script's pid stops the server.
exec node --require "$here/only_loopback.cjs" \
    "$folder/node_modules/@portkey-ai/gateway/build/start-server.js" --port="$port" --headless
