import os
import pkgutil
from importlib import import_module

import pytest
from hypothesis import settings

import pytest_llmgrade

from .support.project import Project
from .support.server import Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# pytester forgets the modules that an inner run imports, and some cannot be imported twice.
for module in pkgutil.walk_packages(pytest_llmgrade.__path__, "pytest_llmgrade."):
    if not module.name.endswith(("__main__", "_worker")) and ".hf." not in module.name:
        import_module(module.name)

# pytester moves HOME, and with it the cache of downloaded models.
os.environ.setdefault("HF_HOME", os.path.expanduser("~/.cache/huggingface"))  # noqa: PTH111


@pytest.fixture(autouse=True)
def _clean_environment(monkeypatch):
    for name in list(os.environ):
        if name.startswith(("LLMGRADE_", "OPENAI_")) or name.endswith("_API_KEY") or name == "CI":
            monkeypatch.delenv(name)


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
def quick_retries(monkeypatch):
    monkeypatch.setattr("pytest_llmgrade.running.caller.FIRST_WAIT", 0.002)
