"""A read-only SQL tool over an SQLite file."""

import json
import os
from collections.abc import Callable
from pathlib import Path

from .._util.database import Database


def sql_tool(
    path: str | os.PathLike[str], *, max_rows: int = 50, max_seconds: float = 5
) -> Callable[[str], str]:
    """Make the tool `run_sql`, which reads an SQLite file and can do nothing else.

    Args:
        path: The SQLite file, or a `.sql` script that builds one.
        max_rows: The most rows that the model is shown.
        max_seconds: After this time a query is stopped, and the model is told so.

    Raises:
        InputError: The file is no SQLite database.
    """
    database = Database(Path(path), max_seconds)

    def run_sql(query: str) -> str:
        columns, rows, more, _ = database.select(query, max_rows)
        note = {"note": f"only the first {len(rows)} rows are shown"} if more else {}
        return json.dumps(
            {**note, "columns": columns, "rows": rows},
            ensure_ascii=False,
            default=lambda blob: f"<{len(blob)} bytes>",
        )

    run_sql.__doc__ = (
        f"Run one SQLite SELECT query, and get up to {max_rows} rows. The tables are:\n"
        f"{database.outline()}"
    )
    return run_sql
