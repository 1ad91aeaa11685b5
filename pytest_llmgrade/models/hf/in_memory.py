"""A model that someone else holds in memory, such as a training loop. It is left as it was."""

from typing import Any

from ..spec import ModelSpec
from .codec import Codec
from .model import LocalModel


class InMemoryModel(LocalModel):
    def __init__(self, spec: ModelSpec, model: Any, tokenizer: Any) -> None:
        super().__init__(spec)
        # Its LoRA layers are inside the base model, and only the wrapper is in the way.
        self._model = model.get_base_model() if hasattr(model, "get_base_model") else model
        self._codec = Codec(tokenizer, chat=bool(tokenizer.chat_template))

    def identity(self) -> dict[str, Any]:
        return {"device": str(self._model.device), "held_in_memory": True}

    def load(self) -> None:
        self._generation_config = self._model.generation_config
        self._modes = [(module, module.training) for module in self._model.modules()]
        self._model.eval()
        self._start()

    async def aclose(self) -> None:
        model = self._model
        await super().aclose()
        model.generation_config = self._generation_config
        for module, was_training in self._modes:
            module.training = was_training
