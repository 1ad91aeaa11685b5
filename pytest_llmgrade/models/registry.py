"""Find the back end for a model spec."""

from dataclasses import replace

from ..errors import InputError, closest, unknown
from ..hooks import manager
from .base import Model
from .builtin import SCHEMES
from .spec import ModelSpec


def create_model(spec: ModelSpec) -> Model:
    model = manager().hook.llmgrade_model(spec=spec)
    if model is None and spec.base_url and not closest(spec.scheme, SCHEMES):
        # A bare name can hold a colon, as Ollama's "qwen3:8b" does.
        return create_model(replace(spec, scheme="openai", name=f"{spec.scheme}:{spec.name}"))
    if model is None:
        raise InputError(f"the model {spec.label}: {unknown('back end', spec.scheme, SCHEMES)}")
    if not isinstance(model, Model):
        raise InputError(
            f"the hook llmgrade_model returned a {type(model).__name__} for {spec.label}.\n"
            "  Make that class a subclass of pytest_llmgrade.Model."
        )
    return model
