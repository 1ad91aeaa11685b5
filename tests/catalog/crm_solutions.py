"""Each type of CRM task solved twice, from the question's words and the tools' output alone."""

import calendar
import re
from collections import Counter
from datetime import date


def where(**tests):
    return [
        {"field": field.replace("__", "."), "op": "in" if isinstance(v, list) else "=", "value": v}
        for field, v in tests.items()
    ]


def between(field, start, end):
    return [
        {"field": field, "op": ">=", "value": start},
        {"field": field, "op": "<=", "value": end},
    ]


def in_year(field, year):
    return [{"field": f"{field}:year", "value": year}]


def first(values):
    return next(iter(values), None)


def month_name(month):
    return month and calendar.month_name[int(month[-2:])]


class Policies:
    """The rules, as an agent would read them out of `article`."""

    def limits(self, title):
        id, body = self.article(title)
        return id, {name: int(n) for name, n in re.findall(r"(\w+) (\d+)", body)}

    def broken_by(self, lines):
        for title, place in (("Discount limits", 2), ("Quantity limits", 3)):
            id, most = self.limits(title)
            if any(line[place] > most[line[1]] for line in lines):
                yield id
        id, body = self.article("Incompatible products")
        pairs = body.partition(": ")[2].rstrip(".").split("; ")
        if any(set(pair.split(" with ")) <= {line[0] for line in lines} for pair in pairs):
            yield id

    def only_article(self, lines):
        broken = list(self.broken_by(lines))
        assert len(broken) <= 1
        return first(broken)

    def late(self, cases):
        body = self.article("First response times")[1]
        return [
            id
            for id, tier, priority, hours in cases
            if hours > int(re.search(rf"{tier} accounts:.*?{priority} (\d+) h", body)[1])
        ]

    def refund(self, days, category, tier, paid):
        window, fee = map(int, re.findall(r"\d+", self.article("Returns and refunds")[1]))
        if days > window or category == "Software":
            return None
        return round(paid * (1 if tier == "Gold" else 1 - fee / 100), 2)


