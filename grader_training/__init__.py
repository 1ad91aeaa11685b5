"""Train the grader's weights. See docs/grading.md."""
