"""The interface `api`: typed functions to get, search and aggregate records, and no SQL."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from ..._util.database import Database
from ...errors import unknown
from .org import PREFIXES

MOST_RECORDS = 50

_PARENTS = {
    **{name: f"{name}s" for name in ("account", "contact", "product", "quote", "order", "case")},
    **dict.fromkeys(("owner", "from_user", "to_user"), "users"),
    "opportunity": "opportunities",
}
_Value = str | float


class Filter(BaseModel):
    model_config = ConfigDict(extra="forbid")

    field: str
    op: Literal["=", "!=", "<", "<=", ">", ">=", "in", "contains"] = "="
    value: Any


class _Query:
    """Builds SQL from names that are checked against the schema, with every value bound."""

    def __init__(self, database: Database, table: str, filters: Sequence[Filter]) -> None:
        if table not in database.tables:
            raise ValueError(unknown("object", table, database.tables))
        self._database, self._table = database, table
        self._values: list[_Value] = []
        self._where = " AND ".join(map(self._condition, filters)) or "1"

    def column(self, field: str) -> str:
        tables = self._database.tables
        name, _, part = field.partition(":")
        if part:
            if part not in ("month", "year"):
                raise ValueError(unknown("part of a date", part, ("month", "year")))
            return f"substr({self.column(name)}, 1, {7 if part == 'month' else 4})"
        link, _, name = name.rpartition(".")
        links = [column[:-3] for column in tables[self._table] if column.endswith("_id")]
        if link and link not in links:
            raise ValueError(f"{self._table} links to: {', '.join(links) or 'nothing'}.")
        owner = _PARENTS[link] if link else self._table
        if name not in tables[owner]:
            raise ValueError(f"{owner}: {unknown('field', name, tables[owner])}")
        return f"(SELECT {name} FROM {owner} WHERE id = t.{link}_id)" if link else f"t.{name}"

    def _condition(self, test: Filter) -> str:
        column, value = self.column(test.field), test.value
        if value is None and test.op in ("=", "!="):
            return f"{column} IS NULL" if test.op == "=" else f"{column} IS NOT NULL"
        values = value if test.op == "in" and isinstance(value, list) else [value]
        if not all(isinstance(each, str | int | float) for each in values):
            raise ValueError('a value is text or a number, or for "in" a list of them.')
        self._values += [str(each) if ":" in test.field else each for each in values]
        if test.op == "contains":
            return f"instr(lower({column}), lower(?))"
        marks = ", ".join("?" * len(values))
        return f"{column} IN ({marks})" if test.op == "in" else f"{column} {test.op} ?"

    def rows(self, selected: str, tail: str = "") -> list[tuple[Any, ...]]:
        query = f"SELECT {selected} FROM {self._table} t WHERE {self._where} {tail}"
        return self._database.select(query, MOST_RECORDS + 1, self._values).rows


def api_tools(path: Path) -> list[Callable[..., Any]]:
    database = Database(path, max_seconds=5)
    tables = {prefix: table for table, prefix in PREFIXES.items()}

    def get_record(id: str) -> Any:
        """Get one record of any object by its id."""
        table = tables.get(id.partition("-")[0])
        found = table and search_records(table, [Filter(field="id", value=id)])["records"]
        if not found:
            raise ValueError(f"no record has the id {id}.")
        return found[0]

    def search_records(
        object: str,
        filters: Sequence[Filter] = (),
        fields: Sequence[str] = (),
        order_by: str = "id",
        descending: bool = False,
        limit: Annotated[int, Field(ge=1, le=MOST_RECORDS)] = 20,
        offset: Annotated[int, Field(ge=0)] = 0,
    ) -> dict[str, Any]:
        query = _Query(database, object, filters)
        names = fields or database.tables[object]
        order = f"{query.column(order_by)} {'DESC' if descending else 'ASC'}, t.id"
        rows = query.rows(
            ", ".join(map(query.column, names)), f"ORDER BY {order} LIMIT {limit} OFFSET {offset}"
        )
        records = [dict(zip(names, row, strict=True)) for row in rows]
        return {"total": query.rows("count(*)")[0][0], "records": records}

    def aggregate_records(
        object: str,
        function: Literal["count", "sum", "avg", "min", "max"],
        field: str = "id",
        filters: Sequence[Filter] = (),
        group_by: str = "",
    ) -> dict[str, Any]:
        """Aggregate a field over the records that match all filters.

        Groups come with their number of records, the highest value first. To group by part of a
        date, write FIELD:month or FIELD:year.
        """
        query = _Query(database, object, filters)
        figure = f"round({function}({query.column(field)}), 4)"
        if function in ("count", "min", "max"):
            figure = f"{function}({query.column(field)})"
        if not group_by:
            return dict(zip(("value", "count"), query.rows(f"{figure}, count(*)")[0], strict=True))
        rows = query.rows(
            f"{query.column(group_by)}, {figure}, count(*)", "GROUP BY 1 ORDER BY 2 DESC, 1"
        )
        groups = [dict(zip(("group", "value", "count"), row, strict=True)) for row in rows]
        note = {"note": f"only the first {MOST_RECORDS} groups"} if len(rows) > MOST_RECORDS else {}
        return {**note, "groups": groups[:MOST_RECORDS]}

    search_records.__doc__ = (
        "Find the records of an object that match all filters. Any field can be one of a linked "
        "record: for account_id, write account.name. The objects and their fields are:\n"
        f"{database.outline()}"
    )
    return [get_record, search_records, aggregate_records]
