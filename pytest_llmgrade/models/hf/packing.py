"""Faster products on a CPU, from a second copy of the weights that is laid out for them."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import torch

from .agreement import is_in_float32

_USUAL_ROWS = 64


class PackedWeights:
    """Without the copy, every product lays its weights out anew, which few rows do not repay."""

    def __init__(self, model: Any, most_bytes: float) -> None:
        layers = [
            layer
            for layer in model.modules()
            if type(layer) is torch.nn.Linear
            and type(layer.weight) is torch.nn.Parameter
            and layer.weight.is_cpu
            and layer.weight.dtype == torch.float32
            and "forward" not in vars(layer)
        ]
        fits = sum(layer.weight.nbytes for layer in layers) <= most_bytes
        self._layers = (
            layers if fits and is_in_float32(model) and torch.backends.mkldnn.is_available() else []
        )
        self._packed: dict[torch.nn.Linear, torch.Tensor] = {}

    @contextmanager
    def installed(self) -> Iterator[None]:
        for layer in self._layers:
            layer.forward = partial(self._product, layer)  # type: ignore[method-assign]
        try:
            yield
        finally:
            for layer in self._layers:
                del layer.forward

    def _product(self, layer: torch.nn.Linear, inputs: torch.Tensor) -> Any:
        kernels = torch.ops.mkldnn
        if layer not in self._packed:
            self._packed[layer] = kernels._reorder_linear_weight(layer.weight, _USUAL_ROWS)
        return kernels._linear_pointwise(inputs, self._packed[layer], layer.bias, "none", [], "")
