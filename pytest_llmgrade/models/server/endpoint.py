"""Decide which URL a model is at, and which key may be sent there."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from urllib.parse import parse_qsl, urlsplit

from ..._util.redaction import SHORTEST_KEY, holds_a_key, without_secrets
from ...errors import InputError
from ..presets import PRESETS, Preset
from ..spec import ModelSpec

_OWN_KEY = "LLMGRADE_API_KEY"
_NEXT_URL = re.compile(r"[\s,;+]+(?=https?://)", re.I)


@dataclass(frozen=True)
class Endpoint:
    url: str = field(repr=False)
    preset: Preset
    key: str = field(repr=False)  # empty when there is none
    key_variable: str  # where the key came from, or where one should go
    trusts_openai_variables: bool
    headers: dict[str, str] = field(repr=False, compare=False)

    @property
    def shown_url(self) -> str:
        return without_secrets(self.url)

    @cached_property
    def secrets(self) -> list[str]:
        parts = urlsplit(self.url)
        values = [*dict(parse_qsl(parts.query)).values(), *self.headers.values()]
        unnamed = [value for value in values if len(value) >= SHORTEST_KEY]
        return list(filter(None, [self.key, parts.password, parts.query, *unnamed]))

    def redact(self, text: str) -> str:
        """Servers quote the key that they reject."""
        for secret in self.secrets:
            text = text.replace(secret, "***")
        return text


def refuse_to_share_a_key(specs: Sequence[ModelSpec]) -> None:
    """Our own variable names no provider, so nothing says which of two hosts it is meant for."""
    hosts = {
        urlsplit(endpoint.url).hostname: None
        for spec in specs
        if spec.scheme in PRESETS and "api_key_env" not in spec.settings
        for endpoint in find_endpoints(spec, None)[:1]
        if endpoint.key and endpoint.key_variable == _OWN_KEY
    }
    if len(hosts) > 1:
        raise InputError(
            f"{_OWN_KEY} would go to {' and to '.join(map(str, hosts))}. Keep the key in a "
            "variable of your own,\n  and name that with ,api_key_env=VARIABLE after each model "
            "that needs it."
        )


def find_endpoints(spec: ModelSpec, key_variable: str | None) -> list[Endpoint]:
    urls = dict.fromkeys(_NEXT_URL.split(spec.base_url or ""))
    return [_endpoint(replace(spec, base_url=url), key_variable) for url in urls]


def _endpoint(spec: ModelSpec, key_variable: str | None) -> Endpoint:
    preset = PRESETS[spec.scheme]
    is_openai = spec.scheme == "openai"
    # Whoever sets OPENAI_BASE_URL beside OPENAI_API_KEY means the key for that host.
    home = (is_openai and os.environ.get("OPENAI_BASE_URL")) or preset.base_url
    url = _checked(spec.base_url or home, spec.label)
    at_home = _origin(url) in (_origin(_checked(home, spec.label)), _origin(preset.base_url))
    if is_openai and _origin(url) != _origin(preset.base_url):
        # At another provider's URL its dialect is spoken, though its own key is not looked for.
        hosted = (p for p in PRESETS.values() if p.hosted and _origin(p.base_url) == _origin(url))
        dialect = next(hosted, Preset(url))
        preset = replace(dialect, hosted=False, key_variable=preset.key_variable)

    if key_variable:
        variables = [key_variable]
        holds_a_key(key_variable)
    else:
        may_send = at_home or not PRESETS[spec.scheme].hosted
        variables = [preset.key_variable] if preset.key_variable and may_send else []
        if not (preset.hosted and at_home):
            variables.append(_OWN_KEY)
    variable = next((name for name in variables if os.environ.get(name)), variables[0])
    key = os.environ.get(variable, "").strip()
    if not key and key_variable:
        # The name is not repeated, since people paste the key itself there.
        raise InputError(f"the model {spec.label}: the variable that api_key_env names is not set.")
    if not key and preset.hosted and at_home:
        raise InputError(
            f"the model {spec.label} needs a key for {without_secrets(url)}.\n"
            f"  Set {variable}, or point at your own server with --llm-base-url=URL."
        )
    if not (key.isascii() and key.isprintable()):
        raise InputError(f"{variable} holds a line break or another character that no key has.")
    is_trusted = is_openai and at_home
    return Endpoint(url, preset, key, variable, is_trusted, _openai_headers() if is_trusted else {})


def _openai_headers() -> dict[str, str]:
    lines = (
        line.partition(":") for line in os.environ.get("OPENAI_CUSTOM_HEADERS", "").splitlines()
    )
    return {
        "openai-organization": os.environ.get("OPENAI_ORG_ID", ""),
        "openai-project": os.environ.get("OPENAI_PROJECT_ID", ""),
        **{name.strip().lower(): value.strip() for name, _, value in lines},
    }


def _checked(url: str, label: str) -> str:
    try:
        parts = urlsplit(url.strip())
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not valid:
        raise InputError(
            f'the model {label}: "{without_secrets(url).rpartition("@")[2]}" is not a base URL.\n'
            "  Write it as in http://localhost:8000/v1"
        )
    path = parts.path.rstrip("/").removesuffix("/chat/completions").removesuffix("/completions")
    return parts._replace(path=path).geturl()


def _origin(url: str) -> tuple[str, str | None, int | None]:
    parts = urlsplit(url)
    return parts.scheme, parts.hostname, parts.port
