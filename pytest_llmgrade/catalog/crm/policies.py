"""An org's rules, and the knowledge articles that state them. Each has an archived forerunner."""

from collections.abc import Callable

from . import vocabulary as words
from .org import Org

_HOW_TOS = {
    "Resetting a device": "Hold the reset button for ten seconds, then sign in to the console.",
    "Reading an invoice": "Each line shows the quantity and the unit price after any discount.",
    "Moving a licence": "Release the licence on the old device before you activate the new one.",
    "Reporting damage in transit": "Photograph the packaging, and open a case for the order.",
    "Planning a firmware update": "Back up the settings first, and update one site at a time.",
    "Preparing a renewal call": "Review the account's open cases and its orders of the last year.",
}


class Policies:
    discounts: dict[str, int]
    quantities: dict[str, int]
    clashes: list[set[str]]  # pairs of product ids
    response_hours: dict[str, dict[str, int]]
    return_days: int
    restocking_percent: int

    def __init__(self, org: Org) -> None:
        self._org, self._draw = org, org.random
        self.articles: dict[str, str] = {}  # the published article's id, by title
        writers: dict[str, tuple[str, Callable[[], str]]] = {
            "Discount limits": ("Quotes", self._discounts),
            "Quantity limits": ("Quotes", self._quantities),
            "Incompatible products": ("Quotes", self._clashes),
            "First response times": ("Service", self._response_times),
            "Returns and refunds": ("Orders", self._returns),
        }
        for title, (topic, write) in writers.items():
            # Each writer draws its rule anew, so the one drawn last is in force.
            self._article(title, topic, "Archived", write())
            self._article(title, topic, "Published", write())
        self._article("Routing new cases", "Service", "Archived", self._routing("last quarter"))
        self._article("Routing new cases", "Service", "Published", self._routing("all time"))
        for title, body in _HOW_TOS.items():
            self._article(title, "How-to", "Published", body)

    def _article(self, title: str, topic: str, status: str, body: str) -> None:
        row = self._org.add(
            "knowledge_articles", title=title, topic=topic, status=status, body=body
        )
        self.articles[title] = row["id"]

    def _discounts(self) -> str:
        self.discounts = {name: self._draw.randint(8, 25) for name in words.CATEGORIES}
        listed = "; ".join(f"{name} {most}%" for name, most in self.discounts.items())
        return f"No line of a quote may be discounted by more than its category allows: {listed}."

    def _quantities(self) -> str:
        self.quantities = {name: self._draw.randrange(15, 45, 5) for name in words.CATEGORIES}
        listed = "; ".join(f"{name} {most}" for name, most in self.quantities.items())
        return f"No line of a quote may have more units than its category allows: {listed}."

    def _clashes(self) -> str:
        chosen = self._draw.sample(self._org.tables["products"], 24)
        pairs = list(zip(chosen[::2], chosen[1::2], strict=True))
        self.clashes = [{one["id"], other["id"]} for one, other in pairs]
        listed = "; ".join(f"{one['name']} with {other['name']}" for one, other in pairs)
        return f"These products may not be on the same quote: {listed}."

    def _response_times(self) -> str:
        self.response_hours = {
            tier: {
                priority: self._draw.randint(4, 7) * 2 ** (4 - rank - urgency) // 2
                for urgency, priority in enumerate(words.PRIORITIES)
            }
            for rank, tier in enumerate(words.TIERS)
        }
        listed = " ".join(
            f"{tier} accounts: {', '.join(f'{name} {hours} h' for name, hours in limits.items())}."
            for tier, limits in self.response_hours.items()
        )
        return (
            "A case is in breach if its first response took longer than its account's tier and "
            f"its priority allow. {listed}"
        )

    def _returns(self) -> str:
        self.return_days = self._draw.choice((30, 45, 60, 90))
        self.restocking_percent = self._draw.choice((5, 10, 15, 20))
        return (
            f"Goods can be returned up to {self.return_days} days after the order's date. Software "
            "can never be returned. The refund is the price that was paid, less a restocking fee "
            "of "
            f"{self.restocking_percent}%. Gold accounts pay no fee."
        )

    def _routing(self, period: str) -> str:
        return (
            "A new case goes to an active support agent in the account's region: the one who owns "
            f"the most closed cases with the same issue, counted over {period}."
        )
