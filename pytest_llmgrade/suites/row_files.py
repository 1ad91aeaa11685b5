"""Write some of a data file's rows to another file of the same format."""

import csv
import gzip
import io
import json
import re
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from .._util.files import is_compressed, open_text, shown, suffix_of
from .rows import Row
from .values import as_data


def as_file(source: Path, rows: Sequence[Row]) -> bytes:
    """The `rows` are of `source`. JSON Lines are copied as they are."""
    numbers = [int(re.split("[ :]", row.where)[-1]) for row in rows]  # each one's line, or place
    if suffix_of(source) == ".parquet":
        parquet, file = import_module("pyarrow.parquet"), io.BytesIO()
        parquet.write_table(parquet.read_table(source).take([n - 1 for n in numbers]), file)
        return file.getvalue()
    if rows[0].separator:
        text = _table(rows)
    elif rows[0].where.startswith(f"{shown(source)}, row "):
        text = (
            json.dumps([as_data(row.values) for row in rows], ensure_ascii=False, indent=1) + "\n"
        )
    else:
        wanted = set(numbers)
        with open_text(source) as lines:
            kept = (line for number, line in enumerate(lines, start=1) if number in wanted)
            text = "".join(line.rstrip("\n") + "\n" for line in kept)
    data = text.encode("utf-8", "backslashreplace")
    return gzip.compress(data, mtime=0) if is_compressed(source) else data


def _table(rows: Sequence[Row]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=rows[0].separator, lineterminator="\n")
    writer.writerow(rows[0].values)
    writer.writerows(row.values.values() for row in rows)
    return text.getvalue()
