"""The contract `lm-eval`: a reply passes exactly if lm-evaluation-harness 0.4.13 would score it."""

import re
import string
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from ...errors import InputError, unknown
from ..reading.body import Body
from .base import Attempt, Contract

BY_LM_EVAL = "lm_eval"  # a verdict's rule, where there is no text for us to read an answer from


class _Task(NamedTuple):
    extract: Callable[[str], str | None]
    key: Callable[[str], str]  # two answers are the same if their keys are
    stop: tuple[str, ...]
    max_tokens: int = 256


def _match(pattern: str, which: int = 0) -> Callable[[str], str | None]:
    compiled = re.compile(pattern)
    return lambda text: found[which].strip() if (found := compiled.findall(text)) else None


def _between_dollars(text: str) -> str:
    return text[text.index("$") + 1 : text.rindex("$")] if text.count("$") > 1 else text


def _as_number(text: str) -> str:
    return re.sub(r"\.$", "", re.sub("[,$]", "", text)).lower()


def _as_letter(text: str) -> str:
    return text.lower().translate(str.maketrans("", "", string.punctuation))


_REWRITES = (
    (r"\n", ""),
    (r"\\!", ""),
    (r"\\\\", r"\\"),
    (r"[td]frac", "frac"),
    (r"\\left|\\right|\^\{\\circ\}|\^\\circ|\\\$", ""),
    (r"(?s)\\text\{ .*", ""),  # a unit
    (r"\\%", ""),
    (r"(^|[ {])\.", r"\g<1>0."),
    (r"\A[^=]{0,2}=(?=[^=]*\Z)", ""),  # as in "k = "
    (r"\\sqrt([^{])", r"\\sqrt{\1}"),
    (r" ", ""),
    (r"\\frac([^{])([^{])", r"\\frac{\1}{\2}"),
    (r"\\frac([^{])(?=\{)", r"\\frac{\1}"),
    (r"\A0\.5\Z", r"\\frac{1}{2}"),
    (r"\A(0|-?[1-9]\d*)/(0|-?[1-9]\d*)\Z", r"\\frac{\1}{\2}"),
)


def _as_latex(text: str) -> str:
    if text.count("\\text{ ") > 1:  # lm-eval gives up on these, and compares them as they are
        return text
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    return text


_GSM8K_STOP = ("Question:", "</s>", "<|im_end|>")
TASKS = {
    "bbh": _Task(_match(r"the answer is (.*)."), str, ("</s>", "Q", "\n\n"), 1024),
    "gsm8k": _Task(_match(r"#### (-?[0-9.,]+)"), _as_number, _GSM8K_STOP),
    "gsm8k_flexible": _Task(_match(r"-?[$0-9.,]{2,}|-?[0-9]+", -1), _as_number, _GSM8K_STOP),
    "mmlu": _Task(_match(r"\A.*"), _as_letter, ("</s>", "\n")),
    "mmlu_pro": _Task(_match(r"answer is \(?([A-J])"), _as_letter, ("Question:",), 2048),
    "math500": _Task(_between_dollars, _as_latex, ("Problem:",)),
}


class LmEval(Contract):
    """It has no instruction, since that harness leaves the format to its examples."""

    def __init__(self, task: Any) -> None:
        if task is None:
            raise InputError(
                "without `benchmark:`, say whose rules are meant, as in {lm-eval: gsm8k}. "
                f"They are: {', '.join(TASKS)}."
            )
        if not isinstance(task, str) or task not in TASKS:
            raise InputError(unknown("lm-eval task", str(task), TASKS))
        self.written, self._task = {"lm-eval": task}, TASKS[task]
        self.generate = {
            "stop": self._task.stop,
            "max_tokens": self._task.max_tokens,
            "thinking_max_tokens": None,
            "verbatim": True,
        }

    def extract(self, text: str) -> str | None:
        return self._task.extract(text)

    def accepts(self, extracted: str, target: Any) -> bool:
        return self._task.key(extracted) == self._task.key(str(target))

    def attempts(self, body: Body) -> Iterator[Attempt]:
        if (words := self.extract(body.text)) is not None:
            yield Attempt(words, words)


class LmEvalFilter(Contract):
    """Of a suite with `lm_eval:`. The package itself has scored the reply."""

    def __init__(self, written: dict[str, Any]) -> None:
        self.written = {"lm-eval": written}
