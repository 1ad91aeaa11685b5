"""A batch that rows join and leave at every token, with shared prefixes computed once."""

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import accumulate, chain, islice
from typing import Any, NamedTuple

import psutil
import torch
import transformers

from .agreement import are_close, trial_tokens
from .attention import Decode, EndToEnd, Prefill, Step, attend, current
from .packing import PackedWeights
from .row import Row
from .sampling import next_tokens
from .scoring import ScoringRow, Window
from .slots import Layers, Prefix, RowContext, Slots, token_bytes
from .weights import is_wrapped

_IMPLEMENTATION = "llmgrade"
_PLAIN_LAYERS = {"attention", "full_attention", "sliding_attention"}
_PIECE = 1024  # tokens of a prompt in one pass
_LEAST_SHARED = 32  # a shorter prefix is not worth a matrix product of its own
_KEPT_PREFIXES = 4
_NEIGHBOURS = 24

transformers.AttentionInterface.register(_IMPLEMENTATION, attend)


@dataclass
class _NewRow:
    context: RowContext
    tokens: list[int]
    done: int  # how many of them have been run
    own: Layers  # those of them that follow the prefix

    def __len__(self) -> int:
        return len(self.tokens) - self.done


class _Piece(NamedTuple):
    """Tokens from `start` to `end` that all of these windows have."""

    step: Prefill
    windows: list[Window]
    start: int
    end: int


