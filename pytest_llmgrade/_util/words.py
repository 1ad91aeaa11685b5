"""A text's words, whatever its letter case, spacing or punctuation."""

import re
import unicodedata

Words = tuple[str, ...]

_WORD = re.compile(r"""[\u3040-\u9fff]|\w+|[^\w\s.,;:?!"'`’“”。、？]""")


def words_of(text: str) -> Words:
    return tuple(_WORD.findall(unicodedata.normalize("NFKC", text).casefold()))
