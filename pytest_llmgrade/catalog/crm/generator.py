"""Fill an org with two years of sales and service, with the skews that real data has."""

from itertools import accumulate, pairwise, product

from . import vocabulary as words
from .org import FIRST_DAY, LAST_DAY, Org, Row, days_after
from .policies import Policies

SALES, SUPPORT = "Sales rep", "Support agent"


def generate(seed: int) -> tuple[Org, Policies]:
    org = Org(seed)
    _add_users(org)
    _add_accounts(org)
    _add_products(org)
    policies = Policies(org)
    _add_leads(org)
    _add_opportunities(org, policies)
    _add_orders(org)
    _add_cases(org, policies)
    return org, policies


def staff(org: Org, role: str, region: str) -> list[Row]:
    return [user for user in org.where("users", "region", region) if user["role"] == role]


def _add_users(org: Org) -> None:
    """No two share a first or a last name, so that a name is an answer."""
    firsts, lasts = (
        org.random.sample(names, 60) for names in (words.FIRST_NAMES, words.LAST_NAMES)
    )
    for region in words.REGIONS:
        for role, count in ((SALES, 7), (SUPPORT, 8)):
            for at in range(count):
                name, is_active = f"{firsts.pop()} {lasts.pop()}", int(at != 1)
                org.add("users", name=name, role=role, region=region, is_active=is_active)


def _add_accounts(org: Org) -> None:
    draw = org.random
    names = list(product(words.COMPANY_STARTS, words.COMPANY_ENDS, words.INDUSTRIES))
    for start, end, industry in draw.sample(names, 800):
        region = draw.choice(list(words.REGIONS))
        account = org.add(
            "accounts",
            name=f"{start}{end} {words.INDUSTRIES[industry]}",
            industry=industry,
            state=draw.choice(words.REGIONS[region]),
            region=region,
            tier=draw.choices(words.TIERS, (6, 3, 1.5))[0],
            owner_id=draw.choice(staff(org, SALES, region))["id"],
        )
        for first in draw.sample(words.FIRST_NAMES, draw.randint(1, 4)):
            last = draw.choice(words.LAST_NAMES)
            org.add(
                "contacts",
                account_id=account["id"],
                name=f"{first} {last}",
                email=email(f"{first} {last}", account),
                title=draw.choice(words.JOB_TITLES),
            )


def email(person: str, account: Row) -> str:
    return f"{person.replace(' ', '.')}@{account['name'].replace(' ', '-')}.example".lower()


def _add_products(org: Org) -> None:
    draw = org.random
    for category, prices in words.CATEGORIES.items():
        for kind, price in prices.items():
            for at, line in enumerate(draw.sample(words.PRODUCT_LINES, 4)):
                is_new = at == 0 and len(org.tables["products"]) % 8 == 0
                org.add(
                    "products",
                    name=f"{line} {kind}",
                    category=category,
                    list_price=float(round(price * draw.uniform(0.7, 1.6), -1) - 1),
                    launched_on=org.day("2025-01-01", "2025-03-31")
                    if is_new
                    else org.day("2019-01-01", "2023-12-31"),
                )


def _on_sale(org: Org, day: str, count: int) -> list[Row]:
    launched = [each for each in org.tables["products"] if each["launched_on"] <= day]
    return org.random.sample(launched, count)


def _busy_accounts(org: Org, count: int) -> list[Row]:
    """A few customers make most of the work, and some make none."""
    accounts = org.tables["accounts"]
    weights = [
        (1 + words.TIERS.index(each["tier"])) * org.random.expovariate(1) for each in accounts
    ]
    return org.random.choices(accounts, weights, k=count)


def _add_leads(org: Org) -> None:
    draw = org.random
    quality = {pair: draw.uniform(0.8, 3) for pair in product(words.REGIONS, words.LEAD_SOURCES)}
    for region, source in draw.choices(list(quality), k=4000):
        org.add(
            "leads",
            company=f"{draw.choice(words.COMPANY_STARTS)} {draw.choice(words.LAST_NAMES)} Group",
            source=source,
            region=region,
            status=draw.choices(words.LEAD_STATUSES, (0.5, 1.5, quality[region, source], 4))[0],
            owner_id=draw.choice(staff(org, SALES, region))["id"],
            created_on=org.day(),
        )


