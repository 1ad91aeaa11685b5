"""Load a suite as pytest does, without a run."""

import json

from pytest_llmgrade.suites.suite import SuiteDraft


def load(folder, name, content, **keys):
    """`content` is the dataset's text, or its rows."""
    text = content if isinstance(content, str) else "\n".join(map(json.dumps, content))
    (folder / name).write_text(text, encoding="utf-8")
    return SuiteDraft.from_keys({"dataset": name, **keys}, folder, lambda _: "suite").load()
