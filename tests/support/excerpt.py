"""Hold an excerpt of a command's output, in which `...` stands for cut lines, to a real run."""

import re
from difflib import SequenceMatcher

CUT = "..."

# Replies and scores are compared exactly. A total of tokens is not, because one close choice of
# wording in a reply that is not shown would change it.
_VARYING = [
    (r"\d{8}-\d{6}-[0-9a-f]{6}", "RECORD"),
    (r"\bof \d{4}-\d\d-\d\d\b", "of DATE"),
    (r" in \d+\.\d\ds( \(\d+:\d\d:\d\d\))?", " in TIME"),
    (r"(?<=Tokens: )[\d,]+ in, [\d,]+ out", "COUNTS"),
]


def steady(text):
    """The text without what differs from one run to the next."""
    for pattern, name in _VARYING:
        text = re.sub(pattern, name, text)
    return text


def take_again(excerpt, output):
    """The same parts of the output that the excerpt shows, even if their wording has changed."""
    lines = [line.rstrip() for line in output.splitlines()]
    parts = re.split(rf"^{re.escape(CUT)}\n", excerpt, flags=re.MULTILINE)
    taken, end = [], 0
    for at, part in enumerate(parts):
        if at:
            taken.append(CUT)
        if part:
            wanted = part.splitlines()
            starts = [0] if at == 0 else _likest(wanted[0], lines, end)
            lasts = [len(lines) - 1] if at == len(parts) - 1 else _likest(wanted[-1], lines, end)
            start, end = max(
                ((start, last + 1) for start in starts for last in lasts if start <= last),
                key=lambda span: _fit(wanted, lines[slice(*span)]),
                default=(end, end),
            )
            taken += lines[start:end]
    return "".join(f"{line}\n" for line in taken)


def _fit(wanted, found):
    """The first and last lines count as much as the whole, so that the cuts stay where they are."""
    pairs = (wanted[0], found[0]), (wanted[-1], found[-1]), ("\n".join(wanted), "\n".join(found))
    return sum(_likeness(*pair) for pair in pairs)


def _likest(wanted, lines, start):
    return sorted(range(start, len(lines)), key=lambda at: -_likeness(wanted, lines[at]))[:10]


def _likeness(one, other):
    words = [re.findall(r"\w+|[^\w\s]+", steady(text)) for text in (one, other)]
    return SequenceMatcher(None, *words, autojunk=False).ratio()
