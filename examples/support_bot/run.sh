#!/usr/bin/env bash
# Make the bot the baseline, and gate a second version that keeps only one earlier message.
#   run.sh FOLDER
set -euo pipefail
here="$(dirname "$0")"
out="${1:?give a folder for the reports}"

gate() {
    local name="$1" memory="$2"
    shift 2
    pytest "$here/bot.llm.yaml" --quiet --tb=no -rN \
        --llm-model="py:$here/bot.py:answer,memory=$memory,label=$name" \
        --llm-baseline="$out/baseline.jsonl" --llm-summary="$out/$name.json" \
        --llm-html="$out/$name.html" "$@" || echo "exit status $?"
}

gate release 10 --llm-update-baseline
gate forgetful 1
