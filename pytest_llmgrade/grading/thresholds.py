"""How sure the networks must be. `python -m grader_training.thresholds` chooses these."""

from dataclasses import dataclass


@dataclass
class Thresholds:
    accept_value: float = 0.75  # the reader's chance at which an equal value is right
    reject_value: float = 0.1  # below this chance for the target, another value is wrong
    accept_text: float = 0.8  # the verifier's chance at which a mention is the answer
    reject_text: float = 0.15  # and below which it is not


THRESHOLDS = Thresholds()
