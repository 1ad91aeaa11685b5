"""Load a checkpoint's weights and its adapter: all of them, or none."""

from typing import Any

import transformers

from .checkpoint import Checkpoint


def load_weights(checkpoint: Checkpoint, tokens: int, *, sees: bool, **options: Any) -> Any:
    """`tokens` is the size of the tokenizer, and `options` are for `from_pretrained`.

    A multimodal checkpoint may also load as text alone. An adapter fits only the class that it was
    trained on, so each is tried, and the whole model first if it `sees`, by having a processor.
    """
    transformers.utils.logging.disable_progress_bar()
    config = transformers.AutoConfig.from_pretrained(
        checkpoint.base, trust_remote_code=options["trust_remote_code"]
    )
    text, multimodal = transformers.AutoModelForCausalLM, transformers.AutoModelForImageTextToText
    order = (multimodal, text) if sees else (text, multimodal)
    fitting = [each for each in order if type(config) in each._model_mapping]
    faults = []
    for model_class in fitting or [text]:
        try:
            return _load(model_class, checkpoint, tokens, options).eval()
        except (ValueError, RuntimeError) as error:
            faults.append(str(error))  # the error itself would keep the weights in memory
    raise ValueError(faults[0 if sees else -1])


def _load(model_class: Any, checkpoint: Checkpoint, tokens: int, options: dict[str, Any]) -> Any:
    model, report = model_class.from_pretrained(
        checkpoint.base, output_loading_info=True, **options
    )
    if missing := sorted(report["missing_keys"]):
        # transformers fills them at random, and the noise would be scored as wrong answers.
        raise ValueError(f"{len(missing)} tensors are missing, such as {missing[0]}")
    if not checkpoint.adapter:
        return model
    from peft import PeftModel

    if tokens > model.get_input_embeddings().num_embeddings:
        model.resize_token_embeddings(tokens)
    adapted = PeftModel.from_pretrained(model, checkpoint.adapter, strict_adapter_check="error")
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
