"""Installed as a user would install it, in a fresh environment outside the checkout."""

import os
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]

pytestmark = [pytest.mark.install, pytest.mark.autoload]


def output_of(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    output_of(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", folder, ROOT)
    return next(folder.iterdir())


@pytest.fixture(scope="module", params=["the wheel", "a git URL, on the oldest dependencies"])
def programs(request, tmp_path_factory, wheel):
    folder, wanted = tmp_path_factory.mktemp("environment"), [wheel]
    if request.param != "the wheel":
        if not (ROOT / ".git").exists():
            pytest.skip("this is no git checkout")
        (folder / "oldest").write_text(output_of(sys.executable, ROOT / "scripts/lower-bounds"))
        wanted = [f"git+{ROOT.as_uri()}", "--constraint", folder / "oldest"]
    venv.create(folder, symlinks=True)
    pip = sys.executable, "-m", "pip", "--python", folder / "bin/python"
    output_of(*pip, "install", "--no-compile", *wanted)
    return folder / "bin"


def test_the_wheel_has_the_package_whole_and_nothing_else(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
    files = (path for path in (ROOT / "pytest_llmgrade").rglob("*.*") if path.suffix != ".pyc")
    own = {path.relative_to(ROOT).as_posix() for path in files}
    assert {name for name in names if ".dist-info/" not in name} == own
    assert "pytest_llmgrade/py.typed" in names
    assert any(name.endswith("/LICENSE") for name in names)


def test_the_base_install_runs_the_main_job_and_has_no_torch(programs, project):
    def run(program, *arguments):
        env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        done = subprocess.run(
            [programs / program, *arguments], capture_output=True, text=True, env=env
        )
        return done.returncode, done.stdout + done.stderr

    project.write("sums.csv", "question,answer\n1 + 1?,2\nx + x?,\\frac{4x}{2}")
    project.server.answer({"1 + 1": "So the answer is 2.", "x + x": "It is $\\boxed{2x}$."})
    assert run("llmgrade", "init", "sums.csv")[0] == 0
    gated = ["--llm-min=correct=1", "--llm-html=report.html", "--llm-save=run.jsonl"]
    status, said = run("pytest", *project.arguments(*gated))
    assert (status, project.totals("trials", "correct", "submitted")) == (0, (2, 2, 1)), said
    assert run("llmgrade", "regrade", "run.jsonl")[0] == 0
    status, said = run("pytest", "--llm-model=hf:some/model")
    assert (status, 'the extra "local"' in said) == (4, True), said
    assert "No module named 'torch'" in run("python", "-c", "import torch")[1]


def test_pytest_does_not_rewrite_our_modules(programs, project):
    project.write(
        "test_it.py",
        """
        from pytest_llmgrade.grading import grader

        def test_it():
            assert type(grader.__loader__).__name__ == "SourceFileLoader"
        """,
    )
    output_of(programs / "pytest", "test_it.py")
