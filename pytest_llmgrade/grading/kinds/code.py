"""Python code. Its target is the tests that it must pass."""

import ast
import sys
from collections.abc import Iterator, Mapping
from textwrap import dedent
from typing import Any, ClassVar, NamedTuple

from ...errors import InputError
from ...types import Reply
from ..question import Question
from ..text.python_text import parsed
from .base import Kind, Reading
from .code_reader import read_code

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


class Tests(NamedTuple):
    source: str
    starter: str = ""  # code that the model was given to complete

    def __str__(self) -> str:
        return self.source


class Code(Kind):
    name = "code"
    _form = "the Python code"
    _in_prose = False
    _is_run = True
    _contracts: ClassVar[Mapping[str, str]] = {"code": "code_block", "exact": "bare_code"}
    _malformed = ("open_block",)
    _only_words = "no_code"

    def parse(self, text: str, question: Question) -> str:
        return text

    def _target(self, target: Any, question: Question) -> Tests:
        return tests_in(target)

    def _read(self, reply: Reply, question: Question) -> Reading:
        return read_code(reply)

    def _fault(self, reply: Reply, target: Tests, question: Question) -> str | None:
        return (reply.scored or {}).get("note")


def tests_in(target: Any) -> Tests:
    """Raises InputError for tests that would pass or fail whatever the code."""
    keys = target if isinstance(target, dict) else {"tests": target}
    written = keys.get("tests")
    parts = written if isinstance(written, list | tuple) else [written]
    if not keys.keys() <= {"tests", "starter"} or not all(isinstance(p, str) for p in parts):
        raise InputError(
            "the target of the kind code is its tests: a text, a list of texts, or "
            "{tests: ..., starter: ...}."
        )
    tests = Tests("\n".join(dedent(str(part)) for part in parts), str(keys.get("starter") or ""))
    tree = parsed(tests.source)
    if not isinstance(tree, ast.Module):
        raise InputError("the tests are not valid Python. Correct them.")
    for problem in _problems(tree):
        raise InputError(problem)
    return tests


def _problems(tree: ast.Module) -> Iterator[str]:
    for node in ast.walk(tree):
        modules = [each.name for each in node.names] if isinstance(node, ast.Import) else []
        modules += [node.module or "."] if isinstance(node, ast.ImportFrom) else []
        for name in (module.partition(".")[0] for module in modules):
            if name not in (*sys.stdlib_module_names, "solution"):
                yield (
                    f"the tests import {name}, and the sandbox has only the standard library. "
                    "They see the model's names with no import."
                )
        if isinstance(node, _FUNCTIONS) and node.name.startswith("test"):
            is_lazy = any(isinstance(part, ast.Yield) for part in ast.walk(node))
            if is_lazy or isinstance(node, ast.AsyncFunctionDef):
                yield f"{node.name} would never be run. Make it a plain function."
    reachable = set(_reachable(tree))
    if not any(map(_is_a_check, reachable)):
        yield "the tests run no assert, so any code would pass. Add one, or call their function."
    names: set[str] = set()
    for node in tree.body:
        if isinstance(node, (*_FUNCTIONS, ast.ClassDef)) and _has_asserts(node):
            if node not in reachable:
                yield f"nothing calls {node.name}, so its asserts would not run. Call or delete it."
            if node.name in names and _is_run(node):
                yield f"two tests are named {node.name}, so the first would not run. Rename one."
            names.add(node.name)


def _has_asserts(tree: ast.AST) -> bool:
    return any(_is_a_check(node) and not isinstance(node, ast.Raise) for node in ast.walk(tree))


def _reachable(tree: ast.Module) -> Iterator[ast.AST]:
    """All but the functions and classes that nothing uses, and that we would not run."""
    unused = {
        node.name: node
        for node in tree.body
        if isinstance(node, (*_FUNCTIONS, ast.ClassDef)) and not _is_run(node)
    }
    waiting = [node for node in tree.body if getattr(node, "name", None) not in unused]
    while waiting:
        for part in ast.walk(waiting.pop()):
            yield part
            if isinstance(part, ast.Name) and part.id in unused:
                waiting.append(unused.pop(part.id))


def _is_run(node: ast.stmt) -> bool:
    if isinstance(node, ast.ClassDef):
        return any(getattr(each, "name", "").startswith("test") for each in node.body)
    if not isinstance(node, ast.FunctionDef):
        return False
    return node.name.startswith("test") and len(node.args.args) <= len(node.args.defaults)


def _is_a_check(node: ast.AST) -> bool:
    is_method = isinstance(node, ast.Attribute) and node.attr.startswith(("assert", "fail"))
    return is_method or isinstance(node, ast.Assert | ast.Raise)
