# Replays the recorded evidence and gates the adapters on every pull request. It needs no secrets
# and calls no provider. pytest is told to ignore this project's settings and conftest.py, which
# may need packages that are not installed here.
name: Route gate

on:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  REQUIREMENT: @REQUIREMENT@

jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install "$REQUIREMENT"
      - name: Replay the routes
        run: >-
          pytest --config-file=/dev/null --rootdir=. --noconftest
          --route all --route-report route-report.html
      - if: always()
        uses: actions/upload-artifact@v6
        with:
          name: route-report
          path: route-report.html

  adapters:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v6
        with:
          node-version: "22"
          package-manager-cache: false
      - run: pip install "$REQUIREMENT"
      # Add a step here for anything else that an adapter needs, such as your own agent's program.
      - name: Gate the adapters, if routes.yaml has any
        run: |
          drivers=$(python -I -c '
          import yaml
          adapters = yaml.safe_load(open("routes.yaml", "rb")).get("adapters") or {}
          print(*{a.get("driver", "agent" if "agent" in a else "own:") for a in adapters.values()})')
          [ -n "$drivers" ] || exit 0

          # If an adapter needs what could not be installed, its gate fails and says so.
          try() { "$@" || echo "::warning::$* failed"; }
          if [ -f requirements.txt ]; then try pip install -r requirements.txt; fi
          if [ -f setup.py ] || grep -qsE '^\[(project|build-system)\]' pyproject.toml; then
            try pip install -e .
          fi
          if [ -f package.json ]; then try npm install; fi
          for driver in $drivers; do
            extra=mcp
            case $driver in
              *:*) continue ;; # your own
              agent) ;;
@AGENTS@
              *) extra=$driver ;;
            esac
            try pip install "route-conformance[$extra]"
          done

          pytest --config-file=/dev/null --rootdir=. --noconftest \
            --route all --route-adapter all --route-report adapter-report.html
      - if: always()
        uses: actions/upload-artifact@v6
        with:
          name: adapter-report
          path: adapter-report.html
          if-no-files-found: ignore
