"""One file per kind of answer: how to recognise a value, and when two are the same."""
