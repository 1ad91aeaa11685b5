"""Scores, comparisons and the gate. See docs/statistics.md for the methods."""
