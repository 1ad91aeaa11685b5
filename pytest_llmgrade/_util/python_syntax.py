"""Parse Python from any thread, with no warnings. Nothing here runs it."""

import ast
import gc
import json
import sys
import threading
import time
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import Any

# These have one depth counter for all threads, so a parse breaks any other that is under way.
_PARSES_COLLIDE = (3, 11, 5) <= sys.version_info < (3, 11, 8)

_lock = threading.Lock()


def parse_python(source: str, mode: str = "exec") -> Any:
    alone = _no_collection() if _PARSES_COLLIDE else nullcontext()
    with _lock, alone, warnings.catch_warnings(action="ignore"):
        return ast.parse(source, mode=mode)


@contextmanager
def _no_collection() -> Iterator[None]:
    """Only a garbage collection can pause a parse, be it ours or pytest's on another thread."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        while _is_collecting():
            time.sleep(0.001)
        yield
    finally:
        if was_enabled:
            gc.enable()


def _is_collecting() -> bool:
    """Python turns down a collection while another is under way. That one may count once."""
    before: int = gc.get_stats()[0]["collections"]
    gc.collect(0)
    gc.collect(0)
    after: int = gc.get_stats()[0]["collections"]
    return after < before + 2


def python_literal(source: str | ast.expr) -> Any:
    """As JSON would hold it. What JSON cannot hold raises ValueError or TypeError."""
    tree = parse_python(source, "eval") if isinstance(source, str) else source
    return json.loads(json.dumps(ast.literal_eval(tree), default=str))
