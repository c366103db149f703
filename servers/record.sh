#!/usr/bin/env bash
# Re-records every route in routes.yaml: DeepSeek's from the stand-in, the rest from real servers.
# Arguments go to `conformance record`. Prints the drift, and exits non-zero on a regression.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
trap 'kill $(jobs -p) 2>/dev/null || true' EXIT

start() {
    local health=$1
    shift
    "$@" >/dev/null 2>&1 &
    curl --silent --fail --output /dev/null --noproxy '*' \
        --retry 120 --retry-delay 1 --retry-all-errors "$health"
}

servers/litellm.sh --install 1.108.22
servers/litellm.sh --install 1.88.0
servers/llama.sh --install
start http://127.0.0.1:18704/health/liveliness servers/litellm.sh 1.108.22 18704 18701
start http://127.0.0.1:18705/health/liveliness servers/litellm.sh 1.88.0 18705 18703
start http://127.0.0.1:18702/health servers/llama.sh 18702

export LITELLM_API_KEY=sk-route-conformance-loopback-only # from litellm.yaml
status=0
.venv/bin/conformance record --stand-in 'deepseek-*' --examples 9 "$@" || status=$?
.venv/bin/conformance record 'litellm-*' "$@" || status=$?
# llama-server is slow, so it gets the built-in scenarios alone.
.venv/bin/conformance record 'llama-*' --examples 0 "$@" || status=$?

# `cache` exits 1 where it shows no saving, which is the true result on two of these.
.venv/bin/conformance cache deepseek-flash --record --stand-in || status=$?
.venv/bin/conformance cache deepseek-v4-pro --record --stand-in || true
.venv/bin/conformance cache llama-messages --record --settle 0 || true
exit "$status"
