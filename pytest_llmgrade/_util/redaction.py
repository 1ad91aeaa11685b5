"""Take API keys out of text that is shown or stored."""

import os
import re
from collections.abc import Iterable

SHORTEST_KEY = 12  # a shorter one is a stand-in, such as "EMPTY", and may be an ordinary word
_KEY_VARIABLE = re.compile(r"(?:^|_)(?:API_?KEY|API_TOKEN|HF_TOKEN)$", re.I)
_URL_SECRETS = re.compile(r"(?<=://)[^/\s]*@|\?[^,\s]*")
_named: set[str] = set()


def holds_a_key(variable: str) -> None:
    """For a variable whose name does not say so."""
    _named.add(variable)


def without_keys(text: str, keys: Iterable[str] | None = None) -> str:
    """By default, the keys are those in the environment."""
    if keys is None:
        names = (name for name in os.environ if name in _named or _KEY_VARIABLE.search(name))
        keys = (os.environ.get(name, "").strip() for name in names)
    for key in keys:
        if len(key) >= SHORTEST_KEY:
            text = text.replace(key, "***")
    return text


def without_secrets(text: str) -> str:
    """Drop the password and the query, which can hold a key, from any URL in the text."""
    return _URL_SECRETS.sub("", text)
