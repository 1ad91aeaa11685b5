"""The keys and values of the rows in a batch, in memory that follows their number of tokens."""

from dataclasses import dataclass, field

import torch

Layers = dict[int, torch.Tensor]

_ROOM = 128  # a pool grows by this many tokens at a time
_SHORT = 512  # rows of up to so many tokens share a pool, and so do those of each doubling


@dataclass(eq=False)
class Prefix:
    tokens: list[int]
    layers: Layers = field(default_factory=dict)


@dataclass(eq=False)
class RowContext:
    """What a row attends to: the first `shared` tokens of a prefix, then `own` of its slot."""

    prefix: Prefix | None
    shared: int
    own: int = 0


def token_bytes(layers: Layers) -> int:
    return sum(2 * t.shape[-3] * t.shape[-1] * t.element_size() for t in layers.values())


class Pool:
    """Slots for rows of a like length. Those in use are the first, so a step gathers nothing."""

    def __init__(self) -> None:
        self.contexts: list[RowContext] = []
        self.layers: Layers = {}  # each is [2, slots, heads, room, size]
        self.slots = self.room = 0

    def reserve(self, like: Layers, rows: int, tokens: int, most_tokens: float) -> None:
        if rows <= self.slots and tokens <= self.room:
            return
        slots = max(self.slots, 1 << (rows - 1).bit_length())
        room = self.room if tokens <= self.room else (tokens * 5 // 4 // _ROOM + 1) * _ROOM
        if slots * room > most_tokens:
            raise torch.OutOfMemoryError("the batch would take more memory than is free")
        for layer, sample in like.items():
            grown = sample.new_zeros((2, slots, sample.shape[-3], room, sample.shape[-1]))
            if layer in self.layers:
                grown[:, : self.slots, :, : self.room] = self.layers[layer]
            self.layers[layer] = grown
        self.slots, self.room = slots, room

    def put(self, slot: int, layers: Layers) -> None:
        for layer, tensor in layers.items():
            self.layers[layer][:, slot, :, : tensor.shape[2]] = tensor

    def get(self, slot: int, tokens: int) -> Layers:
        return {layer: tensor[:, slot, :, :tokens] for layer, tensor in self.layers.items()}


class Slots:
    """One long row then neither takes memory for every other, nor slows their steps."""

    def __init__(self, most_bytes: float) -> None:
        self._most_bytes = most_bytes
        self.pools: dict[int, Pool] = {}
        self._homes: dict[RowContext, int] = {}

    @property
    def contexts(self) -> list[RowContext]:
        """In the order of a step's rows."""
        return [context for pool in self.pools.values() for context in pool.contexts]

    def add(self, context: RowContext, layers: Layers) -> None:
        home = self._homes[context] = _size_class(context)
        pool = self.pools.setdefault(home, Pool())
        self._reserve(pool, layers, len(pool.contexts) + 1, context.own + 1)
        pool.put(len(pool.contexts), layers)
        pool.contexts.append(context)

    def copy_of(self, context: RowContext) -> Layers:
        pool = self.pools[self._homes[context]]
        own = pool.get(pool.contexts.index(context), context.own)
        return {layer: tensor.clone() for layer, tensor in own.items()}

    def remove(self, context: RowContext) -> None:
        pool = self.pools[home := self._homes.pop(context)]
        slot, last = pool.contexts.index(context), pool.contexts.pop()
        if last is not context:
            pool.contexts[slot] = last
            pool.put(slot, pool.get(len(pool.contexts), last.own))
        if not pool.contexts and home:  # the short rows' pool will soon be wanted again
            del self.pools[home]

    def make_room(self) -> None:
        """For one more token in every row."""
        for context in [it for it, home in self._homes.items() if _size_class(it) != home]:
            layers = self.copy_of(context)
            self.remove(context)
            self.add(context, layers)
        for pool in self.pools.values():
            longest = max((context.own for context in pool.contexts), default=0)
            self._reserve(pool, pool.layers, len(pool.contexts), longest + 1)

    def _reserve(self, pool: Pool, like: Layers, rows: int, tokens: int) -> None:
        others = sum(it.slots * it.room for it in self.pools.values() if it is not pool)
        is_alone = len(self._homes) == 1  # then it may as well try
        most = torch.inf if is_alone else self._most_bytes / token_bytes(like) - others
        pool.reserve(like, rows, tokens, most)


def _size_class(context: RowContext) -> int:
    return (context.own // _SHORT).bit_length()
