dataset: messages.jsonl
labels: [balance, transfer, fees, closing, login, fraud]
system: Name the intent.
generate: {max_tokens: 4}
gate:
  max_drop: {correct: 10%, recall/*: 25%}   # the first alone would let a rare class slip
