"""Turn a row into an item."""

import re
from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any

from .._util.nesting import check_digits
from ..errors import InputError, closest, unknown
from ..grading.kinds.registry import kind_or_text
from ..grading.question import LETTERS
from ..models.tool_forms import Tools
from ..names import MUST_PASS
from ..records.format import digest
from ..types import Image, Item
from .cells import as_list, as_target, filled
from .chat import (
    chat_messages,
    ends_on_an_answer,
    split_off_answer,
    split_off_calls,
    turns_in,
    without_answer,
)
from .images import ImageFinder, looks_like_an_image
from .item_keys import BESIDE_THE_INPUT, OWN_CHECKS, PLACE
from .layouts import (
    CHAT_COLUMNS,
    alpaca_input,
    by_its_label,
    is_alpaca,
    nested,
    unread,
    with_entry_point,
)
from .numbers import is_unclear_number
from .promptfoo.cells import checks_in_row, expectation_columns
from .rows import Row
from .schema import Fields
from .tables import column_key
from .tool_schemas import as_tools
from .turns import Turn, as_conversation, is_a_script, read_script, simulation_by
from .values import as_data, as_typed, checks_as_data
from .variant import blaming

_NO_KEYS = ("task", "group", "checks", "context", "system", "tools", "database")
FIELD_NAMES = tuple(name for name in Fields.model_fields if name not in _NO_KEYS)

_LONGEST_GROUP = 40
_IS_A_CONVERSATION = " is a conversation"  # among a row's cells
# Beside one of these, a column `answer` or `output` is likely to be some model's.
SURE_TARGETS = ("target", "ground_truth", "gold", "reference", "correct_answer", "expected_output")
USUAL_NAMES = {
    "input": ("question", "prompt", "problem", "query", "instruction", "text", "sentence"),
    "target": (
        *SURE_TARGETS[1:],
        *("answer", "answerkey", "answer_key", "expected", "label", "output", "completion"),
        "solution",
    ),
}


class MissingColumnError(InputError):
    """The fault lies in the suite's `fields:`, rather than in one row."""


