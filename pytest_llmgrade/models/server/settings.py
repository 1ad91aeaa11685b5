"""What may follow a served model's name."""

from typing import Literal, Self

from pydantic import model_validator

from ..._util.validation import Settings, about, validate
from ..presets import PRESETS
from ..spec import ModelSpec

_SECONDS_FOR_A_REQUEST = 600


class ServerSettings(Settings):
    api: Literal["chat", "completions", "responses"] | None = about(
        "Which of the server's APIs to call. Use `completions` for a base model, which has no "
        "chat template."
    )
    tools: Literal["native", "text"] = about(
        "With `text`, the tools are described in the system message and the model writes its "
        "calls as text. Use it if the server cannot parse tool calls.",
        default="native",
    )
    api_key_env: str | None = about("The environment variable that holds the API key.")
    api_version: str | None = about("The dated version of Azure's API to call.")
    client: str | None = about(
        "Your own client of the `openai` package, or a function that returns one. Use it for "
        "credentials that refresh, certificates or tracing."
    )
    reasoning_effort: str | None = about(
        "How hard a reasoning model should think. It overrides a suite's `thinking`."
    )
    revision: str | None = about(
        "Your own name for the weights that the server has loaded. `--llm-cache` needs it, so "
        "change it whenever the weights change.",
        min_length=1,
    )
    stream: bool = about(
        "Receive each reply a token at a time, so that a proxy does not close a connection that "
        "seems idle.",
        default=False,
    )
    batch: bool = about(
        "Send the run through the provider's Batch API, and wait for the batch to finish.",
        default=False,
    )
    timeout: float | None = about(
        "The most seconds for one try of a request. With `stream` it is the wait for the first "
        "token, and with `batch` the wait for the whole batch.",
        gt=0,
    )
    stall_timeout: float = about(
        "A stream that sends no token for this many seconds is tried again.", default=120, gt=0
    )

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