class RollingBatch:
    def __init__(self, model: Any) -> None:
        self._model = model
        self._most_bytes = _free_bytes(model.device) / 2
        self._weights = PackedWeights(model, self._most_bytes / 2)
        self._recent: deque[Row] = deque(maxlen=_NEIGHBOURS)
        self.clear()

    def clear(self) -> None:
        self.rows: list[Row] = []
        self._contexts: dict[Row, RowContext] = {}
        self._slots = Slots(self._most_bytes)
        self._prefixes: list[Prefix] = []  # the one used last comes last
        self._turns: dict[Any, tuple[list[int], RowContext, Layers]] = {}  # agents' last, by trial

    def advance(self, queue: deque[Row], most_rows: int) -> None:
        """Admit the rows that there is room for, and give every row one more token."""
        while queue and len(self.rows) < most_rows:
            new_rows: list[_NewRow] = []
            while queue and len(self.rows) < most_rows and sum(map(len, new_rows)) < _PIECE:
                if not (row := queue.popleft()).future.done():
                    self.rows.append(row)
                    new_rows.append(self._new_row(row, queue))
                    self._contexts[row] = new_rows[-1].context
            if new_rows:
                self._choose(self.rows[-len(new_rows) :], self._admit(new_rows))
                self._drop_finished(most_rows)
        if self.rows:
            self._slots.make_room()
            owners = {context: row for row, context in self._contexts.items()}
            rows = [owners[context] for context in self._slots.contexts]
            self._choose(rows, self._decode([row.new[-1] for row in rows]))
            self._drop_finished(most_rows)

    def score(self, queue: deque[ScoringRow], rows: list[ScoringRow], most_rows: int) -> None:
        """Move about one pass's worth of rows to `rows`, and finish them."""
        pieces: list[_Piece] = []
        while queue and len(rows) < most_rows and sum(p.end - p.start for p in pieces) < _PIECE:
            if not (row := queue.popleft()).future.done():
                rows.append(row)
                pieces += self._pieces(row, [*islice(queue, _NEIGHBOURS), *self._recent])
                self._recent.append(row)
        pieces.reverse()  # each is dropped once it has run, and its keys and values with it
        while pieces:
            together: list[_Piece] = []
            while pieces and sum(p.end - p.start for p in together) < _PIECE:
                together.append(pieces.pop())
            self._score(together)
        for row in rows:
            row.conclude()

    def _pieces(self, row: ScoringRow, others: list[Row]) -> Iterator[_Piece]:
        """What the windows have in common is run once, and then the rest of each."""
        first = row.windows[0].tokens
        common = min(_common(first, window.tokens[:-1]) for window in row.windows)
        unscored = min(common, *(window.start for window in row.windows))
        context = self._context_for(row, first[:unscored], others)
        shared = _first(context.prefix.layers, context.shared) if context.prefix else {}
        trunk = Prefill({}, shared)
        stretches = [(trunk, row.windows, context.shared, common)]
        stretches += [
            (Prefill({}, shared, trunk.layers), [window], common, len(window.tokens) - 1)
            for window in row.windows
        ]
        for step, windows, start, end in stretches:
            for at in range(start, end, _PIECE):
                yield _Piece(step, windows, at, min(end, at + _PIECE))

    def _score(self, pieces: list[_Piece]) -> None:
        ids = [token for p in pieces for token in p.windows[0].tokens[p.start : p.end]]
        places = [(piece, at) for piece in pieces for at in range(piece.start, piece.end)]
        wanted = [
            index
            for index, (piece, at) in enumerate(places)
            if any(at + 1 >= window.start for window in piece.windows)
        ]
        step = EndToEnd([p.step for p in pieces], [p.end - p.start for p in pieces])
        logits = self._forward(step, [ids], [[at for _, at in places]], wanted or [-1])
        scored = [
            (line, window, places[index][1] + 1)
            for line, index in enumerate(wanted)
            for window in places[index][0].windows
            if places[index][1] + 1 >= window.start
        ]
        Window.note(scored, logits)

    def _new_row(self, row: Row, queue: deque[Row]) -> _NewRow:
        tokens = row.prompt + row.new  # it has some if it was put back for want of memory
        known, context, layers = self._turns.pop(row.request.trial, ([], None, {}))
        reused = min(_common(known, tokens), len(tokens) - 1)
        if context is None or reused <= context.shared:
            others = [*islice(queue, _NEIGHBOURS), *self._recent]
            context, layers = self._context_for(row, tokens, others), {}
            reused = context.shared
        self._recent.append(row)
        return _NewRow(context, tokens, reused, _first(layers, reused - context.shared))

    def _admit(self, new_rows: list[_NewRow]) -> torch.Tensor:
        """Give each the next slot, and the logits that follow its prompt."""
        steps, ids, positions = [], [], []
        for each in new_rows:
            prefix = each.context.prefix
            steps.append(
                Prefill(each.own, _first(prefix.layers, each.context.shared) if prefix else {})
            )
            last_piece = max(each.done, len(each.tokens) - _PIECE)
            self._prefill(steps[-1], each.tokens[:last_piece], each.done)
            ids += each.tokens[last_piece:]
            positions.append(range(last_piece, len(each.tokens)))
        lengths = list(map(len, positions))
        ends = [end - 1 for end in accumulate(lengths)]
        logits = self._forward(EndToEnd(steps, lengths), [ids], [list(chain(*positions))], ends)
        for each in new_rows:
            each.context.own = len(each.tokens) - each.context.shared
            self._slots.add(each.context, each.own)
        return logits

    def _context_for(self, row: Row, tokens: list[int], others: list[Row]) -> RowContext:
        usable = tokens[:-1]  # the last token must be run, for its logits
        best = max(self._prefixes, key=lambda known: _common(known.tokens, usable), default=None)
        shared = _common(best.tokens, usable) if best else 0
        # What most of the related prompts have, rather than what the nearest happens to.
        lengths = sorted(
            length
            for other in others
            if other.request.trial != row.request.trial
            and (length := _common(other.prompt, usable)) >= shared + _LEAST_SHARED
        )
        if len(lengths) > bool(shared >= _LEAST_SHARED):
            length = lengths[(len(lengths) - 1) // 2]
            best = Prefix(usable[:length], _first(best.layers, shared) if best and shared else {})
            self._prefill(Prefill(best.layers), best.tokens, shared)
            shared = length
        if best is None or shared < _LEAST_SHARED:
            return RowContext(None, 0)
        kept = [known for known in self._prefixes if known is not best]
        self._prefixes = [*kept[1 - _KEPT_PREFIXES :], best]
        return RowContext(best, shared)

    def _prefill(self, step: Prefill, tokens: list[int], done: int) -> None:
        for start in range(done, len(tokens), _PIECE):
            piece = tokens[start : start + _PIECE]
            self._forward(step, [piece], [range(start, start + len(piece))])

    def _decode(self, tokens: list[int]) -> torch.Tensor:
        """The tokens are in the order of the slots, which must have room for them."""
        contexts = self._slots.contexts
        logits = self._forward(
            Decode(self._slots),
            [[token] for token in tokens],
            [[context.shared + context.own] for context in contexts],
        )
        for context in contexts:
            context.own += 1
        return logits

    def _forward(
        self,
        step: Step,
        ids: Any,
        positions: Sequence[Sequence[int]],
        wanted: Sequence[int] = (-1,),
    ) -> torch.Tensor:
        """The logits at the `wanted` places of each row."""
        current.step, device = step, self._model.device
        logits: torch.Tensor = self._model(
            input_ids=torch.tensor(ids, device=device),
            position_ids=torch.tensor(list(map(list, positions)), device=device),
            use_cache=False,
            logits_to_keep=torch.tensor(wanted, device=device),
        ).logits
        current.step = None
        return logits.flatten(0, 1)

    def _choose(self, rows: list[Row], logits: torch.Tensor) -> None:
        tokens, are_sound = next_tokens(rows, logits)
        if not are_sound:
            for pool in self._slots.pools.values():  # no mask hides a NaN from the next row
                for tensor in pool.layers.values():
                    tensor.nan_to_num_(0, 0, 0)
        for row, token in zip(rows, tokens, strict=True):
            if not row.future.done():
                row.take(token)

    def _drop_finished(self, most_rows: int) -> None:
        for row in [row for row in self.rows if row.future.done()]:
            context = self._contexts.pop(row)
            if row.request.tools:  # its next turn starts with all of this one
                own = self._slots.copy_of(context)
                known = (row.prompt + row.new)[: context.shared + context.own]
                self._turns[row.request.trial] = known, context, own
                in_use = sum(its.own for _, its, _ in self._turns.values()) * token_bytes(own)
                if len(self._turns) > most_rows or in_use > self._most_bytes / 4:
                    del self._turns[next(iter(self._turns))]
            self._slots.remove(context)
            self.rows.remove(row)

    def agrees_with_the_model(self) -> bool:
        """Whether a shared prefix, a prompt and a step give what one plain pass gives."""
        config = self._model.config.get_text_config()
        rope = str(getattr(config, "rope_parameters", ""))
        changes_with_length = "dynamic" in rope or "longrope" in rope  # and so with the neighbours
        if set(getattr(config, "layer_types", None) or ()) - _PLAIN_LAYERS or changes_with_length:
            return False
        if is_wrapped(self._model):  # its adapter may act only within `generate`
            return False
        tokens = trial_tokens(self._model)
        try:
            ids = torch.tensor([tokens], device=self._model.device)
            wanted = self._model(input_ids=ids, use_cache=False).logits[0, -2:]
            with self.installed():
                prefix = Prefix(tokens[:5])
                self._prefill(step := Prefill(prefix.layers), prefix.tokens, 0)
                neighbour = _NewRow(RowContext(None, 0), tokens[::-1], 0, {})
                first = self._admit([neighbour, _NewRow(RowContext(prefix, 5), tokens[:-1], 5, {})])
                got = torch.cat((first[1:], self._decode(tokens[-2:])[1:]))
            # No window is this short, and some models state theirs only in the mask.
            return step.windows == _windows(config) and are_close(got, wanted, self._model)
        except Exception:  # an architecture that works otherwise can raise anything
            return False
        finally:
            self.clear()

    @contextmanager
    def installed(self) -> Iterator[None]:
        """The model is left as it was found, since a training loop may own it."""
        config = self._model.config.get_text_config()
        before, config._attn_implementation = config._attn_implementation, _IMPLEMENTATION
        try:
            with self._weights.installed():
                yield
        finally:
            config._attn_implementation = before


def _windows(config: Any) -> dict[int, int | None]:
    """How far back each layer should attend."""
    window, kinds = getattr(config, "sliding_window", None), getattr(config, "layer_types", None)
    return {
        layer: window if window and (not kinds or kinds[layer] == "sliding_attention") else None
        for layer in range(config.num_hidden_layers)
    }


def _first(layers: Layers, tokens: int) -> Layers:
    return {layer: tensor[:, :, :tokens] for layer, tensor in layers.items()}


def _common(one: list[int], other: list[int]) -> int:
    differing = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, min(len(one), len(other)))


def _free_bytes(device: torch.device) -> int:
    if device.type == "cuda":
        unused = torch.cuda.memory_reserved(device) - torch.cuda.memory_allocated(device)
        return torch.cuda.mem_get_info(device)[0] + unused  # CUDA counts torch's cache as used
    return int(psutil.virtual_memory().available)
