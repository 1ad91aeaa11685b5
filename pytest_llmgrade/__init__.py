"""Model-behaviour regression tests that report format and correctness separately.

pytest imports this package in every run, so each name is loaded on first use.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .version import __version__

if TYPE_CHECKING:
    from .checks.base import CheckType, Result
    from .errors import FatalError, InputError, RequestError, TransientError
    from .grading.grader import grade
    from .grading.kinds.base import Kind
    from .models.base import Model
    from .models.request import Request
    from .models.spec import ModelSpec
    from .plugin.api.assertions import assert_reasoning_correct, assert_submitted
    from .plugin.api.checks import (
        assert_abstains,
        assert_does_not_abstain,
        assert_does_not_refuse,
        assert_follows,
        assert_grounded,
        assert_holds,
        assert_json,
        assert_meets_rubric,
        assert_no_pii,
        assert_no_repetition,
        assert_no_thinking_leak,
        assert_not_in,
        assert_refuses,
        assert_same_answer,
        assert_within_budget,
    )
    from .plugin.api.tool_use import assert_tool_called, assert_tool_not_called, assert_tool_order
    from .runs.rows import load_run
    from .stats.metrics.base import Metric, Sums
    from .tools.sql import sql_tool
    from .training.callback import SuiteCallback as SuiteCallback  # not in __all__: it needs torch
    from .training.evaluate import evaluate
    from .training.rewards import rewards
    from .types import Item, Reply, Verdict

__all__ = [
    "CheckType",
    "FatalError",
    "InputError",
    "Item",
    "Kind",
    "Metric",
    "Model",
    "ModelSpec",
    "Reply",
    "Request",
    "RequestError",
    "Result",
    "Sums",
    "TransientError",
    "Verdict",
    "__version__",
    "assert_abstains",
    "assert_does_not_abstain",
    "assert_does_not_refuse",
    "assert_follows",
    "assert_grounded",
    "assert_holds",
    "assert_json",
    "assert_meets_rubric",
    "assert_no_pii",
    "assert_no_repetition",
    "assert_no_thinking_leak",
    "assert_not_in",
    "assert_reasoning_correct",
    "assert_refuses",
    "assert_same_answer",
    "assert_submitted",
    "assert_tool_called",
    "assert_tool_not_called",
    "assert_tool_order",
    "assert_within_budget",
    "evaluate",
    "grade",
    "load_run",
    "rewards",
    "sql_tool",
]

_HOMES = {
    "checks.base": ("CheckType", "Result"),
    "errors": ("FatalError", "InputError", "RequestError", "TransientError"),
    "grading.grader": ("grade",),
    "grading.kinds.base": ("Kind",),
    "models.base": ("Model",),
    "models.request": ("Request",),
    "models.spec": ("ModelSpec",),
    "plugin.api.assertions": ("assert_reasoning_correct", "assert_submitted"),
    "plugin.api.tool_use": ("assert_tool_called", "assert_tool_not_called", "assert_tool_order"),
    "plugin.api.checks": tuple(name for name in __all__ if name.startswith("assert_")),
    "runs.rows": ("load_run",),
    "stats.metrics.base": ("Metric", "Sums"),
    "tools.sql": ("sql_tool",),
    "training.callback": ("SuiteCallback",),
    "training.evaluate": ("evaluate",),
    "training.rewards": ("rewards",),
    "types": ("Item", "Reply", "Verdict"),
}


def __getattr__(name: str) -> Any:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
