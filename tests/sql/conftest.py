import sqlite3
from contextlib import closing

import pytest

SCRIPT = """
CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT, city TEXT, photo BLOB);
INSERT INTO customers VALUES
  (1, 'Ann', 'Oslo', x'01'), (2, 'Bo; Jr.', 'Bergen', x'02'), (3, 'Cy', 'Oslo', NULL),
  (4, 'Di', NULL, NULL);
-- Three orders tie at 20; that's on purpose.
CREATE TABLE orders (id INTEGER PRIMARY KEY, customer INTEGER, total REAL, status TEXT);
INSERT INTO orders VALUES
  (1, 1, 20, 'paid'), (2, 2, 0.1, 'open'), (3, 1, 50, 'paid'), (4, 3, 20, 'paid'),
  (5, 2, 0.2, 'open'), (6, 3, 20, 'sent');
"""


def build(path, script=SCRIPT):
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(f"PRAGMA synchronous = OFF; {script}")
    return path


@pytest.fixture(scope="session")
def shop(tmp_path_factory):
    return build(tmp_path_factory.mktemp("sql") / "my shop?.db")
