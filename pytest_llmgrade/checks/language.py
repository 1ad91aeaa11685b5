"""Which language a text is in, by py3langid, whose model comes with it and draws no lots."""

from functools import cache
from typing import Any

from ..errors import unknown
from .single import HELD, Result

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


def known_language(code: str) -> str:
    """Raises ValueError for one that could never be found."""
    if code.lower() not in _identifier().labels:
        raise ValueError(unknown("language code", code, sorted(_identifier().labels)))
    return code.lower()


def in_language(text: str, code: str) -> Result:
    if not any(map(str.isalpha, text)):
        return Result(False, f'the reply has no words, and should be in "{code}"')
    ranked = _identifier().rank(text.lower())  # the model has seen few capitals
    found, chance = ranked[0]
    if found == code and chance >= _LEAST_CHANCE:
        return HELD
    if chance > _ODDS_OF_A_MISS * dict(ranked)[code]:
        return Result(False, f'the reply is in "{found}", and should be in "{code}"')
    return Result(None, f'the reply is too short or too mixed to tell whether it is in "{code}"')
