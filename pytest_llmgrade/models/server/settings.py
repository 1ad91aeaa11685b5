"""What may follow a served model's name."""

from typing import Literal, Self

from pydantic import Field, model_validator

from ..._util.validation import Settings, validate
from ..presets import PRESETS
from ..spec import ModelSpec

_SECONDS_FOR_A_REQUEST = 600


class ServerSettings(Settings):
    api: Literal["chat", "completions", "responses"] | None = None  # None: chat, where it serves
    tools: Literal["native", "text"] = "native"
    api_key_env: str | None = None
    api_version: str | None = None
    client: str | None = None
    reasoning_effort: str | None = None
    revision: str | None = Field(default=None, min_length=1)  # the user's word for the weights
    stream: bool = False
    batch: bool = False
    timeout: float | None = Field(default=None, gt=0)
    stall_timeout: float = Field(default=120, gt=0)

    @model_validator(mode="after")
    def _go_together(self) -> Self:
        if self.batch and self.stream:
            raise ValueError("a batch cannot be streamed. Drop stream or batch.")
        if self.client and (self.api_key_env or self.api_version):
            raise ValueError("your own client has its key and its API version. Set them there.")
        return self

    @property
    def seconds_for_a_request(self) -> float:
        """Under `batch`, the timeout is for the whole wait instead."""
        return self.timeout if self.timeout and not self.batch else _SECONDS_FOR_A_REQUEST


def server_settings(spec: ModelSpec) -> ServerSettings:
    return validate(ServerSettings, spec.settings, f"the model {spec.label}")


def is_batched(spec: ModelSpec) -> bool:
    return spec.scheme in PRESETS and "batch" in spec.settings and server_settings(spec).batch
