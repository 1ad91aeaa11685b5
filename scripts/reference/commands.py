"""Entries for the commands of `llmgrade`, read from its argument parser."""

import argparse
import os
import re
from collections.abc import Iterator
from pathlib import Path
from unittest import mock

from pytest_llmgrade.cli import make_parser
from pytest_llmgrade.cli.options import add_judge_options
from pytest_llmgrade.cli.stored import add_output_options

from . import markdown
from .options import TYPES

# Several commands take these, and the page lists them once.
_SHARED = {"judge": add_judge_options, "report": add_output_options}


def entry(name: str, example: str, **defaults: str) -> str:
    with mock.patch.dict(os.environ, clear=True):  # some defaults are read from it
        [commands] = (a for a in make_parser()._actions if a.nargs == argparse.PARSER)
    assert isinstance(commands, argparse._SubParsersAction)
    [text] = (choice.help or "" for choice in commands._choices_actions if choice.dest == name)
    rows = list(_rows(commands.choices[name], defaults))
    links = []
    for group in _SHARED:
        if (common := set(_shared_rows(group))) <= set(rows):
            rows = [row for row in rows if row not in common]
            links.append(f"the [{group} options](#{group}-options)")
    text = _marked_up(text)
    if links:
        text += f" It also takes {' and '.join(links)}."
    return markdown.entry(f"llmgrade {name}", "sh", example, text, markdown.table("argument", rows))


def shared(group: str) -> str:
    return markdown.table("argument", _shared_rows(group))


def _shared_rows(group: str) -> list[tuple[str, ...]]:
    parser = argparse.ArgumentParser()
    with mock.patch.dict(os.environ, clear=True):
        _SHARED[group](parser)
    return list(_rows(parser, {}))


def _rows(parser: argparse.ArgumentParser, defaults: dict[str, str]) -> Iterator[tuple[str, ...]]:
    for action in parser._actions:
        if action.dest != "help":
            names = "`, `".join(action.option_strings) or str(action.metavar)
            default = defaults.get(action.dest) or _default(action)
            yield names, _type(action), default, _marked_up(action.help or "")


def _marked_up(text: str) -> str:
    return re.sub(r"(?<= )--[a-z-]+", r"`\g<0>`", text)


def _type(action: argparse.Action) -> str:
    if action.nargs == 0:
        return "switch"
    if action.choices:
        return markdown.one_of(action.choices)
    metavar = str(action.metavar)
    is_path = action.type is Path or metavar in ("BASE", "NEW")
    one = "path" if is_path else f"`{metavar}`" if "=" in metavar else TYPES.get(metavar, "text")
    return f"{one}, repeatable" if action.nargs == "+" or action.default == [] else one


def _default(action: argparse.Action) -> str:
    if action.required:
        return "required"
    if action.nargs == 0:
        return "off"
    return "none" if action.default in (None, "", []) else f"`{action.default}`"
