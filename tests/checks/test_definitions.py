"""A check's definition changes with all that decides its result, and with nothing else."""

import os
import subprocess
import sys
from itertools import count

import pytest

from pytest_llmgrade import (
    Reply,
    assert_follows,
    assert_holds,
    assert_json,
    assert_same_answer,
    assert_within_budget,
)
from pytest_llmgrade._util.fingerprint import fingerprint
from pytest_llmgrade._util.user_code import load_named
from pytest_llmgrade.checks.written import parse_checks

FILES = {
    "own.py": '''
import functools, os, re
from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, Field, field_validator
from pytest_llmgrade import CheckType

import house_rules
from house_rules import is_calm

HERE = str(Path(__file__).parent)
KEY = os.environ.get("HOUSE_KEY", "")
LIMIT = 80
BANNED = set(Path(HERE, "banned.txt").read_text().split())
PATTERN = re.compile("|".join(BANNED))
SEEN = {}
UNUSED = 1

@functools.cache
def length(text):
    return len(text.strip())

def at_least(words):
    return lambda text: len(text.split()) >= words

is_full = at_least(3)
one = lambda text: "!" not in text

@dataclass
class Tone:
    marks: int = 2

    def fits(self, text):
        return text.count("?") <= self.marks

TONE = Tone(marks=4)

def polite(reply, greeting="Dear"):
    """It is polite."""
    from late import signed
    text = SEEN[KEY] = reply.text  # a comment
    assert text.startswith(greeting) and one(text) and TONE.fits(text) and signed(text)
    assert length(text) < LIMIT and is_full(text) and is_calm(text)
    return not PATTERN.search(text) and len(text) > house_rules.SHORTEST

class Team(Enum):
    A = "billing"

class Line(BaseModel):
    price: Annotated[float, AfterValidator(lambda price: round(price, 2))] = Field(gt=0)

class Ticket(BaseModel):
    team: Team
    state: Literal["open"]
    code: str = Field(pattern="^T", description="Its code.")
    lines: list["Line"]

    @field_validator("code")
    @classmethod
    def is_short(cls, code):
        assert len(code) < LIMIT
        return code

class Brief(CheckType):
    slack: int = 7

    def run(self, reply):
        return self.size(reply) < LIMIT + self.slack

    def size(self, reply):
        return len(reply.text.rstrip())
''',
    "house_rules.py": "SHORTEST = 5\nOTHER = 1\ndef is_calm(text): return not text.isupper()",
    "late.py": "def signed(text): return 'Ann' in text",
    "banned.txt": "darn heck drat bother blast",
}
NAMES = ("polite", "Ticket", "Brief")


@pytest.fixture
def written(tmp_path, monkeypatch):
    """Writes the files to a new folder, with one text replaced."""
    numbers = count()

    def write(old="", new=""):
        assert not old or sum(text.count(old) for text in FILES.values()) == 1
        folder = tmp_path / str(next(numbers))
        folder.mkdir()
        for name, text in FILES.items():
            (folder / name).write_text(text.replace(old, new))
        monkeypatch.syspath_prepend(folder)
        forget()
        return folder

    def forget():
        for name in ("house_rules", "late"):
            sys.modules.pop(name, None)

    yield write
    forget()


def fingerprints(folder):
    return {name: fingerprint(load_named(f"own.py:{name}", folder, "check")) for name in NAMES}


@pytest.mark.parametrize(
    ("old", "new", "changed"),
    [
        ("not PATTERN.search(text) and", "", "polite"),
        ("LIMIT = 80", "LIMIT = 800", "polite Ticket Brief"),
        ("text.strip()", "text[:9]", "polite"),
        ("at_least(3)", "at_least(1)", "polite"),
        ('"!" not', '"!!" not', "polite"),
        ("marks=4", "marks=40", "polite"),
        ("<= self.marks", "<= 2 * self.marks", "polite"),
        ('"Dear"', '""', "polite"),
        ("SHORTEST = 5", "SHORTEST = 0", "polite"),
        ("not text.isupper()", "True", "polite"),
        ("'Ann'", "''", "polite"),
        ("darn ", "", "polite"),
        ('"billing"', '"sales"', "Ticket"),
        ('"open"', '"open", "shut"', "Ticket"),
        ("gt=0", "ge=0", "Ticket"),
        ("price, 2", "price, 1", "Ticket"),
        ('"^T"', '"T"', "Ticket"),
        ("team: Team", "team: Team | None = None", "Ticket"),
        ('validator("code")', 'validator("state")', "Ticket"),
        ("slack: int = 7", "slack: int = 70", "Brief"),
        ("text.rstrip()", "text[:9]", "Brief"),
        ("# a comment", "\n\n    # another", ""),
        ("It is polite.", "It is civil.", ""),
        ("Its code.", "The code.", ""),
        ("length(text) < LIMIT and", "(\n        length(text)<LIMIT\n    ) and", ""),
        ("UNUSED = 1", "UNUSED = 2\n\n\ndef more(): ...", ""),
        ("OTHER = 1", "OTHER = 2", ""),
    ],
)
def test_what_changes_a_fingerprint(written, old, new, changed):
    before, after = fingerprints(written()), fingerprints(written(old, new))
    assert [name for name in NAMES if before[name] != after[name]] == changed.split()


