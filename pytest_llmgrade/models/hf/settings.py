"""What may follow a local model's name."""

from typing import Literal

from ..._util.validation import Settings, about


class LocalSettings(Settings):
    api: Literal["chat", "completions"] | None = about(
        "With `chat` the prompt goes through the model's chat template. With `completions` it is "
        "given as plain text."
    )
    tools: Literal["native", "text"] = about(
        "With `text`, the tools are described in the system message, and not by the model's chat "
        "template.",
        default="native",
    )
    device: str | None = about("The torch device that the model runs on.")
    dtype: Literal["auto", "float32", "float16", "bfloat16"] | None = about(
        "The number type of the weights. `auto` keeps the checkpoint's own."
    )
    revision: str | None = about("The branch, tag or commit to load from the Hugging Face hub.")
    reasoning_effort: str | None = about(
        "How hard a reasoning model should think. The value goes to its chat template."
    )
    batch_size: int = about(
        "The most prompts that run at once. It is halved if memory runs out, and grows back later.",
        default=64,
        gt=0,
    )
    trust_remote_code: bool = about(
        "Allow the Python code that comes with a checkpoint to run on your machine.", default=False
    )
