"""The thread that runs a local model's batches, and shrinks them when memory runs out."""

import threading
import time
from collections import deque
from contextlib import nullcontext
from typing import Any

import torch

from ...errors import FatalError, ModelError, RequestError
from .head import HeadBatches
from .padded import PaddedBatches, generate
from .rolling import RollingBatch
from .row import Row
from .scoring import ScoringRow
from .vision import ImageRow

_GATHER_SECONDS = 0.02  # requests arrive one by one, and the first must not leave alone
_CALM = 4  # after so many batches' worth of rows, those that took the memory are gone
_CORES = threading.Lock()  # models take turns, since each would use every core

Batches = RollingBatch | PaddedBatches | HeadBatches


@torch.inference_mode()
def batches_for_text(model: Any, pad: int, context: int) -> RollingBatch | PaddedBatches:
    """The faster way, if the model gives the same by it."""
    if not model.config.is_encoder_decoder:
        rolling = RollingBatch(model)
        if rolling.agrees_with_the_model():
            return rolling
    return PaddedBatches(model, pad, context)


class Worker:
    def __init__(self, name: str, model: Any, batch_size: int, pad: int, batch: Batches) -> None:
        self._name, self._batch_size, self._largest = name, batch_size, batch_size
        self._finished = 0  # rows, since the size last changed
        self._model, self._pad, self._batch = model, pad, batch
        self.ran_out_of_memory = False
        self._queue: deque[Row] = deque()
        self._with_images: deque[ImageRow] = deque()
        self._to_score: deque[ScoringRow] = deque()
        self._arrived = threading.Condition()
        self._closed = False
        self._thread = threading.Thread(target=self._serve, name="llmgrade-hf", daemon=True)
        self._thread.start()

    def _count(self, _: object) -> None:
        self._finished += 1

    def add(self, row: Row) -> None:
        row.future.add_done_callback(self._count)
        with self._arrived:
            if isinstance(row, ImageRow):
                self._with_images.append(row)
            elif isinstance(row, ScoringRow):
                self._to_score.append(row)
            else:
                self._queue.append(row)
            self._arrived.notify()

    def close(self) -> None:
        with self._arrived:
            self._closed = True
            self._arrived.notify()
        self._thread.join()

    def _serve(self) -> None:
        with torch.inference_mode():
            while self._wait_for_work():
                if self._with_images:
                    with _CORES:
                        self._run_alone(self._with_images.popleft())
                else:
                    self._serve_text()

    def _wait_for_work(self) -> bool:
        with self._arrived:
            waiting = self._queue, self._with_images, self._to_score
            self._arrived.wait_for(lambda: any(waiting) or self._batch.rows or self._closed)
        return not self._closed

    def _serve_text(self) -> None:
        """Until an image comes, which needs the model's own attention."""
        batch = self._batch
        with batch.installed() if isinstance(batch, RollingBatch) else nullcontext():
            while self._wait_for_work() and not self._with_images:
                with _CORES:
                    if not batch.rows:
                        self._gather()
                    self._advance()

    def _run_alone(self, row: ImageRow) -> None:
        try:
            if not row.future.done():
                generate(self._model, [row], row.inputs(self._model) | {"pad_token_id": self._pad})
        except ModelError as error:
            row.finish(error)
        except Exception as error:
            row.finish(RequestError(f"{self._name} failed: {type(error).__name__}: {error}"))

    def _gather(self) -> None:
        seen = 0
        while seen < (waiting := len(self._queue) + len(self._to_score)) < self._batch_size:
            seen = waiting
            time.sleep(_GATHER_SECONDS)

    def _advance(self) -> None:
        if self._batch_size < self._largest and self._finished >= _CALM * self._batch_size:
            self._batch_size, self._finished = min(self._largest, 2 * self._batch_size), 0
        scoring: list[ScoringRow] = []
        try:
            if self._to_score and not isinstance(self._batch, HeadBatches):
                self._batch.score(self._to_score, scoring, self._batch_size)
                scoring = []
            self._batch.advance(self._queue, self._batch_size)
            return
        except Exception as error:
            # On a CPU, torch has no class of error for it.
            no_memory = isinstance(error, torch.OutOfMemoryError) or "allocate" in str(error)
            failure: Exception = FatalError(f"{self._name} failed: {type(error).__name__}: {error}")
        rows = [*self._batch.rows, *scoring]
        self._batch.clear()
        if no_memory and len(rows) > 1:
            self._batch_size, self.ran_out_of_memory = len(rows) // 2, True
            self._finished = 0
            self._queue.extendleft(reversed(rows[: len(rows) - len(scoring)]))  # with their tokens
            self._to_score.extendleft(reversed(scoring))
            return
        if no_memory:
            failure = RequestError("out of memory, even alone. Lower max_tokens or the dtype.")
        for row in rows:
            row.finish(failure)
