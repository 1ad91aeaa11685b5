"""Take API keys out of text and data that are shown or stored."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any, TypeVar, cast

SHORTEST_KEY = 12  # a shorter one is a stand-in, such as "EMPTY", and may be an ordinary word
MASK = "***"

T = TypeVar("T")

_KEY_VARIABLE = re.compile(r"(?:^|_)(?:API_?KEY|API_TOKEN|HF_TOKEN)$", re.I)
_KEY_FIELD = re.compile(
    r"(?:(?<!cache_)key|token|secret|password|auth(?:orization)?|credentials?|connection_string)$",
    re.I,
)
_CONTROL_TOKEN = re.compile(r"<.*>|\[.*\]")
_URL_SECRETS = re.compile(r"(?<=://)[^/\s]*@|\?[^,\s]*")
_variables: set[str] = set()
_sent_keys: set[str] = set()


def holds_a_key(variable: str) -> None:
    """For a variable whose name does not say so."""
    _variables.add(variable)


def remember_keys(fields: Mapping[str, Any]) -> None:
    """Mask the keys among a request's own fields from now on, as a server may echo them."""
    _sent_keys.update(_keys_in(fields))


def stored_generation(generate: dict[str, Any]) -> dict[str, Any]:
    """A suite's `generate:` as it may be kept or shown. Only a server gets `extra_body` whole."""
    if fields := generate.get("extra_body"):
        keys = [*_keys_in(fields), *_keys_in_environment()]
        return generate | {"extra_body": without_keys(fields, keys)}
    return generate


def without_keys(data: T, keys: Iterable[str] | None = None) -> T:
    """Text or JSON-like data, with `keys` and the remembered ones masked in any spelling.

    By default, the keys are those in the environment.
    """
    keys = _keys_in_environment() if keys is None else keys
    long_keys = frozenset(key for key in (*keys, *_sent_keys) if len(key) >= SHORTEST_KEY)
    return cast(T, _masked(data, _spellings(long_keys))) if long_keys else data


def without_secrets(text: str) -> str:
    """Drop the password and the query, which can hold a key, from any URL in the text."""
    return _URL_SECRETS.sub("", text)


def _keys_in_environment() -> list[str]:
    names = _variables.union(_named_as_keys(tuple(os.environ)))
    return [os.environ.get(name, "").strip() for name in names]


@lru_cache(maxsize=1)  # each reply asks
def _named_as_keys(variables: tuple[str, ...]) -> list[str]:
    return list(filter(_KEY_VARIABLE.search, variables))


def _keys_in(data: Any, name: str = "") -> Iterator[str]:
    if isinstance(data, Mapping):
        for field, value in data.items():
            yield from _keys_in(value, str(field))
    elif isinstance(data, list | tuple):
        for value in data:
            yield from _keys_in(value, name)
    elif isinstance(data, str) and _KEY_FIELD.search(name) and not _CONTROL_TOKEN.fullmatch(data):
        yield data.removeprefix("Bearer ")


@lru_cache(maxsize=32)
def _spellings(keys: frozenset[str]) -> re.Pattern[str]:
    longest_first = sorted(keys, key=len, reverse=True)  # one key may be the start of another
    return re.compile("|".join("".join(map(_spelt, key)) for key in longest_first))


def _spelt(character: str) -> str:
    """As it is, or as a URL, JSON or HTML escapes it."""
    if character.isalnum():
        return character
    code = ord(character)
    escapes = rf"%(?:25)*{code:02x}|\\u{code:04x}|&#x0*{code:x};|&#0*{code};"
    return rf"(?:\\?{re.escape(character)}|(?i:{escapes}))"


def _masked(data: Any, keys: re.Pattern[str]) -> Any:
    if isinstance(data, str):
        return keys.sub(MASK, data)
    if isinstance(data, Mapping):
        return {_masked(name, keys): _masked(value, keys) for name, value in data.items()}
    if isinstance(data, list | tuple):
        values = [_masked(value, keys) for value in data]
        return values if isinstance(data, list) else tuple(values)
    return data
