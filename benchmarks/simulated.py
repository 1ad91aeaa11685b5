"""Put simulated runs to the whole gate, through the same code as real ones."""

from pytest_llmgrade.gate.gate import Gate
from pytest_llmgrade.stats.comparison import compare
from pytest_llmgrade.stats.table import ScoreTable


class Runs:
    """A baseline and a new run of the model "m". Several gates can share their tables."""

    def __init__(self, base, new):
        self.table, self.comparison = ScoreTable(new), compare(base, new, "base", "m")

    def failures(self, *rules, **gate):
        findings, _ = Gate(rules, ["m"], **gate).apply(self.table, [self.comparison])
        return [finding for finding in findings if finding.status == "fail"]

    def fails(self, *rules, **gate):
        return bool(self.failures(*rules, **gate))
