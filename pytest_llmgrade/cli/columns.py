"""For `llmgrade init`: tell from a file's first rows which column holds what."""

from pathlib import Path
from typing import Any

from ..errors import InputError
from ..grading.text.sql_text import is_query
from ..suites.cells import as_list
from ..suites.chat import ends_on_an_answer, is_a_call, turns_in
from ..suites.items import SURE_TARGETS, USUAL_NAMES
from ..suites.layouts import CHAT_COLUMNS, as_flag, is_alpaca, nested, rejection_column
from ..suites.promptfoo.cells import expectation_columns
from ..suites.tables import column_key
from ..suites.turns import is_a_script

OTHER_NAMES = {
    **USUAL_NAMES,
    "choices": ("options",),
    "task": ("subject", "category", "topic"),
    "context": ("passage", "contexts", "document"),
    "system": ("system_prompt",),
}
_CLASSES = ("category", "class", "intent", "sentiment", "topic")
_ALIASES = ("targets", "aliases", "answers", "accepted_answers")

Rows = list[dict[str, Any]]


def guess_turns(rows: Rows, data: Path, *, is_wanted: bool) -> dict[str, Any]:
    """The field of conversations: a column of scripts, or if it `is_wanted`, one of chats."""
    for name, cell in rows[0].items():
        is_a_chat = is_wanted and turns_in(cell)
        if is_a_chat or (column_key(name) == "turns" and is_a_script(cell)):
            return {"turns": name}
    if is_wanted:
        raise InputError(f"{data}: no column holds chat messages, so drop --turns.")
    return {}


def guess_fields(
    rows: Rows, given: dict[str, str], data: Path, *, has_kind: bool
) -> dict[str, Any]:
    """The suite's `fields:`, and also those that it would find by itself."""
    rows = [{**row, **dict(nested(row))} for row in rows]
    columns = {column_key(name): name for row in rows for name in row}
    fields: dict[str, Any] = dict(given)
    chat = next((columns[name] for name in CHAT_COLUMNS if name in columns), None)
    if is_alpaca(columns) and "input" in columns:
        fields.setdefault("input", columns["input"])
    if "targets" not in fields and (target := _target_of_the_layout(rows, columns)):
        fields.setdefault("target", target)
    queries = [
        name for name in columns.values() if name not in given.values() and holds_sql(rows, name)
    ]
    has_answers = _named("target", USUAL_NAMES["target"], columns, fields)
    if len(queries) == 1 and not (has_answers or "targets" in fields) and len(columns) > 1:
        fields.setdefault("target", queries[0])
    for field, names in OTHER_NAMES.items():
        is_taken = field in fields or (field == "target" and "targets" in fields)
        is_in_the_chat = chat and not given and field in ("input", "choices")
        if not (is_taken or is_in_the_chat) and (found := _named(field, names, columns, fields)):
            fields[field] = found
    for key, name in columns.items():
        if (
            key.rpartition(".")[2] in _ALIASES
            and "targets" not in fields
            and name not in given.values()
        ):
            fields["targets"] = f"{name}.text" if f"{key}.text" in columns else name
    if (
        chat
        and "target" in fields
        and ends_on_an_answer(rows[0].get(chat))
        and "target" not in given
    ):
        del fields["target"]
    has_target = fields.keys() & {"target", "targets"} or expectation_columns(columns)
    for field, is_there in (("input", "input" in fields), ("target", has_target)):
        if not (is_there or chat or ends_on_an_answer(rows[0].get(fields.get("input", "")))):
            raise InputError(
                f"{data}: cannot tell which column holds the {field}. The columns are: "
                f"{', '.join(columns.values())}.\n  Name it with --{field}=COLUMN"
            )
    for prefix in ("", "option_", "choice_"):
        lettered = [columns[prefix + key] for key in "abcdefghij" if prefix + key in columns]
        if len(lettered) > 1 and "choices" not in fields:
            fields["choices"] = lettered
    if "choices" in fields and "target" in fields and _counts_options(rows, fields["target"]):
        fields["target_index"] = fields.pop("target")
    if not (has_kind or "target" in given) and _holds_lists(rows, name := fields.get("target", "")):
        raise InputError(
            f'{data}: "{name}" holds lists. Say what they mean:\n'
            f"  --targets={name} if any one of them is right,\n"
            "  --kind=set if all are wanted, or --kind=list if their order counts too."
        )
    return fields


def _target_of_the_layout(rows: Rows, columns: dict[str, str]) -> str | None:
    """Where a name that may mean anything elsewhere is known to hold the targets."""
    flag = columns.get(rejection_column(columns) or "", "")
    if "completion" in columns and all(as_flag(row.get(flag)) is not None for row in rows):
        return columns["completion"]
    if tests := tests_column(columns):
        return tests
    if _named("target", USUAL_NAMES["target"], columns, {}):
        return None
    if {"instruction", "response"} <= columns.keys():  # Dolly's
        return columns["response"]
    classes = [name for key, name in columns.items() if key in _CLASSES]
    return classes[0] if classes and len(columns.keys() - {"id"}) == 2 else None


def tests_column(columns: dict[str, str]) -> str | None:
    """As HumanEval and MBPP name it."""
    return columns.get("test") if "entry_point" in columns else columns.get("test_list")


def guess_kind(rows: Rows) -> str | None:
    """Those that the targets alone would not show."""
    columns = {column_key(name): name for row in rows for name in row}
    if tests_column(columns):
        return "code"
    chats = [
        turns_in(row.get(columns.get(name, ""))) or [] for row in rows for name in CHAT_COLUMNS
    ]
    has_calls = any(is_a_call(turn) for turns in chats for turn in turns)
    return "call" if has_calls and "tools" in columns else None


def _named(
    field: str, names: tuple[str, ...], columns: dict[str, str], fields: dict[str, Any]
) -> str | None:
    """A whole name before the end of a path, and that before a part, as in "Expected Answer"."""
    free = {key: name for key, name in columns.items() if name not in fields.values()}
    free = {key: name for key, name in free.items() if not expectation_columns([key])}
    wanted = (field, *names)
    whole = [free[name] for name in wanted if name in free]
    if field == "target" and sum(column_key(name) in SURE_TARGETS for name in whole) > 1:
        return None
    if whole or field not in USUAL_NAMES:
        return next(iter(whole), None)
    ends = [name for key, name in free.items() if key.rpartition(".")[2] in wanted]
    sure = [name for name in ends if column_key(name).rpartition(".")[2] in SURE_TARGETS]
    parts = [
        name for key, name in free.items() if "." not in key and set(wanted) & set(key.split("_"))
    ]
    found = parts or sure or ends
    return found[0] if len(found) == 1 else None


def holds_sql(rows: Rows, column: str) -> bool:
    return sum(is_query(row.get(column)) for row in rows) * 2 > len(rows)


def _holds_lists(rows: Rows, column: str) -> bool:
    cells = [row.get(column) for row in rows]
    lists = [as_list(c, "(?!)") for c in cells if isinstance(c, list) or str(c).startswith("[")]
    return any(len(its) > 1 and all(isinstance(part, str) for part in its) for its in lists)


def _counts_options(rows: Rows, column: str) -> bool:
    """Only a 0 shows that the count does not start at 1."""
    targets = {str(row.get(column)) for row in rows}
    return "0" in targets and all(len(target) == 1 and target.isdigit() for target in targets)
