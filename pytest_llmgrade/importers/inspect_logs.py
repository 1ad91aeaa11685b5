"""Inspect's logs: one JSON object, or a `.eval` archive."""

import json
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from .._util.files import shown
from .._util.nesting import MOST_DEPTH, is_too_deep
from ..errors import InputError
from ..models.server.wire import token_count
from ..models.thinking import settle
from ..names import TrialKey
from ..suites.schema import listed
from ..types import Item, Reply, Trial, content_text
from .foreign import as_written_by, final_answer
from .inspect_agents import agent_messages, assistant_turn
from .logged import NO_REPLY, Log, Logged
from .own_scores import numbers_in
from .transcripts import agent_reply

if sys.version_info >= (3, 14):
    import zipfile
else:
    from backports.zstd import zipfile  # Inspect compresses with Zstandard

MOST_MEMBER_BYTES = 512 * 2**20

_GRADES = {"C": 1.0, "I": 0.0, "P": 0.5, "N": 0.0, "YES": 1.0, "NO": 0.0, "TRUE": 1.0, "FALSE": 0.0}
_ENDINGS = {"max_tokens": "length", "model_length": "length", "content_filter": "content_filter"}


def is_inspect_log(data: Any) -> bool:
    return isinstance(data, dict) and isinstance(data.get("eval"), dict)


def read_json_log(path: Path, data: dict[str, Any], log: Log) -> None:
    _read(path, data, listed(data.get("samples")), log)


def read_archive(path: Path, log: Log) -> None:
    try:
        with zipfile.ZipFile(path) as archive:
            members = {info.filename: info for info in archive.infolist()}  # the last one wins

            def load(name: str) -> Any:
                if members[name].file_size > MOST_MEMBER_BYTES:
                    raise InputError(f"{shown(path)}: {name} is over {MOST_MEMBER_BYTES:,} bytes.")
                return json.loads(archive.read(members[name]))

            # An unfinished log has no header yet.
            header = load("header.json" if "header.json" in members else "_journal/start.json")
            names = [
                name for name in members if name.startswith("samples/") and name.endswith(".json")
            ]
            _read(path, header, map(load, names), log)
    except InputError:
        raise
    except Exception as error:  # each decompressor has an error class of its own
        raise InputError(f"{shown(path)} cannot be read as an Inspect log: {error!r}") from None


def _read(path: Path, header: dict[str, Any], samples: Iterable[Any], log: Log) -> None:
    about, status = header["eval"], header.get("status", "started")
    task, model = str(about.get("task") or path.stem), str(about.get("model") or "unknown")
    entries = list(_entries(path, task, model, samples, log.submit_tool))
    if not entries:
        log.notes.append(f"{shown(path)} is left out: it was logged without its samples.")
    elif status != "success":
        log.notes.append(
            f'{shown(path)} is of a run that did not finish: its status is "{status}". '
            "The figures cover only the samples that it has."
        )
    log.entries += entries


def _entries(
    path: Path, task: str, model: str, samples: Iterable[Any], submit_tool: str | None
) -> Iterator[Logged]:
    for number, sample in enumerate(samples, start=1):
        where = f"{shown(path)}, sample {number}"
        if is_too_deep(sample):
            raise InputError(f"{where}: nested more than {MOST_DEPTH} levels deep.")
        with as_written_by("Inspect", where):
            yield Logged(trial_of(task, model, sample, submit_tool), _scores(sample), where=where)


def trial_of(task: str, model: str, sample: dict[str, Any], submit_tool: str | None) -> Trial:
    attachments = sample.get("attachments") or {}

    def text(value: Any) -> str:
        """Long texts are stored once, and referred to."""
        if isinstance(value, list):
            return "".join(text(part.get("text")) for part in value)
        said = content_text(value)
        return str(attachments.get(said[13:], said)) if said.startswith("attachment://") else said

    asked = sample["input"]
    if isinstance(asked, list):
        asked = next((turn["content"] for turn in reversed(asked) if turn["role"] == "user"), "")
    targets = sample["target"] if isinstance(sample["target"], list) else [sample["target"]]
    accepted = [final_answer(str(target)) for target in targets if target != ""]
    choices = tuple(map(text, sample.get("choices") or ()))
    item = Item(
        str(sample["id"]), text(asked), next(iter(accepted), None), tuple(accepted[1:]), choices
    )
    if accepted[1:] and all(re.fullmatch("[A-Z]", target) for target in accepted):
        item = replace(item, target=accepted, targets=(), kind="set")  # all must be selected
    key = TrialKey(task, item.id, model, repeat=int(sample.get("epoch") or 1))
    output = sample.get("output") or {}
    failure = sample.get("error") or output.get("error")
    if failure:
        message = failure.get("message") if isinstance(failure, dict) else failure
        return Trial(key, item, {}, error=str(message or NO_REPLY))
    if not output.get("choices"):
        return Trial(key, item, {}, error=None if sample.get("scores") else NO_REPLY)

    choice, usage = output["choices"][0], output.get("usage") or {}
    finish = _ENDINGS.get(choice.get("stop_reason"), "stop")
    # With no submit tool named, the final output is the answer: Inspect puts a submission there.
    agent = submit_tool and agent_reply(agent_messages(sample, text), submit_tool, finish)
    last = assistant_turn(choice["message"], text)
    reply = Reply(
        last["content"],
        last.get("reasoning_content", ""),
        finish_reason=finish,
        prompt_tokens=token_count(usage, "input_tokens"),
        completion_tokens=token_count(usage, "output_tokens"),
    )
    return Trial(key, item, {}, reply=agent or settle(reply))


def _scores(sample: dict[str, Any]) -> dict[str, float]:
    values: dict[str, Any] = {}
    for scorer, score in (sample.get("scores") or {}).items():
        if score.get("reason") not in ("grader_failed", "scoring_failed"):
            value = score["value"]
            parts = value if isinstance(value, dict) else {"": value}
            values |= {f"{scorer}_{name}" if name else scorer: its for name, its in parts.items()}
    return numbers_in({name: _grade(v) if isinstance(v, str) else v for name, v in values.items()})


def _grade(word: str) -> float | None:
    with suppress(ValueError):
        return float(word)
    return _GRADES.get(word.upper())
