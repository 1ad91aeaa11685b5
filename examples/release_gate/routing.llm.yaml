dataset: tickets.jsonl
system: Route tickets.
prompt: "{{ input }} Which team?"
submit: answer_is
instruction: false     # the format is what the fine-tune is meant to have learnt
generate: {max_tokens: 16}
gate:
  max_drop: {submitted: 5%, correct: 5%}
