"""Find whether a stretch of text stands in a file, which may be too large for memory.

Only letters and digits count, in lower case. The index holds the hashes of the file's stretches:
of all of them in a small file, and of every few in a large one.
"""

import json
import os
import sys
import threading
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from importlib import import_module
from pathlib import Path

import numpy
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from .._util.cache_folder import cache_folder
from .._util.files import is_compressed, open_text, shown, suffix_of
from .._util.nesting import strings_in
from .._util.patterns import regex
from ..errors import InputError, missing_extra
from ..records.format import digest

Codes = NDArray[numpy.uint32]
Hashes = NDArray[numpy.uint64]

_BYTES_FOR_A_STEP = 4_000_000  # a file of up to so many has every stretch in its index
_LONGEST_STEP = 16
_CHUNK = 1 << 20  # characters
_RUN = 1 << 23  # hashes that are sorted together
_ESCAPES = regex(r"(?:\\u[0-9a-fA-F]{4})+|\\[\\nrtbf]")
_building = threading.Lock()


class Corpus:
    def __init__(self, path: Path, letters: int) -> None:
        """Raises InputError."""
        self._weights = (
            numpy.random.default_rng(0).integers(2**63, size=letters, dtype="u8") * 2 + 1
        )
        size = path.stat().st_size * (4 if is_compressed(path) or _is_parquet(path) else 1)
        self._step = min(_LONGEST_STEP, -(-size // _BYTES_FOR_A_STEP) or 1)
        if self._step == 1:
            self._runs = list(self._sorted_runs(path))
        else:
            hashes = self._kept_index(path)
            self._runs = [hashes[at : at + _RUN] for at in range(0, len(hashes), _RUN)]
        if not any(map(len, self._runs)):
            raise InputError(f"{shown(path)} has fewer than {letters} letters, so none is recited.")

    def recited_in(self, text: str) -> str | None:
        """The first part of the text that stands in the file."""
        text = _folded(text)
        codes = _codes(text)
        places = numpy.flatnonzero(_is_a_letter()[codes])
        hashes = self._hashes(codes[places], 1)
        is_found = numpy.zeros(len(hashes), bool)
        for run in filter(len, self._runs):
            is_found |= run[run.searchsorted(hashes).clip(max=len(run) - 1)] == hashes
        if not is_found.any():
            return None
        first = int(is_found.argmax())
        return text[places[first] : places[first + len(self._weights) - 1] + 1]

    def _hashes(self, letters: Codes, step: int) -> Hashes:
        if len(letters) < len(self._weights):
            return numpy.zeros(0, "u8")
        stretches = sliding_window_view(letters.astype("u8"), len(self._weights))[::step]
        hashes: Hashes = stretches @ self._weights
        return hashes

    def _sorted_runs(self, path: Path) -> Iterator[Hashes]:
        """Each but the last has `_RUN` hashes."""
        letters, waiting, count = numpy.zeros(0, "u4"), list[Hashes](), 0
        for text in _parquet_texts(path) if _is_parquet(path) else _texts(path):
            codes = _codes(_folded(text))
            letters = numpy.concatenate([letters, codes[_is_a_letter()[codes]]])
            waiting.append(hashes := self._hashes(letters, self._step))
            letters, count = letters[len(hashes) * self._step :], count + len(hashes)
            while count >= _RUN:
                hashes = numpy.concatenate(waiting)
                waiting, count = [hashes[_RUN:].copy()], count - _RUN
                hashes[:_RUN].sort()
                yield hashes[:_RUN]
        yield numpy.sort(numpy.concatenate([numpy.zeros(0, "u8"), *waiting]))

    def _kept_index(self, path: Path) -> Hashes:
        """On disk, where it serves until the file changes."""
        name, facts = digest([str(path), len(self._weights)]), path.stat()
        state = digest(
            [facts.st_size, facts.st_mtime_ns, facts.st_ctime_ns, self._weights.tolist()]
        )
        index = cache_folder() / "not_in" / f"{name}-{state}.index"
        temporary = index.with_suffix(f".{os.getpid()}")
        try:
            if not index.exists():
                index.parent.mkdir(parents=True, exist_ok=True)
                for old in set(index.parent.glob(f"{name}-*.index")) - {index}:
                    old.unlink(missing_ok=True)
                with temporary.open("wb") as file:
                    for run in self._sorted_runs(path):
                        file.write(run.data)
                temporary.replace(index)
            return numpy.memmap(index, "u8", "r") if index.stat().st_size else numpy.zeros(0, "u8")
        except OSError as error:
            raise InputError(
                f"{index.parent}: cannot keep the index of {shown(path)}: {error.strerror}.\n"
                "  Set LLMGRADE_CACHE to a folder with more room."
            ) from None
        finally:
            with suppress(OSError):
                temporary.unlink()


def corpus_of(path: Path, letters: int) -> Corpus:
    """It blocks, and is built once for each state of the file."""
    with _building:
        facts = path.stat()
        return _corpus(path, letters, facts.st_size, facts.st_mtime_ns)


@lru_cache(maxsize=8)
def _corpus(path: Path, letters: int, *state: int) -> Corpus:
    return Corpus(path, letters)


@cache
def _is_a_letter() -> NDArray[numpy.bool_]:
    return numpy.char.isalnum(numpy.arange(sys.maxunicode + 1, dtype="u4").view("U1"))


def _folded(text: str) -> str:
    return text.lower() if text.isascii() else unicodedata.normalize("NFKC", text).casefold()


def _codes(text: str) -> Codes:
    return numpy.frombuffer(text.encode("utf-32-le", "surrogatepass"), "<u4")


def _is_parquet(path: Path) -> bool:
    return suffix_of(path) == ".parquet"


def _texts(path: Path) -> Iterator[str]:
    """Names of keys and columns stay in. They only keep a stretch from spanning two fields."""
    is_json, held = suffix_of(path) in (".json", ".jsonl", ".ndjson"), ""
    with open_text(path) as file:
        for chunk in iter(lambda: file.read(_CHUNK), ""):
            text = held + chunk
            cut = max(text.rfind(" "), text.rfind('"')) + 1 or len(text)  # not within an escape
            text, held = text[:cut], text[cut:]
            yield _unescaped(text) if is_json else text
    yield _unescaped(held) if is_json else held


def _unescaped(text: str) -> str:
    text = text.replace("\\\\", " ").replace("\\n", " ")  # the commonest, which need no parser
    return _ESCAPES.sub(lambda escape: json.loads(f'"{escape[0]}"'), text)


def _parquet_texts(path: Path) -> Iterator[str]:
    try:
        parquet = import_module("pyarrow.parquet")
    except ImportError:
        raise InputError(missing_extra("a Parquet file", "datasets")) from None
    try:
        for batch in parquet.ParquetFile(path).iter_batches(256):
            yield " ".join(strings_in(batch.to_pylist()))
    except (OSError, ValueError) as error:
        raise InputError(f"{shown(path)} cannot be read as Parquet: {error}") from None
