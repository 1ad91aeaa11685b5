"""The command `llmgrade`."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from .._util.garbage import collect_seldom
from ..errors import EXIT_ERRORS, InputError, ModelError
from ..reports.text import printable
from ..version import __version__
from . import (
    audit,
    compare,
    export,
    history,
    init,
    label,
    merge,
    overlap,
    overrule,
    prompt,
    rank,
    regrade,
    report,
    shrink,
)

EXIT_USAGE = 4  # as in pytest


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "llmgrade", description="Write suites, and work with stored runs and logs."
    )
    parser.add_argument(
        "--version",
        action="version",
        version=__version__,
        help="Print the version of pytest-llmgrade.",
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for command in (
        init,
        prompt,
        regrade,
        compare,
        shrink,
        export,
        label,
        merge,
        report,
        history,
        rank,
        audit,
        overrule,
        overlap,
    ):
        command.add_to(commands)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    options = make_parser().parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):  # not every terminal can show every reply
        sys.stdout.reconfigure(errors="backslashreplace")
    collect_as_before = collect_seldom()
    try:
        return int(options.run(options))
    except (InputError, ModelError) as error:
        print(f"llmgrade: {printable(str(error))}", file=sys.stderr)
        return EXIT_USAGE if isinstance(error, InputError) else EXIT_ERRORS
    except KeyboardInterrupt:
        return 2
    except BrokenPipeError:  # as under `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    finally:
        collect_as_before()
