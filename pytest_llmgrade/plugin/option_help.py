"""What each option is for. `pytest --help` and the manual's reference both show these words."""

from typing import NamedTuple


class Help(NamedTuple):
    metavar: str  # empty for a switch
    text: str
    default: str = ""  # in backticks, where it is a value that the user could type


HELP = {
    "model": Help(
        "SPEC",
        "The model to test, as in `hf:NAME_OR_FOLDER` or `openai:NAME`. Without one, model tests "
        "are skipped.",
    ),
    "base_url": Help(
        "URL",
        "The address of an OpenAI-compatible server. Several servers of one model, with `+` "
        "between them, share the load.",
        "the usual address for the model's scheme",
    ),
    "concurrency": Help(
        "N", "The most requests that may wait for a reply at once.", "it adapts to the server"
    ),
    "token_budget": Help(
        "N",
        "Start no more trials once this many tokens are spent. `--llm-resume` goes on from there.",
    ),
    "shard": Help(
        "I/N",
        "Run only the Ith of N equal parts of the items. `llmgrade merge` joins the parts and "
        "applies the gate.",
    ),
    "copies": Help(
        "N", "How many pytest-xdist workers on one machine may load a local model.", "`1`"
    ),
    "judge": Help(
        "SPEC",
        "A second model, the judge, which decides rubrics and the replies that the built-in "
        "grader cannot read. `local` is a small one that needs no server, and only settles such "
        "replies. Several judges, with `;` between them, vote.",
    ),
    "judge_base_url": Help(
        "URL", "The address of the judge's server.", "the usual address for the judge's scheme"
    ),
    "judge_scope": Help(
        "SCOPE",
        "Which replies the judge sees: the `undecided` ones, which the grader could not read, or "
        "`all`. A percentage adds a sample of the others, to show how often the two agree.",
        "`undecided`",
    ),
    "judge_prompt": Help(
        "FILE", "Your own prompt for the judge, as a Jinja template.", "the built-in prompts"
    ),
    "labels": Help(
        "CSV",
        "Correct the judge's scores by your own labels, in a sheet from `llmgrade audit --export`.",
    ),
    "benchmark": Help(
        "NAME",
        "Run a built-in benchmark, with no suite file. Suite keys may follow its name, as in "
        "`bbh,tasks=A+B`.",
    ),
    "nudge": Help(
        "",
        "If a reply is not submitted, ask the model once more for its answer. The second result "
        "is reported separately.",
    ),
    "run_code": Help("", "Allow the code that a model writes to run in a sandbox, to test it."),
    "limit": Help("N", "Run only a random sample of N items from each suite.", "every item"),
    "repeat": Help("K", "Put each item to the model K times.", "`1`"),
    "seed": Help(
        "S", "The seed for random samples of items, and for the model's own sampling.", "`0`"
    ),
    "save": Help(
        "RUN",
        "Where to write the run record, which is the file that holds every prompt, reply and "
        "result.",
        "a new file under `.llmgrade/`",
    ),
    "resume": Help(
        "RUN", "Finish the run in this record. The replies that it has are not asked for again."
    ),
    "cache": Help(
        "",
        "Reuse the replies of earlier runs to the same requests. A model on a server needs the "
        "setting `revision` for this.",
    ),
    "cache_dir": Help("FOLDER", "Where `--llm-cache` keeps the replies.", "`.llmgrade/cache`"),
    "dry_run": Help("", "Print the requests, tokens and cost that the run would take, and stop."),
    "baseline": Help(
        "RUN",
        "Compare this run with an earlier one, the baseline. Give a run record, or a file that "
        "`--llm-update-baseline` wrote.",
    ),
    "update_baseline": Help(
        "",
        "Write this run's results to the file that `--llm-baseline` names, in a compact form "
        "that suits git.",
    ),
    "accept_drop": Help(
        "", "Let `--llm-update-baseline` replace the baseline even though this run is worse."
    ),
    "min": Help(
        "SCORE=RATE",
        "Fail the gate if a score is below this floor, as in `correct=0.8`. With a tag in front, "
        "as in `legal:correct=1`, the rule covers only the items with that tag.",
    ),
    "max_drop": Help(
        "SCORE=RATE",
        "Fail the gate if a score falls below the baseline's by more than this, and by more than "
        "chance explains. `correct=2%` allows two percentage points.",
    ),
    "max": Help(
        "METRIC=NUMBER",
        "Fail the gate if `latency` in seconds, `tokens`, `cost` or a check's number is above "
        "this cap. `latency` is the mean for a reply, and `latency/p95` is a percentile.",
    ),
    "max_rise": Help(
        "METRIC=SHARE",
        "Fail the gate if latency, tokens, cost or a check's number exceeds the baseline's by "
        "more than this share, and by more than chance explains.",
    ),
    "known_misses": Help(
        "",
        "Fail the gate if the model gets an item wrong that the baseline did not, and does so "
        "again on a second try. This suits a suite of a few dozen items.",
    ),
    "allow_inconclusive": Help(
        "", "Let the run pass when the gate cannot decide only because there are too few items."
    ),
    "early_stop": Help(
        "", "Run the items in a random order, and stop as soon as the gate's verdict is settled."
    ),
    "html": Help("FILE", "Write a report as one HTML page, which shows every trial."),
    "markdown": Help("FILE", "Write a short report in Markdown, for a pull request."),
    "summary": Help("FILE", "Write the scores and the gate's verdict as JSON."),
}
