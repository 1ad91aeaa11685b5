from types import SimpleNamespace

import pytest

from pytest_llmgrade.cli import main


@pytest.fixture
def llmgrade(project, capsys):
    def run(*arguments):
        capsys.readouterr()
        status = main([*map(str, arguments), "--summary", "summary.json"])
        return SimpleNamespace(status=status, text="".join(capsys.readouterr()))

    return run
