"""How near a reply is to a reference, from 0 to 1, by the usual libraries."""

import asyncio
import threading
from abc import abstractmethod
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace
from typing import Any, ClassVar

from .._util.patterns import regex
from .._util.validation import REQUIRED, about
from ..errors import FatalError, InputError, missing_extra
from ..types import Reply
from .base import Case, CheckType, Context, Result
from .modifiers import Modifiers

_WORD = regex(r"[\u0e00-\u0e7f\u3040-\u9fff]|[^\W_\u0e00-\u0e7f\u3040-\u9fff]+")
_one_encoder = threading.Lock()


class Similarity(CheckType):
    column: str = about(
        "The column that holds the reference text. If it holds a list, the nearest reference "
        "counts.",
        default=REQUIRED,
        min_length=1,
    )
    model: str = about(
        "The sentence-transformers model that `embedding` uses.",
        default="sentence-transformers/all-MiniLM-L6-v2",
    )

    axis = "correct"
    _library: ClassVar[tuple[str, str]]  # its module, and the extra that has it
    _floor: float | None

    def _prepare(self, modifiers: Modifiers, folder: Path) -> None:
        module, extra = self._library
        if not find_spec(module):
            raise InputError(missing_extra(self.name, extra))
        self._floor = modifiers.at_least

    def _takes_a_floor(self) -> bool:
        return True

    def _default_axis(self) -> str:
        return "" if self._floor is None else self.axis  # with no floor it is only a metric

    def _references(self, case: Case) -> list[str]:
        return case.texts_in(self.column)

    def _check_case(self, case: Case) -> None:
        if not self._references(case):
            raise InputError(f'"{self.column}" is empty. Give the reference there.')

    @abstractmethod
    def _score(self, text: str, reference: str) -> float:
        """It blocks."""

    async def run(self, reply: Reply, context: Context) -> Result:
        value, floor = 0.0, self._floor or 0
        if reply.text.strip():
            references = self._references(context.case)
            scores = (self._score(reply.text, reference) for reference in references)
            value = await asyncio.to_thread(lambda: max(scores))
        if value >= floor:
            return Result(True, "", value)
        return Result(False, f"{self.name} is {value:.3f}, below {floor:g}", value)


class Chrf(Similarity):
    """It scores the runs of characters that the reply shares with the reference. It needs the
    extra `similarity`."""

    _library: ClassVar[tuple[str, str]] = ("sacrebleu", "similarity")

    def _score(self, text: str, reference: str) -> float:
        from sacrebleu.metrics.chrf import CHRF

        return float(CHRF().sentence_score(text, [reference]).score / 100)


class _Rouge(Similarity):
    _library: ClassVar[tuple[str, str]] = ("rouge_score", "similarity")

    def _score(self, text: str, reference: str) -> float:
        from rouge_score.rouge_scorer import RougeScorer

        # Its own tokenizer drops every letter outside a to z.
        words = SimpleNamespace(tokenize=lambda text: _WORD.findall(text.lower()))
        measure = f"rouge{self.name[-1].upper()}"
        scores = RougeScorer([measure], tokenizer=words).score(reference, text)
        return float(scores[measure].fmeasure)


class Rouge1(_Rouge):
    """It scores the single words that the reply shares with the reference. It needs the extra
    `similarity`."""


class Rouge2(_Rouge):
    """It scores the pairs of words that the reply shares with the reference. It needs the extra
    `similarity`."""


class RougeL(_Rouge):
    """It scores the longest sequence of words that the reply shares with the reference. It needs
    the extra `similarity`."""


class Embedding(Similarity):
    """It scores how close the reply is to the reference in meaning, by the cosine of their
    embeddings. It needs the extra `embeddings`."""

    _library: ClassVar[tuple[str, str]] = ("sentence_transformers", "embeddings")

    def _score(self, text: str, reference: str) -> float:
        with _one_encoder:
            one, other = _encoder(self.model).encode([text, reference], normalize_embeddings=True)
        return min(1.0, max(0.0, float(one @ other)))


@cache
def _encoder(model: str) -> Any:
    from sentence_transformers import SentenceTransformer

    try:
        return SentenceTransformer(model)
    except (OSError, ValueError) as error:
        raise FatalError(f"the embedding model {model} cannot be loaded: {error}"[:500]) from None
