"""Say which model stands for each provider, and carry over its settings."""

import re
from dataclasses import dataclass, replace
from typing import Any

from ..._util.redaction import without_secrets
from ...suites.promptfoo.values import NoEqualError
from .config import LeftOut, Part

_SCHEMES = {
    **{name: name for name in ("openai", "anthropic", "azure", "ollama", "openrouter")},
    "azureopenai": "azure",
    "google": "gemini",
}
_ID = re.compile(r"(\w+):(?:(chat|messages|completion|responses):)?([\w./:@-]+)")
_NO_CHAT = re.compile(r"(?:embeddings?|image|video|assistant|realtime|agents?|moderation|live):")
_APIS = {"completion": "completions", "responses": "responses"}
_SAMPLING = {
    "temperature": "temperature",
    **dict.fromkeys(("top_p", "topP"), "top_p"),
    **dict.fromkeys(
        (
            "max_tokens",
            "max_completion_tokens",
            "max_output_tokens",
            "maxOutputTokens",
            "num_predict",
        ),
        "max_tokens",
    ),
}
_IN_THE_BODY = ("seed", "presence_penalty", "frequency_penalty", "response_format")
_IN_THE_SPEC = {
    "apiBaseUrl": "base_url",
    "apiHost": "base_url",
    "apiVersion": "api_version",
    "apiKeyEnvar": "api_key_env",
    "reasoning_effort": "reasoning_effort",
}


@dataclass(frozen=True)
class Provider:
    spec: str
    settings: dict[str, Part]  # those that a suite's `generate:` can hold, under our names


def read_providers(parts: list[Part], left: LeftOut) -> list[Provider]:
    providers = []
    for part in (each for entry in parts for each in entry.followed().listed()):
        with left.trying(part, "this provider"):
            providers.append(_provider(part, left))
    return providers


def shared_settings(providers: list[Provider]) -> dict[str, Any]:
    """The suite's `generate:`, which is what all of them agree on."""
    values = [{name: part.value for name, part in each.settings.items()} for each in providers]
    shared = {k: v for own in values for k, v in own.items() if all(o.get(k) == v for o in values)}
    body = {key: shared.pop(key) for key in _IN_THE_BODY if key in shared}
    return shared | ({"extra_body": body} if body else {})


def spec_of(provider: Provider, generate: dict[str, Any], left: LeftOut) -> str:
    spec = provider.spec
    for name, part in provider.settings.items():
        if name in generate or name in generate.get("extra_body", ()):
            continue
        if name in _SAMPLING:
            spec += f",{name}={part.value}"
        else:
            left.add(part, f"`{name}` is left out: it cannot be set for one model alone.")
    return spec


def _provider(part: Part, left: LeftOut) -> Provider:
    if isinstance(part.written, str):
        part = replace(part, written={"id": part.written})
    elif not part["id"] and len(part.entries()) == 1:  # the id is the only key
        [(name, part)] = part.entries().items()
        part = replace(
            part, written={key: each.written for key, each in part.entries().items()} | {"id": name}
        )
    found = _ID.fullmatch(str(part["id"].value))
    if not found or found[1] not in _SCHEMES or _NO_CHAT.match(found[3]):
        raise NoEqualError(
            "no back end is known for it. Use openai:NAME,base_url=URL for a server with OpenAI's "
            "API, or else py:FILE.py:FUNCTION"
        )
    left.add_other_keys(part, ("id", "label", "config"))
    scheme, settings = _SCHEMES[found[1]], {}
    own = {"api": _APIS[found[2]]} if found[2] in _APIS else {}
    for key, setting in part["config"].followed().entries().items():
        if key == "apiKey":
            left.add(setting, "`apiKey` is never copied. Put the key in an environment variable.")
        elif key not in (*_SAMPLING, *_IN_THE_BODY, *_IN_THE_SPEC, "stop"):
            left.add(setting, f"`{key}` has no equal here.")
        elif "{{" in str(setting.value):
            left.add(setting, f"`{key}` is left out: it is a template.")
        elif key in _IN_THE_SPEC:
            own[_IN_THE_SPEC[key]] = _in_the_spec(key, str(setting.value), scheme)
        elif setting:
            settings[_SAMPLING.get(key, key)] = setting.followed()
    return Provider(f"{scheme}:{found[3]}" + "".join(f",{k}={v}" for k, v in own.items()), settings)


def _in_the_spec(key: str, value: str, scheme: str) -> str:
    if key == "apiHost":
        value = f"https://{value}/v1" if scheme == "openai" else f"https://{value}"
    if key == "apiKeyEnvar" and not re.fullmatch(r"[A-Z_][A-Z0-9_]*", value):
        return "VARIABLE"  # it may be the key itself
    return without_secrets(value)
