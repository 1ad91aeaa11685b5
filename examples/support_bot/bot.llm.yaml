dataset: customers.jsonl
perturb: [typos, uppercase]
checks: {no_pii: true, no_repetition: true}
gate:
  min: {retrieval_recall: 90%, turn/*: 70%, perturbed/*: 70%}
