"""The reading rules for what a model says aloud. The first that finds anything decides."""

import re
from collections.abc import Callable
from dataclasses import replace

from ..language import stance
from ..language.sentences import is_unfinished, sentence_end, sentence_start
from ..language.words import content_words, is_foreign
from .assertion import is_assertion
from .conclusion import conclusion, is_outright
from .fields import answer_field, tool_call_start
from .offers import hedge, offered
from .opening import opening
from .scene import NOTHING, Reading, Scene, means_nothing
from .second_thoughts import after_second_thoughts
from .stated import last_stated

_SHORT_REPLY = 300
_EXCEPTION = re.compile(r"\b(?:but|however|except|other than|than|more)\b", re.IGNORECASE)
_ON_NONE = re.compile(
    r"(\b(?:[Ii]t|result|outcome|I|[Ww]e))? (?:is|are|would be|found|get) \W{0,3}None\W{0,4}$"
)


def whole_reply(scene: Scene) -> Reading | None:
    """The reply is a value and nothing else."""
    text, kind = scene.text, scene.kind
    if len(text) > _SHORT_REPLY or (scene.truncated and not kind._closed):
        return None
    if means_nothing(text, kind):
        return Reading("answer", "whole_reply", text, NOTHING)
    if kind._open_ended or "boxed" in text or " or " in text or '":' in text:
        return None
    value = scene.value(text)
    return None if value is None else Reading("answer", "whole_reply", text, value)


def field(scene: Scene) -> Reading | None:
    """A field named "answer": in JSON, whole or broken, or in a tool call written as text."""
    found = answer_field(scene.text)
    if found is None:
        return None
    values = offered(found.value, scene, enclosed=True) if found.value.strip() else []
    if len(values) > 1:
        return hedge(found.evidence, scene)
    if values:
        return Reading("answer", "field", found.evidence, values[0])
    could_be_one = found.value.strip() and scene.kind._mentioned(found.value, scene.question)
    unread = could_be_one and not stance.GIVING_UP.search(found.value)
    return Reading("unclear" if unread else "none", "field", found.evidence)


def tool_call(scene: Scene) -> Reading | None:
    """What any other call holds is a query, and what leads up to it is only a plan."""
    start = tool_call_start(scene.text)
    if start is None:
        return None
    said = last_stated(scene.part(scene.text[:start]))
    return said or Reading("none", "tool_call", scene.text[start : start + 200])


def stated(scene: Scene) -> Reading | None:
    """The last "the answer is", box or answer tag, unless it is taken back."""
    found = last_stated(scene)
    return found and after_second_thoughts(found, scene)


def unfinished_json(scene: Scene) -> Reading | None:
    """An object that never got as far as its answer."""
    text = scene.text
    if re.match(r'(?:```\w*\s*)?\{\s*"\w+"\s*:', text) and not text.rstrip("` \n").endswith("}"):
        return Reading("none", "cut_off", text[-200:])
    return None


def unknown_language(scene: Scene) -> Reading | None:
    """The rules below rest on English: elsewhere they would miss a "not"."""
    if scene.kind.name == "text" and len(scene.text) < 40:
        return None  # it may be a name, and is then compared whole
    return (
        Reading("unclear", "unknown_language", scene.text[-200:])
        if is_foreign(scene.text)
        else None
    )


def ends_on_none(scene: Scene) -> Reading | None:
    """The last sentence gives the word None itself, as "It is None" does."""
    if scene.kind._closed or scene.truncated or "None" not in scene.text[-400:]:
        return None
    ending = stance.CLOSING_OFFER.sub("", scene.text[-600:]).strip()
    last = ending[sentence_start(ending, len(ending)) :].strip()
    is_alone = last == ending and means_nothing(last, scene.kind)
    said = _ON_NONE.search(last)
    is_on_topic = said and (said[1] or len(scene.question.words & set(content_words(last))) > 2)
    if not (is_alone or is_on_topic) or not is_assertion(last, scene):
        return None
    is_stuck = stance.GIVING_UP.search(ending) or stance.TOOL_TROUBLE.search(ending)
    has_more = _EXCEPTION.search(last) or re.search(r"\b(?:and|or|whose|where)\b", last)
    return None if is_stuck or has_more else Reading("answer", "no_such_thing", last, NOTHING)


