# The paper's prompts, beside lm-evaluation-harness's, whose stop strings fire inside the thinking.
benchmark: bbh
tasks: [boolean_expressions, navigate, date_understanding]
variants: [cot, zero_shot, lm-eval]
