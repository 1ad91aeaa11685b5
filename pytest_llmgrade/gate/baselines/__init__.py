"""The run that another is compared with: any record, or a compact file that is kept in git."""

import re


def split_choice(text: str) -> tuple[str, str | None]:
    """RUN, or RUN,model=LABEL for one model of several."""
    path, *label = re.split(r",\s*model=", text, maxsplit=1)
    return path, next(iter(label), None)
