# The workflow that `conformance init` writes, with the servers that our routes need started first.
# The repository's settings must allow Actions to create pull requests.
name: Route re-record

on:
  schedule:
    - cron: "17 4 * * 1"
  workflow_dispatch:

permissions:
  actions: write
  contents: write
  pull-requests: write

concurrency: route-record

jobs:
  record:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: mamba-org/setup-micromamba@v2
      - run: make .venv/.dev
      - name: Record
        run: servers/record.sh > "$RUNNER_TEMP/drift.md"
      # A regression fails the step above, and is what most needs a pull request.
      - name: Open a pull request
        if: ${{ !cancelled() }}
        env:
          GH_TOKEN: ${{ github.token }}
          BRANCH: route-recordings
        run: |
          [ -n "$(git status --porcelain cassettes)" ] || exit 0
          git switch -C "$BRANCH"
          git add --all cassettes
          git -c user.name='github-actions[bot]' \
            -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
            commit -m 'Re-record routes'
          git push --force origin "$BRANCH"
          head -c 60000 "$RUNNER_TEMP/drift.md" > "$RUNNER_TEMP/body.md"
          if [ -n "$(gh pr list --head "$BRANCH" --json number --jq '.[].number')" ]; then
            gh pr edit "$BRANCH" --body-file "$RUNNER_TEMP/body.md"
          else
            gh pr create --head "$BRANCH" --title 'Re-record routes' --body-file "$RUNNER_TEMP/body.md"
          fi
          # A push made with this token starts no workflow by itself.
          gh workflow run route-gate.yml --ref "$BRANCH"
