"""Parse what stands between the marks of a tool call: JSON, tags, Python or Gemma's notation."""

import ast
import json
import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from .._util.nesting import MOST_DEPTH
from .._util.patterns import regex
from .._util.python_syntax import parse_python, python_literal
from .untyped import Untyped


class WrittenCall(NamedTuple):
    name: str  # empty if it cannot be made out
    arguments: Any  # a mapping, or text, which is JSON unless the call is broken
    sequel: str = ""  # what follows it in its block, and is no call of this style


class Block(NamedTuple):
    text: str
    is_closed: bool  # its closing mark is there, so nothing of it was cut off


Parser = Callable[[Block], Iterator[WrittenCall]]

_DECODER = json.JSONDecoder(strict=False)  # models put raw line breaks in strings
_JSON_NAME = regex(r"""["']name["']\s{0,20}:\s{0,20}["']([\w.-]{1,100})""")
_MOST_PYTHON_CHARACTERS = 100_000

# The three spellings are Qwen3-Coder's, DeepSeek's DSML and GLM's.
_TAGGED_NAME = regex(
    r'<function=([\w.-]+)>|name="([\w.-]+)"\s*/?>|([\w.-]+)(?=\s*(?:<arg_key>|\{|\Z))'
)
_TAGGED_KEY = regex(
    r'<parameter=([^<>\n]+)>|<[^<>/]{0,10}parameter name="([^"<>]+)"(?: string="(true|false)")?>'
    r"|<arg_key>([^<>]+)</arg_key>\s*<arg_value>"
)
_TAGGED_VALUE = regex(r"(.*)</(?:[^<>]{0,10}parameter|arg_value)>(.*)", re.DOTALL)

_GEMMA_NAME = regex(r"(?:call:)?(?:default_api[:.])?([\w.:-]+)\s*(?=[{(])")
_GEMMA_KEY = r"""\s*(?:<\|"\|>|["'])?([\w.$-]+)(?:<\|"\|>|["'])?\s*[:=]"""
_GEMMA_TEXT = regex(r'(<\|"\|>|<escape>)(.*?)\1', re.DOTALL)
_QUOTED = regex(r""""(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'""", re.DOTALL)
# Text that has lost its quotes may hold commas, so only the next key ends it.
_BARE_ENDS = {
    "}": re.compile(rf",(?={_GEMMA_KEY}|\s*\}})|\}}"),
    ")": re.compile(rf",(?={_GEMMA_KEY}|\s*\))|\)"),
    "]": re.compile(r"[,\]]"),
}


def json_calls(block: Block) -> Iterator[WrittenCall]:
    """{"name": …, "arguments": …}, alone, in a list, or one after another."""
    text, position, calls = block.text, 0, list[WrittenCall]()
    while position < len(text):
        try:
            value, position = _DECODER.raw_decode(text, position)
        except (ValueError, RecursionError):
            rest = text[position:]
            if not position or rest.startswith("{"):
                named = _JSON_NAME.search(rest)
                calls.append(WrittenCall(named[1] if named else "", rest or "?"))
            elif calls:
                calls[-1] = calls[-1]._replace(sequel=rest)
            break
        for call in value if isinstance(value, list) else [value]:
            if isinstance(call, dict) and "name" in call:
                arguments = call.get("arguments", call.get("parameters", {}))
                calls.append(WrittenCall(str(call["name"]), arguments))
            else:
                calls.append(WrittenCall("", call))
        while text[position : position + 1] in (" ", "\n", ";", ","):
            position += 1
    yield from calls


def python_calls(block: Block) -> Iterator[WrittenCall]:
    """[f(a=1), g()], or one call on each line. They are parsed, and never run."""
    try:
        lines = parse_python(block.text[:_MOST_PYTHON_CHARACTERS]).body
        nodes = [node for line in lines for node in getattr(line.value, "elts", [line.value])]
        calls = list(map(_python_call, nodes))
    except (SyntaxError, ValueError, TypeError, AttributeError, RecursionError, MemoryError):
        named = re.match(r"\[(\w+)\(", block.text)
        calls = [WrittenCall(named[1] if named else "", block.text)]
    yield from calls


def _python_call(node: Any) -> WrittenCall:
    if ast.unparse(node.func) == "print":  # Gemma 3 writes print(default_api.f(a=1))
        [node] = node.args
    if node.args:
        raise ValueError("an argument has no name")
    name = ast.unparse(node.func).removeprefix("default_api.")
    name = name.removesuffix(".call")  # as Llama calls its built-in tools
    return WrittenCall(name, {key.arg: _python_value(key.value) for key in node.keywords})


def _python_value(node: ast.expr) -> Any:
    if isinstance(node, ast.Name) and node.id in ("true", "false", "null"):
        return json.loads(node.id)
    return python_literal(node)


def json_or_python_calls(block: Block) -> Iterator[WrittenCall]:
    is_python = re.match(r"\[?[A-Za-z_][\w.]*\(", block.text)
    return python_calls(block) if is_python else json_calls(block)


