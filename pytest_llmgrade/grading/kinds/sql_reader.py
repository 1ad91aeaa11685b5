"""Find the query in a reply: in a code block, in a field or a tag, or among its words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from ..._util.patterns import regex
from ...models.written_calls import SUBMIT_TOOL, first_mark, submitted_arguments
from ...types import Reply, ToolCall
from ..text.json_text import json_values
from ..text.sql_text import OPENING, outer_tokens, spelling, tokens
from .base import Reading
from .sql_withdrawals import is_taken_back, settles

_STATEMENT = (
    rf"(?:{OPENING}|(?:INSERT|REPLACE)(?: OR \w+)? INTO\b|UPDATE\s+\S+\s+SET\b|DELETE\s+FROM\b"
    r"|(?:CREATE|DROP|ALTER)(?: TEMP\w*| UNIQUE)? (?:TABLE|VIEW|INDEX|TRIGGER)\b"
    r"|PRAGMA \w|ATTACH (?:DATABASE|')|VACUUM\b|BEGIN\s*(?:;|TRANSACTION))"
)
_COMMENTS = r"(?:\s|--[^\n]*\n|/\*(?s:.*?)\*/)*+"
_STARTS_AS_SQL = regex(_COMMENTS + _STATEMENT, re.IGNORECASE)
_SETS_UP = regex(rf"{_COMMENTS}(?:CREATE|INSERT)\b", re.IGNORECASE)  # a schema, or sample rows

_FENCE = regex(
    r"(```+|~~~+)[ \t]*(?:(?!select\b|with\b)([\w+-]*)[ \t]*\n|(sql\w*) )?(.*?)(\1|\Z)",
    re.DOTALL | re.IGNORECASE,
)
_TAG = regex(r"(?:<(sql|query|answer|solution)>|\[SQL\])(.*?)(?:</\1>|\[/SQL\]|\Z)", re.I | re.S)
_INLINE = regex(r"`([^`]+)`")
# Outside a block, "Select" may as well start a sentence, so it is tried last.
_STARTS = (
    re.compile(rf"^[ \t]*(?={_STATEMENT})", re.MULTILINE),
    re.compile(rf"(?<![\w(])(?={_STATEMENT})(?!SELECT (?:statement|query|clause))"),
    re.compile(rf"(?:^|:)[ \t]*(?={_STATEMENT})(?![^\n]*:[ \t]*\n)", re.MULTILINE | re.IGNORECASE),
)
_KEYWORDS = (
    "select|from|where|group|order|having|limit|offset|and|or|not|on|using|union|intersect|except"
    "|join|inner|left|right|full|cross|natural|case|when|then|else|end|window|as"
)
_SENTENCE = rf"(?!(?i:{_KEYWORDS})\b)(?:[A-Z][a-z']*[ ,:]|[#>]|\*\*|- [A-Z`*])"
_PROSE = regex(
    rf"\.(?=\s+[A-Z]|\s*\Z)|\s*?\n[ \t]*\n{_SENTENCE}|[ \t]*\n{_SENTENCE}.*[.:!?]$", re.M
)
_DENIAL = regex(
    r"(?:\bnot|n['’]t|\bnever|\binstead of|\brather than)(?: (?:use|run|write)\w*)?\W*\Z", re.I
)
_OPENER = regex(r"(?:(?:```+|~~~+)[\w+-]*|[`\s]|<\w+>|\[SQL\]){0,20}\Z")
_CLOSER = regex(r"\A(?:```+|~~~+|`|</\w+>|\[/SQL\])")
_CODE = regex(f"{_FENCE.pattern}|{_INLINE.pattern}", _FENCE.flags)
_CLAUSE = regex(rf"{_COMMENTS}(?!select)(?:{_KEYWORDS})\b", re.IGNORECASE)
_ENDS_ITS_SENTENCE = regex(r"[ *]*(?:[.!]|\Z|instead\b)")
_MOST_CHARACTERS, _MOST_PLACES = 200_000, 50


@dataclass(frozen=True)
class Queries:
    """Those that a reply offers, and does not choose between. Usually there is one."""

    texts: tuple[str, ...]
    is_among_words: bool = False  # only a guess says where it ends
    may_be_withdrawn: bool = False

    def __str__(self) -> str:
        return "\n\n".join(self.texts)


def read_queries(reply: Reply) -> Reading:
    """The rule says how the query came. Whether it is right is for the database to say."""
    if reply.tool_calls:  # an agent that has submitted, or has not finished
        last = ToolCall.of(reply.tool_calls[-1])
        reading = _in_data(last.arguments) if SUBMIT_TOOL.fullmatch(last.name) else None
        return reading or Reading("none", "while_working")
    text = reply.text[:_MOST_CHARACTERS].replace("\r\n", "\n").strip()
    reading = read_text(text, is_cut_off=reply.truncated or len(reply.text) > _MOST_CHARACTERS)
    return reading or Reading(
        "none", "cut_off" if reply.truncated else "no_query" if text else "empty"
    )


def read_text(text: str, *, is_cut_off: bool = False) -> Reading | None:
    reading = _offered(text, is_cut_off)
    if reading and reading.value and _may_withdraw(text, reading.value.texts):
        return replace(reading, value=replace(reading.value, may_be_withdrawn=True))
    return reading


def _may_withdraw(text: str, queries: tuple[str, ...]) -> bool:
    """Whether the reply speaks against its last query, or goes on to another one."""
    start, query = max((text.rfind(query), query) for query in queries)
    if start < 0 or query == text:  # it came in JSON, with escapes, or alone
        return False
    lead = _OPENER.sub("", text[max(0, start - 500) : start])
    sequel = _CLOSER.sub("", text[start + len(query) :].lstrip())
    if any(_is_a_rival(code, query) for code in islice(_CODE.finditer(sequel), _MOST_PLACES)):
        return True
    return is_taken_back(_INLINE.sub("x", lead), query, _CODE.sub(" x ", sequel))


def _is_a_rival(code: re.Match[str], query: str) -> bool:
    """Later code that is another query, even a broken one, and no part that is explained."""
    text, language = code.string, (code[2] or "sql").lower()
    source = code[4] or code[6] or ""
    if "sql" not in language or _SETS_UP.match(source) or _CLAUSE.match(source):
        return False
    if _DENIAL.search(text[max(0, code.start() - 60) : code.start()]):
        return False
    outer = [token[0].lower() for token in outer_tokens(source)]
    other, own = " ".join(spelling(source)), " ".join(spelling(query))
    if "from" not in outer[2:-1] or other == own:
        return False
    if f"( {other} )" in own:
        return False
    return other not in own or bool(_ENDS_ITS_SENTENCE.match(text, code.end()))


def _offered(text: str, is_cut_off: bool) -> Reading | None:
    if first_mark(text) is not None and not _STARTS_AS_SQL.match(text):
        return _in_data(submitted_arguments(text)) or Reading("none", "tool_call", text[-200:])
    tags = list(islice(_TAG.finditer(text), _MOST_PLACES))
    if tags and not _STARTS_AS_SQL.match(text) and (inside := tags[-1][2].strip()):
        is_open = is_cut_off and text.endswith(inside)
        if reading := _in_blocks(inside, is_open):
            return reading
        if reading := _among_words(inside, is_open):
            return replace(reading, rule="field") if reading.value else reading
    if reading := _in_blocks(text, is_cut_off):
        return reading
    if text.startswith(("{", "[", "```")) or '{"' in text.partition("SELECT")[0]:
        for data, _, _ in json_values(text):
            if reading := _in_data(data):
                return reading
    return _among_words(text, is_cut_off)


def _in_data(data: Any) -> Reading | None:
    """The queries among the values of a JSON object."""
    values = data.values() if isinstance(data, dict) else ()
    texts = [value.strip() for value in values if isinstance(value, str)]
    readings = [_in_blocks(text, False) or _among_words(text, False) for text in texts]
    whole = [r for r in readings if r and r.rule in ("sql_block", "bare_query")]
    queries = [("", query) for reading in whole for query in reading.value.texts]
    return _chosen(queries, "field")


def _in_blocks(text: str, is_cut_off: bool) -> Reading | None:
    queries, rule, end = [], "sql_block", 0
    for fence in islice(_FENCE.finditer(text), _MOST_PLACES):
        language, code = (fence[2] or fence[3] or "").lower(), fence[4].strip()
        if _STARTS_AS_SQL.match(code) or ("sql" in language and code):
            if not fence[5] and is_cut_off and not code.endswith(";"):
                return Reading("none", "cut_off")
            queries.append((text[end : fence.start()], code))
            rule = "sql_block" if fence[5] else "open_block"
        end = fence.end()
    return _chosen(queries, rule)


def _among_words(text: str, is_cut_off: bool) -> Reading | None:
    if _STARTS_AS_SQL.match(text) and not text.partition("\n")[0].endswith(":"):
        is_whole = not text[_end(text, 0) :].strip()
        if is_whole and not (is_cut_off and not text.endswith(";")):
            return Reading("answer", "bare_query", value=Queries((text,)))
    spans = list(_spans(text, _STARTS[0]))
    if not spans and (reading := _chosen(list(_inline(text)), "query_in_prose")):
        return reading
    spans = spans or list(_spans(text, _STARTS[1])) or list(_spans(text, _STARTS[2]))
    if spans and is_cut_off and spans[-1][1] == len(text) and not text.endswith(";"):
        return Reading("none", "cut_off")
    ends = [0, *(end for _, end in spans)]
    queries = [(text[last:a], text[a:b].strip()) for last, (a, b) in zip(ends, spans, strict=False)]
    is_among_words = any(
        before.rpartition("\n")[2].strip() and not query.endswith(";") for before, query in queries
    )
    return _chosen(queries, "query_in_prose", is_among_words=is_among_words)


def _inline(text: str) -> Iterator[tuple[str, str]]:
    """An explanation quotes clauses too, so only what has a FROM is a query."""
    end = 0
    for code in _INLINE.finditer(text):
        if _STARTS_AS_SQL.match(code[1]) and "from" in spelling(code[1]):
            yield text[end : code.start()], code[1].strip()
            end = code.end()


def _spans(text: str, starts: re.Pattern[str]) -> Iterator[tuple[int, int]]:
    position = 0
    for _ in range(_MOST_PLACES):
        if not (start := starts.search(text, position)):
            return
        position = _end(text, start.end())
        yield start.end(), position


def _end(text: str, start: int) -> int:
    """A query ends where prose resumes. Its syntax plays no part, so a broken one stays broken."""
    for token in tokens(text, start):
        if token[0] == ";":
            if not _STARTS_AS_SQL.match(text, token.end()):
                return token.end()
        elif _PROSE.match(text, token.end()):
            return token.end()
    return len(text)


def _chosen(
    offered: list[tuple[str, str]], rule: str, *, is_among_words: bool = False
) -> Reading | None:
    """`offered` has each query with the words that lead up to it."""
    offered = [(lead, query) for lead, query in offered if not _DENIAL.search(lead[-60:])]
    offered = [pair for pair in offered if _is_answer(pair[1])] or offered
    if not offered:
        return None
    if len(offered) > 1 and settles(offered[-1][0]):
        offered = offered[-1:]
    queries = {" ".join(spelling(query)): query for _, query in offered}
    # One that comes back in brackets was a step towards another.
    whole = [query for key, query in queries.items() if not any(f"( {key} )" in k for k in queries)]
    return Reading("answer", rule, value=Queries(tuple(whole), is_among_words))


def _is_answer(code: str) -> bool:
    """Not the tables that it is for, nor one of its clauses that is explained."""
    if _SETS_UP.match(code) or not _STARTS_AS_SQL.match(code):
        return False
    words = spelling(code)
    return words[0] != "select" or "from" in words
