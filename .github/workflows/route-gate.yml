# Replays the recorded evidence on every pull request. It needs no secrets and calls no provider.
name: Route gate

on:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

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
        env:
          REQUIREMENT: ".[deepseek-recipe]"
      - run: pytest --route all --route-report route-report.html
      - run: pytest --route deepseek-flash --route-adapter example --route-adapter example-node
      - if: always()
        uses: actions/upload-artifact@v6
        with:
          name: route-report
          path: route-report.html
