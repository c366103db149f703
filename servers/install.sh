#!/usr/bin/env bash
# Install a real system into a cache that all clones share, unless it is there, and print its folder.
# The folder is named after what was asked for, so a new version never meets an old install.
set -euo pipefail

if [[ $# -lt 3 || ! $1 =~ ^(pypi|pypi-target|npm|conda)$ || ! $2 =~ ^[a-z][a-z0-9.-]*$ ]]; then
    echo "usage: $0 pypi|pypi-target|npm|conda NAME PINNED_PACKAGE..." >&2
    exit 2
fi
registry=$1 name=$2
shift 2

python=$("${PYTHON:-python3}" -c 'import os, sys; print(os.path.realpath(sys.executable))')
key="$registry $*"
if [[ $registry == pypi* ]]; then key+=" $python $("$python" --version)"; fi
store=${XDG_CACHE_HOME:-$HOME/.cache}/route-conformance
folder=$store/$name-$(cksum <<<"$key" | cut -d ' ' -f 1)

install() {
    if [[ $name == uv ]]; then # it cannot install itself
        "$python" -m pip install --quiet --disable-pip-version-check --target "$folder" "$@"
        return
    fi
    if [[ $registry == pypi* ]]; then
        uv=$(command -v uv) || uv=$("$0" pypi-target uv uv)/bin/uv
    fi
    case $registry in
    pypi) # a virtual environment, for a program
        "$uv" venv --quiet --python "$python" "$folder"
        "$uv" pip install --quiet --python "$folder" "$@"
        ;;
    pypi-target) "$uv" pip install --quiet --python "$python" --target "$folder" "$@" ;;
    npm) npm install --prefix "$folder" --silent --no-audit --no-fund --no-package-lock "$@" ;;
    conda)
        if ! command -v micromamba >/dev/null; then
            echo "$0: micromamba is not on PATH. Install it: $name comes from conda-forge." >&2
            exit 1
        fi
        micromamba create --yes --quiet --prefix "$folder" \
            --override-channels --channel conda-forge "$@"
        ;;
    esac
}

# The lock lasts until this script ends. Python takes it, because macOS has no `flock`.
mkdir -p "$store"
exec 9>"$folder.lock"
"$python" -c 'import fcntl; fcntl.flock(9, fcntl.LOCK_EX)'

# The marker is written last, so an interrupted install starts again from nothing.
if [[ ! -e $folder/.installed ]]; then
    echo "Installing $* into $folder" >&2
    rm -rf "$folder"
    install "$@" >&2 9>&-
    touch "$folder/.installed"
fi
echo "$folder"
