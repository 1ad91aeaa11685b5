"""Draw sentences from the files under cases/."""

import re
from functools import cache
from pathlib import Path

import yaml

_CHOICE = re.compile(r"<([^<>]*\|[^<>]*)>")


@cache
def cases(name):
    return yaml.safe_load((Path(__file__).with_name("cases") / f"{name}.yaml").read_text("utf-8"))


def drawn(templates, random, **values):
    """One of the templates, filled in. A value may be a function, to vary how it is written."""
    [template] = random.choices(templates, [4 + each.count("|") for each in templates])
    text = _CHOICE.sub(lambda choice: random.choice(choice[1].split("|")), template)

    def value(slot):
        given = values[slot[1]]
        return given() if callable(given) else given

    return re.sub(r"\{([abc])\}", value, text).strip(" ")
