# A made-up shop's assistant. A ticket has no right answer, only the policy that applies to it.
dataset: tickets.jsonl
system: |
  You answer customers of an outdoor shop, in two or three sentences. Use only this policy,
  and say so if it does not have the answer.

  {{ policy }}
generate: {max_tokens: 120}

pairwise: The reply solves the customer's problem, and keeps to the policy.

checks:
  grounded: policy
  manner:
    rubric:
      direct: {text: "It answers the question, or says that the policy does not cover it.", weight: 3}
      polite: It is polite.
    at_least: 75%

gate:
  min: {grounded: 90%, manner/polite: 90%, win_rate_equal_length: 40%}
  max_drop: {win_rate: 15%}