class BySql(Policies):
    def __init__(self, call):
        self.rows = lambda query: call("run_sql", query=query)["rows"]

    def column(self, query):
        return [row[0] for row in self.rows(query)]

    def top(self, query):
        """The first row's key, which must not tie with the second's."""
        rows = self.rows(f"{query} ORDER BY 2 DESC LIMIT 2")
        assert len(rows) < 2 or rows[0][1] != rows[1][1]
        return first(row[0] for row in rows)

    def article(self, title):
        [row] = self.rows(
            f"SELECT id, body FROM knowledge_articles WHERE title = '{title}' "
            "AND status = 'Published'"
        )
        return row

    def account_owner(self, address):
        return self.top(
            "SELECT u.name, 1 FROM contacts c JOIN accounts a ON a.id = c.account_id "
            f"JOIN users u ON u.id = a.owner_id WHERE email = '{address}'"
        )

    def latest_order(self, account):
        return self.top(
            "SELECT o.id, ordered_on FROM orders o JOIN accounts a ON a.id = account_id "
            f"WHERE name = '{account}' AND status != 'Cancelled'"
        )

    def case_count(self, account, priority):
        return self.column(
            "SELECT count(*) FROM cases JOIN accounts a ON a.id = account_id "
            f"WHERE name = '{account}' AND priority = '{priority}'"
        )[0]

    def order_value(self, order):
        return self.column(
            f"SELECT sum(quantity * unit_price) FROM order_items WHERE order_id = '{order}'"
        )[0]

    def products_bought(self, account, year):
        return self.column(
            "SELECT DISTINCT product_id FROM order_items JOIN orders o ON o.id = order_id "
            f"JOIN accounts a ON a.id = account_id WHERE name = '{account}' "
            f"AND status != 'Cancelled' AND ordered_on LIKE '{year}%'"
        )

    def fastest_agent(self, start, end, priority, least):
        return self.top(
            f"SELECT owner_id, -avg(hours_to_close) FROM cases WHERE priority = '{priority}' "
            f"AND closed_on BETWEEN '{start}' AND '{end}' GROUP BY 1 HAVING count(*) >= {least}"
        )

    def most_transfers(self, start, end, region):
        return self.top(
            "SELECT u.id, count(*) FROM case_history JOIN users u ON u.id = from_user_id "
            f"WHERE event = 'Transferred' AND region = '{region}' "
            f"AND happened_on BETWEEN '{start}' AND '{end}' GROUP BY 1"
        )

    def peak_month(self, product, year):
        return month_name(
            self.top(
                "SELECT strftime('%m', opened_on), count(*) FROM cases JOIN products p "
                f"ON p.id = product_id WHERE name = '{product}' AND opened_on LIKE '{year}%' "
                "GROUP BY 1"
            )
        )

    def top_issue(self, start, end, product):
        return self.top(
            "SELECT issue, count(*) FROM cases JOIN products p ON p.id = product_id "
            f"WHERE name = '{product}' AND opened_on BETWEEN '{start}' AND '{end}' GROUP BY 1"
        )

    def top_seller(self, start, end, industry):
        return self.top(
            "SELECT u.name, sum(amount) FROM opportunities o JOIN users u ON u.id = o.owner_id "
            f"JOIN accounts a ON a.id = account_id WHERE industry = '{industry}' AND stage = 'Won' "
            f"AND close_date BETWEEN '{start}' AND '{end}' GROUP BY 1"
        )

    def best_lead_source(self, start, end, region):
        return self.top(
            f"SELECT source, avg(status = 'Converted') FROM leads WHERE region = '{region}' "
            f"AND created_on BETWEEN '{start}' AND '{end}' GROUP BY 1"
        )

    def win_rate(self, rep, year):
        return self.column(
            "SELECT round(100 * avg(stage = 'Won'), 1) FROM opportunities JOIN users u "
            f"ON u.id = owner_id WHERE name = '{rep}' AND stage IN ('Won', 'Lost') "
            f"AND close_date LIKE '{year}%'"
        )[0]

    def overdue_deals(self, rep, amount):
        return self.column(
            f"SELECT o.id FROM opportunities o JOIN users u ON u.id = owner_id WHERE name = "
            f"'{rep}' "
            f"AND stage NOT IN ('Won', 'Lost') AND amount >= {amount} AND close_date < '2026-01-01'"
        )

    def quote_policy(self, quote):
        return self.only_article(
            self.rows(
                "SELECT name, category, discount_percent, quantity FROM quote_lines "
                f"JOIN products p ON p.id = product_id WHERE quote_id = '{quote}'"
            )
        )

    def case_routing(self, account, issue):
        assert "over all time" in self.article("Routing new cases")[1]
        return self.top(
            "SELECT u.id, count(*) FROM cases JOIN users u ON u.id = owner_id WHERE is_active "
            f"AND role = 'Support agent' AND status = 'Closed' AND issue = '{issue}' "
            f"AND region = (SELECT region FROM accounts WHERE name = '{account}') GROUP BY 1"
        )

    def response_breaches(self, account, year):
        return self.late(
            self.rows(
                "SELECT c.id, tier, priority, first_response_hours FROM cases c JOIN accounts a "
                f"ON a.id = account_id WHERE name = '{account}' AND opened_on LIKE '{year}%'"
            )
        )

    def refund_due(self, order, product, day):
        [row] = self.rows(
            f"SELECT julianday('{day}') - julianday(ordered_on), category, tier, "
            "quantity * unit_price FROM order_items JOIN orders o ON o.id = order_id "
            "JOIN accounts a ON a.id = account_id JOIN products p ON p.id = product_id "
            f"WHERE o.id = '{order}' AND p.name = '{product}'"
        )
        return self.refund(*row)


