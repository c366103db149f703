#!/usr/bin/env bash
# Install llama.cpp and SmolLM2-135M-Instruct and run llama-server on loopback.
# Ready when GET /health answers 200 (it answers 503 while the model loads).
set -euo pipefail

build=9222
model=HuggingFaceTB/SmolLM2-135M-Instruct

port=${1:-18702}
if [[ $# -gt 1 || ! $port =~ ^([0-9]+|--install)$ ]]; then
    echo "usage: $0 [PORT | --install]" >&2
    exit 2
fi

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
# The CPU build, so that a machine with a GPU runs the same program.
prefix=$("$here/install.sh" conda "llama.cpp-$build" "llama.cpp=$build=cpu*")
store=$(dirname "$prefix")
gguf=$store/smollm2-135m-instruct-q8_0.gguf

# The model is converted in a scratch folder and moved into place only when complete.
if [[ ! -e $gguf ]]; then
    echo "Downloading $model and converting it to $gguf" >&2
    converter=$("$here/install.sh" pypi gguf \
        gguf==0.19.0 huggingface_hub==2.8.0 ml_dtypes==0.7.0 safetensors==0.8.0)
    scratch=$(mktemp -d "$store/smollm2.XXXXXX")
    "$converter/bin/hf" download --quiet --local-dir "$scratch/model" \
        "$model" config.json tokenizer.json model.safetensors >/dev/null
    "$converter/bin/python" "$here/to_gguf.py" "$scratch/model" "$scratch/model.gguf"
    mv "$scratch/model.gguf" "$gguf"
    rm -rf "$scratch"
fi
if [[ $port == --install ]]; then exit 0; fi

# Makes GET /slots show the last rendered prompt, which is the ground truth for a probe.
export LLAMA_SERVER_SLOTS_DEBUG=1

# On two cores, two threads are about 1.8 times as fast as one, and little slower if a core is busy.
threads=${LLAMA_THREADS:-2}

# At temperature 0 the model makes the same calls each time, so that a test of them is steady.
# exec, so that killing this script's pid stops the server.
exec "$prefix/bin/llama-server" --model "$gguf" --alias smollm2 \
    --host 127.0.0.1 --port "$port" --offline --no-ui \
    --parallel 1 --ctx-size 8192 --cache-ram 0 --threads "$threads" --temp 0 \
    --jinja --chat-template-file "$here/chatml-tools.jinja"
