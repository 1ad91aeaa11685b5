"""A model that settles what the rules could not. See docs/judge.md."""