def test_it_is_the_same_in_another_process_and_after_the_check_has_run(written):
    folder = written()
    before = fingerprints(folder)
    assert load_named("own.py:polite", folder, "check")(Reply("Dear Ann, it has come."))
    assert fingerprints(folder) == before
    script = "import own; from pytest_llmgrade._util.fingerprint import fingerprint\n"
    script += f"print(*(fingerprint(getattr(own, name)) for name in {NAMES}))"
    environment = os.environ | {"HOUSE_KEY": "other", "PYTHONHASHSEED": "1"}
    printed = subprocess.check_output(
        [sys.executable, "-c", script], cwd=written(), env=environment, text=True
    )
    assert printed.split() == list(before.values())


def test_lambdas_on_one_line_are_told_apart():
    short, long = (lambda text: len(text) < 3), (lambda text: len(text) < 30)
    assert fingerprint(long) == fingerprint(lambda text: len(text) < 30) != fingerprint(short)


def test_a_function_with_no_source():
    def made(limit):
        return eval(f"lambda reply: len(reply.text) < {limit}")

    assert fingerprint(made(1)) == fingerprint(made(1)) != fingerprint(made(2))


def test_a_suites_definitions_follow_its_code(written):
    def definitions(folder):
        checks = {
            "own": f"{folder}/own.py:polite",
            "json": "own.py:Ticket",
            "holds_in": {"at_least": 1, "of": 2},
            "contains": "a",
        }
        specs = list(parse_checks(checks, folder, str).values())
        return {spec.definition(others=specs) for spec in specs}

    before = definitions(written())
    assert definitions(written()) == before
    assert len(definitions(written("LIMIT = 80", "LIMIT = 800")) - before) == 3


def test_built_in_checks_keep_the_definitions_that_baselines_hold(project):
    project.write(
        "s.llm.yaml",
        """
        checks:
          contains: 1.10
          short: {words: {at_most: 9}, not_contains: [a, b], instruction: length}
          json: {type: object}
          refuses: false
          max_seconds: 600
          holds_over_turns: [Sure?]
        items: [{id: a, input: Hi}]
        """,
    )
    project.run()
    assert [check["definition"] for check in project.trials()["a"]["checks"]] == [
        "23449401f9",
        "54c86535fa",
        "5853637e8a",
        "1e44d4961f",
        "1bde1e9c05",
        "0f8368c473",
    ]


def test_each_argument_of_an_assertion_is_in_its_definition():
    reply = Reply("4", completion_tokens=1)

    def made():
        checks = [assert_holds(reply, target=4), assert_holds(reply, target="4.0")]
        for number in (1, 2):
            checks += [
                assert_holds(reply, lambda it: len(it.text) <= number),  # noqa: B023
                assert_holds([reply] * 2, target=4, at_least=number),
                assert_follows(reply, words={"at_most": number}),
                assert_json(reply, {"minimum": number}),
                assert_within_budget(reply, tokens=number),
                assert_same_answer([reply] * (number + 1)),
            ]
        return [check.definition for check in checks]

    assert made() == made()
    assert len(set(made())) == len(made())


def test_a_looser_function_passes_no_worse_model(project):
    def run(check, replies, *options):
        project.write("own.py", f"WORDS = {check}\ndef ok(reply): return reply.text in WORDS")
        project.server.script = lambda call: replies[int(call.prompt) % 2]
        project.run("--llm-baseline=base.jsonl", "-q", "--tb=no", *options)

    project.write_rows("items.jsonl", [{"id": f"q{n}", "input": str(n)} for n in range(60)])
    project.write("s.llm.yaml", "dataset: items.jsonl\nchecks: {ok: own.py:ok}")
    run(["good"], ["good", "fair"], "--llm-update-baseline")
    run(["good", "fair"], ["good", "bad"], "--llm-max-drop=behaviour=20%")
    assert project.summary["gate"] in ("inconclusive", "fail")
    run(["good"], ["good", "bad"], "--llm-max-drop=behaviour=20%")
    assert project.summary["gate"] == "pass"
