"""Sort a server's failures: try again, give up on this request, or stop the run."""

import re
import time
from collections.abc import Mapping
from email.utils import parsedate_to_datetime
from functools import partial
from typing import Any

from ...errors import FatalError, ItemError, ModelError, RequestError, TransientError
from ...types import MALFORMED_CALL
from .endpoint import Endpoint

_words = partial(re.compile, flags=re.IGNORECASE)

_NO_CREDIT = _words(
    r"insufficient_quota|insufficient (?:balance|credit)|credit balance|credits are depleted"
    r"|billing_(?:hard_limit_reached|not_active)"
)
# Gemini words a day's quota as it does a minute's, and asks for as short a wait.
_NO_QUOTA_TODAY = _words(r"PerDay|per[ -]day|limit: 0\b")
_BAD_KEY = _words(r"API_KEY_INVALID|(?:invalid|incorrect|valid) api[ _]key|key not valid")
_MODERATED = _words(r"moderat|flagged|content[_ ](?:policy|filter)")
_NO_SUCH_MODEL = _words(
    r"model_not_found|(?:unknown|invalid|no such) model|not a valid model|pinned to"
    r"|\bmodel\b.{0,120}\b(?:not found|does not exist|not loaded)"
)
_NO_SUCH_PATH = _words(r"unexpected endpoint or method")  # LM Studio's, with the status 200
_TOO_LONG = _words(
    r"context[ _](?:length|size|window)|exceed_context|prompt is too long|max[_-]model[_-]len"
    r"|input token count"
)
_OVER_THE_RATE_ALONE = _words(r"request too large for")
# llama.cpp's slots share one cache, and OpenRouter holds credit back for requests in flight.
_TOO_MANY_AT_ONCE = _words(r"context size has been exceeded|in_flight_budget")
_NO_TOOLS = _words(
    r"enable-auto-tool-choice|does not support tools|tools param requires|support tool use"
)
_WAIT_IN_THE_BODY = re.compile(r"retryDelay': '(\d{1,6}(?:\.\d+)?)s")
_RETRIED_STATUSES = (408, 409, 425, 429)
_OVERLOADED = (429, 503, 504, 529)
# What the model did, which these servers report as their own failure.
_ENDINGS = {
    "error parsing tool call": MALFORMED_CALL,
    "prediction aborted, token repeat limit": "length",
    "could not finish the message because max_tokens": "length",
}


def error_text(body: Any) -> str:
    """The words of an error body, whichever of the servers' shapes it has."""
    if isinstance(body, list) and body:
        return error_text(body[0])
    if not isinstance(body, dict):
        return " ".join(str(body or "no details").split())
    if inner := body.get("error") or body.get("detail"):
        return error_text(inner)
    codes = [body[key] for key in ("code", "type") if isinstance(body.get(key), str)]
    return " ".join([error_text(body.get("message") or str(body)), *(f"[{c}]" for c in codes[:1])])


def models_own_ending(body: Any) -> str | None:
    """The finish reason of the empty reply that this error stands for, if it does."""
    said = error_text(body).lower()
    return next((ending for words, ending in _ENDINGS.items() if said.startswith(words)), None)


def answered(status: int, body: Any, endpoint: Endpoint) -> str:
    return f"{endpoint.shown_url} answered {status}: {endpoint.redact(error_text(body))[:400]}"


def classify(
    status: int, body: Any, headers: Mapping[str, str], endpoint: Endpoint, model: str
) -> ModelError:
    clues, said = str(body)[:4000], answered(status, body, endpoint)
    wait = _retry_after(headers, clues)
    if _TOO_MANY_AT_ONCE.search(clues):
        return TransientError(said, wait, overloaded=True)
    # A server's own failure can quote the model, which may be talking of keys and credit.
    if status < 500 and (remedy := _account_trouble(status, clues, endpoint)):
        return FatalError(f"{said}\n  {remedy}")
    if _OVER_THE_RATE_ALONE.search(clues):
        return ItemError(f"{said}\n  Shorten the prompt, or lower max_tokens.")
    if status not in _RETRIED_STATUSES and _TOO_LONG.search(clues):
        return ItemError(
            f"{said}\n  Shorten the prompt, lower max_tokens, or give the server more context."
        )
    if _NO_TOOLS.search(clues):
        return FatalError(
            f"{said}\n  Turn on the server's tool calling, or add ,tools=text after the model."
        )
    is_lost = status in (404, 405) or 300 <= status < 400 or _NO_SUCH_PATH.search(clues)
    if not is_lost and (status in _RETRIED_STATUSES or status >= 500):
        return TransientError(said, wait, overloaded=status in _OVERLOADED)
    if is_lost or _NO_SUCH_MODEL.search(clues):
        return FatalError(
            f'{said}\n  Check the model\'s name, "{model}", and the base URL, which usually ends '
            "in /v1."
        )
    return RequestError(said)


def _account_trouble(status: int, clues: str, endpoint: Endpoint) -> str | None:
    if status == 402 or _NO_CREDIT.search(clues):
        return "The account has no credit left, so waiting will not help."
    if status == 429 and _NO_QUOTA_TODAY.search(clues):
        return "The account has no quota left for today. Raise it, or resume the run later."
    if status == 401 or (status == 403 and not _MODERATED.search(clues)) or _BAD_KEY.search(clues):
        sent = f"The key in {endpoint.key_variable} was refused. Check it"
        unsent = f"No key was sent. Set {endpoint.key_variable}"
        return (
            f"{sent if endpoint.key else unsent}, or name another variable with "
            ",api_key_env=VARIABLE after the model."
        )
    return None


def _retry_after(headers: Mapping[str, str], clues: str) -> float | None:
    number = r"\d+(\.\d+)?"
    if re.fullmatch(number, milliseconds := headers.get("retry-after-ms", "")):
        return float(milliseconds) / 1000
    if re.fullmatch(number, value := headers.get("retry-after", "")):
        return float(value)
    if in_the_body := _WAIT_IN_THE_BODY.search(clues):
        return float(in_the_body[1]) + 1  # Gemini rounds it down
    try:
        return max(0.0, parsedate_to_datetime(value).timestamp() - time.time())
    except (ValueError, OverflowError):
        return None
