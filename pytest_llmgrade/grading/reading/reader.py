"""Read a whole reply: what it says aloud, and only if that holds no answer, its thinking."""

from dataclasses import replace

from ...types import Reply
from ..kinds.base import Kind
from ..language import stance
from ..language.sentences import looks_cut_off
from ..language.words import is_foreign
from ..question import Question
from .agent import own_words, read_while_working
from .conclusion import conclusion, is_outright
from .rules import read_aloud
from .run_on import own_part
from .scene import Reading, Scene
from .stated import last_stated

# After these, the model has spoken, and its thinking no longer matters.
_FINAL_RULES = ("hedged", "gave_up", "refused", "taken_back", "not_of_the_kind")


def scene_of(reply: Reply, kind: Kind, question: Question) -> Scene:
    """The reply without its thinking, a restated question, or a run-on."""

    def has_answer(text: str) -> bool:
        return read_aloud(Scene(text.strip(), kind, question)).status == "answer"

    said = own_words(reply, kind.name) if reply.transcript else reply.text
    if reply.transcript and reply.tool_calls:
        said = ""  # the agent had not finished
    text = own_part(said, question, has_answer)
    reaches_the_cut = reply.truncated and reply.thinking_closed and said.endswith(text)
    return Scene(text, kind, question, reaches_the_cut, not said.startswith(text))


def read(reply: Reply, scene: Scene) -> Reading:
    reading = read_aloud(scene)
    if reading.status != "none" or reading.rule in _FINAL_RULES:
        return reading
    if reply.transcript and not scene.text and (earlier := read_while_working(reply, scene)):
        return earlier
    return _read_thinking(reply, scene) or reading


def _read_thinking(reply: Reply, aloud: Scene) -> Reading | None:
    """Thinking counts strictly only if it is never closed and ends on a stated conclusion."""
    if not reply.thinking or aloud.kind.name == "json":
        return None
    is_open = not reply.thinking_closed
    scene = Scene(reply.thinking, aloud.kind, aloud.question, reply.truncated and is_open)
    if is_open and scene.cut_off:
        scene = replace(scene, truncated=True)
    stated = last_stated(scene)
    concluded = None if stated and stated.end >= len(scene.text) else conclusion(scene)
    if concluded and (not is_outright(concluded, scene) or is_foreign(scene.text)):
        concluded = None
    found = max(filter(None, (stated, concluded)), key=lambda reading: reading.end, default=None)
    if found is None or found.status not in ("answer", "tentative"):
        return None
    after = scene.text[found.end :]
    if stance.RETRACTION.search(after[:300]):
        return None
    ends_there = is_open and found.status == "answer" and not after.strip("*_$. \n")
    if found is stated:  # a statement that runs on into a cut-off has not ended
        ends_there = ends_there and not (looks_cut_off(scene.text) and "," in found.evidence[-80:])
    if ends_there and (found is stated or not (reply.truncated or aloud.kind._open_ended)):
        return replace(found, rule="ends_thinking")
    return replace(found, status="tentative", rule="in_thinking")
