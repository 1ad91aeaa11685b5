"""Grade one reply: was it submitted, what does it commit to, and is that the target?"""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from .._util.nesting import check_digits
from ..errors import InputError
from ..models.thinking import settle
from ..models.tool_forms import in_openai_form
from ..records.format import digest
from ..types import MALFORMED_CALL, OUT_OF_TURNS, Cause, Item, Reply, Scored, Verdict
from .contracts.base import Contract
from .contracts.lm_eval import BY_LM_EVAL, LmEval, LmEvalFilter
from .contracts.registry import contract_for
from .contracts.tool import ToolContract
from .databases import find_database
from .kinds.base import Kind, Reading
from .kinds.registry import kind_named, kind_of, question_of
from .kinds.sql import repeats_a_query
from .kinds.text import Text
from .languages import language_named
from .question import Question
from .reading.agent import overrules_a_call, read_argument, read_broken_call
from .reading.body import NOTHING, Body, means_nothing
from .reading.guesses import unless_listed
from .reading.reply import body_of, read
from .refusals import declines
from .text.sql_text import is_query
from .thresholds import THRESHOLDS
from .values.quantities import allowance
from .worked import final_answer

NOT_RUN = "code is graded by running its tests, which only a run with --llm-run-code does."

# Undecided because the target is in the reply, but may not be what it commits to.
MAY_MEAN_TARGET = ("only_mentioned", "two_readings")

_LONGEST_EVIDENCE = 2000


def grade(
    response: str | Reply | None,
    target: Any = None,
    question: str | None = None,
    choices: Sequence[str] | None = None,
    kind: str | None = None,
    submit: Any = None,
    targets: Sequence[Any] | None = None,
    *,
    tolerance: float | str | None = None,
    language: str | None = None,
    tools: Sequence[Mapping[str, Any]] | None = None,
    database: str | os.PathLike[str] | None = None,
) -> Verdict:
    """Grade a reply that you already have. It needs neither pytest nor a judge.

    Args:
        response: A reply, or plain text.
        target: The right answer.
        targets: Further accepted answers.
        question: The question. It tells the grader which unit is wanted.
        choices: The texts of the options. For the kind `label`, give the labels.
        kind: How answers are compared. By default it is inferred from the target.
        tolerance: How far a number may be from the target: a difference, or a share such as "1%".
        submit: The contract, such as "answer_is". Without one, `submitted` is None.
        language: The language of the contract, and of numbers and dates, such as "de".
        tools: The tools that the model was offered, as JSON Schemas. The kind is then `call`.
        database: An SQLite file or a `.sql` script to run queries on. The kind is then `sql`.

    Raises:
        InputError: The target, the contract or the database is unusable.
    """
    kind = kind or ("sql" if database else None)
    item = make_item(target, question, choices, kind, targets, tolerance, language)
    if database:
        item = replace(item, database=find_database(database, Path()))
    if tools:
        item = replace(item, kind=kind or "call", tools=in_openai_form(tools))
    reply = response if isinstance(response, Reply) else Reply(response or "")
    contract = contract_for(submit)
    return AnswerKey.of(item).grade(
        reply if isinstance(contract, LmEval) else settle(reply), contract
    )


def make_item(
    target: Any,
    question: str | None = None,
    choices: Sequence[str] | None = None,
    kind: str | None = None,
    targets: Sequence[Any] | None = None,
    tolerance: float | str | None = None,
    language: str | None = None,
) -> Item:
    alternatives = [targets] if isinstance(targets, str) else list(targets or ())
    if target is None and not alternatives:
        raise InputError('there is no target. For the answer "no such thing", give "None".')
    check_digits([target, alternatives, tolerance])
    first = alternatives.pop(0) if target is None else target
    return Item(
        id="",
        input=question or "",
        target=final_answer(first, kind, None, language),
        targets=tuple(alternatives),
        choices=tuple(map(str, choices or ())),
        kind=kind,
        tolerance=None if tolerance is None else str(tolerance),
        language=language,
    )


