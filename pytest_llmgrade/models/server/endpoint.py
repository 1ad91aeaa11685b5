"""Decide which URL a model is at, and which key may be sent there."""

import os
import re
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import TYPE_CHECKING
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

from ..._util.patterns import regex
from ..._util.redaction import MASK, SHORTEST_KEY, holds_a_key, without_keys, without_secrets
from ...errors import InputError
from ..presets import PRESETS, Preset
from ..spec import ModelSpec
from .settings import ServerSettings, server_settings

if TYPE_CHECKING:
    from .own_client import OwnClient

_OWN_KEY = "LLMGRADE_API_KEY"
_NEXT_URL = regex(r"[\s,;+]+(?=https?://)", re.I)
_SECRET_HEADER = regex(r"auth|key|token|secret", re.I)
_BEARER = regex(rf"(?<=Bearer )[\w.~+/=-]{{{SHORTEST_KEY},}}")


@dataclass(frozen=True)
class Endpoint:
    url: str = field(repr=False)
    preset: Preset
    key: str = field(repr=False)  # empty when there is none
    key_variable: str  # where the key came from, or where one should go
    trusts_openai_variables: bool
    headers: dict[str, str] = field(repr=False, compare=False)
    api_version: str | None = None  # of Azure's dated API
    own_client: "OwnClient | None" = None

    @cached_property
    def shown_url(self) -> str:
        return without_secrets(self.url)

    @property
    def secrets(self) -> list[str]:
        refreshed = self.own_client and self.own_client.client.api_key
        return [*self._fixed_secrets, refreshed] if refreshed else self._fixed_secrets

    @cached_property
    def _fixed_secrets(self) -> list[str]:
        parts = urlsplit(self.url)
        values = [*dict(parse_qsl(parts.query)).values(), *self.headers.values()]
        unnamed = [value for value in values if len(value) >= SHORTEST_KEY]
        password = unquote(parts.password or "")
        login = f"{unquote(parts.username or '')}:{password}".encode()
        as_sent = password and b64encode(login).decode()
        return list(filter(None, [self.key, password, as_sent, parts.query, *unnamed]))

    def redact(self, text: str) -> str:
        """For an error's text, which nobody grades, so that even a short secret can go."""
        text = without_keys(text, self.secrets)
        for secret in self.secrets:
            text = text.replace(secret, MASK)
        return _BEARER.sub(MASK, text)


def refuse_to_share_a_key(specs: Sequence[ModelSpec]) -> None:
    """Our own variable names no provider, so nothing says which of two hosts it is meant for."""
    hosts = {
        urlsplit(endpoint.url).hostname: None
        for spec in specs
        if spec.scheme in PRESETS and not spec.settings.keys() & {"api_key_env", "client"}
        for endpoint in find_endpoints(spec, server_settings(spec))[:1]
        if endpoint.key and endpoint.key_variable == _OWN_KEY
    }
    if len(hosts) > 1:
        raise InputError(
            f"{_OWN_KEY} would go to {' and to '.join(map(str, hosts))}. Keep the key in a "
            "variable of your own,\n  and name that with ,api_key_env=VARIABLE after each model "
            "that needs it."
        )


def find_endpoints(spec: ModelSpec, settings: ServerSettings) -> list[Endpoint]:
    if settings.api_version and spec.scheme != "azure":
        raise InputError(f"the model {spec.label}: api_version is for azure: models. Drop it.")
    if settings.client:
        return [_of_own_client(spec, settings)]
    urls = dict.fromkeys(_NEXT_URL.split(spec.base_url or ""))
    if settings.batch and len(urls) > 1:
        raise InputError(f"the model {spec.label}: a batch goes to one URL. Drop the others.")
    return [_endpoint(replace(spec, base_url=url), settings) for url in urls]


def _of_own_client(spec: ModelSpec, settings: ServerSettings) -> Endpoint:
    from .own_client import OwnClient  # it imports openai

    if spec.base_url:
        raise InputError(f"the model {spec.label}: your own client has its URL. Drop base_url.")
    own = OwnClient(str(settings.client))
    if settings.stream and not own.is_async:
        raise InputError(f"the model {spec.label}: to stream, make your client an AsyncOpenAI.")
    url = _checked(str(own.client.base_url), spec.label)
    headers = {
        name: value
        for name, value in own.client.default_headers.items()
        if isinstance(value, str) and _SECRET_HEADER.search(name)
    }
    is_openais = origin(url) == origin(PRESETS["openai"].base_url)
    return Endpoint(url, _dialect(spec, url), "", "", is_openais, headers, own_client=own)


def _dialect(spec: ModelSpec, url: str) -> Preset:
    """At another provider's URL its dialect is spoken, though its own key is not looked for."""
    preset = PRESETS[spec.scheme]
    if spec.scheme != "openai" or origin(url) == origin(preset.base_url):
        return preset
    hosted = (p for p in PRESETS.values() if p.hosted and origin(p.base_url) == origin(url))
    return replace(next(hosted, Preset(url)), hosted=False, key_variable=preset.key_variable)


def _azure_url(url: str, api_version: str | None) -> str:
    """From a resource's endpoint, or from a deployment's whole URL as the portal shows it."""
    parts = urlsplit(url)
    root = re.sub(r"/openai(?:/.*)?$|/v1$", "", parts.path)
    query = urlencode([pair for pair in parse_qsl(parts.query) if pair[0] != "api-version"])
    path = f"{root}/openai" if api_version else f"{root}/openai/v1"
    return parts._replace(path=path, query=query).geturl()


def _endpoint(spec: ModelSpec, settings: ServerSettings) -> Endpoint:
    own, key_variable = PRESETS[spec.scheme], settings.api_key_env
    # Whoever sets OPENAI_BASE_URL beside OPENAI_API_KEY means the key for that host.
    home = os.environ.get(own.url_variable) or own.base_url or spec.base_url
    if not home:
        raise InputError(
            f"the model {spec.label} needs a URL. Set {own.url_variable}, or add ,base_url=URL."
        )
    url = _checked(spec.base_url or home, spec.label)
    at_home = origin(url) in (origin(_checked(home, spec.label)), origin(own.base_url))
    preset, version = _dialect(spec, url), None
    if spec.scheme == "azure":
        in_the_url = dict(parse_qsl(urlsplit(url).query)).get("api-version")
        version = settings.api_version or in_the_url or os.environ.get("OPENAI_API_VERSION")
        url = _azure_url(url, version)
        preset = replace(preset, token_limit="max_tokens", file_seconds=None) if version else preset

    if key_variable:
        variables = [key_variable]
        holds_a_key(key_variable)
    else:
        may_send = at_home or not own.hosted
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
    is_trusted = spec.scheme == "openai" and at_home
    headers = _openai_headers() if is_trusted else {}
    return Endpoint(url, preset, key, variable, is_trusted, headers, version)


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


@cache
def origin(url: str) -> tuple[str, str, int | None]:
    import httpx2

    parts = httpx2.URL(url)
    return parts.scheme, parts.host, parts.port
