import pytest

TOOLS = '''
import asyncio, sqlite3, threading
from typing import Literal

def price(item: str, size: Literal["s", "l"] = "s") -> dict:
    """Look up a price.

    Args:
        item: What it is called
            on the menu.
    """
    return {"price": {"tea": 3, "cake": 5}[item] * (2 if size == "l" else 1)}

def menu() -> str:
    return "x" * 20_000

def hang() -> str:
    threading.Event().wait(30)

def stock(item: str) -> int:
    try:
        raise ConnectionRefusedError("the warehouse is down")
    except OSError as error:
        raise RuntimeError("no stock") from error

class Till:
    def __init__(self, item):
        self.id, self.database = item.id, sqlite3.connect(":memory:")
        self.database.execute("CREATE TABLE sold (n)")
        self.both = asyncio.Barrier(2)

    def add(self, n: int) -> int:
        self.database.execute("INSERT INTO sold VALUES (?)", [n])
        return self.database.execute("SELECT sum(n) FROM sold").fetchone()[0]

    async def meet(self) -> str:
        await self.both.wait()
        return "met"

    def close(self):
        self.database.close()
        open(f"closed-{self.id}", "w").close()
'''


@pytest.fixture
def cafe(project):
    """Writes a suite whose every item has the target 8."""

    def write(extra="", tools="shop.py", count=1, submit="{tool: submit_answer}"):
        items = ", ".join(f"{{id: q{n}, input: 'Bill {n}?', target: 8}}" for n in range(count))
        project.write("shop.py", TOOLS)
        project.write("s.llm.yaml", f"tools: {tools}\nsubmit: {submit}\nitems: [{items}]\n{extra}")

    return write