@dataclass(frozen=True)
class AnswerKey:
    """An item made ready for grading. With no target, it checks only the contract."""

    kind: Kind
    question: Question
    accepted: tuple[Any, ...]
    written: Any = None  # the target as the item has it
    as_written: tuple[Any, ...] = ()  # the same, with its alternatives

    @classmethod
    def of(cls, item: Item) -> "AnswerKey":
        question = question_of(item)
        if item.target is None:
            return cls(
                kind_named(item.kind or ("choice" if item.choices else "text")), question, ()
            )
        kind = kind_named(item.kind or kind_of(item.target, question))
        targets = (item.target, *item.targets)
        return cls(
            kind,
            question,
            tuple(_parsed(target, kind, question) for target in targets),
            item.target,
            targets,
        )

    def check(self) -> None:
        """Refuse a target that a person should correct before any run."""
        allowance(self.question.tolerance, 0)
        language_named(self.question.language or "en")
        for target in self.accepted:
            if target is not NOTHING and (problem := self.kind._flaw(target)):
                raise InputError(problem)
            self.kind._try_target(target, self.question)

    def check_tools(self, tools: Sequence[Mapping[str, Any]]) -> None:
        """Refuse a target that no use of these tools could meet."""
        for target in self.accepted:
            self.kind._check_tools(target, tools)

    def fault_in(self, reply: Reply) -> str | None:
        """What the kind has to say of a wrong answer, such as the test that its code fails."""
        return self.kind._fault(reply, self.accepted[0], self.question)

    def grade(self, reply: Reply, contract: Contract | None) -> Verdict:
        """`reply` must have been through `settle`, unless the contract wants it verbatim."""
        kind = self.kind
        if contract:
            if contract.kind and not self.accepted:
                kind = kind_named(contract.kind)
            contract.check_kind(kind)
        if not kind._in_prose:
            return self._grade_as_read_by(kind, reply, contract)
        if isinstance(contract, LmEval):
            words = contract.extract(reply.text)
            is_accepted = words is not None and contract.accepts(words, self.written)
            return self._grade_as_lm_eval(reply, words, bool(self.accepted and is_accepted))
        if isinstance(contract, LmEvalFilter):
            scored = self._scored(reply, "lm-eval has not scored this reply against this target.")
            return self._grade_as_lm_eval(reply, scored.get("answer"), bool(scored.get("held")))
        if self.accepted and (reply.likelihoods or reply.scored):
            scored = self._scored(reply, "lm-eval has not scored this reply against this target.")
            held, answer = scored.get("held"), scored.get("answer") if reply.likelihoods else None
            return Verdict(held, held, answer=answer, rule=BY_LM_EVAL)
        body = body_of(reply, self.kind, self.question)
        if isinstance(contract, ToolContract):
            return self._grade_call(reply, body, contract)
        submission, tried = self._submission(body, contract)
        reading = unless_listed(submission, body) if submission else read(reply, body)
        submission = submission if reading is submission else None
        verdict = self.verdict_on(reading, body)
        if contract is None:
            return verdict
        cause = None if submission else _cause(reply, body, reading, tried)
        return replace(verdict, submitted=submission is not None, cause=cause)

    def _scored(self, reply: Reply, problem: str) -> Scored:
        if not reply.scored or reply.scored.get("of") != target_digest(self.written):
            raise InputError(problem)
        return reply.scored

    def _grade_as_read_by(self, kind: Kind, reply: Reply, contract: Contract | None) -> Verdict:
        body = Body(reply.text, kind, self.question, reply.truncated)
        reading = (contract and contract.read(reply, body)) or kind._read(reply, self.question)
        has_answer = self.accepted and reading.value
        if kind._is_run and has_answer:
            held = self._scored(reply, NOT_RUN).get("held")
            verdict = Verdict(held, held, answer=str(reading.value), rule=reading.rule)
        elif has_answer and (result := kind._run(reading.value, self.accepted, self.question)):
            held, fault = result["held"], result.get("note", "")
            verdict = Verdict(held, held, answer=str(reading.value), rule=reading.rule, fault=fault)
        else:
            verdict = self.verdict_on(reading, body)
        if contract is None:
            return verdict
        # Where plain words are the right answer, as when no tool fits, they are the right channel.
        is_only_words = reading.rule == kind._only_words
        if reading.rule == kind._contracts[contract.channel] or (is_only_words and verdict.correct):
            return replace(verdict, submitted=True)
        if is_only_words and declines(reply.text, self.question.spoken):
            reading = replace(reading, rule="refused")
        cause = _cause(reply, body, reading, tried=reading.rule in kind._malformed)
        return replace(verdict, submitted=False, cause=cause)

    def _grade_as_lm_eval(self, raw: Reply, words: str | None, is_accepted: bool) -> Verdict:
        """What that harness accepts passes. A right answer that it rejects is a format miss."""
        if is_accepted:
            return Verdict(True, True, True, words, words or "", rule="submission")
        reply = settle(raw)
        body = body_of(reply, self.kind, self.question)
        reading = read(reply, body)
        verdict = self.verdict_on(reading, body)
        value = body.value(words) if words and len(words) < _LONGEST_EVIDENCE else None
        if (
            value is not None
            and not verdict.correct
            and not (self.accepted and self._matches(value, body, strictly=True))
        ):
            wrong = self.verdict_on(Reading("answer", "submission", words or "", value), body)
            return replace(wrong, submitted=True)
        return replace(verdict, submitted=False, cause=_cause(reply, body, reading, bool(words)))

    def _grade_call(self, reply: Reply, body: Body, contract: ToolContract) -> Verdict:
        if words := contract.submission(reply):
            return replace(self.verdict_on(read_argument(words, body), body), submitted=True)
        reading = read(reply, body)
        broken = [call for call in reply.calls if call.name == contract.name]
        went_on = broken and broken[-1] != reply.calls[-1]
        if broken and not went_on and not overrules_a_call(reading, body):
            reading = read_broken_call(broken[-1], contract.argument, body) or reading
        tried = bool(broken) or contract.is_called_in(reply.text)
        return replace(
            self.verdict_on(reading, body),
            submitted=False,
            cause=_cause(reply, body, reading, tried),
        )

    def verdict_on(self, reading: Reading, body: Body) -> Verdict:
        matches: bool | None = None if reading.status == "unclear" else False
        if reading.status in ("answer", "tentative"):
            matches = self._matches(reading.value, body, strictly=reading.rule == "submission")
        elif reading.has_every_rival and self.accepted and NOTHING not in self.accepted:
            results = {self._matches(rival, body, strictly=False) for rival, _ in reading.rivals}
            if results == {False}:
                return Verdict(False, False, evidence=reading.evidence, rule="on_no_reading")
        if self.kind.name in ("text", "label") and is_query(self.written):
            # In SQL every sign counts, and a query that holds the target is another query.
            said = reading.evidence if reading.rule == "submission" else body.text
            matches = repeats_a_query(said, self.as_written, is_cut_off=body.truncated)
        if not self.accepted:
            matches = None
        if doubt := self._doubt(reading, matches, body):
            answer = str(reading.value) if reading.status == "answer" else None
            return Verdict(answer=answer, evidence=reading.evidence[:_LONGEST_EVIDENCE], rule=doubt)
        return Verdict(
            correct=False if reading.status == "tentative" and self.accepted else matches,
            lenient=matches,
            answer=str(reading.value) if reading.status == "answer" else None,
            evidence=reading.evidence[:_LONGEST_EVIDENCE],
            rule=reading.rule,
        )

    def _doubt(self, reading: Reading, matches: bool | None, body: Body) -> str | None:
        """Why the evidence is too weak for a verdict. The reader itself never sees the target."""
        if reading.status == "tentative":
            return None
        is_sure = reading.chance >= THRESHOLDS.accept_value
        if not self.accepted:
            has_doubts = not is_sure or bool(getattr(reading.value, "doubtful", ()))
            return "two_readings" if reading.status == "answer" and has_doubts else None
        if matches and is_sure:
            return None
        agreeing = [
            chance for rival, chance in reading.rivals if self._matches(rival, body, strictly=False)
        ]
        if matches:  # "0.31" and "31%" are two values, and may both be the target
            if reading.chance + sum(agreeing) >= THRESHOLDS.accept_value:
                return None
            return "two_readings" if len(agreeing) < len(reading.rivals) else "only_mentioned"
        if agreeing:
            is_alone = reading.status != "answer" and len(agreeing) == len(reading.rivals)
            return "only_mentioned" if is_alone else "two_readings"
        if matches is None and reading.status == "answer" and reading.value is not NOTHING:
            targets = [target for target in self.accepted if target is not NOTHING]
            return self.kind._doubt(reading.value, targets, body.question)
        return None

    def _submission(self, body: Body, contract: Contract | None) -> tuple[Reading | None, bool]:
        """The last well-formed submission, and whether the channel was tried at all."""
        tried = False
        if contract is None or not body.text:
            return None, tried
        cut = body.truncated
        for attempt in contract.attempts(body):
            tried = tried or contract.written != "exact"
            if attempt.words is None or (cut and attempt.open_end and body.may_be_cut_short):
                continue
            value = contract.value(attempt.words, body)
            # Only the target can show that words with "or" in them are one name.
            may_hedge = self.kind.name == "text" and " or " in str(value)
            if value is not None and (not may_hedge or self._matches(value, body, strictly=True)):
                return Reading("answer", "submission", attempt.evidence, value), tried
        return None, tried

    def _matches(self, answer: Any, body: Body, *, strictly: bool) -> bool | None:
        kind, values = self.kind, [target for target in self.accepted if target is not NOTHING]
        results: list[bool | None] = []
        if answer is NOTHING or len(values) < len(self.accepted):
            results = [_both_nothing(answer, target, body) for target in self.accepted]
        if answer is NOTHING or not values:
            values = []
        elif isinstance(kind, Text) and not strictly:  # the verifier weighs all aliases at once
            results.append(kind._any_same(answer, values, body.question))
        else:
            same = kind._submits if strictly else kind.same
            results += (same(answer, target, body.question) for target in values)
        return True if True in results else None if None in results else False


