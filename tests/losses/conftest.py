from types import SimpleNamespace

import pytest

from pytest_llmgrade.cli import main


@pytest.fixture
def command(project, capsys):
    def run(*arguments):
        capsys.readouterr()
        status = main(list(map(str, arguments)))
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return run
