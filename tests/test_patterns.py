"""A pattern is compiled on first use, so a faulty one would not fail at import."""

import pkgutil
import re
from importlib import import_module

import pytest_llmgrade
from pytest_llmgrade._util.patterns import regex


def test_every_pattern_compiles():
    modules = pkgutil.walk_packages(pytest_llmgrade.__path__, "pytest_llmgrade.")
    patterns = [
        value
        for module in modules
        if "import regex"
        in module.module_finder.find_spec(module.name).loader.get_source(module.name)
        for value in vars(import_module(module.name)).values()
        if type(value) is type(regex(""))
    ]

    assert len(patterns) > 300
    assert all(isinstance(pattern.search.__self__, re.Pattern) for pattern in patterns)
