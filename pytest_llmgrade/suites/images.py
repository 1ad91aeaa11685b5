"""An item's images: find their files, and give them their places in the messages."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from .._util.image_files import SUFFIXES, media_type, read_image
from ..errors import InputError
from ..types import Image, Message
from .cells import as_list

_TAG = "<image>"  # how training data marks an image's place


class ImageFinder:
    def __init__(self, folder: Path) -> None:
        self._folder, self._found = folder.resolve(), dict[str, Image]()
        self._stored_folder = self._folder.as_posix()
        with suppress(ValueError):  # it is on another drive
            self._stored_folder = Path(os.path.relpath(self._folder)).as_posix()

    def find(self, cell: Any) -> tuple[Image, ...]:
        return tuple(map(self._image, as_list(cell, r"\||\n")))

    def _image(self, written: Any) -> Image:
        path = os.fspath(written) if isinstance(written, os.PathLike) else written
        if not isinstance(path, str) or path.startswith(("data:", "http://", "https://")):
            raise InputError(
                "an image should be a file's path. Save the images as files, or leave the column "
                "out with fields: {images: []}"
            )
        if path not in self._found:
            file = self._folder / Path(path.replace("\\", "/")).expanduser()
            try:
                data, sha256 = read_image(file)
                media_type(data)
            except InputError as fault:
                raise InputError(
                    f"the image {path[:200]} {fault}.\n  Paths are relative to the suite's file. "
                    "If the column holds no images, write fields: {images: []}"
                ) from None
            self._found[path] = Image(path, sha256, self._stored_folder, file)
        return self._found[path]


def looks_like_an_image(cell: Any) -> bool:
    """A column `image` may as well name a container."""
    return not isinstance(cell, str) or cell.lower().endswith(SUFFIXES) or cell.startswith("data:")


def with_images(turns: list[Message], images: Sequence[Image]) -> list[Message]:
    """Each goes where the messages mark a place for it, or else before the last question."""
    if not images:
        return turns
    parts = [list(_parts(turn)) if turn["role"] == "user" else [] for turn in turns]
    marks = sum(part is None for its in parts for part in its)
    if marks not in (0, len(images)):
        raise InputError(
            f"the prompt marks {marks} places for images, and there are {len(images)}."
        )
    if not marks:
        last = max(at for at, turn in enumerate(turns) if turn["role"] == "user")
        parts[last][:0] = [None] * len(images)
    waiting = ({"type": "image", "sha256": each.sha256, "file": each.file} for each in images)
    return [
        {**turn, "content": [next(waiting) if p is None else p for p in its]}
        if None in its
        else turn
        for turn, its in zip(turns, parts, strict=True)
    ]


def _parts(turn: Message) -> Iterator[dict[str, Any] | None]:
    """None stands for the place of an image."""
    content = turn["content"]
    for part in content if isinstance(content, list) else [{"type": "text", "text": content}]:
        kind = part.get("type") if isinstance(part, dict) else None
        if kind != "text":
            yield None if kind == "image" else part
            continue
        for at, text in enumerate(str(part.get("text") or "").split(_TAG)):
            if at:
                yield None
            if text:
                yield {"type": "text", "text": text}