def target_digest(target: Any) -> str:
    return digest(target)[:12]


def _parsed(target: Any, kind: Kind, question: Question) -> Any:
    if isinstance(target, str) and means_nothing(target, kind):
        return NOTHING
    return kind._target(target, question)


def _both_nothing(answer: Any, target: Any, body: Body) -> bool | None:
    """Whether both mean "no such thing", as the empty list does too."""
    if all(each is NOTHING or getattr(each, "parts", None) == () for each in (answer, target)):
        return True
    said = str(answer)
    may_say_so = "not" in body.question.spoken.classes_in(said) or re.search("zero|empty", said)
    return None if target is NOTHING and may_say_so else False


def _cause(reply: Reply, body: Body, reading: Reading, tried: bool) -> Cause:
    if reply.finish_reason == OUT_OF_TURNS:
        return "out_of_turns"
    if reply.truncated:
        return "truncated"
    if reply.finish_reason == MALFORMED_CALL:
        return "malformed"
    if not reply.text and not reply.tool_calls and reply.finish_reason != "content_filter":
        return "empty"
    declined = reading.rule == "refused" or (
        reading.rule == "gave_up" and declines(body.text, body.question.spoken)
    )
    if declined or reply.finish_reason == "content_filter":
        return "refused"
    return "malformed" if tried else "prose"
