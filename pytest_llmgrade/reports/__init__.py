"""Scores and trials, for people and for programs."""
