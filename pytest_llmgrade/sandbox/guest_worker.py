"""What runs inside the sandbox: it loads a reply's code, and then runs the tests on it.

The sandbox has no files, so whatever can be imported there is imported here, when it is built.
"""

import ast
import builtins
import contextlib
import importlib
import io
import json
import pkgutil
import random
import re
import sys
import time
import traceback
import types
import unittest
from textwrap import dedent, indent
from typing import Any

_TESTS, _CODE = "<tests>", "<code>"
_LEFT_OUT = re.compile(
    r"(?:^|\.)(?:_|test|antigravity|this|idlelib|tkinter|turtle|ensurepip|venv|pydoc_data|site)"
)
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_IMPORTS = (ast.Import, ast.ImportFrom)
_DEFINED = re.compile(r"^(?:async def|def|class) (\w+)", re.MULTILINE)


class _Discard(io.StringIO):
    def write(self, text: str) -> int:
        return len(text)


def _compiled(source: str) -> ast.Module | SyntaxError:
    try:
        compile(source, _CODE, "exec")  # parsing alone allows a return outside a function
        return ast.parse(source)
    except SyntaxError as error:
        return error


def _module(block: str, starter: str) -> ast.Module | SyntaxError:
    """A block by itself, or else as the body of the function that the starter leaves open."""
    bodies = (block, f"    {block}", indent(block, "    ")) if starter else ()
    tries = [_compiled(each) for each in (dedent(block), *(f"{starter}\n{b}" for b in bodies))]
    is_body = re.search(r"\b(?:return|yield)\b", block)
    usable = (each for each in (tries if is_body else tries[:1]) if isinstance(each, ast.Module))
    return next(usable, tries[0])


def _load(job: dict[str, Any], names: dict[str, Any], tested: set[str]) -> None:
    """A reply also shows its code in use. If only that fails, the tests still decide."""
    blocks, modules = job["blocks"], [_module(block, job["starter"]) for block in job["blocks"]]
    for at, module in enumerate(modules):
        # What does not compile is some output, or a draft that a later block replaces.
        later = set(_DEFINED.findall("\n".join(map(dedent, blocks[at + 1 :]))))
        is_lost = set(_DEFINED.findall(dedent(blocks[at]))) & tested - later
        has_no_other = not any(isinstance(each, ast.Module) for each in modules)
        if isinstance(module, SyntaxError) and (is_lost or has_no_other):
            raise module
    for module in (_compiled(job["starter"]), *modules):
        if isinstance(module, SyntaxError):
            continue
        is_tested = any(getattr(node, "name", None) in tested for node in module.body)
        for node in module.body:
            try:
                exec(compile(ast.Module([node], []), _CODE, "exec"), names)
            except BaseException:
                if is_tested and isinstance(node, (*_DEFINITIONS, *_IMPORTS)):
                    raise


class _NoteValues(ast.NodeTransformer):
    """So that a failed `assert f(1) == 2` can say what f(1) was."""

    def visit_Assert(self, node: ast.Assert) -> ast.Assert:
        if isinstance(node.test, ast.Compare):
            seen = ast.NamedExpr(ast.Name("_got", ast.Store()), node.test.left)
            node.test.left = seen
            node.msg = ast.parse("f'got {_got!r:.200}'", mode="eval").body
            for part in ast.walk(node.msg):
                ast.copy_location(part, node)
        return node


def _run_tests(tree: ast.Module, names: dict[str, Any]) -> None:
    exec(compile(ast.fix_missing_locations(_NoteValues().visit(tree)), _TESTS, "exec"), names)
    for node in tree.body:
        if isinstance(node, ast.FunctionDef) and node.name.startswith("test"):
            if not node.args.args:
                names[node.name]()
        elif isinstance(node, ast.ClassDef):
            group = names[node.name]
            if issubclass(group, unittest.TestCase):
                unittest.defaultTestLoader.loadTestsFromTestCase(group).debug()
                continue
            for name in (name for name in vars(group) if name.startswith("test")):
                getattr(group(), name)()


def _verdict(job: dict[str, Any]) -> tuple[bool | None, str]:
    tree = ast.parse(job["tests"])
    tested = {getattr(node, "id", None) or getattr(node, "attr", "") for node in ast.walk(tree)}
    sys.modules["solution"] = solution = types.ModuleType("solution")
    original = dict(vars(builtins))
    try:
        _load(job, vars(solution), tested)
        vars(builtins).update(original)
        # An example's `sum = f(1, 2)` must not take the built-in from the tests.
        seen = {k: v for k, v in vars(solution).items() if k not in original or callable(v)}
        _run_tests(tree, seen | {"__name__": "__main__"})
    except ModuleNotFoundError as error:  # it may well work where that is installed
        return None, f"the code imports {error.name}, which the sandbox does not have"
    except SyntaxError as error:
        return False, f"SyntaxError: {error.msg}: {(error.text or '').strip()}"
    except BaseException as error:
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == _TESTS]
        said = f"{type(error).__name__}: {error}".removeprefix("AssertionError: ").rstrip(": ")
        return False, ", ".join(filter(None, (_statement(tree, job["tests"], lines), said)))
    return True, ""


def _statement(tree: ast.Module, source: str, lines: list[int]) -> str:
    around = [
        node
        for node in ast.walk(tree)
        if lines
        and isinstance(node, ast.stmt)
        and node.lineno <= lines[-1] <= (node.end_lineno or 0)
    ]
    return (
        " ".join((ast.get_source_segment(source, around[-1]) or "").split())[:300] if around else ""
    )


class WitWorld:
    def run(self, job: str) -> str:
        sys.stdin, sys.stdout, sys.stderr = io.StringIO(), _Discard(), _Discard()
        random.seed(0)
        held, note = _verdict(json.loads(job))
        return json.dumps({"held": held, "note": note})


def _import_the_library() -> None:
    waiting = sorted(sys.stdlib_module_names)
    while waiting:
        if not _LEFT_OUT.search(name := waiting.pop()):
            with contextlib.suppress(Exception):
                places = getattr(importlib.import_module(name), "__path__", ())
                waiting += (each.name for each in pkgutil.iter_modules(places, f"{name}."))
    for name in ("_strptime", "__future__", "_pylong", "_pydecimal"):  # imported late, by others
        importlib.import_module(name)


def _prepare() -> None:
    # The cache in C recurses on the C stack, which is small here.
    sys.modules["_functools"] = None  # type: ignore[assignment]
    sys.modules.pop("functools")
    _import_the_library()
    time.sleep = lambda _: None
    unittest.main = lambda *_, **__: None  # type: ignore[assignment]


if sys.platform == "wasi":
    _prepare()
