"""Attention over keys and values that we keep ourselves, so that rows can share a prefix.

transformers' own cache pads every row to the longest, and copies all of it for each new token.
Here the model runs with no cache, and hands each layer's new keys and values to `attend`.
Keys and values are stacked: a tensor of them is [2, heads, tokens, size].
"""

import threading
from itertools import accumulate
from typing import Any, Protocol

import torch
from torch.nn.functional import scaled_dot_product_attention

from .slots import Layers, Pool, Prefix, RowContext, Slots

current = threading.local()  # `step` is the pass that this thread's model is making


class Step(Protocol):
    def __call__(
        self, layer: int, query: torch.Tensor, new: torch.Tensor, window: int | None, scale: float
    ) -> torch.Tensor: ...


def attend(
    module: Any,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attention_mask: Any,
    scaling: float | None = None,
    sliding_window: int | None = None,
    **options: Any,
) -> tuple[torch.Tensor, None]:
    if any(options.get(name) is not None for name in ("softcap", "s_aux", "position_bias")):
        raise NotImplementedError("this kind of attention")
    scale = scaling or query.shape[-1] ** -0.5
    # Under a trainer's autocast the three come in mixed types, and the scores would be rounded.
    query, new = query.to(value.dtype), torch.stack((key.to(value.dtype), value))
    with torch.autocast(query.device.type, enabled=False):
        output = current.step(module.layer_idx, query, new, sliding_window, scale)
    return output.transpose(1, 2).contiguous(), None


