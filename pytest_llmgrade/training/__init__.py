"""For the training loop: scores of a model in memory, and leaks into the training data."""
