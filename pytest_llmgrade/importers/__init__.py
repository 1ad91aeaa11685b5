"""Replies that other harnesses logged, as trials that can be graded again."""
