#!/usr/bin/env bash
# Install ministack, which puts Bedrock Converse before a Chat upstream, and run it on loopback.
# Ready when GET /_ministack/health answers 200. It wants SigV4, with any credentials.
set -euo pipefail

version=1.5.33 port=${1:-18707} upstream_port=${2:-18701}
if [[ $# -gt 2 || ! $port =~ ^([0-9]+|--install)$ || ! $upstream_port =~ ^[0-9]+$ ]]; then
    echo "usage: $0 [PORT] [UPSTREAM_PORT]" >&2
    echo "       $0 --install" >&2
    exit 2
fi

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
venv=$("$here/install.sh" pypi "ministack-$version" "ministack==$version")
if [[ $port == --install ]]; then exit 0; fi

# It removes containers when it starts and stops, so it is shown a Docker socket that is not there.
# exec, so that killing this script's pid stops the server.
exec env -i DOCKER_HOST="unix://$venv/no-docker.sock" AWS_EC2_METADATA_DISABLED=true \
    BIND_HOST=127.0.0.1 GATEWAY_PORT="$port" SFTP_ENABLED=0 IOT_MTLS_ENABLED=0 LOG_LEVEL=WARNING \
    MINISTACK_BEDROCK_PROXY_URL="http://127.0.0.1:$upstream_port" "$venv/bin/ministack"
