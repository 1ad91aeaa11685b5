"""Read an item's `turns`, and treat each turn as the question that it is."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from pydantic import model_validator

from .._util.validation import Settings, about, validate
from ..errors import InputError
from ..models.spec import parse_specs
from ..models.thinking import split_thinking
from ..types import Item, Simulation, content_text
from .cells import as_list, filled
from .chat import chat_messages, turns_in
from .item_keys import BESIDE_THE_INPUT, IS_PASSING, OWN_CHECKS, PLACE, SHARED_CHECKS
from .rows import Row
from .tables import column_key

MOST_TURNS = 200
SIMULATED_TURNS = 5

_OF_THE_ANSWER: dict[str, Any] = {
    "target": None,
    "targets": (),
    "choices": (),
    "expected_passages": (),
}


class Turn(Settings):
    """One entry of an item's `turns`. A bare text stands for `user`."""

    user: Any = about("What the user says.")
    goal: Any = about(
        "In place of `user`, in the last turn: the suite's `simulated_user` goes on from here, "
        "with this goal. The turn's target and checks are then for the last reply."
    )
    max_turns: int = about(
        "The most messages that the simulated user writes.",
        default=SIMULATED_TURNS,
        gt=0,
        le=MOST_TURNS,
    )
    target: Any = about("The right answer to this turn.")
    targets: Any = about("Further answers that are accepted as correct.")
    choices: Any = about("The options, if this turn is a multiple-choice question.")
    kind: Any = about("The kind of answer, for this turn alone.")
    tolerance: Any = about("How far a number may be from the target, for this turn alone.")
    checks: Any = about("Checks for this turn's reply alone.")
    expect: Any = about("Tool calls that are expected in this turn.")
    expected_passages: Any = about("What your application should retrieve for this turn.")

    @model_validator(mode="after")
    def _says_one_thing(self) -> "Turn":
        said = [text for text in (self.user, self.goal) if filled(text) is not None]
        if len(said) != 1:
            raise ValueError("give `user` with what the user says, or `goal`; one of them.")
        if isinstance(said[0], dict | list):
            raise ValueError("what the user says should be text. Put quotes around it.")
        if self.goal is None and "max_turns" in self.model_fields_set:
            raise ValueError("`max_turns` goes with `goal`. Take it out.")
        return self


def is_a_script(cell: Any) -> bool:
    return isinstance(cell, list | tuple) or (isinstance(cell, str) and cell.lstrip()[:1] == "[")


def read_script(cell: Any, row: Row) -> tuple[list[tuple[str, Turn]], str]:
    """Each turn with its place, and any system message."""
    entries, system = as_list(cell.strip() if isinstance(cell, str) else cell, "(?!)"), ""
    if not (is_a_script(cell) and entries) or entries == [str(cell).strip()]:
        raise InputError(
            f"{row.where}: `turns` should be a list, such as "
            '[{"user": "Hello."}, {"user": "2 + 2?", "target": 4}].'
        )
    if turns_in(entries):
        entries, system = _from_chat(entries, row.where)
    if len(entries) > MOST_TURNS:
        raise InputError(
            f"{row.where}: a conversation may have {MOST_TURNS} turns. Split this one."
        )
    script = []
    for at, entry in enumerate(entries):
        place = f"{row.where_of(('turns', at)) if row.where_of else row.where}: turn {at + 1}"
        # Arrow gives every turn the keys of all the others.
        keys = entry.items() if isinstance(entry, dict) else [("user", entry)]
        turn = validate(Turn, {column_key(k): v for k, v in keys if v is not None}, place)
        if turn.goal is not None and at + 1 < len(entries):
            raise InputError(f"{place}: a turn with a `goal` must be the last. Move it there.")
        script.append((place, turn))
    return script, system


