#!/usr/bin/env bash
# Train two classifiers, make the first the baseline, and gate the second against it.
#   run.sh FOLDER
set -euo pipefail
here="$(dirname "$0")"
out="${1:?give a folder for the checkpoints and the reports}"

gate() {
    local name="$1"
    shift
    pytest "$here/intents.llm.yaml" --quiet --tb=no -rN --llm-model="hf:$out/$name,label=$name" \
        --llm-baseline="$out/baseline.jsonl" --llm-save="$out/$name.jsonl" \
        --llm-summary="$out/$name.json" --llm-html="$out/$name.html" "$@" \
        || echo "exit status $?"
}

python "$here/messages.py" "$out"
python "$here/train.py" "$out/release" "$out/common.jsonl" "$out/fraud.jsonl"
python "$here/train.py" "$out/starved" "$out/common.jsonl"
gate release --llm-update-baseline
gate starved
