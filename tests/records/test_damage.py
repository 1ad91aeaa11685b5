"""A stored file that was edited, or is past a limit, is refused with its line."""

import gzip
import json
from pathlib import Path

import pytest

from pytest_llmgrade.errors import InputError
from pytest_llmgrade.records.format import trial_line
from pytest_llmgrade.records.reader import Record
from pytest_llmgrade.suites.rows import read_rows

from ..support.project import json_lines

STORED = Path(__file__).with_name("d623692")
TYPES = ("run", "trial", "reply", "second_try", "batch", "end", "preference", "trail", None)


def edits(lines):
    """Each line with each other type."""
    for at, line in enumerate(lines):
        for other in TYPES:
            if other != line["type"]:
                yield at + 1, [*lines[:at], line | {"type": other}, *lines[at + 1 :]]


def save(path, lines):
    path.write_text("\n".join(map(json.dumps, lines)))
    return path


def test_any_edit_of_a_type_is_refused(tmp_path):
    header, reply, *_, end, preference, _ = json_lines(STORED / "pairwise.jsonl")
    graded = next(iter(Record(STORED / "pairwise.jsonl")))
    batch = {"type": "batch", "model": "openai:m2", "file": "f", "requests": []}
    lines = [header, batch, reply, trial_line(graded), trial_line(graded, attempt=2)]
    lines += [header, trial_line(graded), end, preference]
    assert list(Record(save(tmp_path / "run.jsonl", lines))) == [graded]
    for number, edited in edits(lines):
        with pytest.raises(InputError, match=f"run.jsonl:{number}: this line"):
            Record(save(tmp_path / "run.jsonl", edited))


def test_a_trial_of_an_earlier_release_cannot_be_hidden_by_its_type(project, llmgrade):
    lines = json_lines(STORED / "gated.jsonl")
    lines[3]["type"] = "second_try"
    result = llmgrade("compare", STORED / "gated.jsonl", save(project.path / "run.jsonl", lines))
    assert (result.status, "run.jsonl:4: this line" in result.text) == (4, True)


@pytest.fixture
def with_a_long_line(project, monkeypatch):
    """It is cut off further on, so that to read the whole line gives another message."""
    monkeypatch.setattr("pytest_llmgrade.records.reader.MOST_LINE_BYTES", 10_000)
    monkeypatch.setattr("pytest_llmgrade._util.files.MOST_LINE_CHARACTERS", 10_000)

    def write(name):
        first = (STORED / name).read_bytes().splitlines(keepends=True)[0]
        return project.write(f"{name}.gz", gzip.compress(first + b"x" * 5_000_000)[:-100])

    return write


@pytest.mark.parametrize("name", ["gated.jsonl", "gated-baseline.jsonl"])
def test_a_line_past_the_limit_is_not_unpacked(with_a_long_line, llmgrade, name):
    path = with_a_long_line(name)
    result = llmgrade("compare", path, STORED / "gated.jsonl")
    assert (result.status, f"{name}.gz:2: a line" in result.text) == (4, True), result.text
    with pytest.raises(InputError, match=r"gz:2: a line may hold at most 10,000"):
        list(read_rows(path))
