"""Checks on a reply beyond its answer and its contract. See docs/checks.md."""
