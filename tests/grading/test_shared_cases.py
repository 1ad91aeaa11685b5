"""The small labelled cases that are kept outside the project, where they are at hand."""

import json
from pathlib import Path

import pytest

from pytest_llmgrade import grade

FOLDER = Path(__file__).parents[3] / "shared/data/replies"


@pytest.mark.parametrize("name", ["hard_cases", "traps"])
def test_each_case_gets_its_label(name):
    path = FOLDER / f"{name}.jsonl"
    if not path.exists():
        pytest.skip(f"{path} is not part of the project")
    keys = ("response", "target", "question", "choices", "kind", "submit", "targets")
    rows = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    missed = [r["id"] for r in rows if (grade(*map(r.get, keys)).correct is True) != r["label"]]
    assert missed == []
