"""Which language a text is in, by py3langid, whose model comes with it and draws no lots."""

from functools import cache
from typing import Annotated, Any

from pydantic import AfterValidator

from ..errors import unknown
from ..types import Reply
from .base import EMPTY, HELD, Result, TextCheck

_LEAST_CHANCE = 0.1  # below it, the likeliest of so many languages is a mere guess
_ODDS_OF_A_MISS = 20


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier  # type: ignore[import-untyped]

    identifier = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    # The longer codes are largely varieties, such as Egyptian Arabic, that would draw off a reply
    # in the language itself.
    identifier.set_languages([code for code in identifier.labels if len(code) == 2])
    return identifier


def _known(code: str) -> str:
    """Raises ValueError for one that could never be found."""
    if code.lower() not in _identifier().labels:
        raise ValueError(unknown("language code", code, sorted(_identifier().labels)))
    return code.lower()


class Language(TextCheck):
    """It passes if most of the reply is in the language with this two-letter code. A reply of a
    word or two is often undecided."""

    code: Annotated[str, AfterValidator(_known)]

    def run(self, reply: Reply) -> Result:
        text, code = reply.text.strip(), self.code
        if not text:
            return EMPTY
        if not any(map(str.isalpha, text)):
            return Result(False, f'the reply has no words, and should be in "{code}"')
        ranked = _identifier().rank(text.lower())  # the model has seen few capitals
        likeliest, chance = ranked[0]
        if likeliest == code and chance >= _LEAST_CHANCE:
            return HELD
        if chance > _ODDS_OF_A_MISS * dict(ranked)[code]:
            return Result(False, f'the reply is in "{likeliest}", and should be in "{code}"')
        unclear = f'the reply is too short or too mixed to tell whether it is in "{code}"'
        return Result(None, unclear)
