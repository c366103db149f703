#!/usr/bin/env bash
# Install one version of the LiteLLM proxy and run it on loopback.
# Ready when GET /health/liveliness answers 200. Other requests need the master key in litellm.yaml.
set -euo pipefail

usage() {
    echo "usage: $0 VERSION [PORT] [UPSTREAM_PORT]" >&2
    echo "       $0 --install VERSION" >&2
    exit 2
}

install_only=false
if [[ ${1-} == --install ]]; then
    install_only=true
    shift
fi
version=${1-} port=${2:-18704} upstream_port=${3:-18701}
[[ $# -le 3 && $version =~ ^[0-9][0-9a-z.]*$ ]] || usage
[[ $port =~ ^[0-9]+$ && $upstream_port =~ ^[0-9]+$ ]] || usage

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
venv=$("$here/install.sh" pypi "litellm-$version" "litellm[proxy]==$version")
if $install_only; then exit 0; fi

# By default LiteLLM downloads these lists at start-up; the bundled copies keep it offline and
# make its behaviour depend on the version alone.
export LITELLM_LOCAL_MODEL_COST_MAP=True
export LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS=True
export LITELLM_LOCAL_AUTOROUTER_PRESETS=True
export LITELLM_LOCAL_BLOG_POSTS=True
export LITELLM_LOCAL_POLICY_TEMPLATES=True
export HF_HUB_OFFLINE=1
export AWS_EC2_METADATA_DISABLED=true
# In any other mode it loads a .env file, which may hold real keys.
export LITELLM_MODE=PRODUCTION
# Settings meant for another deployment must not change the key or attach its database.
unset LITELLM_MASTER_KEY DATABASE_URL AWS_BEARER_TOKEN_BEDROCK AWS_SESSION_TOKEN

export UPSTREAM_ANTHROPIC_BASE=http://127.0.0.1:$upstream_port
export UPSTREAM_OPENAI_BASE=http://127.0.0.1:$upstream_port/v1
export UPSTREAM_GEMINI_BASE=http://127.0.0.1:$upstream_port/v1beta

# exec, so that killing this script's pid stops the server.
exec "$venv/bin/litellm" --config "$here/litellm.yaml" \
    --host 127.0.0.1 --port "$port" --telemetry False
