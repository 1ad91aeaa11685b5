"""The check on a reply that recites a file, such as the training set."""

import asyncio
from pathlib import Path

from .._util.files import require_file
from .._util.validation import REQUIRED, about
from ..errors import FatalError, InputError
from ..types import Reply
from .base import HELD, CheckType, Context, Result
from .modifiers import Modifiers

LETTERS = 60


class NotIn(CheckType):
    """It fails if a stretch of the reply stands in this file, whatever its letter case, spacing
    and punctuation. The file may be text, JSON, a table or Parquet, of any size."""

    file: str = about("The file, relative to the suite file.", default=REQUIRED, min_length=1)
    letters: int = about(
        "How many letters and digits in a row make a stretch. Sixty are about thirteen words.",
        default=LETTERS,
        ge=16,
        le=1000,
    )

    _path: Path

    def _prepare(self, modifiers: Modifiers, folder: Path) -> None:
        self._path = (folder / Path(self.file).expanduser()).resolve()
        require_file(self._path)

    async def run(self, reply: Reply, context: Context) -> Result:
        try:
            return await asyncio.to_thread(self.result, reply)
        except InputError as error:  # no other reply could be checked either
            raise FatalError(str(error)) from None

    def result(self, reply: Reply) -> Result:
        """It blocks while the file is indexed. Raises InputError."""
        from .corpus import corpus_of  # numpy is slow to import

        recited = corpus_of(self._path, self.letters).recited_in(reply.text)
        return HELD if recited is None else Result(False, f'{self.file} also has "{recited}"')
