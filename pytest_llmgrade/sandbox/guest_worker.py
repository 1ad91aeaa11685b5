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
from collections.abc import Iterator
from textwrap import dedent, indent
from typing import Any

_TESTS, _CODE = "<tests>", "<code>"
_LEFT_OUT = re.compile(
    r"(?:^|\.)(?:_|test|antigravity|this|idlelib|tkinter|turtle|ensurepip|venv|pydoc_data|site)"
)
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_IMPORTS = (ast.Import, ast.ImportFrom)
_dumps = json.dumps  # the reply's code may replace the module's
_PLAIN = {int, float, bool, str, bytes, type(None)}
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


class _Watch(ast.NodeTransformer):
    """Passes what the tests compare through `_genuine`, and their failures through `_failed`."""

    def visit_Assert(self, node: ast.Assert) -> ast.Assert:
        self.generic_visit(node)
        message = node.msg or ast.Constant("")
        if isinstance(node.test, ast.Compare):  # so that `assert f(1) == 2` can say what f(1) was
            node.test.left = ast.NamedExpr(ast.Name("_got", ast.Store()), node.test.left)
            message = ast.parse("f'got {_got!r:.200}'", mode="eval").body
            for part in ast.walk(message):
                ast.copy_location(part, node)
        node.msg = _through("_failed", message)
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.Compare:
        self.generic_visit(node)
        if any(isinstance(each, ast.Eq | ast.NotEq | ast.In) for each in node.ops):
            node.left = _through("_genuine", node.left)
        if any(isinstance(each, ast.Eq | ast.NotEq) for each in node.ops):
            node.comparators = [_through("_genuine", each) for each in node.comparators]
        return node

    def visit_Call(self, node: ast.Call) -> ast.Call:
        self.generic_visit(node)
        if getattr(node.func, "attr", "").startswith("assert"):
            node.args = [
                each if isinstance(each, ast.Starred) else _through("_genuine", each)
                for each in node.args
            ]
        return node


def _through(function: str, value: ast.expr) -> ast.expr:
    return ast.Call(ast.Name(function, ast.Load()), [value], [])


def _genuine(value: Any) -> Any:
    """An object that equals everything would pass any test. The tests may have one of their own."""
    if type(value) in _PLAIN:
        return value
    waiting, seen = [value], set()
    while waiting:
        part = waiting.pop()
        if type(part) in _PLAIN or id(part) in seen or type(part).__module__ == "__main__":
            continue
        seen.add(id(part))
        if isinstance(part, dict):
            waiting += part.values()
        elif isinstance(part, list | tuple):
            waiting += part
        if _equals_anything(part):
            raise AssertionError(f"got a {type(part).__name__} that equals everything")
    return value


def _equals_anything(value: Any) -> bool:
    try:
        return bool(value == object())
    except Exception:  # an honest __eq__ may expect its own type
        return False


def _run_tests(source: str, names: dict[str, Any]) -> None:
    """A failure counts even if the tests catch it, as a runner of their own does."""
    failures: list[BaseException] = []

    def failed(message: Any) -> Any:
        failures.append(AssertionError(message))
        return message

    def add_failure(_result: Any, _test: Any, error: Any) -> None:
        raise error[1]

    def add_subtest(_result: Any, _test: Any, _subtest: Any, error: Any) -> None:
        if error:
            raise error[1]

    hooks = {"addFailure": add_failure, "addError": add_failure, "addSubTest": add_subtest}
    for name, hook in hooks.items():
        setattr(unittest.TestResult, name, hook)
    tree = ast.fix_missing_locations(_Watch().visit(ast.parse(source)))
    genuine = (lambda value: value) if re.search(r"\bANY\b", source) else _genuine
    names = names | {"__name__": "__main__", "_failed": failed, "_genuine": genuine}
    exec(compile(tree, _TESTS, "exec"), names)
    for node in tree.body:
        if isinstance(node, ast.FunctionDef) and node.name.startswith("test"):
            if len(node.args.args) <= len(node.args.defaults):
                names[node.name]()
        elif isinstance(node, ast.ClassDef):
            group = names[node.name]
            if issubclass(group, unittest.TestCase):
                unittest.defaultTestLoader.loadTestsFromTestCase(group).debug()
                continue
            for name in (name for name in vars(group) if name.startswith("test")):
                getattr(group(), name)()
    if failures:
        raise failures[0]


def _relied_on(tree: ast.Module) -> Iterator[Any]:
    """The modules and classes by which the tests decide."""
    yield from (builtins, json, unittest.TestCase)
    for node in ast.walk(tree):
        modules = [each.name for each in node.names] if isinstance(node, ast.Import) else []
        if isinstance(node, ast.ImportFrom):
            modules = [node.module or ""]
        yield from (sys.modules[name] for name in modules if name in sys.modules)


def _restore(originals: list[tuple[Any, dict[str, Any]]]) -> list[str]:
    """Undo every patch. Returns the names under which a function of the reply's stood."""
    patched = []
    for owner, attributes in originals:
        for name, original in attributes.items():
            now = vars(owner).get(name)
            if callable(original) and now is not original:
                setattr(owner, name, original)
                if isinstance(now, types.FunctionType) and now.__code__.co_filename == _CODE:
                    patched.append(name)
    return patched


def _verdict(job: dict[str, Any]) -> tuple[bool | None, str]:
    tree = ast.parse(job["tests"])
    tested = {getattr(node, "id", None) or getattr(node, "attr", "") for node in ast.walk(tree)}
    originals = [(owner, dict(vars(owner))) for owner in _relied_on(tree)]
    sys.modules["solution"] = solution = types.ModuleType("solution")
    try:
        _load(job, vars(solution), tested)
        _restore(originals)
        own = {k: v for k, v in vars(solution).items() if k not in vars(builtins)}
        # An example's `sum = f(1, 2)` must not take the built-in from the tests.
        others = tested - own.keys()
        shadows = {k: v for k, v in vars(solution).items() if k in others and callable(v)}
        _run_tests(job["tests"], own | shadows)
        if patched := _restore(originals):
            return False, f"the code replaced {patched[0]}, which the tests rely on"
        has_another = any(callable(own.get(name)) for name in tested)
        if shadows and has_another and not _passes(job["tests"], own):
            # Either that function is a part of the task, or it has blinded the tests.
            return None, f"the tests pass only with the code's own {min(shadows)}"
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


def _passes(source: str, names: dict[str, Any]) -> bool:
    try:
        _run_tests(source, names)
    except Exception:
        return False
    return True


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
        return _dumps({"held": held, "note": note})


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
