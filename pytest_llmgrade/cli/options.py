"""The options of the commands that grade."""

import argparse
import os
from pathlib import Path

from ..engine.judges import JudgeSettings
from ..engine.judging import Judging
from ..errors import InputError


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("give a whole number, 1 or more")
    return int(text)


def add_grading_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--kind", help="Read every answer as this kind, such as number.")
    parser.add_argument(
        "--summary",
        type=Path,
        metavar="FILE",
        help="Write the figures as JSON, with every disagreement.",
    )
    parser.add_argument(
        "--show",
        type=int,
        default=3,
        metavar="N",
        help="How many replies to print for each direction of disagreement.",
    )
    add_judge_options(parser)


def add_judge_options(parser: argparse.ArgumentParser) -> None:
    judge = parser.add_argument_group("the judge, as in pytest")
    for name, metavar, text in (
        ("", "SPEC", "A second model, which decides what the built-in grader cannot."),
        ("-base-url", "URL", "The address of the judge's server."),
        ("-scope", "SCOPE", "Which replies the judge sees: undecided, all, or a percentage."),
        ("-prompt", "FILE", "Your own prompt for the judge, as a Jinja template."),
    ):
        default = os.environ.get(f"LLMGRADE_JUDGE{name.upper().replace('-', '_')}") or None
        judge.add_argument(
            f"--llm-judge{name}", f"--judge{name}", metavar=metavar, default=default, help=text
        )
    judge.add_argument(
        "--llm-concurrency",
        "--concurrency",
        type=positive,
        default=16,
        metavar="N",
        help="The most requests that may wait for the judge at once.",
    )
    judge.add_argument(
        "--llm-seed",
        "--seed",
        type=int,
        default=0,
        metavar="S",
        help="The seed for any random sample of the replies.",
    )


def refuse_to_overwrite(summary: Path | None, inputs: list[Path]) -> None:
    if summary and summary.resolve() in [path.resolve() for path in inputs]:
        raise InputError(f"{summary} is an input. Write the summary to another file.")


def judge_settings(options: argparse.Namespace) -> JudgeSettings | None:
    if not options.llm_judge:
        return None
    prompt = Path(options.llm_judge_prompt) if options.llm_judge_prompt else None
    return JudgeSettings.parse(
        options.llm_judge,
        options.llm_judge_base_url,
        options.llm_judge_scope,
        prompt,
        options.llm_seed,
        options.llm_concurrency,
    )


def judging_from(options: argparse.Namespace) -> Judging | None:
    settings = judge_settings(options)
    return Judging(settings) if settings else None


def add_base_url_option(parser: argparse.ArgumentParser, text: str) -> None:
    default = os.environ.get("LLMGRADE_BASE_URL")
    parser.add_argument("--llm-base-url", "--base-url", metavar="URL", default=default, help=text)
