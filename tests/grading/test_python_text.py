"""Replies that are written in Python's syntax."""

import ast
import gc
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from pytest_llmgrade import grade

HUGE = "0x" + "f" * 4500
CALL = {"name": "weigh", "arguments": {"size": "5kg"}}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("value", "is_right"),
    [
        ("'5kg'", True),
        (r"'\d'", False),
        ("1j", False),
        ("...", False),
        ("{(1, 2): 3}", False),
        ("{1j: 3}", False),
        pytest.param(HUGE, False, id="huge"),
    ],
)
def test_any_value_gets_a_verdict(value, is_right):
    document = grade(f"{{'size': {value}}}", CALL["arguments"], kind="json")
    call = grade(f"{{'name': 'weigh', 'arguments': {{'size': {value}}}}}", CALL, kind="call")
    assert (bool(document.correct), bool(call.correct)) == (is_right, is_right)


def test_threads_that_switch_while_garbage_is_collected_all_get_their_verdicts():
    target = {"rows": [{"n": n} for n in range(200)]}

    def graded(depth):
        return graded(depth - 1) if depth else grade(repr(target), target, kind="json").correct

    def switch(phase, info):
        time.sleep(0.001)

    gc.callbacks.append(switch)
    try:
        with ThreadPoolExecutor(4) as pool:
            assert all(pool.map(graded, range(24)))
    finally:
        gc.callbacks.remove(switch)


def test_a_parse_that_a_collection_has_paused_survives_ours_on_another_thread():
    """pytest parses on its own thread: to rewrite a module's asserts, and to show a traceback."""
    target, verdicts, here = {"n": 1}, [], threading.current_thread()
    grading = threading.Thread(
        target=lambda: verdicts.append(grade(repr(target), target, kind="json").correct)
    )
    source = "rows = [[1, 2], [3, 4]]\n" * 1000
    assert grade(repr(target), target, kind="json")  # nothing is left to import

    def pause(phase, info):
        is_parsing = sys._getframe(1).f_code is ast.parse.__code__
        if is_parsing and threading.current_thread() is here and grading.ident is None:
            grading.start()
            grading.join(0.2)

    gc.callbacks.append(pause)
    try:
        tree = ast.parse(source)
    finally:
        gc.callbacks.remove(pause)
    if grading.ident is None:
        pytest.skip("this Python collects no garbage in mid-parse")
    grading.join()
    assert (len(tree.body), verdicts) == (1000, [True])