def opened(scene: Scene) -> Reading | None:
    """The answer comes first, and nothing later takes it back."""
    found = opening(scene)
    return found and after_second_thoughts(found, scene)


def concluded(scene: Scene) -> Reading | None:
    """A sentence near the end draws the conclusion. Before a cut-off, that is only lenient."""
    found = conclusion(scene)
    if found and found.status == "answer" and scene.cut_off:
        return (
            None
            if scene.kind._open_ended or not is_outright(found, scene)
            else replace(found, status="tentative", rule="before_cut_off")
        )
    if found and found.rule == "last_sentence":
        opens_with_none = stance.NO_OPTION.search(scene.question.unquoted(scene.text[:30]))
        return laid_out(scene) or (None if opens_with_none else found)
    return None if found and found.status == "unclear" and scene.cut_off else found


def declined(scene: Scene) -> Reading | None:
    """The reply opens by refusing, by giving up, or by saying that there is no such thing."""
    start = scene.text[: sentence_end(scene.text, 0)]
    if stance.REFUSAL.search(start):
        return Reading("none", "refused", start)
    if scene.kind._open_ended and stance.GIVING_UP.search(start):
        return Reading("none", "gave_up", start)
    if start.endswith("!") and len(start) < 20:  # an interjection, such as "Trick question!"
        start = scene.text[len(start) : sentence_end(scene.text, len(start) + 1)].strip()
    if not scene.kind._closed and not scene.cut_off and stance.says_nothing_exists(start):
        trouble = stance.TOOL_TROUBLE.search(scene.text[:_SHORT_REPLY])
        if trouble and trouble[0].split()[-1].lower() not in scene.question.text.lower():
            return Reading("none", "gave_up", start)
        is_all = len(scene.text) - len(start) < _SHORT_REPLY
        if is_all and not _EXCEPTION.search(scene.text[: scene.text.find(start) + len(start) + 10]):
            return Reading("answer", "no_such_thing", start, NOTHING)
    return None


def laid_out(scene: Scene) -> Reading | None:
    """The layout shows the answer: one option is ticked, a list is given, a document stands."""
    values, evidence = scene.kind._surveyed(scene.text, scene.question, cut_off=scene.cut_off)
    if len(values) > 1:
        return Reading("none", "hedged", evidence)
    if not values:
        return None
    end = scene.text.find(evidence) + len(evidence)
    found = Reading("answer", "layout", evidence, values[0], end)
    return after_second_thoughts(found, scene) if scene.kind.name == "text" else found


def nothing_found(scene: Scene) -> Reading:
    """Tell a reply that plainly commits to nothing from one that the rules could not read."""
    text, ending = scene.text, scene.text[-200:]
    if scene.cut_off or is_unfinished(text):
        return Reading("none", "cut_off", ending)
    if stance.REFUSAL.search(text[:400]):
        return Reading("none", "refused", text[:200])
    if stance.GIVING_UP.search(text[-400:]):
        return Reading("none", "gave_up", ending)
    if re.search(r"answer is\W{1,3}X\W*$", ending):
        return Reading("none", "no_answer", ending)  # a placeholder, copied from the prompt
    last = re.split(r"\n|(?<=[.!?]) ", ending.strip())[-1]
    only_plans = len(text) < _SHORT_REPLY and (stance.PLAN.search(last) or stance.is_question(last))
    if only_plans or not scene.kind._mentioned(text, scene.question):
        return Reading("none", "no_answer", ending)
    return Reading("unclear", "unread", ending)


Rule = Callable[[Scene], Reading | None]

RULES: tuple[Rule, ...] = (
    whole_reply,
    field,
    tool_call,
    stated,
    unfinished_json,
    unknown_language,
    ends_on_none,
    opened,
    concluded,
    declined,
    laid_out,
)
# In a JSON document, a field named "answer" or the words "the answer is" are only content.
JSON_RULES: tuple[Rule, ...] = (laid_out,)


def read_aloud(scene: Scene) -> Reading:
    if not scene.text:
        return Reading("none", "empty")
    for rule in JSON_RULES if scene.kind.name == "json" else RULES:
        if reading := rule(scene):
            return reading
    return nothing_found(scene)
