"""Read an image file, for a model or for a report."""

import base64
import hashlib
from io import BytesIO
from pathlib import Path

from ..errors import InputError

MOST_MEGABYTES = 20
SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif")

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")  # what every provider takes
_THUMBNAIL = (240, 240)


def read_image(file: Path, sha256: str | None = None) -> tuple[bytes, str]:
    """Its bytes and their hash, which must be `sha256` if that is given."""
    try:
        if not file.is_file():
            raise InputError("does not exist")
        if file.stat().st_size > MOST_MEGABYTES << 20:
            raise InputError(f"is over {MOST_MEGABYTES} MB")
        data = file.read_bytes()
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}") from None
    found = hashlib.sha256(data).hexdigest()
    if sha256 not in (None, found):
        raise InputError("has changed since the run began")
    return data, found


def media_type(data: bytes) -> str:
    """By the content, since a file's suffix is often wrong."""
    from PIL import Image

    try:
        with Image.open(BytesIO(data), formats=_FORMATS) as image:
            name = "jpeg" if image.format == "MPO" else str(image.format).lower()  # a phone's JPEG
            image.verify()
    except Image.DecompressionBombError:
        raise InputError("has too many pixels") from None
    except (OSError, SyntaxError, ValueError):
        raise InputError("is not a whole PNG, JPEG, WebP or GIF file") from None
    return f"image/{name}"


def data_url(data: bytes) -> str:
    return f"data:{media_type(data)};base64,{base64.b64encode(data).decode()}"


def thumbnail(data: bytes) -> bytes:
    from PIL import Image, ImageOps

    try:
        with Image.open(BytesIO(data), formats=_FORMATS) as image:
            image.thumbnail(_THUMBNAIL)
            ImageOps.exif_transpose(image).convert("RGBA").save(small := BytesIO(), "WEBP")
    except (OSError, ValueError, Image.DecompressionBombError):
        raise InputError("cannot be decoded") from None
    return small.getvalue()
