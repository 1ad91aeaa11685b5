"""Scores and the gate."""
