"""The benchmark's suite keys."""

import atexit
import shutil
import tempfile
from functools import cache
from pathlib import Path
from typing import Any

from ...errors import InputError
from ...tools.sql import sql_tool
from . import analyses, look_ups, policy_checks
from . import vocabulary as words
from .api import api_tools
from .generator import SALES, SUPPORT, generate
from .org import TODAY
from .task_type import World

FAMILIES = {"look_up": look_ups.TYPES, "analysis": analyses.TYPES, "policy": policy_checks.TYPES}

_VALUES = {
    "users.role": (SALES, SUPPORT),
    "leads.status": words.LEAD_STATUSES,
    "opportunities.stage": (*words.OPEN_STAGES, "Won", "Lost"),
    "orders.status": words.ORDER_STATUSES,
    "cases.status": ("Open", "Closed"),
    "case_history.event": ("Assigned", "Transferred", "Closed"),
    "knowledge_articles.status": ("Published", "Archived"),
    "knowledge_articles.topic": ("Quotes", "Orders", "Service", "How-to"),
}
# The org's number is part of each request, so that no reply is reused for another seed.
_SYSTEM = """\
You answer questions from the CRM of org {seed}. Look the facts up with the tools.
Today is {today}. Dates are text, as YYYY-MM-DD, and a period includes both of its ends.
Columns named owner_id or *_user_id hold the id of a user. Policies are in knowledge_articles.
Values: {values}.
If the records show that a question has no valid answer, the answer is None."""


def crm(data: Path | None, seed: int) -> dict[str, Any]:
    if data:
        raise InputError("crm is generated, and takes no `data`. For your own, use {sql: FILE}.")
    database, items = build(seed)
    values = "; ".join(f"{column}: {', '.join(each)}" for column, each in _VALUES.items())
    return {
        "items": items,
        "fields": {"task": "task"},
        "system": _SYSTEM.format(seed=seed, today=TODAY, values=values),
        "submit": {"tool": "submit_answer"},
        "generate": {"max_tokens": 4096},
        "variants": {"sql": {"tools": [sql_tool(database)]}, "api": {"tools": api_tools(database)}},
    }


@cache
def build(seed: int) -> tuple[Path, list[dict[str, Any]]]:
    """The org's database, in a folder that lasts as long as the process, and its tasks."""
    world = World(*generate(seed))
    folder = Path(tempfile.mkdtemp(prefix="llmgrade-crm-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    world.org.save(folder / "crm.db")
    items = [
        {
            "id": f"{task.name}-{number:02}",
            "task": task.name,
            "input": task.question.format(**given),
            "target": "None" if answer is None else answer,
            "kind": task.kind,
            "tolerance": task.tolerance,
            "tags": [family, *(["no_answer"] if answer is None else [])],
        }
        for family, tasks in FAMILIES.items()
        for task in tasks
        for number, (given, answer) in enumerate(task.draw(world, seed), start=1)
    ]
    return folder / "crm.db", items