class ItemMaker:
    def __init__(
        self,
        fields: Fields,
        variables: Collection[str],
        images: ImageFinder,
        *,
        inline: bool,
        kind: Callable[[str], str | None] = lambda _: None,
        has_tools: bool = False,
        needs_target: bool = True,
        own_templates: Collection[str] = (),
        language: str | None = None,
        simulated_user: str | None = None,
    ) -> None:
        """`variables` are the names that the suite's templates use. `kind` gives a task's."""
        self._kind, self._language, self._simulated_user = kind, language, simulated_user
        self._has_tools, self._needs_target = has_tools, needs_target
        self._fields, self._variables, self._inline = fields, variables, inline
        self._columns = {
            name: column_key(getattr(fields, name) or name)
            for name in FIELD_NAMES
            if name not in ("choices", "images")
        }
        self._columns["task"] = column_key(fields.task or "")
        self._columns["group"] = column_key(fields.group or ("group" if inline else ""))
        has_own_checks = inline and "checks" not in variables
        self._columns["checks"] = column_key(fields.checks or ("checks" if has_own_checks else ""))
        self._choice_columns = [column_key(name) for name in fields.choices or ["choices"]]
        self._beside: dict[str, list[str]] = {}
        for name in BESIDE_THE_INPUT:
            if (columns := getattr(fields, name)) is None:
                # The suite's own template may have left it out on purpose.
                columns = [] if name in own_templates or name in variables else [name]
            self._beside[name] = list(map(column_key, columns))
        self._own = {*self._columns.values(), *self._choice_columns, *CHAT_COLUMNS, MUST_PASS}
        self._has_prompt = "context" in own_templates
        self._lacks_target_column = bool(fields.target)
        self._seen: dict[str, None] = {}
        self._read = {
            *self._columns.values(),
            *self._choice_columns,
            *map(column_key, set(variables) - {"instruction"}),
        }
        self._read |= {c for columns in self._beside.values() for c in columns}
        self._read |= {*CHAT_COLUMNS, MUST_PASS}
        if has_tools:
            self._read.add("expect")
        self._has_paths = any("." in name for name in self._read | set(fields.images or ()))
        self._finder, self._is_first = images, True

    @property
    def expected_columns(self) -> list[str]:
        usual = [name for names in USUAL_NAMES.values() for name in names]
        return [*self._columns.values(), *self._choice_columns, *self._variables, *usual]

    @property
    def unused_columns(self) -> list[str]:
        return unread(self._seen, self._read)

    @property
    def read_columns(self) -> Collection[str]:
        return self._read

    def further_cells(self, row: Row) -> dict[str, Any]:
        """Those that are none of an item's own keys."""
        return {key: cell for key, cell in row.values.items() if column_key(key) not in self._own}

    def check_target_column(self) -> None:
        """After the last row. With checks, a misspelt name would only leave every target out."""
        if self._lacks_target_column:
            raise MissingColumnError(unknown("column", str(self._fields.target), self._seen))

    def make(self, row: Row) -> Item:
        """The id is empty if the row has none."""
        if self._inline:  # from Python, it can hold what no file could
            with blaming(row.where):
                check_digits(row.values)
        cells = {column_key(key): value for key, value in row.values.items()}
        if self._has_paths:
            cells = {column_key(path): value for path, value in nested(row.values)} | cells
        self._seen |= dict.fromkeys(row.values)
        if is_alpaca(cells) and self._columns["input"] == "input" and not self._inline:
            self._read |= (
                {"instruction", "output"} if self._takes_output(cells) else {"instruction"}
            )
            cells["input"] = alpaca_input(cells)
            if self._takes_output(cells):
                cells["target"] = cells["output"]
        script: list[tuple[str, Turn]] = []
        cells[_IS_A_CONVERSATION] = self._is_a_conversation(row, cells)
        if cells[_IS_A_CONVERSATION]:
            script, system = read_script(cells[self._columns["turns"]], row)
            first = script[0][1]
            cells[self._columns["input"]] = first.goal if first.user is None else first.user
        with blaming(row.where):
            cells[OWN_CHECKS] = self._checks(cells)
        self._check_columns(row, cells)
        self._is_first = False
        if self._columns["target"] in cells:
            self._lacks_target_column = False
        with blaming(row.where):
            item = self._item(row, cells)
        if not script:
            return item
        if system:
            item = replace(item, fields={BESIDE_THE_INPUT["system"]: system, **item.fields})
        turns = [self._turn(place, turn, item) for place, turn in script]
        with blaming(row.where):
            return as_conversation(item, turns)

    def _is_a_conversation(self, row: Row, cells: dict[str, Any]) -> bool:
        """Beside a question, a dataset's column `turns` is some other thing, such as a count."""
        written = filled(cells.get(self._columns["turns"]))
        if written is None or self._fields.turns:
            return written is not None
        if "turns" in self._variables:
            return False
        if self._asked(cells) is None:
            return self._inline or is_a_script(written)
        if self._inline and is_a_script(written) and not turns_in(written):
            raise InputError(
                f"{row.where}: this item has `input` and `turns`. Make it the first turn."
            )
        return False

    def _turn(self, place: str, turn: Turn, whole: Item) -> Item:
        keys = {key: getattr(turn, key) for key in turn.model_fields_set - {"max_turns"}}
        keys["input"] = keys.pop("user", None) or keys.pop("goal", None) or turn.user
        maker = ItemMaker(
            Fields(),
            ["input"],
            self._finder,
            inline=True,
            kind=lambda _: whole.kind,
            needs_target=False,
            own_templates=["context"],  # what the user says is text, even if it quotes a chat
        )
        item = maker.make(Row(place, keys))
        item = replace(item, fields={**item.fields, PLACE: place})
        if turn.goal is None:
            return item
        with blaming(place):
            if not self._simulated_user:
                raise InputError(
                    "a `goal` needs a model to play the user. Add `simulated_user: SPEC`."
                )
            return replace(item, simulation=simulation_by(self._simulated_user, turn.max_turns))

    def _takes_output(self, cells: dict[str, Any]) -> bool:
        return self._columns["target"] == "target" and "target" not in cells and "output" in cells

    def _check_columns(self, row: Row, cells: dict[str, Any]) -> None:
        if self._inline:
            for key in row.values:
                used = key in self._variables or column_key(key) in self._columns.values()
                if not used and key not in (*FIELD_NAMES, "image") and closest(key, FIELD_NAMES):
                    raise InputError(f"{row.where}: {unknown('key', key, FIELD_NAMES)}")
        if not self._is_first:
            return
        is_chat = any(name in cells for name in CHAT_COLUMNS)
        has_answers = any(self._columns[name] in cells for name in ("targets", "target_index"))
        needed = []
        if self._wants_target(cells) and not (
            is_chat or has_answers or ends_on_an_answer(self._asked(cells))
        ):
            needed.append("target")
        if "input" in self._variables and not is_chat:
            needed.append("input")
        needed += [
            name
            for name in ("id", "turns", "target_index", "task", "group", "checks")
            if getattr(self._fields, name)
        ]
        missing = {
            name: getattr(self._fields, name) or name
            for name in needed
            if self._columns[name] not in cells
        }
        if (column := self._fields.expected_passages) and column_key(column) not in cells:
            missing["expected_passages"] = column
        for name in ("choices", "images", *BESIDE_THE_INPUT):
            for column in getattr(self._fields, name) or ():
                if column_key(column) not in cells:
                    missing[name] = column
        if missing:
            raise self._missing(row, missing)

    def _wants_target(self, cells: dict[str, Any]) -> bool:
        """An item can be tested by its checks alone."""
        has_own = (self._has_tools and filled(cells.get("expect"))) or cells[OWN_CHECKS]
        return self._needs_target and not (has_own or cells[_IS_A_CONVERSATION])

    def _checks(self, cells: dict[str, Any]) -> Any:
        written = filled(cells.get(self._columns["checks"])) if self._columns["checks"] else None
        if written is not None and (self._fields.checks or isinstance(written, dict | list)):
            return checks_as_data(written)
        columns = [name for name in expectation_columns(cells) if name != self._columns["target"]]
        self._read.update(columns)
        return checks_in_row(cells) if columns else None

    def _missing(self, row: Row, missing: dict[str, str]) -> InputError:
        names = " or ".join(f'"{column}"' for column in missing.values())
        if self._inline:
            return InputError(f"{row.where}: this item has no {names}. Add it.")
        remedy = self._fields.model_dump(exclude_none=True)
        for name, column in missing.items():
            likely = [
                key
                for usual in USUAL_NAMES.get(name, ())
                for key in (*row.values, *dict(nested(row.values)))
                if usual in key.lower()
            ]
            remedy[name] = closest(column, row.values) or next(iter(likely), "COLUMN")
        written = ", ".join(
            f"{name}: {remedy[name]}" for name in Fields.model_fields if name in remedy
        )
        return MissingColumnError(
            f"{row.where} has no column {names}.\n"
            f"  Its columns are: {', '.join(row.values)}.\n"
            f"  Say which holds what, for example\n    fields: {{{written}}}"
        )

    def _item(self, row: Row, cells: dict[str, Any]) -> Item:
        def cell(name: str) -> Any:
            return filled(cells.get(self._columns[name]))

        asked, target = self._asked(cells), cell("target")
        task = (self._fields.task and _text(cell("task"))) or ""
        kind = _text(cell("kind")) or self._kind(task)
        is_call = kind_or_text(kind)._takes_tools
        choices = self._choices(cells)
        target = by_its_label(target, cells.get(self._choice_columns[0]))
        targets = [as_target(value) for value in as_list(cell("targets"), r"\|")]
        if cell("target_index") is not None:
            target = _letter_at(as_typed(cell("target_index")), choices)
        fields = {key: as_data(value, only_lossless=True) for key, value in row.values.items()}
        fields |= {column_key(key): value for key, value in fields.items()}

        if isinstance(asked, list):
            asked = chat_messages(as_data(asked, only_lossless=True))
            needs_target = self._wants_target(cells)
            if target is not None or targets:
                if is_call and ends_on_an_answer(asked):
                    asked, _ = split_off_calls(asked, needs_target=True)
                asked = without_answer(asked)
            elif is_call:
                asked, target = split_off_calls(asked, needs_target=needs_target)
            else:
                asked, target = split_off_answer(
                    asked, needs_target=needs_target, is_agent=self._has_tools
                )
                if target is not None:
                    fields.setdefault("reply", target)
        elif isinstance(asked, dict):
            raise InputError("the input should be text, or a list of chat messages.")
        elif asked is None and "input" in self._variables:
            raise InputError(
                f'"{self._fields.input or "input"}" is empty. Fill it in, or drop the row.'
            )
        if (
            isinstance(target, list)
            and target
            and isinstance(target[0], dict)
            and "role" in target[0]
        ):
            last = target[-1]  # of a prompt-completion row
            target = last.get("tool_calls") or [] if is_call else last.get("content")
        if target is None and not targets and self._wants_target(cells):
            raise InputError(
                f'"{self._fields.target or "target"}" is missing or empty. Fill it in, or drop the '
                'row. For the answer "no such thing", write None.'
            )
        if kind_or_text(kind)._is_run:
            self._read.add("entry_point")
            target = with_entry_point(target, cells, asked)
        if self._language and not self._inline and is_unclear_number(target):
            target = float(target)  # as text, the language would decide what its point means
        elif target is not None:
            target = as_target(target)
        if checks := cells[OWN_CHECKS]:
            fields[OWN_CHECKS] = checks
        for name, columns in self._beside.items():
            parts = (part for c in columns for part in as_list(filled(cells.get(c)), "(?!)"))
            if text := "\n\n".join(map(as_typed, parts)):
                fields[BESIDE_THE_INPUT[name]] = text
        if cell("reply") is not None:
            fields["reply"] = as_typed(cell("reply"))
        return Item(
            id=_text(cell("id")) or "",
            input=asked if isinstance(asked, list) else _text(asked) or "",
            target=next(iter(targets), None) if target is None else target,
            targets=tuple(targets[target is None :]),
            choices=choices,
            kind=kind,
            tolerance=_text(cell("tolerance")),
            tags=_tags(cell("tags"), filled(cells.get(MUST_PASS))),
            fields=fields,
            task=task,
            group=_group(cell("group")) if self._columns["group"] else "",
            images=self._images(cells),
            tools=self._tools(cells) if is_call else (),
            expected_passages=tuple(
                as_typed(passage).strip() for passage in as_list(cell("expected_passages"), r"\|")
            ),
        )

    def _asked(self, cells: dict[str, Any]) -> Any:
        columns = (self._columns["input"], *CHAT_COLUMNS)
        column = next((name for name in columns if filled(cells.get(name)) not in (None, [])), None)
        if column is None:
            return None
        # A prompt of the suite's own may quote a conversation, as a text to work on.
        is_sent = "input" in self._variables and (column in CHAT_COLUMNS or not self._has_prompt)
        return (turns_in(cells[column]) if is_sent else None) or cells[column]

    def _tools(self, cells: dict[str, Any]) -> Tools:
        self._read.add(column := column_key(self._fields.tools or "tools"))
        return as_tools(filled(cells.get(column)) or [])

    def _images(self, cells: dict[str, Any]) -> tuple[Image, ...]:
        columns = self._fields.images
        if columns is None:  # unless the prompt uses such a column as text
            usual = ["images", "image"] if looks_like_an_image(cells.get("image")) else ["images"]
            columns = [name for name in usual if name not in self._variables]
        self._read.update(map(column_key, columns))
        found = (self._finder.find(filled(cells.get(column_key(name)))) for name in columns)
        return tuple(image for images in found for image in images)

    def _choices(self, cells: dict[str, Any]) -> tuple[str, ...]:
        found: Any = [cells.get(column) for column in self._choice_columns]
        if len(found) == 1:
            found = found[0]
            if isinstance(found, dict):  # {text: [...], label: [...]}, or {A: ..., B: ...}
                found = found.get("text") or list(found.values())
            found = as_list(found, r"\||\n")
            if len(found) == 1:
                raise InputError('there is only one choice. Give a list, or put "|" between them.')
        while found and found[-1] in (None, ""):
            found.pop()
        if len(found) > len(LETTERS):
            raise InputError(f"there are {len(found)} choices, and letters for {len(LETTERS)}.")
        return tuple(as_typed(choice) for choice in found)


