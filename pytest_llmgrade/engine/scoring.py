"""The step before grading, for replies that only lm-eval or a run of their code can score."""

import asyncio
from dataclasses import replace

from ..errors import ItemError
from ..grading.grader import target_digest
from ..grading.kinds.code import tests_in
from ..grading.kinds.code_reader import Program, read_code
from ..sandbox.pool import run_tests
from ..suites.item_keys import DOCUMENT
from ..types import Item, Reply, Scored, Trial
from .job import Job


def needs_scoring(job: Job) -> bool:
    return job.runs_code or DOCUMENT in job.item.fields


def with_score(item: Item, reply: Reply) -> Reply:
    """It blocks. Raises ItemError, or FatalError if there is no sandbox."""
    if DOCUMENT in item.fields:
        reply = item.fields[DOCUMENT].scored(reply)
        found = reply.scored or Scored()
    elif program := read_code(reply).value:
        found = _tested(program, item)
    else:
        return reply
    return replace(reply, scored={**found, "of": target_digest(item.target)})


def _tested(program: Program, item: Item) -> Scored:
    tests = tests_in(item.target)
    result = run_tests(program.blocks, *tests, item.question)
    if program.rival and run_tests(program.rival, *tests, item.question)["held"] != result["held"]:
        return Scored(held=None, note="the reply gives two versions, and only one passes the tests")
    return result


async def scored(job: Job, reply: Reply) -> Reply:
    return await asyncio.to_thread(with_score, job.item, reply) if needs_scoring(job) else reply


async def with_scores(job: Job, trial: Trial) -> Trial:
    """A failure is the trial's error, and its reply is kept for a resume."""
    reply, nudge = trial.reply, trial.nudge
    assert reply
    try:
        if nudge and nudge.reply:
            nudge = replace(nudge, reply=await scored(job, nudge.reply))
        return replace(trial, reply=await scored(job, reply), nudge=nudge)
    except ItemError as error:
        return replace(trial, error=f"scoring failed: {error}")
