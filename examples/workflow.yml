# Copy to .github/workflows/. It gates the model that evals/model.txt names, as in
#   openai:ft:gpt-4.1-mini:acme::A1b2,revision=A1b2,price_in=0.8,price_out=3.2
# Pull requests reuse the replies that main has cached, and get a comment. The nightly run asks afresh.
name: model gate
on:
  pull_request:
  # A pull request can restore main's cache, but never another pull request's.
  push:
    branches: [main]
  schedule:
    - cron: "17 3 * * *"
permissions:
  contents: read
  pull-requests: write
concurrency:
  group: model-gate-${{ github.event_name }}-${{ github.ref }}
  cancel-in-progress: true
jobs:
  gate:
    runs-on: ubuntu-latest
    env:
      FROM_A_FORK: ${{ github.event_name == 'pull_request' && github.event.pull_request.head.repo.full_name != github.repository }}
    steps:
      # It fails, since a skipped job would count as a success.
      - name: Refuse a fork
        if: ${{ env.FROM_A_FORK == 'true' }}
        run: |
          echo "::error::A fork has no key. To run the gate, push these commits to a branch of this repository."
          exit 1
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Install
        env:
          LLMGRADE_GIT_URL: ${{ vars.LLMGRADE_GIT_URL }}
        run: pip install "git+$LLMGRADE_GIT_URL"
      - name: Restore the replies
        if: ${{ github.event_name != 'schedule' }}
        uses: actions/cache/restore@v4
        with:
          path: .llmgrade/cache
          key: llmgrade-replies-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: llmgrade-replies-
      - name: Restore the earlier nights
        if: ${{ github.event_name == 'schedule' }}
        uses: actions/cache/restore@v4
        with:
          path: .llmgrade/nights
          key: llmgrade-nights-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: llmgrade-nights-
      - name: Gate
        env:
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
        run: >
          pytest evals --llm-model="$(cat evals/model.txt)" --llm-baseline=evals/baseline.jsonl
          --llm-cache --llm-save=report/run.jsonl --llm-html=report/index.html
          --llm-markdown=report/comment.md --junitxml=report/junit.xml
      - name: History
        if: ${{ !cancelled() && github.event_name == 'schedule' }}
        run: |
          mkdir -p .llmgrade/nights
          cp report/run.jsonl ".llmgrade/nights/$(date +%F).jsonl"
          mapfile -t runs < <(printf '%s\n' .llmgrade/nights/*.jsonl | tail -n 30)
          if [ "${#runs[@]}" -gt 1 ]; then
            llmgrade history "${runs[@]}" --html=report/history.html --fail-on-slide
          fi
      - name: Comment
        if: ${{ !cancelled() && github.event_name == 'pull_request' && env.FROM_A_FORK != 'true' }}
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.number }}
        run: |
          (cat report/comment.md || echo "The model gate did not run.") |
            gh pr comment "$NUMBER" --edit-last --create-if-none --body-file -
      # Also after a failed gate, since those replies are paid for.
      - name: Save the replies
        if: ${{ !cancelled() }}
        uses: actions/cache/save@v4
        with:
          path: .llmgrade/cache
          key: llmgrade-replies-${{ github.run_id }}-${{ github.run_attempt }}
      - name: Save the nights
        if: ${{ !cancelled() && github.event_name == 'schedule' }}
        uses: actions/cache/save@v4
        with:
          path: .llmgrade/nights
          key: llmgrade-nights-${{ github.run_id }}-${{ github.run_attempt }}
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: report
          path: report/