def _tags(cell: Any, must_pass: Any) -> tuple[str, ...]:
    """A column `must_pass` and a tag of that name, however it is spelt, are one thing."""
    tags = [as_typed(tag) for tag in as_list(cell, r"[,;|]")]
    word = "no" if must_pass is None else as_typed(must_pass).strip().lower()
    if word not in ("yes", "y", "true", "1", "x", "no", "n", "false", "0"):
        raise InputError(f'must_pass is "{word}". Write yes or no, or leave it empty.')
    is_marked = word in ("yes", "y", "true", "1", "x") or MUST_PASS in map(column_key, tags)
    return (*tags, MUST_PASS) if is_marked and MUST_PASS not in tags else tuple(tags)


def _group(cell: Any) -> str:
    """A whole passage may name a group, and each trial would store it."""
    name = " ".join((_text(cell) or "").split()).casefold()
    return name if len(name) <= _LONGEST_GROUP else digest(name)[:16]


def _text(value: Any) -> str | None:
    return None if value is None else as_typed(value)


def _letter_at(index: str, choices: tuple[str, ...]) -> str:
    if not re.fullmatch(r"\d{1,2}(\.0)?", index) or int(float(index)) >= len(choices):
        raise InputError(f'"{index}" is not the place of one of {len(choices)} choices, from 0.')
    return f"({LETTERS[int(float(index))]})"
