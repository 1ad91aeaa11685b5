"""Load a checkpoint's weights and its adapter: all of them, or none."""

import re
from pathlib import Path
from typing import Any

import transformers
from safetensors import safe_open

from ..._util.patterns import regex
from ...errors import InputError
from .checkpoint import Checkpoint, json_in

HEAD = "ForSequenceClassification"
_OTHER_TASKS = regex(
    r"For(?:MaskedLM|PreTraining|QuestionAnswering|MultipleChoice|(?:Token|Image)Classification)$"
)
# Left over from training, with no part in any answer.
_IDLE = regex(r"\bpooler\.|^v_head\.|rotary_emb\.inv_freq|\.masked_bias$")


def unrunnable(architecture: str, why: str = "neither writes text nor classifies it") -> InputError:
    return InputError(
        f"hf: cannot run a {architecture} that {why}.\n"
        "  Call it from a function of your own, and test that as py:FILE.py:NAME."
    )


def check_head(config: Any, architecture: str) -> None:
    if config.num_labels < 2 or config.problem_type not in (None, "single_label_classification"):
        raise unrunnable(architecture, "gives a number or several labels")


def has_a_head(config: Any) -> bool:
    return any(name.endswith(HEAD) for name in config.architectures or ())


def load_config(checkpoint: Checkpoint, *, trust_remote_code: bool) -> Any:
    """The base model's, with the head that an adapter brings."""
    options = {"trust_remote_code": trust_remote_code}
    config = transformers.AutoConfig.from_pretrained(checkpoint.base, **options)
    adapter = checkpoint.adapter
    if adapter and json_in(adapter / "adapter_config.json").get("task_type") == "SEQ_CLS":
        if (adapter / "config.json").is_file():
            config = transformers.AutoConfig.from_pretrained(adapter, **options)
        config.num_labels = _outputs_of_the_head(adapter) or config.num_labels
        config.architectures = [f"{type(config).__name__.removesuffix('Config')}{HEAD}"]
    name = next(iter(config.architectures or ()), config.model_type)
    if has_a_head(config):
        check_head(config, name)
    elif _OTHER_TASKS.search(name) or not (_classes(config) or hasattr(config, "auto_map")):
        raise unrunnable(name)
    return config


def _outputs_of_the_head(adapter: Path) -> int | None:
    """PEFT saves the head's weights, and not how many labels it has."""
    with safe_open(adapter / "adapter_model.safetensors", "pt") as file:
        last = re.compile(r"\.(?:score|classifier|out_proj)\.weight$")
        names = [name for name in file.keys() if last.search(name)]  # noqa: SIM118
        return int(file.get_slice(names[0]).get_shape()[0]) if names else None


def _classes(config: Any, *, sees: bool = False) -> list[Any]:
    if has_a_head(config):
        return [transformers.AutoModelForSequenceClassification]
    text, multimodal = transformers.AutoModelForCausalLM, transformers.AutoModelForImageTextToText
    if config.is_encoder_decoder:
        text = transformers.AutoModelForSeq2SeqLM
    order = (multimodal, text) if sees else (text, multimodal)
    return [each for each in order if type(config) in each._model_mapping]


def load_weights(
    checkpoint: Checkpoint, config: Any, tokens: int, *, sees: bool, **options: Any
) -> Any:
    """`tokens` is the size of the tokenizer, and `options` are for `from_pretrained`.

    A multimodal checkpoint may also load as text alone. An adapter fits only the class that it was
    trained on, so each is tried, and the whole model first if it `sees`, by having a processor.
    """
    transformers.utils.logging.disable_progress_bar()
    fitting = _classes(config, sees=sees) or [transformers.AutoModelForCausalLM]
    faults = []
    for model_class in fitting:
        try:
            model, report = model_class.from_pretrained(
                checkpoint.base, config=config, output_loading_info=True, **options
            )
            is_a_part = len(fitting) > 1 and model_class is transformers.AutoModelForCausalLM
            _check_whole(model, report, is_a_part, bool(checkpoint.adapter) and has_a_head(config))
            return _adapted(model, checkpoint.adapter, tokens).eval()
        except (ValueError, RuntimeError) as error:
            faults.append(str(error))  # the error itself would keep the weights in memory
            model = None
    raise ValueError(faults[0 if sees else -1])


def _check_whole(model: Any, report: dict[str, Any], is_a_part: bool, gets_a_head: bool) -> None:
    """transformers fills missing tensors at random, and the noise would be scored as answers."""
    missing, unused = sorted(report["missing_keys"]), sorted(report["unexpected_keys"])
    if gets_a_head:  # the adapter's takes the place of the base model's own
        body = f"{model.base_model_prefix}."
        missing, unused = ([n for n in names if n.startswith(body)] for names in (missing, unused))
    if missing:
        raise ValueError(f"{len(missing)} tensors are missing, such as {missing[0]}")
    if (unused := [name for name in unused if not _IDLE.search(name)]) and not is_a_part:
        name = type(model).__name__
        raise ValueError(f"{len(unused)} tensors have no place in a {name}, such as {unused[0]}")


def _adapted(model: Any, adapter: Path | None, tokens: int) -> Any:
    if not adapter:
        return model
    from peft import PeftModel

    if tokens > model.get_input_embeddings().num_embeddings:
        model.resize_token_embeddings(tokens)
    adapted = PeftModel.from_pretrained(model, adapter, strict_adapter_check="error")
    return without_idle_wrapper(adapted)


def is_wrapped(model: Any) -> bool:
    return hasattr(model, "get_base_model")


def without_idle_wrapper(model: Any) -> Any:
    """A plain LoRA lies wholly in the layers. Other adapters may act through PEFT's wrapper."""
    is_plain = is_wrapped(model) and all(
        config.peft_type == "LORA" and not config.alora_invocation_tokens
        for config in model.peft_config.values()
    )
    return model.get_base_model() if is_plain else model


def virtual_tokens(model: Any) -> int:
    """The places of the context that a tuned prompt or prefix takes."""
    config = model.active_peft_config if is_wrapped(model) else None
    return getattr(config, "num_virtual_tokens", 0)
