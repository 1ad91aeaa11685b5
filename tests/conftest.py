import gc
import os
import shutil
import ssl
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from _pytest.pytester import SysModulesSnapshot
from hypothesis import settings

import pytest_llmgrade
from pytest_llmgrade import hooks
from pytest_llmgrade._util.cache_folder import cache_folder
from pytest_llmgrade.checks.own import in_a_suites_check
from pytest_llmgrade.cli import main

from .support.checkpoints import Checkpoints
from .support.project import Project
from .support.server import Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

gc.set_threshold(50_000)  # an inner run makes about so many objects, and keeps them until it ends

# pytester moves HOME, and with it the cache of downloaded models.
os.environ.setdefault("HF_HOME", os.path.expanduser("~/.cache/huggingface"))  # noqa: PTH111
_SANDBOX_CACHE = str(cache_folder())
_LIBRARY_FOLDERS = (sys.prefix, sys.base_prefix, str(Path(pytest_llmgrade.__file__).parent))


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """The files with the longest tests come first, so that no core is left idle at the end."""
    longest = {item.path for item in items if _downloads(item)}
    items.sort(key=lambda item: item.path not in longest)


def _downloads(item):
    return any(map(item.get_closest_marker, ("real_model", "install")))


def _is_library(name):
    package = sys.modules.get(name.partition(".")[0])
    spec = getattr(package, "__spec__", None)
    places = [spec.origin or "", *(spec.submodule_search_locations or ())] if spec else []
    return any(place.startswith(_LIBRARY_FOLDERS) for place in places)


@pytest.fixture(autouse=True, scope="session")
def _libraries_stay_imported():
    """pytester would forget them after each inner run. That is slow, and some load only once."""

    def snapshot(preserve):
        known = set(sys.modules)
        return SysModulesSnapshot(lambda name: name not in known and _is_library(name))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("_pytest.pytester.SysModulesSnapshot", snapshot)
        yield


@pytest.fixture(autouse=True, scope="module")
def _frozen_garbage_collector():
    """Every full collection would go through all of torch."""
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


@pytest.fixture(autouse=True)
def _no_certificates(request, monkeypatch):
    """Each new client would read the machine's whole bundle. A folder is read only on demand."""
    if not _downloads(request.node):
        monkeypatch.delenv("SSL_CERT_FILE", raising=False)
        monkeypatch.setenv("SSL_CERT_DIR", ssl.get_default_verify_paths().openssl_capath)


@pytest.fixture
def pytester(pytester, monkeypatch, request):
    if request.node.get_closest_marker("autoload"):
        monkeypatch.setenv("PYTEST_ADDOPTS", "-p no:randomly -p no:asyncio")  # these act unasked
    else:  # the search of every installed package takes as long as a small run
        monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
        monkeypatch.setenv("PYTEST_PLUGINS", "pytest_llmgrade.plugin,xdist.plugin")
        manager = pytest.PytestPluginManager
        monkeypatch.setattr(manager, "load_setuptools_entrypoints", lambda *args, **kwargs: 0)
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

    before = hooks.manager().get_plugins()
    yield run
    for plugin in hooks.manager().get_plugins() - before:  # a command keeps a conftest's hooks
        hooks.unregister(plugin)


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


@pytest.fixture
def outside_a_test():
    """An assertion then raises at once, and does not fail the test that tries it."""
    token = in_a_suites_check.set(True)
    yield
    in_a_suites_check.reset(token)