def name_then_json(*heads: str) -> Parser:
    """Each of the `heads` matches all that comes before the arguments, and captures the name."""
    patterns = [re.compile(head, re.DOTALL) for head in heads]

    def parse(block: Block) -> Iterator[WrittenCall]:
        named = next(filter(None, (pattern.match(block.text) for pattern in patterns)), None)
        if named:
            yield _with_json(named[1], block.text[named.end() :].strip())
        else:
            yield from json_calls(block)

    return parse


def _with_json(name: str, text: str) -> WrittenCall:
    """Words may follow the arguments. Where more JSON follows, the call stays broken."""
    try:
        _, end = _DECODER.raw_decode(text)
    except (ValueError, RecursionError):
        return WrittenCall(name, text)
    if re.search(r"[{}]", text[end:]):
        return WrittenCall(name, text)
    return WrittenCall(name, text[:end], text[end:])


def tagged_calls(block: Block) -> Iterator[WrittenCall]:
    """A name, and then JSON or a tag for each argument."""
    named = _TAGGED_NAME.match(block.text)
    if not named:
        yield from json_or_python_calls(block)
        return
    name, rest = named[named.lastindex or 0], block.text[named.end() :].strip()
    if rest.startswith("{"):
        yield _with_json(name, rest)
        return
    try:
        yield WrittenCall(name, _tagged_arguments(Block(rest, block.is_closed)))
    except ValueError:
        yield WrittenCall(name, block.text)


def _tagged_arguments(block: Block) -> dict[str, Any]:
    """A value whose closing tag is missing ends at the next argument, or with the call."""
    tags = list(_TAGGED_KEY.finditer(block.text))
    if not tags and block.is_closed and not block.text:
        return {}
    if not tags or tags[0].start():
        raise ValueError("something else stands where an argument should")
    arguments: dict[str, Any] = {}
    for tag, following in zip(tags, [*tags[1:], None], strict=True):
        text = block.text[tag.end() : following.start() if following else None]
        if closed := _TAGGED_VALUE.fullmatch(text):
            text = closed[1]
            if "<" in closed[2]:
                raise ValueError("a further argument is broken")
        elif not (following or block.is_closed):
            raise ValueError("the value may have been cut off")
        value = Untyped(text.strip("\r\n"))
        given = {"true": text, "false": value.as_data()}[tag[3]] if tag[3] else value
        if arguments.setdefault((tag[1] or tag[2] or tag[4]).strip(' "'), given) != given:
            raise ValueError("an argument has two values")
    return arguments


def gemma_calls(block: Block) -> Iterator[WrittenCall]:
    """call:NAME{key:<|"|>text<|"|>,n:42}, also in round brackets or without its quotes."""
    named = _GEMMA_NAME.match(block.text)
    if not named:
        yield from json_calls(block)
        return
    notation = _GemmaNotation(block.text, named.end())
    try:
        yield WrittenCall(named[1], notation.value(")", 0), notation.rest())
    except ValueError:
        yield WrittenCall(named[1], block.text[named.end() :])


class _GemmaNotation:
    """Its methods raise ValueError where the text is broken."""

    def __init__(self, text: str, position: int) -> None:
        self._text, self._position = text, position
        self._has_quotes = '<|"|>' in text or '"' in text  # then a bare 3 is a number

    def value(self, closer: str, depth: int) -> Any:
        """`closer` is the bracket that ends whatever holds the value."""
        if depth > MOST_DEPTH:
            raise ValueError("nested too deeply")
        self._take(r"\s*")
        if marked := self._take(_GEMMA_TEXT):
            # FunctionGemma's own parser reads numbers between its marks too.
            return Untyped(marked[2]) if marked[1] == "<escape>" else marked[2]
        if quoted := self._take(_QUOTED):
            return Untyped(quoted[0]).as_data()
        if opened := self._take(r"\{" if depth else r"[{(]"):
            return self._mapping("}" if opened[0] == "{" else ")", depth)
        if self._take(r"\["):
            values = []
            while not self._take(r"\s*\]"):
                values.append(self.value("]", depth + 1))
                self._separator("]")
            return values
        end = _BARE_ENDS[closer].search(self._text, self._position)
        if not end or self._text.startswith(('<|"|>', "<escape>"), self._position):
            raise ValueError("the value has no end")
        bare = Untyped(self._text[self._position : end.start()].strip())
        self._position = end.start()
        return bare.as_data() if self._has_quotes else bare

    def rest(self) -> str:
        return self._text[self._position :]

    def _mapping(self, closer: str, depth: int) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        while not self._take(rf"\s*\{closer}"):
            key = self._take(_GEMMA_KEY)
            if not key or key[1] in mapping:
                raise ValueError("a key is missing or repeated")
            mapping[key[1]] = self.value(closer, depth + 1)
            self._separator(closer)
        return mapping

    def _separator(self, closer: str) -> None:
        if not self._take(rf"\s*(?:,|(?=\{closer}))"):
            raise ValueError("a comma is missing")

    def _take(self, pattern: str | re.Pattern[str]) -> re.Match[str] | None:
        compiled = re.compile(pattern) if isinstance(pattern, str) else pattern
        if match := compiled.match(self._text, self._position):
            self._position = match.end()
        return match
