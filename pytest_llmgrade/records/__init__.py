"""The run record: one JSON object a line, appended as each trial ends. See docs/records.md."""
