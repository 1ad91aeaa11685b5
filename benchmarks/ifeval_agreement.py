"""Check GPT-4's published IFEval replies, beside the published verdicts.

python benchmarks/ifeval_agreement.py [--half development] [--show]

Change a check only on what the development half shows. The other half is held out.
"""

import argparse
import hashlib
import json
from typing import NamedTuple

from data import data_path

from pytest_llmgrade.models.thinking import settle
from pytest_llmgrade.suites.suite import named_suite
from pytest_llmgrade.types import Check, Reply

HALVES = ("development", "held-out")
READINGS = {"strict": "held", "loose": "lenient"}


class Prompt(NamedTuple):
    key: str
    checks: list[Check]
    ours: list[bool]
    published: list[bool]


def half_of(key):
    return HALVES[hashlib.sha256(key.encode()).digest()[0] % 2]


def prompts(suite, reading):
    with data_path(f"ifeval/gpt4_{reading}.jsonl").open(encoding="utf-8") as file:
        rows = {row["prompt"]: row for row in map(json.loads, file)}
    for item in suite.items:
        row = rows[item.input]
        reply = settle(Reply(row["response"]))
        checks = [
            spec.outcome(spec.result_on_text(reply), "") for spec in suite.variants[0].checks(item)
        ]
        ours = [getattr(check, READINGS[reading]) is True for check in checks]
        yield Prompt(item.id, checks, ours, row["follow_instruction_list"])


def figures(pairs):
    """Each pair is our verdict and the published one."""
    same, published = sum(a == b for a, b in pairs), sum(b for _, b in pairs)
    return (
        f"agree on {same}/{len(pairs)} ({same / len(pairs):.1%}), "
        f"always followed {published / len(pairs):.1%}; "
        f"we pass {sum(a for a, _ in pairs)}, they {published}; "
        f"only we pass {sum(a and not b for a, b in pairs)}"
    )


def by_instruction(prompt):
    return zip(prompt.ours, prompt.published, strict=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--half", choices=HALVES)
    parser.add_argument("--show", action="store_true", help="list the disagreements")
    options = parser.parse_args()
    _, suite = named_suite(f"ifeval,data={data_path('ifeval')}")
    for reading in READINGS:
        every = list(prompts(suite, reading))
        for half in [options.half] if options.half else [*HALVES, "whole"]:
            its = [prompt for prompt in every if half in (half_of(prompt.key), "whole")]
            print(f"{reading}, {half}")
            print(f"  prompts: {figures([(all(p.ours), all(p.published)) for p in its])}")
            print(f"  instructions: {figures([pair for p in its for pair in by_instruction(p)])}")
            for prompt in its if options.show and half != "whole" else ():
                for check, (ours, theirs) in zip(
                    prompt.checks, by_instruction(prompt), strict=True
                ):
                    if ours != theirs:
                        print(f"    {prompt.key} {check.name}: published {theirs}. {check.note}")


if __name__ == "__main__":
    main()
