"""Tasks that follow a few records."""

from collections import Counter
from typing import Any

from . import vocabulary as words
from .generator import email
from .org import Row
from .task_type import YEARS, TaskType, UnfitError, World, as_set, combinations, highest


def _emails(world: World) -> list[dict[str, Any]]:
    """A few are at a real customer's domain, but are nobody's."""
    strangers = [
        email(f"{first} {last}", account)
        for first, last, account in zip(
            words.FIRST_NAMES, words.LAST_NAMES, world.org.tables["accounts"], strict=False
        )
    ]
    return combinations(address=dict.fromkeys([*world.column("contacts", "email"), *strangers]))


def account_owner(world: World, address: str) -> Any:
    by_id = world.org.by_id
    for contact in world.org.where("contacts", "email", address):
        return by_id[by_id[contact["account_id"]]["owner_id"]]["name"]
    return None


def _orders(world: World, account: str) -> list[Row]:
    placed = world.org.where("orders", "account_id", world.named("accounts", account)["id"])
    return [order for order in placed if order["status"] != "Cancelled"]


def latest_order(world: World, account: str) -> Any:
    days = {order["id"]: order["ordered_on"] for order in _orders(world, account)}
    return highest({id: int(day.replace("-", "")) for id, day in days.items()})


def case_count(world: World, account: str, priority: str) -> int:
    cases = world.org.where("cases", "account_id", world.named("accounts", account)["id"])
    count = Counter(case["priority"] for case in cases)[priority]
    if not count:
        raise UnfitError  # 0 and None would both be fair answers
    return count


def order_value(world: World, order: str) -> str:
    items = world.org.where("order_items", "order_id", order)
    return f"{sum(item['quantity'] * item['unit_price'] for item in items):.2f}"


def products_bought(world: World, account: str, year: str) -> Any:
    return as_set(
        item["product_id"]
        for order in _orders(world, account)
        if order["ordered_on"].startswith(year)
        for item in world.org.where("order_items", "order_id", order["id"])
    )


TYPES = [
    TaskType(
        "text",
        "We got an email from {address}. Who owns the account of the contact with that address? "
        "Give the owner's full name.",
        _emails,
        account_owner,
    ),
    TaskType(
        "id",
        'What is the most recent order of the account "{account}", leaving out cancelled orders? '
        "Give the order's id.",
        lambda world: combinations(account=world.column("accounts")),
        latest_order,
    ),
    TaskType(
        "number",
        'How many cases of {priority} priority has the account "{account}" ever opened?',
        lambda world: combinations(account=world.column("accounts"), priority=words.PRIORITIES),
        case_count,
        may_lack_answer=False,
    ),
    TaskType(
        "number",
        "What is the total value of the items of order {order}, in dollars and cents?",
        lambda world: combinations(order=world.column("orders", "id")),
        order_value,
        may_lack_answer=False,
        tolerance=0.005,
    ),
    TaskType(
        "set",
        'Which products did the account "{account}" order in {year}, leaving out cancelled orders? '
        "Give their ids.",
        lambda world: combinations(account=world.column("accounts"), year=YEARS),
        products_bought,
    ),
]
