"""A benchmark's files: from the user's own copy, or downloaded once from a pinned revision."""

import hashlib
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from .._util.cache_folder import cache_folder
from .._util.files import shown
from ..errors import InputError, NotDownloadedError
from ..suites.rows import Row, read_rows

_SECONDS = 30  # without a byte
_MOST_BYTES = 200_000_000


class File(NamedTuple):
    path: str  # as upstream has it
    sha256: str = ""  # or its start
    rows: int = 0  # the check where no checksum is known
    also: Sequence[str] = ()  # patterns for what a copy of it may be called
    stands_alone: bool = False  # `data` may name it under any name, as it may a test set
    in_copy: str = ""  # the end of its path, where its name alone could be another file's


def on_github(repository: str, commit: str) -> str:
    return f"https://raw.githubusercontent.com/{repository}/{commit}"


def on_the_hub(dataset: str, commit: str) -> str:
    hub = os.environ.get("HF_ENDPOINT", "https://huggingface.co").rstrip("/")
    return f"{hub}/datasets/{dataset}/resolve/{commit}"


@dataclass(frozen=True)
class Source:
    name: str
    url: str  # it ends in the commit
    data: Path | None
    may_download: bool

    def rows(self, file: File) -> list[Row]:
        return list(read_rows(self.paths(file)[0]))

    def paths(self, *files: File) -> list[Path]:
        if self.data:
            return [self._in_copy(self.data, file) for file in files]
        folder = cache_folder() / f"{self.name}-{self.url.rpartition('/')[2][:12]}"
        missing = [file for file in files if not _is_sound(folder / file.path, file)]
        if missing and not self.may_download:
            raise NotDownloadedError(self.name)
        if missing:
            self._download(missing, folder)
        return [folder / file.path for file in files]

    def _in_copy(self, data: Path, file: File) -> Path:
        """A copy is the user's to change, so it is not checked."""
        if not data.exists():
            raise InputError(f"{shown(data)} does not exist. Give the folder that has {file.path}.")
        if data.is_file() and (file.stands_alone or "test" in file.path):
            return data
        folder = data if data.is_dir() else data.parent
        patterns = (file.path, file.in_copy or Path(file.path).name, *file.also, f"../{file.path}")
        for pattern in patterns:
            if found := sorted(folder.glob(pattern)):
                return found[0]
        raise InputError(f"{shown(folder)} has no {file.path}. Get it from {self.url}/{file.path}")

    def _download(self, files: list[File], folder: Path) -> None:
        import httpx2

        mirror = os.environ.get("LLMGRADE_MIRROR", "").rstrip("/")
        base = f"{mirror}/{self.name}" if mirror else self.url
        client = httpx2.Client(follow_redirects=True, timeout=_SECONDS)
        with client, ThreadPoolExecutor(8) as pool:
            try:
                list(pool.map(lambda file: _fetch(client, base, file, folder), files))
            except (httpx2.HTTPError, httpx2.InvalidURL, OSError, InputError) as error:
                pool.shutdown(cancel_futures=True)
                names = ", ".join(file.path for file in files[:3])
                more = f" and the {len(files) - 3} like them" if len(files) > 3 else ""
                raise InputError(
                    f"the data of {self.name} could not be downloaded: "
                    f"{(str(error) or type(error).__name__).splitlines()[0]}\n"
                    f"  Fetch {names}{more} from {self.url}/\n"
                    f"  Put them, under those paths, in {folder}, or in a folder that `data` names."
                ) from None


def _fetch(client: Any, base: str, file: File, folder: Path) -> None:
    """A file gets its name only once it is whole and checked."""
    path = folder / file.path
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{os.getpid()}.{path.name}")
    try:
        with client.stream("GET", f"{base}/{file.path}") as response, partial.open("wb") as output:
            if not response.is_success:
                raise InputError(f"{file.path} gave the status {response.status_code}.")
            for piece in response.iter_bytes():
                if output.tell() + output.write(piece) > _MOST_BYTES:
                    raise InputError(f"{file.path} is far larger than it should be.")
        if not _is_sound(partial, file) or (
            file.rows and len(list(read_rows(partial))) != file.rows
        ):
            raise InputError(f"{file.path} is not the file that is pinned.")
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _is_sound(path: Path, file: File) -> bool:
    if not path.is_file():
        return False
    return not file.sha256 or hashlib.sha256(path.read_bytes()).hexdigest().startswith(file.sha256)


def cells(row: Row, *names: str) -> list[Any]:
    for name in names:
        if row.values.get(name) is None:
            raise InputError(f'{row.where}: there is no "{name}". Is this the benchmark\'s file?')
    return [row.values[name] for name in names]
