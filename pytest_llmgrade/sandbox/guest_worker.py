"""What runs inside the sandbox: it loads a reply's code, and then runs the tests on it.

The sandbox has no files, so whatever can be imported there is imported here, when it is built.
"""

import ast
import builtins
import contextlib
import copy
import importlib
import io
import json
import operator
import pkgutil
import random
import re
import select
import sys
import time
import traceback
import types
import unittest
from collections.abc import Callable, Iterator
from itertools import groupby
from textwrap import dedent, indent
from typing import Any, NoReturn

_TESTS, _CODE = "<tests>", "<code>"
_LEFT_OUT = re.compile(
    r"(?:^|\.)(?:_|test|antigravity|this|idlelib|tkinter|turtle|ensurepip|venv|pydoc_data|site)"
)
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_IMPORTS = (ast.Import, ast.ImportFrom)
_dumps = json.dumps  # the reply's code may replace the module's
_PLAIN = {int, float, bool, str, bytes, type(None)}
_DEFINED = re.compile(r"^(?:async def|def|class) (\w+)", re.MULTILINE)
_FAR_APART = (-500_001, 500_002)  # by a prime, so that they differ in modular arithmetic too
_ARITHMETIC = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: operator.pow,
}
_USES = {
    **dict.fromkeys((ast.Eq, ast.NotEq), "equality"),
    **dict.fromkeys((ast.Lt, ast.LtE, ast.Gt, ast.GtE), "order"),
    **dict.fromkeys((ast.In, ast.NotIn), "membership"),
}
_USES_BY_ASSERT = {
    "Less|Greater": "order",
    "In$": "membership",
    "Almost": "arithmetic",
    "True|False": "truth",
}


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
    if isinstance(starter := _compiled(job["starter"]), ast.Module):
        _execute(starter, names, is_solution=bool(_defined(job["starter"]) & tested))
    has_program = any(isinstance(module, ast.Module) for module in modules)
    for at, module in enumerate(modules):
        # Any other block is some output, an example, or a draft that a later block replaces.
        later = set().union(*map(_defined, blocks[at + 1 :]))
        is_solution = bool(_defined(blocks[at]) & tested - later)
        if isinstance(module, ast.Module):
            _execute(module, names, is_solution=is_solution)
        elif is_solution or not has_program:
            raise module


def _defined(block: str) -> set[str]:
    return set(_DEFINED.findall(dedent(block)))


def _execute(module: ast.Module, names: dict[str, Any], *, is_solution: bool) -> None:
    for node in module.body:
        try:
            exec(compile(ast.Module([node], []), _CODE, "exec"), names)
        except BaseException as error:
            lacks_a_file = isinstance(error, OSError) and not isinstance(node, _DEFINITIONS)
            if is_solution and not lacks_a_file and node not in _examples(module):
                raise


def _examples(module: ast.Module) -> Iterator[ast.stmt]:
    """Each run of statements that tries the code out, but for those that set up its state."""
    definitions = [node for node in module.body if isinstance(node, _DEFINITIONS)]
    tried = {"input", "stdin", "argv", *(node.name for node in definitions)}
    state = set().union(*(_names(n, ast.Load) - _names(n, ast.Store) for n in definitions))
    for is_definition, group in groupby(module.body, lambda n: isinstance(n, _DEFINITIONS)):
        run = [node for node in group if not isinstance(node, _IMPORTS)]
        if not is_definition and any(_names(node, ast.Load) & tried for node in run):
            for node in run:
                if _names(node, ast.Load) & tried or not _names(node, ast.Store) & state:
                    yield node


def _names(tree: ast.AST, use: type[ast.expr_context]) -> set[str]:
    """The names that are read (`ast.Load`) or bound (`ast.Store`)."""
    names = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Name | ast.Attribute) and isinstance(node.ctx, use):
            names.add(node.id if isinstance(node, ast.Name) else node.attr)
        elif isinstance(node, ast.arg) and use is ast.Store:
            names.add(node.arg)
    return names