def _from_chat(written: list[Any], where: str) -> tuple[list[dict[str, Any]], str]:
    """What the assistant says last before the user's next message is that turn's target."""
    turns: list[dict[str, Any]] = []
    system = ""
    try:
        messages = chat_messages(written)
    except InputError as error:
        raise InputError(f"{where}: {error}") from None
    # OpenAI's files mark a reply that is not to be learnt.
    weights = iter([message.get("weight", 1) for message in written if _is_assistant(message)])
    for message in messages:
        role, text = message["role"], content_text(message.get("content"))
        if role == "tool" or message.get("tool_calls"):
            raise InputError(
                f"{where}: turn {len(turns)}: its answer rests on tools' results, which a script "
                "cannot give. Leave this chat out, or write its turns with the suite's `tools`."
            )
        if role == "user":
            turns.append({"user": text})
        elif role == "assistant":
            is_learnt = str(next(weights)) not in ("0", "0.0")
            if turns:
                turns[-1]["target"] = (
                    filled(split_thinking(text).text.strip()) if is_learnt else None
                )
        elif not turns:
            system = text
    return turns, system


def _is_assistant(message: dict[str, Any]) -> bool:
    return str(message.get("role") or message.get("from")).lower() in ("assistant", "gpt", "model")


def simulation_by(spec: str, max_turns: int) -> Simulation:
    """Raises InputError."""
    # A bare name is a server's model, whose address only the run knows.
    [parsed] = parse_specs([spec], "the run's")
    return Simulation(parsed.label, max_turns, spec)


def as_conversation(whole: Item, turns: list[Item]) -> Item:
    """The turns get the item's columns and checks. What it says of the answer is the last one's."""
    given = {key: value for key in _OF_THE_ANSWER if (value := getattr(whole, key))}
    if whole.target is not None:
        given["target"] = whole.target
    if twice := next((key for key in given if getattr(turns[-1], key) not in (None, ())), None):
        raise InputError(f"`{twice}` is given for the item and for its last turn. Keep one.")
    turns[-1] = replace(turns[-1], **given)
    has_targets = any(turn.target is not None for turn in turns)
    shared = {key: value for key, value in whole.fields.items() if key != "expect"}
    if OWN_CHECKS in shared:
        shared[SHARED_CHECKS] = shared.pop(OWN_CHECKS)
    made: list[Item] = []
    for turn in turns:
        fields = {**shared, **turn.fields, IS_PASSING: has_targets and turn.target is None}
        images = () if made else whole.images
        tolerance = turn.tolerance or whole.tolerance
        made.append(replace(turn, fields=fields, images=images, tolerance=tolerance))
        shared.pop(BESIDE_THE_INPUT["context"], None)
    return replace(whole, **_OF_THE_ANSWER, kind=None, turns=tuple(made))


def as_a_passing_turn(last: Item) -> Item:
    """A simulated user's turn that turned out not to be the last."""
    fields = {key: value for key, value in last.fields.items() if key not in (OWN_CHECKS, "expect")}
    fields[IS_PASSING] = last.target is not None
    return replace(last, **_OF_THE_ANSWER, fields=fields)


def place_of(question: Item, otherwise: str) -> str:
    return str(question.fields.get(PLACE, otherwise))


def by_question(
    change: Callable[[list[Item], list[str]], list[Item]], items: list[Item], places: list[str]
) -> list[Item]:
    """Change the items' questions. The turns with one number are a column, as a task is."""
    if not any(item.turns for item in items):
        return change(items, places)

    def questions() -> Iterator[tuple[Item, str]]:
        for item, place in zip(items, places, strict=True):
            for number, question in enumerate(item.questions):
                task = f"{item.task}\0{number}" if item.turns else item.task
                yield replace(question, id=item.id, task=task), place_of(question, place)

    changed = iter(change(*map(list, zip(*questions(), strict=True))))
    whole = []
    for item in items:
        own = tuple(replace(next(changed), task=item.task) for _ in item.questions)
        whole.append(replace(item, id=own[0].id, turns=own) if item.turns else own[0])
    return whole
