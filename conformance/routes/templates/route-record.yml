# Each night, records the routes that are near their max_age_days, and sends the others a few
# requests to see whether an answer has changed. Any new evidence comes as a pull request.
#
# The repository's settings must allow Actions to create pull requests. The checks on such a pull
# request wait until someone approves them. To have them start at once, store a personal access
# token that may write contents and pull requests as the secret ROUTE_RECORD_TOKEN.
name: Route re-record

on:
  schedule:
    - cron: "17 4 * * *"
  workflow_dispatch:

permissions:
  contents: write
  pull-requests: write

concurrency: route-record

jobs:
  record:
    runs-on: ubuntu-latest
    timeout-minutes: 330
    steps:
      - uses: actions/checkout@v5
        with:
          token: ${{ secrets.ROUTE_RECORD_TOKEN || github.token }}
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install "$REQUIREMENT"
        env:
          REQUIREMENT: @REQUIREMENT@
@EXTRAS@
      - name: Record
        timeout-minutes: 300 # less than the job's, so that the steps below still run
        run: conformance record --due --canary --summary "$RUNNER_TEMP/drift.md"
@SECRETS@
      # A regression fails the Record step, and is what most needs a pull request.
      - name: Open a pull request
        if: ${{ !cancelled() }}
        env:
          GH_TOKEN: ${{ secrets.ROUTE_RECORD_TOKEN || github.token }}
          BRANCH: route-recordings
        run: |
          [ -n "$(git status --porcelain cassettes)" ] || exit 0
          git switch -C "$BRANCH"
          git add --all cassettes
          git -c user.name='github-actions[bot]' \
            -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
            commit -m 'Re-record routes'
          git push --force origin "$BRANCH"
          body="$RUNNER_TEMP/body.md"
          head -c 60000 "$RUNNER_TEMP/drift.md" > "$body" || echo 'The run was cut short.' > "$body"
          if [ -n "$(gh pr list --head "$BRANCH" --json number --jq '.[].number')" ]; then
            gh pr edit "$BRANCH" --body-file "$body"
          else
            gh pr create --head "$BRANCH" --title 'Re-record routes' --body-file "$body"
          fi