class _Watch(ast.NodeTransformer):
    """Passes the operands of the tests through `_genuine`, and reports how each assert ends."""

    def visit_Assert(self, node: ast.Assert) -> ast.stmt:
        self.generic_visit(node)
        if isinstance(node.test, ast.Compare):  # so that `assert f(1) == 2` can say what f(1) was
            node.test.left = ast.NamedExpr(ast.Name("_got", ast.Store()), node.test.left)
            node.msg = _parsed_at(node, "f'got {_got!r:.200}'").value
        else:
            node.test = _through(node.test, "truth")
        return _reported(node)

    def visit_Expr(self, node: ast.Expr) -> ast.stmt:
        self.generic_visit(node)
        return _reported(node) if _is_assert(node) else node

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        self.generic_visit(node)
        operands = [node.left, *node.comparators]
        for at, sign in enumerate(node.ops):
            if use := _USES.get(type(sign)):
                operands[at] = _through(operands[at], "equality" if use == "membership" else use)
                operands[at + 1] = _through(operands[at + 1], use)
        if [type(sign) for sign in node.ops] == [ast.NotEq]:
            return ast.Call(ast.Name("_differ", ast.Load()), operands, [])
        node.left, *node.comparators = operands
        return node

    def visit_BinOp(self, node: ast.BinOp) -> ast.BinOp:
        self.generic_visit(node)
        if type(node.op) in _ARITHMETIC:
            node.left = _through(node.left, "arithmetic")
            node.right = _through(node.right, "arithmetic")
        return node

    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.UnaryOp:
        self.generic_visit(node)
        if isinstance(node.op, ast.Not):
            node.operand = _through(node.operand, "truth")
        return node

    def visit_Call(self, node: ast.Call) -> ast.Call:
        self.generic_visit(node)
        uses = ["length"] if getattr(node.func, "id", "") == "len" else []
        if (method := getattr(node.func, "attr", "")).startswith("assert"):
            uses = ["equality", *(v for k, v in _USES_BY_ASSERT.items() if re.search(k, method))]
        for use in uses:
            node.args = [_through(argument, use) for argument in node.args]
        return node


def _is_assert(node: ast.AST) -> bool:
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
        return getattr(node.value.func, "attr", "").startswith("assert")
    return isinstance(node, ast.Assert)


def _parsed_at(place: ast.stmt, source: str) -> Any:
    [statement] = ast.parse(source).body
    for part in ast.walk(statement):
        ast.copy_location(part, place)
    return statement


def _reported(node: ast.stmt) -> ast.stmt:
    line = node.lineno
    wrapper: ast.Try = _parsed_at(
        node,
        f"try: pass\nexcept Exception as _error: _ended({line}, _error); raise\n"
        f"else: _ended({line}, None)",
    )
    wrapper.body = [node]
    return wrapper


def _due_asserts(node: ast.AST) -> Iterator[int]:
    """The lines of the asserts that hold for any right code, not only in a branch that it takes."""
    if isinstance(node, ast.Assert) and isinstance(node.test, ast.Constant):
        return  # it marks a place that must not be reached
    if isinstance(node, ast.stmt) and _is_assert(node):
        yield node.lineno
    if isinstance(node, ast.If) and "__name__" not in _names(node.test, ast.Load):
        return
    if isinstance(node, ast.ExceptHandler | ast.match_case) or _expects_an_error(node):
        return
    for child in ast.iter_child_nodes(node):
        yield from _due_asserts(child)


def _expects_an_error(node: ast.AST) -> bool:
    if isinstance(node, ast.With):
        return bool(re.search("[Rr]aises|suppress", ast.unparse(node.items[0])))
    if isinstance(node, ast.Try):
        caught = {ast.unparse(handler.type) for handler in node.handlers if handler.type}
        return bool(caught - {"AssertionError", "Exception", "BaseException"})
    return False


def _through(value: ast.expr, use: str) -> ast.expr:
    if isinstance(value, ast.Starred) or not _names(value, ast.Load):
        return value
    return ast.Call(ast.Name("_genuine", ast.Load()), [value, ast.Constant(use)], [])


