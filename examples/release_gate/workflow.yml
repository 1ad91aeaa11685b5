# Copy to .github/workflows/. It gates a checkpoint against the baseline in the repository.
name: release gate
on:
  workflow_dispatch:
    inputs:
      checkpoint:
        description: The checkpoint's name on the Hugging Face hub
        required: true
permissions:
  contents: read
jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Install
        env:
          LLMGRADE_GIT_URL: ${{ vars.LLMGRADE_GIT_URL }}
        run: pip install "pytest-llmgrade[local] @ git+$LLMGRADE_GIT_URL"
      - name: Gate
        env:
          CHECKPOINT: ${{ inputs.checkpoint }}
          HF_TOKEN: ${{ secrets.HF_TOKEN }}
        run: >
          pytest evals --llm-model="hf:$CHECKPOINT" --llm-baseline=evals/baseline.jsonl
          --llm-save=report/run.jsonl --llm-html=report/index.html
          --llm-markdown="$GITHUB_STEP_SUMMARY" --junitxml=report/junit.xml
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: report
          path: report/
