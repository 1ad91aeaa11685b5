"""From trials to a decision: their outcomes, stored runs, baselines and the scoreboard."""

import re


def split_choice(text: str) -> tuple[str, str | None]:
    """RUN, or RUN,model=LABEL for one model of several."""
    path, *label = re.split(r",\s*model=", text, maxsplit=1)
    return path, next(iter(label), None)
