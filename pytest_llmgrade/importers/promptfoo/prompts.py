"""A config's prompts, and the messages that promptfoo makes of one for a case."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import yaml

from ..._util.files import read_text
from ...suites.promptfoo.values import NoEqualError
from ...types import Message
from .cases import Case
from .config import STRUCTURED, LeftOut, Part, is_file
from .nunjucks import dumped, render

_PATH = re.compile(r"[^\s{]+\.(?:txt|md|j2|jsonl?|ya?ml|csv|py|[cm]?[jt]s)(?::\w+)?")
_ELSEWHERE = re.compile(r"exec:|(?:portkey|langfuse|helicone)://")
_SEPARATOR = re.compile(r"^[ \t]*---[ \t]*$", re.MULTILINE)


@dataclass(frozen=True)
class Prompt:
    name: str
    text: str
    part: Part

    def templates(self, case: Case) -> list[Message]:
        text = case.prefix + self.text + case.suffix
        return _chat(text) or [{"role": "user", "content": text}]

    def messages(self, case: Case) -> list[Message]:
        """In a chat, each message is a template. Otherwise the text may turn into a chat."""
        text = case.prefix + self.text + case.suffix
        if chat := _chat(text):
            messages = [{k: render(v, case.values) for k, v in turn.items()} for turn in chat]
        elif isinstance(_parsed(text), dict | list):
            raise NoEqualError("it is JSON, but no list of messages")
        else:
            text = render(text, case.values)
            messages = _chat(text, or_yaml=True) or [{"role": "user", "content": text}]
        if messages[-1].keys() != {"role", "content"} or messages[-1]["role"] != "user":
            raise NoEqualError("its last message is not a plain one from the user")
        return messages


def read_prompts(config: Part, left: LeftOut) -> list[Prompt]:
    prompts: dict[str, Prompt] = {}
    for part, label in _labelled(config, left):
        with left.trying(part, "this prompt"):
            for stem, text in _texts(part):
                name = re.sub(r"\W+", "-", label or stem).strip("-")[:40]
                name = (
                    name
                    if name and name not in prompts
                    else f"{name or 'prompt'}-{len(prompts) + 1}"
                )
                prompts[name] = Prompt(name, text, part)
    return list(prompts.values())


def _labelled(config: Part, left: LeftOut) -> Iterator[tuple[Part, str]]:
    prompts = config["prompts"]
    if isinstance(prompts.written, dict):
        for source, label in prompts.entries().items():
            yield replace(label, written=source), str(label.value)
        return
    for part in prompts.listed() or [replace(prompts, written="{{prompt}}")]:
        if isinstance(part.written, dict):
            left.add_other_keys(part, ("id", "raw", "label"))
            yield part["raw"] or part["id"], str(part["label"].value or "")
        else:
            yield part, ""


def _texts(part: Part) -> Iterator[tuple[str, str]]:
    source = part.written
    if not isinstance(source, str) or _ELSEWHERE.match(source):
        raise NoEqualError("it is neither a text nor a file")
    if not (is_file(source) or _PATH.fullmatch(source)):
        yield "", str(source)
        return
    for file in part.files():
        yield from ((file.stem, text) for text in _in_file(file, part))


def _in_file(file: Path, part: Part) -> list[str]:
    if file.suffix not in (".txt", ".md", ".j2", ".jsonl", *STRUCTURED):
        raise NoEqualError(f"a {file.suffix} file is not read, and no code is run")
    text = read_text(file)
    if file.suffix in (".txt", ".jsonl"):
        pieces = _SEPARATOR.split(text) if file.suffix == ".txt" else text.split("\n")
        return [piece.strip() for piece in pieces if piece.strip()]
    # With tags between its messages, the file is a chat only once it is filled in.
    if file.suffix in STRUCTURED and (data := _parsed(text, or_yaml=file.suffix != ".json")):
        return [dumped(_with_files(data, part))]
    return [text]


def _with_files(data: Any, part: Part) -> Any:
    if isinstance(data, dict):
        return {key: _with_files(each, part) for key, each in data.items()}
    if isinstance(data, list):
        return [_with_files(each, part) for each in data]
    return read_text(replace(part, written=data).files()[0]) if is_file(data) else data


def _parsed(text: str, *, or_yaml: bool = False) -> Any:
    try:
        return yaml.load(text, yaml.BaseLoader) if or_yaml else json.loads(text)
    except (ValueError, yaml.YAMLError, RecursionError):
        return None


def _chat(text: str, *, or_yaml: bool = False) -> list[Message] | None:
    data = _parsed(text, or_yaml=or_yaml and text.lstrip().startswith("- role:"))
    if not (
        isinstance(data, list) and data and all(isinstance(m, dict) and "role" in m for m in data)
    ):
        return None
    if not all(isinstance(value, str) for message in data for value in message.values()):
        raise NoEqualError("a message of it holds more than text")
    return data
