"""Write docs/reference/ from the code. To do so, run `python -m scripts.reference`.

The code gives each entry's name, type, default and meaning. A template in pages/ gives the order
and the examples, and any type or default that the code does not state in a user's words.
"""

import re
from pathlib import Path

import jinja2

from . import commands, keys, options, python

FOLDER = Path(__file__).parents[2] / "docs/reference"

_NOTICE = "<!-- Do not edit. `python -m scripts.reference` writes this page from the code. -->"


def pages() -> dict[Path, str]:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent / "pages"),
        undefined=jinja2.StrictUndefined,
    )
    environment.globals.update(commands=commands, keys=keys, options=options, python=python)
    written = {}
    for name in environment.list_templates():
        text = re.sub(r"\n\n\n+(?=[#|`A-Z])", "\n\n", environment.get_template(name).render())
        written[FOLDER / name.removesuffix(".jinja")] = f"{text.strip()}\n\n{_NOTICE}\n"
    return written
