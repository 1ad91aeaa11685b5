"""What every importer gives."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ..errors import InputError
from ..grading.contracts.registry import contract_for
from ..grading.kinds.registry import with_kinds
from ..names import TrialKey
from ..suites.cells import without_points
from ..suites.variant import blaming
from ..types import Reply, Trial
from .own_scores import kept_check, main_score, stand_in_reply, with_own_scores
from .transcripts import tool_contract

NO_REPLY = "the log holds no reply"


@dataclass(frozen=True, slots=True)
class Logged:
    trial: Trial  # with neither a reply nor an error where the log has only scores
    scores: Mapping[str, float] = field(default_factory=dict)  # the log's own, its main one first
    cells: Mapping[str, Any] = field(default_factory=dict)  # a table's row
    where: str = ""
    run: str = ""  # when it was started, where a folder can hold several runs of one model
    likelihoods: str = ""  # what the log has in place of text
    target_flaw: str = ""  # why its task's targets are no answers to grade by, if they are not
    is_ours: bool = False  # from a run record


@dataclass
class Log:
    submit_tool: str | None = None  # for agents' transcripts
    target_column: str | None = None  # may be a path into nested objects, as in info.answer
    keep_scores: bool = False  # even where there is text to grade
    metric: str | None = None  # of the scores that are kept, the one that stands for `correct`
    entries: list[Logged] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    models: dict[str, Any] = field(default_factory=dict)  # as our own records describe them

    def add(self, entry: Logged, replies: Sequence[Reply | None]) -> None:
        """An item's samples, of which None failed. Its scores go with the first."""
        key = entry.trial.key
        self.entries += [] if replies else [entry]
        is_ungradable = entry.trial.item.target is None or entry.target_flaw
        is_scored_once = entry.scores and (self.keep_scores or is_ungradable)
        if is_scored_once and replies:  # the score has counted any failed sample as wrong
            replies = [replies[0] if all(replies) else None]
        for at, reply in enumerate(replies):
            sample = _with_trial(
                replace(entry, scores={}) if at else entry,
                key=key._replace(repeat=(key.repeat - 1) * len(replies) + at + 1),
                reply=reply,
                error=None if reply else NO_REPLY,
            )
            self.entries.append(sample)

    def settle_tasks(self) -> None:
        """Tell runs apart, and decide for each task between its text and its own scores."""
        runs = {(entry.trial.key.model, entry.trial.key.suite, entry.run) for entry in self.entries}
        rerun = {model for (model, _), n in Counter(run[:2] for run in runs).items() if n > 1}
        tasks: dict[tuple[str, str], list[Logged]] = defaultdict(list)
        for entry in self.entries:
            key, own = entry.trial.key, entry
            if key.model in rerun and entry.run:
                own = _with_trial(entry, key=key._replace(model=f"{key.model} ({entry.run})"))
            tasks[own.trial.key.model, key.suite].append(own)
        self.entries = []
        for (_, name), entries in tasks.items():
            with blaming(f"the task {name}"):
                self.entries += entries if entries[0].is_ours else self._settled(name, entries)

    def _settled(self, name: str, entries: list[Logged]) -> list[Logged]:
        trials, scores = [entry.trial for entry in entries], [entry.scores for entry in entries]
        replies = [trial.reply for trial in trials if trial.reply]
        is_textless = not replies and not all(trial.error for trial in trials)
        # An agent with no target is there for its submissions to be counted.
        is_agent = any(reply.transcript for reply in replies)
        is_gradable = is_agent or any(trial.item.target is not None for trial in trials)
        if flaw := next((entry.target_flaw for entry in entries if entry.target_flaw), ""):
            if not any(scores):
                raise InputError(f"{flaw}, and its log has no score for each item. Leave it out.")
            self.notes.append(f"{name} keeps the log's own scores, because {flaw}.")
            is_gradable = False
        if any(scores) and (self.keep_scores or is_textless or not is_gradable):
            main, meaning = main_score(scores, self.metric)
            return [_kept(entry, main, meaning) for entry in entries]
        if is_textless:
            self.notes.append(
                f"{name} is left out: it has no text, as with log-likelihoods, and no score for "
                "each item."
            )
            return []
        if self.keep_scores and replies:
            raise InputError("its log has no score for each item. Drop --keep-scores.")
        return [
            e if e.trial.reply or e.trial.error else _with_trial(e, error=NO_REPLY) for e in entries
        ]

    def finish(self, kind: str | None, submit: Any) -> None:
        """Give each trial a key of its own and a kind, inferred once for each task."""
        if self.submit_tool:
            replies = (entry.trial.reply for entry in self.entries if entry.trial.reply)
            submit, warnings = tool_contract(self.submit_tool, replies)
            contract_for(submit)
            self.notes += warnings
        unchecked = (e.trial for e in self.entries if e.trial.reply and not e.trial.checks)
        if untargeted := sum(trial.item.target is None for trial in unchecked):
            self.notes.append(
                f"{untargeted:,} replies have no target, so they are in no rate of correctness. "
                "For a table, --target-column names the column that holds it."
            )
        uses: Counter[TrialKey] = Counter()
        tasks: dict[tuple[str, str], list[int]] = {}
        for at, entry in enumerate(self.entries):
            key = entry.trial.key
            uses[key] += 1
            if kind or submit or uses[key] > 1:
                trial = replace(
                    entry.trial,
                    key=key if uses[key] == 1 else key._replace(item=f"{key.item}~{uses[key]}"),
                    item=replace(entry.trial.item, kind=kind or entry.trial.item.kind),
                    submit=(kept_check(entry.trial) is None and submit) or entry.trial.submit,
                )
                self.entries[at] = replace(entry, trial=trial)
            tasks.setdefault((key.model, key.suite), []).append(at)
        if repeats := len(self.entries) - len(uses):
            self.notes.append(
                f"{repeats:,} replies repeat the model, task and id of another. All count."
            )
        for places in tasks.values():
            items = with_kinds(without_points([self.entries[at].trial.item for at in places]))
            for at, item in zip(places, items, strict=True):
                entry = self.entries[at]
                if item is not entry.trial.item:
                    self.entries[at] = _with_trial(entry, item=item)


def _with_trial(entry: Logged, **changes: Any) -> Logged:
    return replace(entry, trial=replace(entry.trial, **changes))


def _kept(entry: Logged, main: str, meaning: str) -> Logged:
    reply = entry.trial.reply or stand_in_reply(entry.scores, entry.likelihoods)
    trial = with_own_scores(replace(entry.trial, reply=reply), entry.scores, main, meaning)
    return replace(entry, trial=trial, scores={})
