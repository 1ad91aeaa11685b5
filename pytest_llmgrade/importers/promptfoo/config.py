"""The parts of a config, each with its place, and the list of those that are left out."""

import json
import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from glob import glob
from pathlib import Path
from typing import Any

from ..._util.files import read_text, require_file, shown
from ..._util.validation import KeyPath
from ...errors import InputError
from ...suites.promptfoo.values import FILE, NoEqualError
from ...suites.values import Unquoted, as_data
from ...suites.variant import blaming
from ...suites.yaml_file import Document, read_yaml

STRUCTURED = (".yaml", ".yml", ".json")

_NUMBER = re.compile(r"[-+]?(?:\d{1,15}\.?\d*|\.\d+)(?:[eE][-+]?\d{1,2})?")
_MOST_LINKS = 20


@dataclass(frozen=True)
class Part:
    written: Any
    document: Document
    folder: Path  # the config's, which paths are relative to
    path: KeyPath = ()
    place: str = ""  # for a row of a table

    @classmethod
    def of_file(cls, file: Path, folder: Path) -> "Part":
        try:
            document = read_yaml(file)
        except InputError as error:
            try:  # JSON escapes an emoji in a way that YAML refuses
                document = Document(shown(file), json.loads(read_text(file)))
            except (ValueError, RecursionError):
                raise error from None
        return cls(document.data, document, folder)

    @property
    def where(self) -> str:
        return self.place or self.document.where(self.path)

    @property
    def value(self) -> Any:
        return _typed(self.written)

    def __bool__(self) -> bool:
        is_null = isinstance(self.written, Unquoted) and self.written == "null"
        return not is_null and self.written not in (None, "", [], {})

    def __getitem__(self, key: str) -> "Part":
        return self._inner(key, self._mapping().get(key))

    def entries(self) -> dict[str, "Part"]:
        return {key: self[key] for key in self._mapping()}

    def listed(self) -> list["Part"]:
        if isinstance(self.written, list):
            return [self._inner(at, each) for at, each in enumerate(self.written)]
        return [self] if self else []

    def files(self) -> list[Path]:
        """Those that this path or pattern names. Code may have a function after a colon."""
        name = re.sub(r"(?<=\.\w\w)[:#]\w*$|(?<=\.\w{3})[:#]\w*$", "", self.written)
        name = name.removeprefix(FILE)
        found = sorted(glob(name, root_dir=self.folder, recursive=True))  # noqa: PTH207
        files = [self.folder / each for each in found or [name]]
        with blaming(self.where):
            for file in files:
                require_file(file)
        return files

    def followed(self) -> "Part":
        """What a `$ref` within the file, or the name of a YAML or JSON file, stands for."""
        part = self
        for _ in range(_MOST_LINKS):
            written = part.written
            if isinstance(written, dict) and str(written.get("$ref")).startswith("#/"):
                part = replace(part, written=part.document.data, path=())
                for key in written["$ref"].split("/")[1:]:
                    inner = {str(at): each for at, each in enumerate(part.listed())}
                    part = inner[key] if key in inner else part[key]
                if not part:
                    raise InputError(f"{self.where}: this $ref leads nowhere. Correct it.")
            elif is_file(written) and written.endswith(STRUCTURED) and len(part.files()) == 1:
                part = Part.of_file(part.files()[0], part.folder)
            else:
                return part
        raise InputError(f"{self.where}: this refers to itself. Write it out.")

    def _mapping(self) -> dict[str, Any]:
        if self and not isinstance(self.written, dict):
            raise InputError(f"{self.where}: this should be a mapping of keys to values.")
        return self.written if self else {}

    def _inner(self, key: str | int, written: Any) -> "Part":
        return replace(self, written=written, path=(*self.path, key))


class LeftOut:
    def __init__(self) -> None:
        self._reasons: dict[tuple[str, str], None] = {}

    def add(self, part: Part, reason: str) -> None:
        self._reasons[part.where, reason] = None

    def add_other_keys(self, part: Part, known: Collection[str]) -> None:
        for key, inner in part.entries().items():
            if inner and key not in known:
                self.add(inner, f"`{key}` has no equal here.")

    @contextmanager
    def trying(self, part: Part, what: str) -> Iterator[None]:
        try:
            yield
        except NoEqualError as why:
            self.add(part, f"{what} is left out: {why}.")

    def lines(self) -> list[str]:
        def order(entry: tuple[str, str]) -> tuple[str, int, str]:
            file, _, line = entry[0].rpartition(":")
            return file, len(line), line

        return [": ".join(entry) for entry in sorted(self._reasons, key=order)]


def is_file(value: Any) -> bool:
    return isinstance(value, str) and value.startswith(FILE)


def _typed(written: Any) -> Any:
    """As JavaScript reads YAML, in which 007 and 7.0 are both 7."""
    if isinstance(written, dict):
        return {key: _typed(each) for key, each in written.items()}
    if isinstance(written, list):
        return list(map(_typed, written))
    if isinstance(written, Unquoted) and _NUMBER.fullmatch(written):
        written = float(written)
    return int(written) if isinstance(written, float) and written.is_integer() else as_data(written)
