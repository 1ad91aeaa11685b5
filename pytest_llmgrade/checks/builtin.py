"""The built-in checks, added through the same hook that a third party uses."""

from . import budget, counting, form, judged, several, similarity, text
from .abstention import Abstains
from .base import CheckType
from .language import Language
from .own import Function
from .pii import NoPii
from .recitation import NotIn
from .refusal import Refuses
from .repetition import NoRepetition
from .thinking import NoThinkingLeak


def llmgrade_checks() -> list[type[CheckType]]:
    """Of several under one name, the first that fails is reported."""
    return [
        *(form.Json, text.Equals, text.Contains, text.ContainsAny, text.NotContains),
        *(text.NotWords, text.StartsWith, text.EndsWith, text.Postscript, text.Regex),
        *(counting.Words, counting.Sentences, counting.Paragraphs, counting.Sections),
        *(counting.Bullets, counting.Highlights, counting.Placeholders, counting.CapitalWords),
        *(counting.Occurrences, form.Title, form.Quoted, form.LetterCase, Language),
        *(NoRepetition, NoPii, NotIn, Abstains),
        *(Refuses, NoThinkingLeak, budget.MaxTokens, budget.MaxSeconds, Function),
        *(judged.Rubric, judged.Grounded),
        *(similarity.Chrf, similarity.Rouge1, similarity.Rouge2, similarity.RougeL),
        *(similarity.Embedding, several.SameAnswer, several.HoldsOverTurns, several.HoldsIn),
    ]
