"""Give each item of the kind sql its database, and the schema that the model needs to see."""

from dataclasses import replace
from pathlib import Path

from .._util.database import Database
from .._util.files import require_file
from ..errors import InputError, unknown
from ..grading.databases import find_database
from ..types import DatabaseFile, Item
from .cells import filled
from .item_keys import BESIDE_THE_INPUT
from .prompts import Template
from .schema import DatabaseSettings, SuiteSettings
from .tables import column_key
from .variant import Where, blaming


class DatabaseFinder:
    def __init__(
        self, settings: SuiteSettings, folder: Path, where: Where, *, shows_schema: bool
    ) -> None:
        self._settings = settings.database or DatabaseSettings()
        self._folder, self._shows_schema = folder, shows_schema
        self._where = where(("database",))
        self._path = Template(self._settings.path or "", self._where)
        self._column = column_key(settings.fields.database or "database")
        self._named_column = settings.fields.database
        self._known: dict[str, tuple[DatabaseFile, str]] = {}

    @property
    def columns(self) -> set[str]:
        """Those that it has read."""
        return {self._column, *map(column_key, self._path.variables)} if self._known else set()

    def give_to(self, item: Item, place: str) -> Item:
        if self._named_column and not self._known and self._column not in item.fields:
            raise InputError(f"{place}: {unknown('column', self._named_column, item.fields)}")
        # A column that the suite's path is made from is only a part of that path.
        is_own = self._column not in map(column_key, self._path.variables)
        own = filled(item.fields.get(self._column)) if is_own else None
        path = str(own) if own else self._path.render(dict(item.fields), item)
        if not path:
            raise InputError(
                f"{place}: the kind sql needs a database, and this item has none. Name an SQLite "
                "file or a .sql script, as in\n    database: shop.db"
            )
        if path not in self._known:
            with blaming(place if own or self._path.variables else self._where):
                self._known[path] = self._find(path)
        database, schema = self._known[path]
        fields = {"schema": schema, **item.fields}
        context = fields.get(BESIDE_THE_INPUT["context"], "")
        is_shown = "create table" in f"{context} {item.question}".lower()
        if self._shows_schema and isinstance(item.input, str) and not is_shown:
            fields[BESIDE_THE_INPUT["context"]] = f"{schema}\n\n{context}".strip()
        return replace(item, database=database, fields=fields)

    def _find(self, path: str) -> tuple[DatabaseFile, str]:
        limits = self._settings.max_seconds, self._settings.max_rows
        require_file(file := self._folder / Path(path).expanduser())
        return find_database(path, self._folder, *limits), Database(file, limits[0]).schema
