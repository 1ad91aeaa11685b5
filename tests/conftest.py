import gc
import os
import pkgutil
import re
import shutil
from importlib import import_module
from types import SimpleNamespace

import pytest
from hypothesis import settings

import pytest_llmgrade
from pytest_llmgrade._util.cache_folder import cache_folder
from pytest_llmgrade.cli import main

from .support.checkpoints import Checkpoints
from .support.project import Project
from .support.server import Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# pytester forgets the modules that an inner run imports, and some cannot be imported twice.
for module in pkgutil.walk_packages(pytest_llmgrade.__path__, "pytest_llmgrade."):
    if not module.name.endswith(("__main__", "_worker")) and not re.search(
        r"\.hf\.|callback", module.name
    ):
        import_module(module.name)

# pytester moves HOME, and with it the cache of downloaded models.
os.environ.setdefault("HF_HOME", os.path.expanduser("~/.cache/huggingface"))  # noqa: PTH111
_SANDBOX_CACHE = str(cache_folder())


@pytest.fixture(autouse=True, scope="module")
def _frozen_garbage_collector():
    """Each inner run ends on a garbage collection, which would go through all of torch."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def _clean_environment(monkeypatch):
    for name in list(os.environ):
        if (
            name.startswith(("LLMGRADE_", "OPENAI_", "AZURE_OPENAI_"))
            or name.endswith("_API_KEY")
            or name == "CI"
        ):
            monkeypatch.delenv(name)


@pytest.fixture
def pytester(pytester, monkeypatch):
    monkeypatch.setenv("PYTEST_ADDOPTS", "-p no:randomly -p no:asyncio")  # these two act unasked
    return pytester


@pytest.fixture
def server():
    server = Server()
    yield server
    server.stop()


@pytest.fixture
def project(pytester, server, monkeypatch):
    monkeypatch.setenv("COLUMNS", "160")
    return Project(pytester, server)


@pytest.fixture
def sandbox(monkeypatch):
    """Built once, and kept where a user's would be."""
    monkeypatch.setenv("LLMGRADE_CACHE", _SANDBOX_CACHE)


@pytest.fixture
def quick_retries(monkeypatch):
    monkeypatch.setattr("pytest_llmgrade.engine.retries.FIRST_WAIT", 0.002)
    monkeypatch.setattr("pytest_llmgrade.engine.retries.LONGEST_WAIT", 0.02)


@pytest.fixture
def llmgrade(project, capsys):
    def run(*arguments):
        capsys.readouterr()
        status = main([*map(str, arguments), "--summary", "summary.json"])
        return SimpleNamespace(status=status, text="".join(capsys.readouterr()))

    return run


@pytest.fixture
def checkpoints(project):
    return Checkpoints(project)


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright  # most tests do without it

    names = ("chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        pytest.skip("these tests need Chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture(scope="session")
def tiny_models(tmp_path_factory):
    from .support import tiny_model  # it imports torch, which most tests do without

    folder = tmp_path_factory.mktemp("tiny")
    tiny_model.build(folder)
    return folder
