"""The metrics of perturbed copies, retrieval and abstention."""

from ...names import ABSTAIN_RATE, PERTURBED, RETRIEVAL_RECALL, WHEN_ANSWERED, WHEN_RETRIEVED
from .base import Metric


def llmgrade_metrics() -> list[Metric]:
    return [
        Metric(f"{PERTURBED}/*"),
        Metric(RETRIEVAL_RECALL, description="expected passages that were retrieved"),
        Metric(WHEN_RETRIEVED, description="correct, where all were retrieved"),
        Metric(ABSTAIN_RATE, higher_is_better=False, description="replies that give no answer"),
        Metric(WHEN_ANSWERED, description="correct, among the replies that answer"),
    ]
