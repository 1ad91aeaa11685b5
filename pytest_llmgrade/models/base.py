"""The one interface that every back end has."""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any

from ..types import Reply
from .request import Request


class Model(ABC):
    """The base class of a back end. Write `complete`; the plugin sees to retries and limits."""

    @abstractmethod
    async def complete(self, request: Request) -> Reply:
        """Return what the model said, even if it is empty or cut off. Many calls run at once.

        Args:
            request: What to ask. The plugin separates the thinking and applies stop strings.

        Raises:
            TransientError: Another try may work.
            RequestError: This request never will, though others may.
            FatalError: The run must stop.
        """

    def load(self) -> None:  # noqa: B027
        """Do the slow set-up. It is called once, before the first request."""

    def identity(self) -> dict[str, Any]:
        """Return what the run record should say about this model. It must hold no secret.

        A run is resumed only if the value under "fingerprint" is unchanged.
        """
        return {}

    def show(self, request: Request) -> str:
        """Return exactly what the model would get for the `request`, for `llmgrade prompt`.

        It is called without `load`.
        """
        return json.dumps(request.stored(), indent=2, ensure_ascii=False)

    def notes(self) -> Iterable[str]:
        """Return what the user should know after the run, such as a setting that was dropped."""
        return ()

    async def aclose(self) -> None:  # noqa: B027
        """Free what the model holds. Requests still in flight have been cancelled."""
