"""Read `--llm-model`: SCHEME:NAME, then any number of `,key=value` settings."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from .._util.patterns import regex
from .._util.redaction import holds_a_key, without_secrets
from .._util.validation import REQUIRED, Settings, about, validate
from ..errors import InputError
from ..records.reader import Record
from .presets import PRESETS
from .request import Generation

_SETTING = regex(r",\s*(?=[A-Za-z_]\w*=)")
_SCHEME = regex(r"([A-Za-z][\w-]+):(?!//)(.*)", re.DOTALL)
SAMPLING_KEYS = ("max_tokens", "temperature", "top_p", "thinking")


@dataclass(frozen=True)
class ModelSpec:
    """The parts of one `--llm-model`, which is written as `SCHEME:NAME,key=value`.

    Attributes:
        scheme: The back end, such as "hf".
        name: What follows the colon.
        settings: The settings that are meant for the back end.
        base_url: The server's address, if one was given.
        label: The model's name in records and reports.
        sampling: The settings that override each suite's `generate:`.
        prices: The prices of a million tokens read, and of a million written.
    """

    scheme: str
    name: str
    settings: Mapping[str, str] = field(default_factory=dict)
    base_url: str | None = None
    label: str = ""
    sampling: Mapping[str, Any] = field(default_factory=dict)
    prices: tuple[float, float] | None = None


class Prices(Settings):
    price_in: float = about(
        "The price of a million prompt tokens, in any currency. With both prices, the run "
        "reports its cost.",
        default=REQUIRED,
        ge=0,
        allow_inf_nan=False,
    )
    price_out: float = about(
        "The price of a million tokens that the model writes.",
        default=REQUIRED,
        ge=0,
        allow_inf_nan=False,
    )


def parse_specs(texts: Sequence[str], base_url: str | None) -> list[ModelSpec]:
    """Give each model its URL, and a label that no other model of the run has."""
    specs = _share_url([_parse(text.strip(), base_url) for text in texts], base_url)
    plain_labels = Counter(f"{spec.scheme}:{spec.name}" for spec in specs)
    labelled = []
    for spec, text in zip(specs, texts, strict=True):
        plain = f"{spec.scheme}:{spec.name}"
        label = spec.label or (plain if plain_labels[plain] == 1 else without_secrets(text))
        spec = replace(spec, label=label)
        labelled += _replayed_models(spec) if spec.scheme == "replay" else [spec]
    for label, count in Counter(spec.label for spec in labelled).items():
        if count > 1:
            raise InputError(
                f'the model "{label}" is given twice. Drop one, or name each with ",label=NAME".'
            )
    return labelled


def _parse(text: str, base_url: str | None) -> ModelSpec:
    head, *pairs = _SETTING.split(text)
    settings = {key: value.strip() for key, _, value in (pair.partition("=") for pair in pairs)}
    where = f"the model {without_secrets(head)}"
    if "api_key" in settings:
        raise InputError(
            f"{where}: a key on the command line would end up in logs.\n"
            "  Put it in an environment variable, and name that with ,api_key_env=VARIABLE"
        )
    if variable := settings.get("api_key_env"):
        holds_a_key(variable)  # before a suite is described, as its extra_body may have the key
    own_url = settings.pop("base_url", None)
    given = {key: settings.pop(key) for key in SAMPLING_KEYS if key in settings}
    sampling = validate(Generation, given, where).model_dump(include=set(given))
    priced = {key: settings.pop(key) for key in Prices.model_fields if key in settings}
    prices = validate(Prices, priced, where) if priced else None

    if head and Path(head).expanduser().is_dir():
        scheme, name = "hf", head
    elif prefixed := _SCHEME.fullmatch(head):
        scheme, name = prefixed[1].lower(), prefixed[2].strip()
    elif own_url or base_url or "client" in settings:
        scheme, name = "openai", head
    else:
        raise InputError(
            f'{where} is no folder, and has no prefix that says where it runs.\n  Write "hf:{head}"'
            f' to run it here, or "openai:{head}" with --llm-base-url=URL for a server.'
        )
    if not name:
        raise InputError(f'{where} has no name. Write it after the colon, as in "{scheme}:NAME".')
    label, both = settings.pop("label", ""), (prices.price_in, prices.price_out) if prices else None
    return ModelSpec(scheme, name, settings, own_url, label, sampling, both)


def _share_url(specs: list[ModelSpec], base_url: str | None) -> list[ModelSpec]:
    """A provider's model keeps its own host whenever the shared URL can be meant for another."""

    def has_own_host(spec: ModelSpec) -> bool:
        return spec.scheme != "openai" and spec.scheme in PRESETS and PRESETS[spec.scheme].hosted

    def has_a_place(spec: ModelSpec) -> bool:
        has_client = spec.scheme in PRESETS and "client" in spec.settings
        return bool(spec.base_url or has_client or spec.scheme in ("hf", "replay", "py", "app"))

    unplaced = [spec for spec in specs if not has_a_place(spec)]
    takers = [spec for spec in unplaced if not has_own_host(spec)] or unplaced
    return [replace(spec, base_url=base_url) if spec in takers else spec for spec in specs]


def _replayed_models(spec: ModelSpec) -> list[ModelSpec]:
    """One model for each in the record, asked with the sampling that it was given then."""
    recorded = Record(Path(spec.name).expanduser()).models
    wanted = [spec.settings["model"]] if "model" in spec.settings else list(recorded)
    for label in wanted:
        if label not in recorded:
            raise InputError(f'{spec.name} has no model "{label}". It has: {", ".join(recorded)}.')
    return [
        replace(
            spec,
            settings={**spec.settings, "model": label},
            label=spec.label if len(wanted) == 1 else f"replay:{label}",
            sampling={**recorded[label]["sampling"], **spec.sampling},
        )
        for label in wanted
    ]
