"""Tasks that group, rank and compare many records."""

from collections import Counter, defaultdict
from statistics import fmean
from typing import Any

from ...grading.values.dates import MONTHS
from . import vocabulary as words
from .generator import SALES
from .org import TODAY, Row
from .task_type import QUARTERS, YEARS, TaskType, UnfitError, World, as_set, combinations, highest


def _within(rows: list[Row], column: str, start: str, end: str) -> list[Row]:
    return [row for row in rows if row[column] and start <= row[column] <= end]


def _reps(world: World) -> list[str]:
    return [user["name"] for user in world.org.where("users", "role", SALES)]


def _cases_of(world: World, product: str) -> list[Row]:
    return world.org.where("cases", "product_id", world.named("products", product)["id"])


def _deals_of(world: World, rep: str) -> list[Row]:
    return world.org.where("opportunities", "owner_id", world.named("users", rep)["id"])


def fastest_agent(world: World, start: str, end: str, priority: str, least: int) -> Any:
    hours = defaultdict(list)
    for case in _within(world.org.where("cases", "priority", priority), "closed_on", start, end):
        hours[case["owner_id"]].append(case["hours_to_close"])
    return highest({id: -fmean(each) for id, each in hours.items() if len(each) >= least}, 0.2)


def most_transfers(world: World, start: str, end: str, region: str) -> Any:
    transfers = world.org.where("case_history", "event", "Transferred")
    givers = (event["from_user_id"] for event in _within(transfers, "happened_on", start, end))
    return highest(Counter(id for id in givers if world.org.by_id[id]["region"] == region))


def peak_month(world: World, product: str, year: str) -> Any:
    cases = _within(_cases_of(world, product), "opened_on", year, f"{year}-12-31")
    return highest(Counter(MONTHS[int(case["opened_on"][5:7]) - 1] for case in cases))


def top_issue(world: World, start: str, end: str, product: str) -> Any:
    cases = _within(_cases_of(world, product), "opened_on", start, end)
    return highest(Counter(case["issue"] for case in cases))


def top_seller(world: World, start: str, end: str, industry: str) -> Any:
    by_id, totals = world.org.by_id, Counter[str]()
    for deal in _within(world.org.where("opportunities", "stage", "Won"), "close_date", start, end):
        if by_id[deal["account_id"]]["industry"] == industry:
            totals[by_id[deal["owner_id"]]["name"]] += deal["amount"]
    return highest(totals)


def best_lead_source(world: World, start: str, end: str, region: str) -> Any:
    converted = defaultdict(list)
    for lead in _within(world.org.where("leads", "region", region), "created_on", start, end):
        converted[lead["source"]].append(lead["status"] == "Converted")
    return highest({source: fmean(each) for source, each in converted.items()}, 0.005)


def win_rate(world: World, rep: str, year: str) -> Any:
    deals = _within(_deals_of(world, rep), "close_date", year, f"{year}-12-31")
    won = [deal["stage"] == "Won" for deal in deals if deal["stage"] in ("Won", "Lost")]
    if not won:
        return None
    if abs(1000 * fmean(won) % 1 - 0.5) < 0.05:  # it could be rounded either way
        raise UnfitError
    return f"{100 * fmean(won):.1f}"


def overdue_deals(world: World, rep: str, amount: int) -> Any:
    return as_set(
        deal["id"]
        for deal in _deals_of(world, rep)
        if deal["stage"] in words.OPEN_STAGES
        and deal["close_date"] < TODAY
        and deal["amount"] >= amount
    )


TYPES = [
    TaskType(
        "id",
        "Take the cases of {priority} priority that were closed from {start} to {end}. Among the "
        "agents who own at least {least} of them, who has the lowest average hours to close? Give "
        "the agent's id.",
        lambda world: combinations(QUARTERS, priority=words.PRIORITIES, least=(4, 8, 16)),
        fastest_agent,
    ),
    TaskType(
        "id",
        "Which agent of the {region} region made the most transfers of cases to a colleague from "
        "{start} to {end}? Give the agent's id.",
        lambda world: combinations(
            [*QUARTERS, *({"start": f"{year}-01-01", "end": f"{year}-12-31"} for year in YEARS)],
            region=words.REGIONS,
        ),
        most_transfers,
        may_lack_answer=False,
    ),
    TaskType(
        "month",
        'In which month of {year} were the most cases opened about the product "{product}"? Give '
        "the month's name.",
        lambda world: combinations(product=world.column("products"), year=YEARS),
        peak_month,
    ),
    TaskType(
        "text",
        'What was the most common issue in the cases about the product "{product}" that were '
        "opened from {start} to {end}? Give the issue's name.",
        lambda world: combinations(QUARTERS, product=world.column("products")),
        top_issue,
    ),
    TaskType(
        "text",
        "Take the opportunities with {industry} accounts that were won with a close date from "
        "{start} to {end}. Which rep owns the highest total amount of them? Give the rep's full "
        "name.",
        lambda world: combinations(QUARTERS, industry=words.INDUSTRIES),
        top_seller,
        may_lack_answer=False,
    ),
    TaskType(
        "text",
        "Of the leads created in the {region} region from {start} to {end}, which source has the "
        "highest share of its leads converted? Give the source's name.",
        lambda world: combinations(QUARTERS, region=words.REGIONS),
        best_lead_source,
        may_lack_answer=False,
    ),
    TaskType(
        "number",
        "Take the opportunities of {rep} that were won or lost, with a close date in {year}. What "
        "percentage of them were won? Round to one decimal.",
        lambda world: combinations(rep=_reps(world), year=YEARS),
        win_rate,
        tolerance=0.05,
    ),
    TaskType(
        "set",
        "Which opportunities of {rep} with an amount of at least {amount} are neither won nor "
        "lost, "
        "though their close date is before today? Give their ids.",
        lambda world: combinations(rep=_reps(world), amount=(10_000, 25_000, 50_000)),
        overdue_deals,
    ),
]