class ByApi(Policies):
    def __init__(self, call):
        self.call = call

    def rows(self, object, filters, *fields):
        found = self.call("search_records", object=object, filters=filters, fields=fields, limit=50)
        assert found["total"] == len(found["records"])
        return [list(record.values()) for record in found["records"]]

    def column(self, *arguments):
        return [row[0] for row in self.rows(*arguments)]

    def groups(self, object, filters, by, function="count", field="id"):
        asked = {"object": object, "filters": filters, "function": function, "field": field}
        found = self.call("aggregate_records", group_by=by, **asked)
        assert "note" not in found
        return found["groups"]

    def counts(self, *arguments):
        return Counter({group["group"]: group["value"] for group in self.groups(*arguments)})

    def article(self, title):
        [row] = self.rows(
            "knowledge_articles", where(title=title, status="Published"), "id", "body"
        )
        return row

    def account_owner(self, address):
        owner = first(self.column("contacts", where(email=address), "account.owner_id"))
        return owner and self.call("get_record", id=owner)["name"]

    def kept_orders(self, account):
        return where(account__name=account, status=["Delivered", "Shipped"])

    def latest_order(self, account):
        order = {"order_by": "ordered_on", "descending": True, "limit": 1}
        found = self.call(
            "search_records", object="orders", filters=self.kept_orders(account), **order
        )
        return first(record["id"] for record in found["records"])

    def case_count(self, account, priority):
        filters = where(account__name=account, priority=priority)
        return self.call("aggregate_records", object="cases", function="count", filters=filters)[
            "value"
        ]

    def order_value(self, order):
        items = self.rows("order_items", where(order_id=order), "quantity", "unit_price")
        return round(sum(quantity * price for quantity, price in items), 2)

    def products_bought(self, account, year):
        orders = self.column(
            "orders", self.kept_orders(account) + in_year("ordered_on", year), "id"
        )
        return list(self.counts("order_items", where(order_id=orders), "product_id"))

    def fastest_agent(self, start, end, priority, least):
        filters = where(priority=priority) + between("closed_on", start, end)
        groups = self.groups("cases", filters, "owner_id", "avg", "hours_to_close")
        return first(group["group"] for group in reversed(groups) if group["count"] >= int(least))

    def most_transfers(self, start, end, region):
        filters = where(event="Transferred", from_user__region=region)
        filters += between("happened_on", start, end)
        return first(self.counts("case_history", filters, "from_user_id"))

    def peak_month(self, product, year):
        filters = where(product__name=product) + in_year("opened_on", int(year))
        return month_name(first(self.counts("cases", filters, "opened_on:month")))

    def top_issue(self, start, end, product):
        filters = where(product__name=product) + between("opened_on", start, end)
        return first(self.counts("cases", filters, "issue"))

    def top_seller(self, start, end, industry):
        filters = where(stage="Won", account__industry=industry) + between("close_date", start, end)
        return first(self.counts("opportunities", filters, "owner.name", "sum", "amount"))

    def best_lead_source(self, start, end, region):
        filters = where(region=region) + between("created_on", start, end)
        leads = self.counts("leads", filters, "source")
        converted = self.counts("leads", filters + where(status="Converted"), "source")
        return max(leads, key=lambda source: converted[source] / leads[source])

    def win_rate(self, rep, year):
        filters = where(owner__name=rep, stage=["Won", "Lost"]) + in_year("close_date", year)
        stages = self.counts("opportunities", filters, "stage")
        return round(100 * stages["Won"] / stages.total(), 1) if stages else None

    def overdue_deals(self, rep, amount):
        filters = where(owner__name=rep, stage=["Discovery", "Proposal", "Negotiation"])
        filters += [
            {"field": "amount", "op": ">=", "value": amount},
            {"field": "close_date", "op": "<", "value": "2026-01-01"},
        ]
        return self.column("opportunities", filters, "id")

    def quote_policy(self, quote):
        fields = "product.name", "product.category", "discount_percent", "quantity"
        return self.only_article(self.rows("quote_lines", where(quote_id=quote), *fields))

    def case_routing(self, account, issue):
        [region] = self.column("accounts", where(name=account), "region")
        filters = where(issue=issue, status="Closed", owner__region=region, owner__is_active=True)
        return first(self.counts("cases", filters, "owner_id"))

    def response_breaches(self, account, year):
        filters = where(account__name=account) + in_year("opened_on", year)
        fields = "id", "account.tier", "priority", "first_response_hours"
        return self.late(self.rows("cases", filters, *fields))

    def refund_due(self, order, product, day):
        [[ordered, tier]] = self.rows("orders", where(id=order), "ordered_on", "account.tier")
        fields = "product.category", "quantity", "unit_price"
        [[category, quantity, price]] = self.rows(
            "order_items", where(order_id=order, product__name=product), *fields
        )
        days = (date.fromisoformat(day) - date.fromisoformat(ordered)).days
        return self.refund(days, category, tier, quantity * price)
