"""Parse Python from any thread, with no warnings. Nothing here runs it."""

import ast
import gc
import json
import threading
import warnings
from typing import Any

_lock = threading.Lock()


def parse_python(source: str, mode: str = "exec") -> Any:
    # Before Python 3.11.8, a collection can switch threads in mid-parse, and that corrupts it.
    with _lock, warnings.catch_warnings(action="ignore"):
        was_collecting = gc.isenabled()
        gc.disable()
        try:
            return ast.parse(source, mode=mode)
        finally:
            if was_collecting:
                gc.enable()


def python_literal(source: str | ast.expr) -> Any:
    """As JSON would hold it. What JSON cannot hold raises ValueError or TypeError."""
    tree = parse_python(source, "eval") if isinstance(source, str) else source
    return json.loads(json.dumps(ast.literal_eval(tree), default=str))
