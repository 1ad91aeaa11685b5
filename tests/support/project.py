"""A user's project, driven as a user would drive it."""

import json
import signal
import subprocess
import sys
import textwrap
import xml.etree.ElementTree as ElementTree
from pathlib import Path

import pytest

SHARED_DATA = Path(__file__).resolve().parents[3] / "shared" / "data"


def shared(name):
    path = SHARED_DATA / name
    if not path.exists():
        pytest.skip(f"the outside data set {name} is not in ../shared/data")
    return path


def json_lines(path):
    with Path(path).open(encoding="utf-8") as file:
        return [json.loads(line) for line in file]


def _allow_interrupt():
    """Tests that run as a background job inherit a Ctrl-C that is ignored."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


class Project:
    def __init__(self, pytester, server):
        self.pytester, self.server, self.path = pytester, server, pytester.path

    def write(self, name, text):
        path = self.path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(
            text if isinstance(text, bytes) else textwrap.dedent(text).lstrip("\n").encode()
        )
        return path

    def write_rows(self, name, rows):
        return self.write(name, "".join(json.dumps(row) + "\n" for row in rows))

    def numbered_suite(self, count, extra=""):
        """Items q0, q1, ... whose target is True."""
        rows = [{"id": f"q{n}", "input": f"<{n}>", "target": "True"} for n in range(count)]
        self.write_rows("items.jsonl", rows)
        self.write("suite.llm.yaml", f"dataset: items.jsonl\nsubmit: answer_is\n{extra}\n")

    def arguments(self, *arguments, model="openai:m"):
        models = [f"--llm-model={model}", f"--llm-base-url={self.server.url}"] if model else []
        return [*models, "--llm-summary=summary.json", "--junitxml=junit.xml", *arguments]

    def run(self, *arguments, model="openai:m"):
        # Swapping file descriptors around each of a suite's tests takes a tenth of the time.
        result = self.pytester.runpytest("--capture=sys", *self.arguments(*arguments, model=model))
        result.text = result.stdout.str() + result.stderr.str()
        return result

    def start(self, *arguments, model="openai:m", preexec_fn=_allow_interrupt, **options):
        """A run in a process of its own."""
        return subprocess.Popen(
            [sys.executable, "-m", "pytest", *self.arguments(*arguments, model=model)],
            cwd=self.path,
            preexec_fn=preexec_fn,
            **{"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True} | options,
        )

    def collect(self, *arguments, model=None):
        result = self.run("--collect-only", "-q", *arguments, model=model)
        assert result.ret == 0, result.text
        return [line for line in result.outlines if "::" in line]

    @property
    def summary(self):
        return json.loads((self.path / "summary.json").read_text())

    def totals(self, *names):
        return tuple(self.summary["totals"][name] for name in names)

    def trials(self, record=None):
        """The last line of each trial in the record, by item id."""
        lines = json_lines(self.path / (record or self.summary["record"]))
        return {line["item"]: line for line in lines if line["type"] == "trial"}

    def junit(self):
        """Each case's outcome, by the last part of its class and its name."""
        root = ElementTree.parse(self.path / "junit.xml").getroot()
        cases = list(root.iter("testcase"))
        assert int(root.find("testsuite").get("tests")) == len(cases)
        return {
            f"{case.get('classname').rpartition('.')[2]}::{case.get('name')}": next(
                (child.tag for child in case if child.tag in ("failure", "error", "skipped")),
                "passed",
            )
            for case in cases
        }
