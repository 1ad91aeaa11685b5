"""An org in memory: its rows, how they get their ids, and how they are saved."""

import random
import sqlite3
from collections import defaultdict
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path
from typing import Any

Row = dict[str, Any]

FIRST_DAY, LAST_DAY, TODAY = "2024-01-01", "2025-12-31", "2026-01-01"

PREFIXES = {
    "users": "USR",
    "accounts": "ACC",
    "contacts": "CON",
    "products": "PRD",
    "leads": "LED",
    "opportunities": "OPP",
    "quotes": "QUO",
    "quote_lines": "QLN",
    "orders": "ORD",
    "order_items": "ITM",
    "cases": "CAS",
    "case_history": "HIS",
    "knowledge_articles": "KBA",
}


def days_after(day: str, days: float) -> str:
    return (date.fromisoformat(day) + timedelta(days=int(days))).isoformat()


def days_between(start: str, end: str) -> int:
    return (date.fromisoformat(end) - date.fromisoformat(start)).days


class Org:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(f"crm org {seed}")
        self.tables: dict[str, list[Row]] = {name: [] for name in PREFIXES}
        self.by_id: dict[str, Row] = {}
        self._indexes: dict[tuple[str, str], dict[Any, list[Row]]] = {}

    def add(self, table: str, **values: Any) -> Row:
        """Ids are drawn at random, so that they say nothing of a row's age or place."""
        while (id := f"{PREFIXES[table]}-{self.random.randrange(100_000, 10**6)}") in self.by_id:
            pass
        row = self.by_id[id] = {"id": id, **values}
        self.tables[table].append(row)
        return row

    def day(self, first: str = FIRST_DAY, last: str = LAST_DAY) -> str:
        return days_after(first, self.random.randint(0, days_between(first, last)))

    def where(self, table: str, column: str, value: Any) -> list[Row]:
        """Only for a table that is complete, since the index is built once."""
        if (table, column) not in self._indexes:
            index = self._indexes.setdefault((table, column), defaultdict(list))
            for row in self.tables[table]:
                index[row[column]].append(row)
        return self._indexes[table, column].get(value, [])

    def save(self, path: Path) -> None:
        types = {str: "TEXT", int: "INTEGER", float: "REAL"}
        with closing(sqlite3.connect(path)) as database, database:
            database.execute("PRAGMA synchronous = OFF")
            for table, rows in self.tables.items():
                columns = {
                    name: next(types[type(row[name])] for row in rows if row[name] is not None)
                    for name in rows[0]
                }
                listed = ", ".join(f"{name} {kind}" for name, kind in columns.items())
                database.execute(f"CREATE TABLE {table} ({listed}, PRIMARY KEY (id)) WITHOUT ROWID")
                database.executemany(
                    f"INSERT INTO {table} VALUES ({', '.join('?' * len(columns))})",
                    [tuple(row.values()) for row in rows],
                )
                for name in columns:
                    if name.endswith("_id"):
                        database.execute(f"CREATE INDEX {table}_{name} ON {table} ({name})")
