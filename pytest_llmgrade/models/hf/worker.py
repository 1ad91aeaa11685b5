"""The thread that runs a local model's batches, and shrinks them when memory runs out."""

import threading
import time
from collections import deque
from contextlib import nullcontext
from typing import Any

import torch

from ...errors import FatalError, RequestError
from .padded import PaddedBatches
from .rolling import RollingBatch
from .row import Row

_GATHER_SECONDS = 0.02  # requests arrive one by one, and the first must not leave alone
_CORES = threading.Lock()  # models take turns, since each would use every core


class Worker:
    def __init__(self, name: str, model: Any, batch_size: int, pad: int, context: int) -> None:
        self._name, self._batch_size = name, batch_size
        self._batch: RollingBatch | PaddedBatches = RollingBatch(model)
        with torch.inference_mode():
            if not self._batch.agrees_with_the_model():
                self._batch = PaddedBatches(model, pad, context)
        self.ran_out_of_memory = False
        self._queue: deque[Row] = deque()
        self._arrived = threading.Condition()
        self._closed = False
        self._thread = threading.Thread(target=self._serve, name="llmgrade-hf", daemon=True)
        self._thread.start()

    def add(self, row: Row) -> None:
        with self._arrived:
            self._queue.append(row)
            self._arrived.notify()

    def close(self) -> None:
        with self._arrived:
            self._closed = True
            self._arrived.notify()
        self._thread.join()

    def _serve(self) -> None:
        batch = self._batch
        prepared = batch.installed() if isinstance(batch, RollingBatch) else nullcontext()
        with torch.inference_mode(), prepared:
            while True:
                with self._arrived:
                    self._arrived.wait_for(lambda: self._queue or batch.rows or self._closed)
                if self._closed:
                    return
                with _CORES:
                    if not batch.rows:
                        self._gather()
                    self._advance()

    def _gather(self) -> None:
        seen = 0
        while seen < len(self._queue) < self._batch_size:
            seen = len(self._queue)
            time.sleep(_GATHER_SECONDS)

    def _advance(self) -> None:
        try:
            self._batch.advance(self._queue, self._batch_size)
            return
        except Exception as error:
            # On a CPU, torch has no class of error for it.
            no_memory = isinstance(error, torch.OutOfMemoryError) or "allocate" in str(error)
            failure: Exception = FatalError(f"{self._name} failed: {type(error).__name__}: {error}")
        rows = self._batch.rows
        self._batch.clear()
        if no_memory and len(rows) > 1:
            self._batch_size, self.ran_out_of_memory = len(rows) // 2, True
            self._queue.extendleft(reversed(rows))  # they keep the tokens that they have
            return
        if no_memory:
            failure = RequestError("out of memory, even alone. Lower max_tokens or the dtype.")
        for row in rows:
            row.finish(failure)