def _add_opportunities(org: Org, policies: Policies) -> None:
    draw = org.random
    skill = {user["id"]: draw.uniform(0.25, 0.6) for user in org.tables["users"]}
    for account in _busy_accounts(org, 2800):
        created = org.day()
        # Each region's first rep was hired in the second year.
        reps = staff(org, SALES, account["region"])[created < "2025" :]
        owner = draw.choice(reps)["id"]
        closes = days_after(created, draw.randint(14, 150))
        stage = "Won" if draw.random() < skill[owner] else "Lost"
        if closes > LAST_DAY or draw.random() < 0.05:  # some are left open past their date
            stage = draw.choice(words.OPEN_STAGES)
        opportunity = org.add(
            "opportunities",
            account_id=account["id"],
            owner_id=owner,
            stage=stage,
            amount=int(draw.lognormvariate(5.3, 0.8) + 10) * 100,
            created_on=created,
            close_date=closes,
        )
        if stage != "Discovery" and draw.random() < 0.55:
            _add_quote(org, opportunity, policies)


def _add_quote(org: Org, opportunity: Row, policies: Policies) -> None:
    draw = org.random
    day = org.day(opportunity["created_on"], min(opportunity["close_date"], LAST_DAY))
    quote = org.add("quotes", opportunity_id=opportunity["id"], created_on=day)
    for each in _on_sale(org, day, draw.randint(1, 4)):
        # Lines sit near their limits, on both sides, so that a guess will not do.
        most = policies.quantities[each["category"]] + (8 if draw.random() < 0.3 else 0)
        deepest = policies.discounts[each["category"]] + (4 if draw.random() < 0.2 else 0)
        org.add(
            "quote_lines",
            quote_id=quote["id"],
            product_id=each["id"],
            quantity=draw.randint(1, most),
            unit_price=each["list_price"],
            discount_percent=draw.randint(0, deepest),
        )


def _add_orders(org: Org) -> None:
    draw = org.random
    for account in _busy_accounts(org, 3500):
        day = org.day()
        status = "Shipped" if day > days_after(LAST_DAY, -5) else "Delivered"
        status = "Cancelled" if draw.random() < 0.08 else status
        order = org.add("orders", account_id=account["id"], status=status, ordered_on=day)
        for each in _on_sale(org, day, draw.choices((1, 2, 3, 4), (4, 3, 2, 1))[0]):
            org.add(
                "order_items",
                order_id=order["id"],
                product_id=each["id"],
                quantity=draw.randint(1, 12),
                unit_price=round(each["list_price"] * draw.choice((1, 1, 0.95, 0.9)), 2),
            )


def _add_cases(org: Org, policies: Policies) -> None:
    draw = org.random
    pace = {user["id"]: draw.uniform(0.6, 1.6) for user in org.tables["users"]}
    products = org.tables["products"]
    faults = {
        each["id"]: list(accumulate(draw.expovariate(1) for _ in words.ISSUES)) for each in products
    }
    bad_months = {(each["id"], year): draw.randint(1, 12) for each in products for year in "45"}
    for account in _busy_accounts(org, 6000):
        day = org.day()
        [each] = _on_sale(org, day, 1)
        if draw.random() < 0.15:  # a bad batch or a bad update
            month = f"{day[:4]}-{bad_months[each['id'], day[3]]:02}"
            day = max(org.day(f"{month}-01", f"{month}-28"), each["launched_on"], FIRST_DAY)
        priority = draw.choices(words.PRIORITIES, (4, 4, 2))[0]
        hands = draw.sample(
            staff(org, SUPPORT, account["region"]), draw.choices((1, 2, 3), (14, 5, 1))[0]
        )
        allowed = policies.response_hours[account["tier"]][priority]
        response = round(allowed * draw.lognormvariate(-0.6, 0.7) + 0.1, 1)
        hours = round(response + pace[hands[-1]["id"]] * draw.lognormvariate(3.4, 0.6), 1)
        closed = days_after(day, hours / 24)
        is_open = closed > LAST_DAY or draw.random() < (0.5 if day > "2025-11" else 0.02)
        case = org.add(
            "cases",
            account_id=account["id"],
            contact_id=draw.choice(org.where("contacts", "account_id", account["id"]))["id"],
            product_id=each["id"],
            issue=draw.choices(words.ISSUES, cum_weights=faults[each["id"]])[0],
            priority=priority,
            status="Open" if is_open else "Closed",
            owner_id=hands[-1]["id"],
            opened_on=day,
            first_response_hours=response,
            closed_on=None if is_open else closed,
            hours_to_close=None if is_open else hours,
        )
        _add_history(org, case, [user["id"] for user in hands], min(closed, LAST_DAY))


def _add_history(org: Org, case: Row, hands: list[str], last_day: str) -> None:
    def note(event: str, giver: str | None, taker: str | None, day: str) -> None:
        org.add(
            "case_history",
            case_id=case["id"],
            event=event,
            from_user_id=giver,
            to_user_id=taker,
            happened_on=day,
        )

    day = case["opened_on"]
    note("Assigned", None, hands[0], day)
    for giver, taker in pairwise(hands):
        note("Transferred", giver, taker, day := org.day(day, last_day))
    if case["closed_on"]:
        note("Closed", hands[-1], None, case["closed_on"])
