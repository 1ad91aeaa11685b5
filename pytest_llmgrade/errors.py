"""What can go wrong. None of these ever counts as a wrong answer."""

from collections.abc import Iterable
from difflib import get_close_matches

# pytest itself uses the exit statuses 0 to 6.
EXIT_ERRORS = 10
EXIT_INCONCLUSIVE = 11


class InputError(ValueError):
    """A suite, dataset, record or option is at fault. The message says where, and what to do."""


class NotDownloadedError(Exception):
    """A benchmark's data is not here, and with no model to test, it is not fetched."""


class ModelError(Exception):
    """The model gave no reply."""


class TransientError(ModelError):
    """A back end raises this if another try may work. The request is then sent again.

    Args:
        message: What happened.
        retry_after: The wait that the server asked for, in seconds.
        overloaded: Set this if fewer requests should be sent at once.
    """

    def __init__(
        self, message: str, retry_after: float | None = None, *, overloaded: bool = False
    ) -> None:
        super().__init__(message)
        self.retry_after, self.overloaded = retry_after, overloaded


class ConnectionLostError(TransientError):
    """No response came. `refused` means that not even a connection was made."""

    def __init__(self, message: str, *, refused: bool) -> None:
        super().__init__(message)
        self.refused = refused


class StalledError(TransientError):
    """The request was sent, and the time for its reply ran out."""


class RequestError(ModelError):
    """A back end raises this if the request cannot succeed, though others may."""


class ItemError(RequestError):
    """The fault is this item's alone, such as a prompt too long for the context."""


class FatalError(ModelError):
    """A back end raises this if no request can succeed. The run then stops."""


def closest(word: str, known: Iterable[str]) -> str | None:
    """The known word that `word` is most likely a slip for."""
    by_lower_case = {name.lower(): name for name in known}
    found = get_close_matches(word.lower(), by_lower_case, n=1, cutoff=0.7)
    return by_lower_case[found[0]] if found else None


def unknown(what: str, word: str, known: Iterable[str]) -> str:
    """Say that a name is not known, and which one was probably meant."""
    names = list(known)
    guess = closest(word, names)
    remedy = f'Did you mean "{guess}"?' if guess else f"Use one of: {', '.join(names)}."
    return f'unknown {what} "{word}". {remedy}'


def missing_extra(what: str, extra: str) -> str:
    return (
        f'{what} needs the extra "{extra}".\n'
        f'  In a clone of pytest-llmgrade, run: pip install ".[{extra}]"'
    )
