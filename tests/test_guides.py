"""Each guide is followed from start to end with real models, and prints what it shows.

To write a new run's output into the guides, and then review it with `git diff`:

    REFRESH_GUIDES=1 scripts/test tests/test_guides.py
"""

import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from .support.excerpt import steady, take_again
from .support.guide import Command, File, read_steps

FOLDER = Path(__file__).parents[1] / "docs/guides"
each_guide = pytest.mark.parametrize("guide", sorted(FOLDER.glob("*.md")), ids=lambda at: at.stem)


def save(file, folder):
    path = folder / file.name
    path.parent.mkdir(parents=True, exist_ok=True)
    before = path.read_text(encoding="utf-8") if file.is_addition else ""
    path.write_text(before + file.text, encoding="utf-8")


def run_as_a_reader(command, folder):
    """A reader has no other pytest plugins, and a plain terminal of 80 columns."""
    environment = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("PYTEST_", "BUILD_NUMBER", "FORCE_COLOR", "PY_COLORS"))
    } | {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
        "PYTEST_PLUGINS": "pytest_llmgrade.plugin",
        "CLONE": str(FOLDER.parents[1]),
        "COLUMNS": "80",
        "OMP_WAIT_POLICY": "PASSIVE",  # torch's spinning threads crawl on a busy machine
    }
    return subprocess.run(
        ["bash", "-ec", command], cwd=folder, env=environment, capture_output=True, encoding="utf-8"
    )


@pytest.mark.real_model
@each_guide
def test_a_guide_prints_what_it_shows(guide, tmp_path):
    page, changes = guide.read_text(encoding="utf-8"), []
    for step in read_steps(page):
        if isinstance(step, File):
            save(step, tmp_path)
            continue
        ran = run_as_a_reader(step.text, tmp_path)
        print(f"$ {step.text}{ran.stdout}{ran.stderr}")
        assert ran.returncode == step.status, step.text
        for shown in step.shown:
            real = take_again(shown.text, ran.stdout)
            if steady(real) != steady(shown.text):
                changes.append((shown.span, real))

    true_page = page
    for (start, end), real in reversed(changes):
        true_page = true_page[:start] + real + true_page[end:]
    if os.environ.get("REFRESH_GUIDES"):
        guide.write_text(true_page, encoding="utf-8")
    assert guide.read_text(encoding="utf-8") == true_page


@each_guide
def test_every_block_is_a_step_and_some_are_output(guide):
    steps = read_steps(guide.read_text(encoding="utf-8"))
    assert any(step.shown for step in steps if isinstance(step, Command))


def test_the_workflow_runs_only_commands_that_the_guide_has_run():
    steps = read_steps((FOLDER / "gate.md").read_text(encoding="utf-8"))
    [workflow] = [step for step in steps if isinstance(step, File) and ".github" in step.name]
    typed = [
        line.split()
        for step in steps
        if isinstance(step, Command)
        for line in step.text.replace("\\\n", " ").splitlines()
    ]
    [job] = yaml.safe_load(workflow.text)["jobs"].values()
    commands = [step["run"].split() for step in job["steps"] if "run" in step]
    assert commands
    assert [command for command in commands if command not in typed] == []


@pytest.mark.parametrize(
    "page",
    [
        pytest.param("Try this:\n\n```python\nprint(1)\n```\n", id="file-without-a-name"),
        pytest.param("It prints:\n\n```text\n1\n```\n", id="output-without-a-command"),
        pytest.param("```sh\nls\n```\n\n```console\n$ ls\n```\n", id="other-language"),
        pytest.param("- Run:\n  ```sh\n  ls\n  ```\n", id="in-a-list"),
        pytest.param("~~~sh\nls\n~~~\n", id="tildes"),
        pytest.param("Run:\n\n    ls\n", id="indented"),
    ],
)
def test_a_block_that_would_go_unchecked_is_refused(page):
    with pytest.raises(ValueError, match="block"):
        read_steps(page)


@pytest.mark.parametrize(
    ("excerpt", "is_true"),
    [
        ("first\nGate: pass\nquiz 50.0%\n2 passed in 9.99s\n", True),
        ("...\nGate: pass\n...\n2 passed in 61.00s (0:01:01)\n", True),
        ("...\nGate: fail\n...\n", False),
        ("...\nquiz 51.0%\n...\n", False),
        ("first\nquiz 50.0%\n...\n", False),
        ("...\nquiz 50.0%\n...\nGate: pass\n...\n", False),
        ("Gate: pass\n...\n", False),
        ("...\nGate: pass\n", False),
    ],
)
def test_an_excerpt_may_differ_only_in_its_cuts_and_timings(excerpt, is_true):
    real = take_again(excerpt, "first\nGate: pass\nquiz 50.0%\n2 passed in 1.23s\n")
    assert (steady(real) == steady(excerpt)) == is_true


def test_a_refresh_keeps_the_cuts():
    output = "first\nThe gate: pass\na new line\nquiz 75.0%\nlast\n"
    real = take_again("...\nGate: pass\nquiz 50.0%\n...\n", output)
    assert real == "...\nThe gate: pass\na new line\nquiz 75.0%\n...\n"
