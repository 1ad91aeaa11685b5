# Each item is two tests that share one reply: was it in the format, and was it right?
dataset: everyday.jsonl
submit: answer_is
fewshot:
  - input: Is snow cold?
    target: yes
    reply: Snow is frozen water. So the answer is yes.
  - input: What is 2 plus 7?
    target: 9
    reply: 2 + 7 = 9. So the answer is 9.
generate: {max_tokens: 64}

# With a gate, a miss does not fail its test: the run fails if a rate is below its floor.
gate:
  min: {correct: 0.3}
