"""Entries for pytest's options."""

from pytest_llmgrade.plugin.option_help import HELP
from pytest_llmgrade.plugin.options import REPEATABLE, flag_of, variable_of

from . import markdown

# What an option's placeholder says of its type.
TYPES = {
    "": "switch",
    "SPEC": "model spec",
    "URL": "URL",
    **dict.fromkeys(("N", "K", "S"), "whole number"),
    **dict.fromkeys(("FILE", "CSV", "RUN", "FOLDER"), "path"),
    **dict.fromkeys(("NAME", "SCOPE"), "text"),
}


def entry(name: str, example: str) -> str:
    metavar, text, default = HELP[name]
    variable = variable_of(name)
    facts = markdown.facts(
        type=TYPES.get(metavar, f"`{metavar}`") + (", repeatable" if name in REPEATABLE else ""),
        default=default or ("none" if metavar else "off"),
        environment_variable="" if variable == f"LLMGRADE_{name.upper()}" else f"`{variable}`",
    )
    return markdown.entry(flag_of(name), "sh", f"pytest {example}", text, facts)