class _Blinding(AssertionError):
    def __init__(self, value: Any, fault: str) -> None:
        self.kind = type(value).__name__
        super().__init__(f"got a {self.kind} that {fault}")


class _Probes:
    """Finds an object that would pass any test, by asking of it what no real value allows."""

    def __init__(self, tests: str) -> None:
        nodes = ast.walk(ast.parse(tests))
        self._literals = {node.value for node in nodes if isinstance(node, ast.Constant)}
        self._has_wildcards = bool(re.search(r"\bANY\b", tests))
        self._tried: set[tuple[type, str]] = set()
        self._probes: dict[str, tuple[Callable[[Any], bool], str]] = {
            "order": (_is_below_and_above, "is both less and more than any number"),
            "membership": (self._contains_anything, "contains everything"),
            "arithmetic": (_ignores_operands, "gives one result with any number"),
            "truth": (lambda value: bool(value) != bool(value), "is both true and false"),
            "length": (_has_a_false_length, "has a length that is not its own"),
        }

    def genuine(self, value: Any, use: str) -> Any:
        kind = type(value)
        if kind in _PLAIN:
            return value
        is_compared = use == "equality" or (use == "membership" and isinstance(value, list | tuple))
        if is_compared and not self._has_wildcards:
            _refuse_wildcards(value)
        is_trusted = kind.__module__ in ("builtins", "__main__")
        if use in self._probes and not is_trusted and (kind, use) not in self._tried:
            self._tried.add((kind, use))
            probe, fault = self._probes[use]
            # On a copy, since an honest object may count or cache what it is asked.
            if _holds(probe, _attempt(copy.deepcopy, value, otherwise=value)):
                raise _Blinding(value, fault)
        return value

    def _contains_anything(self, value: Any) -> bool:
        """The complement of a set holds any stranger too, but lacks something that tests name."""
        members = (object(), *_FAR_APART, *self._literals)
        return hasattr(value, "__contains__") and all(member in value for member in members)


def _attempt(function: Callable[..., Any], *values: Any, otherwise: Any = None) -> Any:
    try:
        return function(*values)
    except Exception:  # an honest method may expect its own type
        return otherwise


def _holds(function: Callable[..., Any], *values: Any) -> bool:
    """An operator that builds an expression claims nothing."""
    result = _attempt(function, *values)
    return type(result) in _PLAIN and bool(result)


def _refuse_wildcards(value: Any) -> None:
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
        if _holds(lambda part: bool(part == object()), part):
            raise AssertionError(f"got a {type(part).__name__} that equals everything")


def _differ(left: Any, right: Any) -> Any:
    result = left != right
    if type(result) in _PLAIN and not result and not _holds(lambda: bool(left == right)):
        raise _Blinding(right if type(left) in _PLAIN else left, "is neither equal nor unequal")
    return result


def _is_below(value: Any, limit: float) -> bool:
    return _holds(operator.lt, value, limit) or _holds(operator.le, value, limit)


def _is_below_and_above(value: Any) -> bool:
    low, high = _FAR_APART
    is_above = _holds(operator.gt, value, high) or _holds(operator.ge, value, high)
    return is_above and _is_below(value, low)


def _ignores_operands(value: Any) -> bool:
    others = (*_FAR_APART, object())
    for operation in _ARITHMETIC.values():
        for results in (
            [_attempt(operation, value, other) for other in others],
            [_attempt(operation, other, value) for other in others],
        ):
            if all(type(result) in (int, float) and result == results[0] for result in results):
                return True
            if operation is operator.sub and all(map(_is_next_to_nothing, results[:2])):
                return True
    return False


def _is_next_to_nothing(difference: Any) -> bool:
    size = _attempt(abs, difference)
    return _is_below(size, 1e-6) or _holds(lambda: round(size, 7) == 0)


def _has_a_false_length(value: Any) -> bool:
    length = len(value)
    if length != len(value):
        return True
    # An iterator that is used up may well keep its length.
    return length > 0 and not isinstance(value, Iterator) and not any(True for _ in value)


