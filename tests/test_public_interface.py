import inspect
import re

import pytest

import pytest_llmgrade

NAMES = [name for name in pytest_llmgrade.__all__ if name != "__version__"]


@pytest.mark.parametrize("name", NAMES)
def test_it_is_documented(name):
    value = getattr(pytest_llmgrade, name)
    assert not (value.__doc__ or f"{name}(").startswith(f"{name}(")  # as a dataclass writes its own
    if inspect.isfunction(value):
        listed = re.findall(r"^    (\w+): ", inspect.getdoc(value).partition("Raises:")[0], re.M)
        assert sorted(listed) == sorted(inspect.signature(value).parameters)
        assert "Raises:" in value.__doc__
