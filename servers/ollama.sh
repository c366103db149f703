#!/usr/bin/env bash
# Install Ollama and run it on loopback, with llama.sh's model as `smollm2`.
# Ready when GET /api/version answers 200. It checks no key.
# Its log shows each rendered prompt if OLLAMA_DEBUG=2, which is the ground truth for a probe.
set -euo pipefail

version=0.24.0

port=${1:-18706}
if [[ $# -gt 1 || ! $port =~ ^([0-9]+|--install)$ ]]; then
    echo "usage: $0 [PORT | --install]" >&2
    exit 2
fi

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
"$here/llama.sh" --install # makes the model

# The CPU build, so that a machine with a GPU runs the same program.
prefix=$("$here/install.sh" conda "ollama-$version" "ollama=$version=cpu*")
home=$(dirname "$prefix")/ollama-home

# Its key pair and models stay out of the user's own ~/.ollama, and it calls no other host.
ollama=(env "HOME=$home" "OLLAMA_MODELS=$home/models" "$prefix/bin/ollama")
export OLLAMA_NO_CLOUD=1 OLLAMA_KEEP_ALIVE=-1 OLLAMA_NUM_PARALLEL=1

# Only a running server can import a model. The copy of the Modelfile marks a finished import.
if ! cmp --silent "$here/ollama.Modelfile" "$home/imported"; then
    echo "Importing the model into $home" >&2
    mkdir -p "$home"
    printf 'FROM ../smollm2-135m-instruct-q8_0.gguf\n' |
        cat - "$here/ollama.Modelfile" >"$home/Modelfile"
    (
        free_port='import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])'
        OLLAMA_HOST=127.0.0.1:$("${PYTHON:-python3}" -c "$free_port")
        export OLLAMA_HOST
        "${ollama[@]}" serve >"$home/import.log" 2>&1 &
        trap 'kill $!; wait' EXIT
        curl --silent --fail --output /dev/null --noproxy '*' \
            --retry 60 --retry-delay 1 --retry-all-errors "http://$OLLAMA_HOST/api/version"
        "${ollama[@]}" create smollm2 --file "$home/Modelfile" >&2
    )
    cp "$here/ollama.Modelfile" "$home/imported"
fi
if [[ $port == --install ]]; then exit 0; fi

# exec, so that killing this script's pid stops the server.
OLLAMA_HOST=127.0.0.1:$port exec "${ollama[@]}" serve