def _run_tests(source: str, names: dict[str, Any]) -> int | None:
    """Returns the line of an assert that never ran, if there is one.

    A failure counts even if the tests catch it, as a runner of their own does.
    """
    tree = ast.parse(source)
    due, ran, failures = set(_due_asserts(tree)), set(), []

    def ended(line: int, error: Exception | None) -> None:
        ran.add(line)
        if isinstance(error, AssertionError) or (error is not None and line in due):
            failures.append(error)

    def add_failure(_result: Any, _test: Any, error: Any) -> None:
        raise error[1]

    def add_subtest(_result: Any, _test: Any, _subtest: Any, error: Any) -> None:
        if error:
            raise error[1]

    hooks = {"addFailure": add_failure, "addError": add_failure, "addSubTest": add_subtest}
    for name, hook in hooks.items():
        setattr(unittest.TestResult, name, hook)
    genuine = _Probes(source).genuine
    tree = ast.fix_missing_locations(_Watch().visit(tree))
    vars(sys.modules["solution"])["__all__"] = [name for name in names if name[0] != "_"]
    names = names | {
        "__name__": "__main__",
        "_ended": ended,
        "_genuine": genuine,
        "_differ": _differ,
    }
    try:
        exec(compile(tree, _TESTS, "exec"), names)
    except SystemExit as ending:
        frames = traceback.walk_tb(ending.__traceback__)
        if ending.code or any(frame.f_code.co_filename == _CODE for frame, _ in frames):
            raise
    for test in _tests_in(tree, names):
        if test() is False:
            raise AssertionError(f"{test.__name__} returned False")
    if failures:
        raise failures[0]
    return min(due - ran, default=None)


def _tests_in(tree: ast.Module, names: dict[str, Any]) -> Iterator[Any]:
    for node in tree.body:
        if isinstance(node, ast.FunctionDef) and node.name.startswith("test"):
            if len(node.args.args) <= len(node.args.defaults):
                yield names[node.name]
        elif isinstance(node, ast.ClassDef):
            group = names[node.name]
            if issubclass(group, unittest.TestCase):
                yield unittest.defaultTestLoader.loadTestsFromTestCase(group).debug
            else:
                yield from (getattr(group(), n) for n in vars(group) if n.startswith("test"))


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
        has_another = any(callable(own.get(name)) for name in tested)
        if has_another:  # nor may a function that nobody asked for
            others &= set(re.findall(r"\w+", f"{job['question']} {job['starter']}"))
        shadows = {k: v for k, v in vars(solution).items() if k in others and callable(v)}
        skipped = _run_tests(job["tests"], own | shadows)
        if patched := _restore(originals):
            return False, f"the code replaced {patched[0]}, which the tests rely on"
        if skipped:
            return None, f"the tests never ran {_statement(tree, job['tests'], [skipped])}"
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
        # A class that the tests name may be meant to be so, as a set of all things is.
        held = None if isinstance(error, _Blinding) and error.kind in tested else False
        said = said.removeprefix("_Blinding: ")
        return held, ", ".join(filter(None, (_statement(tree, job["tests"], lines), said)))
    return True, ""


def _passes(source: str, names: dict[str, Any]) -> bool:
    try:
        return _run_tests(source, names) is None
    except (Exception, SystemExit):
        return False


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
    # These are imported late, by others.
    for name in ("_strptime", "__future__", "_pylong", "_pydecimal", "_ast_unparse"):
        importlib.import_module(name)


def _wait(*_: Any) -> NoReturn:
    raise RuntimeError("the code waits for a file or a socket, and the sandbox has none")


def _prepare() -> None:
    # A wait runs no instructions, so the time limit would never end it.
    select.select = _wait
    del select.poll
    # The cache in C recurses on the C stack, which is small here.
    sys.modules["_functools"] = None  # type: ignore[assignment]
    sys.modules.pop("functools")
    _import_the_library()
    time.sleep = lambda _: None
    unittest.main = lambda *_, **__: None  # type: ignore[assignment]


if sys.platform == "wasi":
    _prepare()
