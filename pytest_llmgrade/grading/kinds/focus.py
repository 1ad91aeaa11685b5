"""Find the part of a sentence that puts a value forward as the answer to what was asked."""

import re

from ..language.caseless import Caseless
from ..language.stance import NEGATION
from ..language.words import content_words
from ..question import Question

# A value right after one of these is a limit or a landmark, and not the answer.
BOUND = Caseless(
    r"(?:\bnot|n['’]t|\bthan|\binstead of|\b(?:before|after|until|outside|beyond|above|below|under)"
    r"|\bat (?:least|most)|[<>≠]) ?\$?$"
)

_CLAUSE = re.compile(
    r"; |(?<!hundred)(?<!thousand),? (?:while|whereas|but|and)\b(?= [A-Za-z]+ \S)|, (?=(?:not|the"
    r"|there|so|after|having)\b|[a-z]+ed\b)"
)
_NAME = re.compile(r"\b[A-Z][a-z]+")


def answering_clauses(sentence: str, question: Question) -> list[str]:
    """The clauses that neither deny anything, nor are about something other than the ask."""
    clauses: list[str] = []
    for clause in _CLAUSE.split(sentence):
        if _denies(clause, question):
            if re.match(r" (?:it|that) ", clause):  # it denies the clause before
                clauses = clauses[:-1]
        elif not _names_another(clause, question):
            clauses.append(clause)
    if len(clauses) < 2 or " between " in sentence:
        return clauses
    asked = set(content_words(question.ask))
    on_topic = [clause for clause in clauses if asked.intersection(content_words(clause))]
    return on_topic or clauses


def _denies(clause: str, question: Question) -> bool:
    """To "How many are not red?", a "not" is only an echo."""
    denial = NEGATION.search(clause)
    if denial is None or not NEGATION.search(question.text[-1000:]):
        return denial is not None
    return question.words.isdisjoint(content_words(clause[denial.end() :])[:2])


def _names_another(clause: str, question: Question) -> bool:
    """As "Kim is 18" does, when the question is Sam's age."""
    subject = _NAME.match(clause.lstrip())
    if not subject or subject[0] in question.ask or f" {subject[0]}" not in question.text:
        return False
    is_a_name = subject[0].lower() not in question.text and bool(content_words(subject[0]))
    asked = _NAME.findall(question.ask, 1)
    return is_a_name and bool(asked) and not any(name in clause for name in asked)
