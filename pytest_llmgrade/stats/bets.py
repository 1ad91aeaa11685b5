"""Tests that stay valid however often one looks, for items that come in a random order.

Each is a bet against a hypothesis. While that holds, the stake cannot be expected to grow, so it
reaches 1/alpha with a chance of at most alpha (Ville's inequality; Waudby-Smith and Ramdas, 2024).
"""

from collections.abc import Sequence

STAKES = (0.05, 0.1, 0.2, 0.35, 0.5, 0.75)


class Bet:
    """On gains having a mean above 0. A gain is at least -1."""

    def __init__(self) -> None:
        self._by_stake = [1.0] * len(STAKES)

    def add(self, gain: float) -> None:
        self._by_stake = [
            min(1e100, wealth * (1 + stake * gain))
            for wealth, stake in zip(self._by_stake, STAKES, strict=True)
        ]

    @property
    def wealth(self) -> float:
        return sum(self._by_stake) / len(STAKES)

    def has_won(self, alpha: float) -> bool:
        return self.wealth * alpha >= 1


class DropBets:
    """That a drop is beyond its allowance, and that it is within it."""

    def __init__(self, allowance: float) -> None:
        self._allowance = allowance
        self.broken, self.kept = Bet(), Bet()

    def add(self, kindest: float, harshest: float) -> None:
        """One item's loss, on each reading."""
        allowed = self._allowance
        self.broken.add((kindest - allowed) / (1 + allowed))
        self.kept.add((allowed - harshest) / (1 - allowed) if allowed < 1 else 1)


class FloorBets:
    """A floor is about the suite's own rate, so each item shifts what the rest must reach."""

    def __init__(self, floor: float, most_trials: int) -> None:
        self._floor, self._most_trials = floor, most_trials
        self.broken, self.kept = Bet(), Bet()
        self.held = self.undecided = self.checked = 0

    def add(self, results: Sequence[bool | None], items_left: int) -> None:
        """One item's results. It is among those that are left."""
        floor, held = self._floor, results.count(True)
        for bet, way, before, now in (
            (self.kept, 1, self.held, held),
            (self.broken, -1, self.held + self.undecided, held + results.count(None)),
        ):
            # The surplus over the floor that each item to come would need, for it to be just met.
            needed = (floor * self.checked - before) / items_left
            reach = self._most_trials * max(floor, 1 - floor) + abs(needed)
            bet.add(way * (now - floor * len(results) - needed) / reach)
        self.count(results)

    def count(self, results: Sequence[bool | None]) -> None:
        """Results that were not drawn at random, and so are no evidence about the rest."""
        self.held += results.count(True)
        self.undecided += results.count(None)
        self.checked += len(results)
