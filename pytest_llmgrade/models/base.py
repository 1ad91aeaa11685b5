"""The one interface that every back end has."""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any

from ..types import Reply
from .request import Request


class Model(ABC):
    """One back end. Only `complete` is required. Retries and limits are the caller's job."""

    @abstractmethod
    async def complete(self, request: Request) -> Reply:
        """Return what the model said, even if it is empty or cut off. Many calls run at once.

        Args:
            request: Thinking may be left inline, and stop strings unapplied: the caller sees to
                both.

        Raises:
            TransientError: Another try may work.
            RequestError: This request never will, though others may.
            FatalError: The run must stop.
        """

    def load(self) -> None:  # noqa: B027
        """Do the slow set-up. Called once, before the first request."""

    def identity(self) -> dict[str, Any]:
        """What the record says about this model. It must hold no secret.

        A run is resumed only if the value under "fingerprint" is unchanged.
        """
        return {}

    def show(self, request: Request) -> str:
        """Exactly what the model would get for the `request`, for `llmgrade prompt`.

        It is called without `load`.
        """
        return json.dumps(request.stored(), indent=2, ensure_ascii=False)

    def notes(self) -> Iterable[str]:
        """What the user should know after the run, such as a setting that had to be dropped."""
        return ()

    async def aclose(self) -> None:  # noqa: B027
        """Free what the model holds. Requests still in flight have been cancelled."""
