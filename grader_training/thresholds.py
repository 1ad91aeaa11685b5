"""Choose the grader's thresholds by leaving out one domain at a time.

python -m grader_training.thresholds

For each domain of everyday replies, the reader and the verifier are trained on everything else,
and grade that domain at each threshold. It prints the pooled figures, and the choice: of the
thresholds that keep both kinds of error under the limit, those that leave the fewest undecided.
"""

from collections import defaultdict
from random import Random

from benchmarks.labelled import FIGURES, figures
from pytest_llmgrade import grade
from pytest_llmgrade.grading.kinds.registry import kind_of
from pytest_llmgrade.grading.network import LOADED, Network
from pytest_llmgrade.grading.question import Question
from pytest_llmgrade.grading.thresholds import THRESHOLDS
from pytest_llmgrade.reports.table import render_table

from .everyday import DOMAINS, labelled
from .fitting import fit
from .networks import NETWORKS

# Under our aim of 5%, so that most single domains meet it too.
MOST_ERRORS = 0.035
# To accept, and to reject. The first bears only on the false accepts, the second on the rejects.
STEPS = ((0.6, 0.3), (0.7, 0.2), (0.75, 0.15), (0.8, 0.1), (0.85, 0.07), (0.9, 0.05), (0.95, 0.02))


def left_out_verdicts():
    """Labels and verdicts, by step, by the network that decides them, and by domain."""
    random, recipes = Random(0), {name: NETWORKS[name] for name in ("mentions", "reader")}
    common = {name: recipe.examples(random) for name, recipe in recipes.items()}
    own = {(n, d): recipe.of_domain(d, random) for n, recipe in recipes.items() for d in DOMAINS}
    verdicts = defaultdict(lambda: defaultdict(list))
    for left_out in DOMAINS:
        for name, recipe in recipes.items():
            others = [each for d in DOMAINS if d != left_out for each in own[name, d]]
            LOADED[name] = Network(fit(common[name] + others, seed=0, **recipe.settings))
        for step in STEPS:
            THRESHOLDS.accept_text, THRESHOLDS.reject_text = step
            THRESHOLDS.accept_value, THRESHOLDS.reject_value = step
            for row in labelled(left_out):
                kind = row["kind"] or kind_of(row["target"], Question(row["question"]))
                given = map(row.get, ("response", "target", "question", "choices", "kind"))
                part = "text" if kind == "text" else "value"
                verdicts[part, step][left_out].append((row["label"], grade(*given).correct))
    return verdicts


def pooled(by_domain):
    return [pair for pairs in by_domain.values() for pair in pairs]


def errors(pairs, label):
    """The share of the replies with this label that got the opposite verdict."""
    said = [verdict for truth, verdict in pairs if truth is label]
    return said.count(not label) / len(said)


def main():
    verdicts, table, chosen = left_out_verdicts(), [], {}
    for part in ("text", "value"):
        by_step = {step: pooled(verdicts[part, step]) for step in STEPS}
        table += [[f"{part} {step}", *figures(pairs)] for step, pairs in by_step.items()]
        for side, (name, label) in enumerate((("accept", False), ("reject", True))):
            meeting = (step for step in STEPS if errors(by_step[step], label) <= MOST_ERRORS)
            chosen[part, name] = next(meeting, STEPS[-1])
            print(f"{name}_{part} = {chosen[part, name][side]}")

    def at_the_choice(domain):
        """Accepts are as at one step, and rejects as at another."""
        for part in ("text", "value"):
            both = (verdicts[part, chosen[part, name]][domain] for name in ("accept", "reject"))
            for (label, accepted), (_, rejected) in zip(*both, strict=True):
                yield label, True if accepted else False if rejected is False else None

    by_domain = {domain: list(at_the_choice(domain)) for domain in DOMAINS}
    table += [[domain, *figures(pairs)] for domain, pairs in by_domain.items()]
    table.append(["all domains", *figures(pooled(by_domain))])
    print(*render_table(["", *FIGURES], table), sep="\n")


if __name__ == "__main__":
    main()
