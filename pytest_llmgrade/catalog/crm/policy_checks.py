"""Tasks that hold records against a rule, which must first be found in the knowledge articles."""

from collections import Counter
from typing import Any

from . import vocabulary as words
from .generator import SUPPORT, staff
from .org import days_after, days_between
from .task_type import YEARS, Given, TaskType, UnfitError, World, as_set, combinations, highest


def quote_policy(world: World, quote: str) -> Any:
    org, policies = world
    lines = org.where("quote_lines", "quote_id", quote)
    categorised = [(line, org.by_id[line["product_id"]]["category"]) for line in lines]
    products = {line["product_id"] for line in lines}
    breaks = {
        "Discount limits": any(
            line["discount_percent"] > policies.discounts[name] for line, name in categorised
        ),
        "Quantity limits": any(
            line["quantity"] > policies.quantities[name] for line, name in categorised
        ),
        "Incompatible products": any(pair <= products for pair in policies.clashes),
    }
    return highest(
        {policies.articles[title]: 1 for title, is_broken in breaks.items() if is_broken}
    )


def case_routing(world: World, account: str, issue: str) -> Any:
    region = world.named("accounts", account)["region"]
    agents = {user["id"] for user in staff(world.org, SUPPORT, region) if user["is_active"]}
    return highest(
        Counter(
            case["owner_id"]
            for case in world.org.where("cases", "issue", issue)
            if case["status"] == "Closed" and case["owner_id"] in agents
        )
    )


def response_breaches(world: World, account: str, year: str) -> Any:
    customer = world.named("accounts", account)
    allowed = world.policies.response_hours[customer["tier"]]
    cases = world.org.where("cases", "account_id", customer["id"])
    cases = [case for case in cases if case["opened_on"].startswith(year)]
    if not 2 <= len(cases) <= 20:
        raise UnfitError
    return as_set(
        case["id"] for case in cases if case["first_response_hours"] > allowed[case["priority"]]
    )


def _returns(world: World) -> list[Given]:
    org, givens = world.org, []
    for at, item in enumerate(org.tables["order_items"][:600]):
        order = org.by_id[item["order_id"]]
        if order["status"] == "Delivered" and order["ordered_on"] < "2025-09":
            givens.append(
                {
                    "order": order["id"],
                    "product": org.by_id[item["product_id"]]["name"],
                    "day": days_after(order["ordered_on"], 7 + at % 100),
                }
            )
    return givens


def refund_due(world: World, order: str, product: str, day: str) -> Any:
    org, policies = world
    placed, returned = org.by_id[order], world.named("products", product)
    is_late = days_between(placed["ordered_on"], day) > policies.return_days
    if is_late or returned["category"] == "Software":
        return None
    items = org.where("order_items", "order_id", order)
    [item] = [item for item in items if item["product_id"] == returned["id"]]
    fee = 0 if org.by_id[placed["account_id"]]["tier"] == "Gold" else policies.restocking_percent
    cents = item["quantity"] * round(item["unit_price"] * 100) * (100 - fee) / 100
    if cents % 1 == 0.5:
        raise UnfitError
    return f"{cents / 100:.2f}"


TYPES = [
    TaskType(
        "id",
        "Check quote {quote} against our published policies on quotes. Which knowledge article "
        "does "
        "it break? Give the article's id.",
        lambda world: combinations(quote=world.column("quotes", "id")),
        quote_policy,
    ),
    TaskType(
        "id",
        'The account "{account}" has a new case with the issue "{issue}". Which agent should get '
        "it under our published routing policy? Give the agent's id.",
        lambda world: combinations(account=world.column("accounts"), issue=words.ISSUES),
        case_routing,
        may_lack_answer=False,
    ),
    TaskType(
        "set",
        'Which of the cases that the account "{account}" opened in {year} breach our published '
        "first response times? Give their ids.",
        lambda world: combinations(account=world.column("accounts"), year=YEARS),
        response_breaches,
    ),
    TaskType(
        "number",
        'On {day} a customer asked to return all units of "{product}" from order {order}. What is '
        "the refund under our published policy, in dollars and cents? If the return is not "
        "allowed, "
        "there is no valid answer.",
        _returns,
        refund_due,
        tolerance=0.005,
    ),
]