class Prefill:
    """One row's prompt, a piece at a time. `layers` ends up with all that follows `shared`.

    An earlier step of the same pass may still be filling those in.
    """

    def __init__(self, layers: Layers, *shared: Layers) -> None:
        self.layers, self._shared = layers, shared
        self.windows: dict[int, int | None] = {}  # that each layer asked for
        self._masks: dict[tuple[int, int | None, torch.device], torch.Tensor] = {}

    def __call__(
        self, layer: int, query: torch.Tensor, new: torch.Tensor, window: int | None, scale: float
    ) -> torch.Tensor:
        earlier = self.layers.get(layer)
        own = new[:, 0] if earlier is None else torch.cat((earlier, new[:, 0]), dim=2)
        self.layers[layer], self.windows[layer] = own, window or None
        before = [each[layer] for each in self._shared if each]
        whole = torch.cat((*before, own), dim=2) if before else own
        (_, heads, length, _), count = whole.shape, query.shape[2]
        if (length, window, query.device) not in self._masks:
            places = torch.arange(length, device=query.device)
            back = places[-count:, None] - places
            visible = ((back >= 0) & (back < (window or length))).repeat(query.shape[1] // heads, 1)
            self._masks = {(length, window, query.device): _bias(visible, query)}
        [mask] = self._masks.values()
        # Heads that share a key head are folded: with a mask, `enable_gqa` is slow on CUDA.
        folded = query.reshape(1, heads, -1, query.shape[-1])
        output = scaled_dot_product_attention(folded, whole[:1], whole[1:], mask, scale=scale)
        return output.reshape(1, -1, count, output.shape[-1])


class EndToEnd:
    """Several rows' pieces in one pass, since a few tokens leave a matrix product half idle."""

    def __init__(self, steps: list[Prefill], lengths: list[int]) -> None:
        self._steps, self._lengths = steps, lengths

    def __call__(
        self, layer: int, query: torch.Tensor, new: torch.Tensor, window: int | None, scale: float
    ) -> torch.Tensor:
        parts = query.split(self._lengths, dim=2), new.split(self._lengths, dim=3)
        each = zip(self._steps, *parts, strict=True)
        return torch.cat(
            [step(layer, asking, its, window, scale) for step, asking, its in each], dim=2
        )


class Decode:
    """One new token for every row. A prefix is read once for all the rows that share it."""

    def __init__(self, slots: Slots) -> None:
        self._pools = [pool for pool in slots.pools.values() if pool.contexts]
        self._contexts = slots.contexts
        self._places: dict[torch.device, _Places] = {}  # a large model lies on several

    def __call__(
        self, layer: int, query: torch.Tensor, new: torch.Tensor, window: int | None, scale: float
    ) -> torch.Tensor:
        count, _, _, size = query.shape
        if query.device not in self._places:
            self._places[query.device] = _Places(self._pools, self._contexts, query.device)
        places = self._places[query.device]
        # The query heads that share a key head are folded together, so that no key is repeated.
        # In float32, as in SDPA: Qwen2's keys are so large that half precision loses the scores.
        folded = query.reshape(count, new.shape[2], -1, size).float() * scale
        outputs, weights = [], []
        for pool, (rows, width) in places.pools.items():
            store, own = pool.layers[layer], places.own[rows]
            store[:, places.rows[: len(own)], :, own] = new[:, rows, :, 0].transpose(0, 1)
            keys, values = store[:, : len(own), :, :width]
            odds, weight = _softmax(folded[rows] @ keys.float().mT + places.bias(pool, window))
            outputs.append(odds.to(values.dtype) @ values)
            weights.append(weight)
        output, weight = torch.cat(outputs), torch.cat(weights)
        for prefix, (sharing, length) in places.prefixes.items():
            keys, values = prefix.layers[layer][:, :, :length]
            asking = folded[sharing].transpose(0, 1)  # [heads, rows, group, size]
            scores = (asking.flatten(1, 2) @ keys.float().mT).unflatten(1, asking.shape[1:3])
            scores += places.bias(prefix, window)
            odds, its_weight = _softmax(scores)
            heard = odds.flatten(1, 2).to(values.dtype) @ values
            heard = heard.unflatten(1, asking.shape[1:3]).transpose(0, 1)
            # Two softmaxes make one, each weighed by its share of the total.
            share = (its_weight.transpose(0, 1) - weight[sharing]).sigmoid()
            output[sharing] = torch.lerp(output[sharing], heard, share.to(heard.dtype))
        return output.reshape(count, -1, 1, output.shape[-1])


class _Places:
    """On one device: which rows each pool and each prefix has, and how far they reach in it."""

    def __init__(self, pools: list[Pool], contexts: list[RowContext], device: torch.device) -> None:
        self.rows = torch.arange(len(contexts), device=device)
        self.own = torch.tensor([context.own for context in contexts], device=device)
        self._shared = torch.tensor([context.shared for context in contexts], device=device)
        ends = accumulate(len(pool.contexts) for pool in pools)
        self.pools = {
            pool: (slice(end - len(pool.contexts), end), max(it.own for it in pool.contexts) + 1)
            for pool, end in zip(pools, ends, strict=True)
        }
        sharing: dict[Prefix, list[int]] = {}
        for at, context in enumerate(contexts):
            if context.prefix:
                sharing.setdefault(context.prefix, []).append(at)
        self.prefixes = {
            prefix: (self.rows[rows], max(contexts[at].shared for at in rows))
            for prefix, rows in sharing.items()
        }
        self._biases: dict[tuple[Prefix | Pool, int | None], torch.Tensor] = {}

    def bias(self, part: Prefix | Pool, window: int | None) -> torch.Tensor:
        if (part, window) not in self._biases:
            is_prefix = isinstance(part, Prefix)
            rows, length = self.prefixes[part] if isinstance(part, Prefix) else self.pools[part]
            places = torch.arange(length, device=self.rows.device)
            own, shared = self.own[rows, None], self._shared[rows, None]
            back = own + shared - places if is_prefix else own - places
            visible = places < shared if is_prefix else back >= 0
            bias = _bias(visible & (back < window) if window else visible, places.float())
            self._biases[part, window] = bias[:, None] if is_prefix else bias[:, None, None]
        return self._biases[part, window]


def _softmax(scores: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """With the log of its denominator, which `logsumexp` would work out all over again."""
    odds = scores.softmax(-1)
    return odds, scores.amax(-1, keepdim=True) - odds.amax(-1, keepdim=True).log()


def _bias(visible: torch.Tensor, like: torch.Tensor) -> torch.Tensor:
    return like.new_zeros(visible.shape).masked_fill(~visible, torch.finfo(like.dtype).min / 2)
