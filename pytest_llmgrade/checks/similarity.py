"""How near a reply is to a reference, from 0 to 1, by the usual libraries."""

import re
import threading
from collections.abc import Callable, Sequence
from functools import cache
from importlib.util import find_spec
from types import SimpleNamespace
from typing import Any

from .._util.validation import REQUIRED, WithShortForm, about
from ..errors import FatalError, InputError, missing_extra
from .single import Result

# Each measure's module, and the extra that has it.
MEASURES = {
    "chrf": ("sacrebleu", "similarity"),
    **dict.fromkeys(("rouge_1", "rouge_2", "rouge_l"), ("rouge_score", "similarity")),
    "embedding": ("sentence_transformers", "embeddings"),
}

_WORD = re.compile(r"[\u0e00-\u0e7f\u3040-\u9fff]|[^\W_\u0e00-\u0e7f\u3040-\u9fff]+")
_one_encoder = threading.Lock()


class Reference(WithShortForm):
    text_key = "column"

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


def require(measure: str) -> None:
    module, extra = MEASURES[measure]
    if not find_spec(module):
        raise InputError(missing_extra(measure, extra))


def similarity(
    measure: str, settings: Reference, text: str, references: Sequence[str], at_least: float
) -> Result:
    """To the nearest of the references. It blocks."""
    scorer = _scorer(measure, settings.model)
    value = max(scorer(text, each) for each in references) if text.strip() else 0.0
    held = value >= at_least
    return Result(held, "" if held else f"{measure} is {value:.3f}, below {at_least:g}", value)


@cache
def _scorer(measure: str, model: str) -> Callable[[str, str], float]:
    if measure == "chrf":
        from sacrebleu.metrics.chrf import CHRF

        return lambda text, reference: float(CHRF().sentence_score(text, [reference]).score / 100)
    if measure == "embedding":
        return lambda text, reference: _cosine(model, text, reference)
    from rouge_score.rouge_scorer import RougeScorer

    # Its own tokenizer drops every letter outside a to z.
    words = SimpleNamespace(tokenize=lambda text: _WORD.findall(text.lower()))
    name = f"rouge{measure[-1].upper()}"
    rouge = RougeScorer([name], tokenizer=words)
    return lambda text, reference: float(rouge.score(reference, text)[name].fmeasure)


def _cosine(model: str, *texts: str) -> float:
    with _one_encoder:
        one, other = _encoder(model).encode(list(texts), normalize_embeddings=True)
    return min(1.0, max(0.0, float(one @ other)))


@cache
def _encoder(model: str) -> Any:
    from sentence_transformers import SentenceTransformer

    try:
        return SentenceTransformer(model)
    except (OSError, ValueError) as error:
        raise FatalError(f"the embedding model {model} cannot be loaded: {error}"[:500]) from None
