"""`lm_eval: TASK` makes a suite of a task of lm-evaluation-harness, by calling that package."""
