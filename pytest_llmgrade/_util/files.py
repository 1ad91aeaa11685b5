"""Open a user's text file, and word what goes wrong."""

import gzip
import io
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from ..errors import InputError, closest

MOST_FILE_CHARACTERS = 512_000_000
MOST_LINE_CHARACTERS = 64_000_000


def shown(path: Path) -> str:
    """A path as short as the working directory allows."""
    here = Path.cwd()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)


def is_compressed(path: Path) -> bool:
    return path.suffix.lower() == ".gz"


def suffix_of(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix


def file_stem(path: Path) -> str:
    return re.sub(r"\.llm\.ya?ml$|\.py$", "", path.name, flags=re.IGNORECASE)


def require_file(path: Path) -> None:
    try:
        if path.is_file():
            return
        beside = [other.name for other in path.parent.iterdir()] if path.parent.is_dir() else []
    except OSError as error:
        raise InputError(f"{shown(path)[:200]} cannot be read: {error.strerror}.") from None
    guess = closest(path.name, beside)
    if path.is_dir():
        raise InputError(f"{shown(path)} is a folder. Name a file in it.")
    remedy = (
        f'Did you mean "{guess}"?' if guess else "Paths are relative to the file that has them."
    )
    raise InputError(f"{shown(path)} does not exist. {remedy}")


class _TextFile(io.TextIOWrapper):
    """It refuses a line past the limit before it has read it all, as a small gzip can hold one."""

    def __init__(self, path: Path) -> None:
        binary = gzip.GzipFile(path) if is_compressed(path) else path.open("rb")
        super().__init__(binary, "utf-8-sig")
        self._path, self._number = path, 0

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        line = super().readline(MOST_LINE_CHARACTERS + 1 if size < 0 else size)
        self._number += 1
        if len(line) > MOST_LINE_CHARACTERS:
            raise InputError(
                f"{shown(self._path)}:{self._number}: a line may hold at most "
                f"{MOST_LINE_CHARACTERS:,} characters. Shorten it, or restore the file."
            )
        return line


@contextmanager
def open_text(path: Path) -> Iterator[TextIO]:
    require_file(path)
    try:
        with _TextFile(path) as file:
            yield file
    except UnicodeDecodeError:
        raise InputError(
            f'{shown(path)} is not UTF-8 text. Save it as UTF-8 (in a spreadsheet, "CSV UTF-8").'
        ) from None
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{shown(path)} cannot be read: {error}") from None


def read_text(path: Path, most: int = MOST_FILE_CHARACTERS) -> str:
    pieces, size = [], 0
    with open_text(path) as file:
        for piece in iter(lambda: file.read(1 << 20), ""):
            pieces.append(piece)
            size += len(piece)
            if size > most:
                raise InputError(
                    f"{shown(path)} has more than {most:,} characters. Put its rows in a .jsonl "
                    "file, which is read a line at a time."
                )
    return "".join(pieces)
