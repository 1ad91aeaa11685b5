"""Sort a server's failures: try again, give up on this request, or stop the run."""

import re
import time
from collections.abc import Mapping
from email.utils import parsedate_to_datetime
from typing import Any

from ...errors import FatalError, ItemError, ModelError, RequestError, TransientError
from .endpoint import Endpoint

_NO_CREDIT = re.compile(r"insufficient_quota|insufficient (?:balance|credit)|credit balance", re.I)
_BAD_KEY = re.compile(r"API_KEY_INVALID|(?:invalid|incorrect|valid) api[ _]key|key not valid", re.I)
_MODERATED = re.compile(r"moderat|flagged|content[_ ](?:policy|filter)", re.I)
_NO_SUCH_MODEL = re.compile(
    r"model_not_found|(?:unknown|invalid|no such) model|not a valid model|pinned to"
    r"|\bmodel\b.{0,120}\b(?:not found|does not exist|not loaded)",
    re.I,
)
_TOO_LONG = re.compile(
    r"context[ _](?:length|size|window)|exceed_context|prompt is too long|max[_-]model[_-]len", re.I
)
_NO_TOOLS = re.compile(
    r"enable-auto-tool-choice|does not support tools|tools param requires|support tool use", re.I
)
_RETRIED_STATUSES = (408, 409, 425, 429)
_OVERLOADED = (429, 503, 504, 529)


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


def classify(
    status: int, body: Any, headers: Mapping[str, str], endpoint: Endpoint, model: str
) -> ModelError:
    clues = str(body)[:4000]
    said = f"{endpoint.shown_url} answered {status}: {endpoint.redact(error_text(body))[:400]}"
    if status == 402 or _NO_CREDIT.search(clues):
        return FatalError(f"{said}\n  The account has no credit left, so waiting will not help.")
    if status == 401 or (status == 403 and not _MODERATED.search(clues)) or _BAD_KEY.search(clues):
        sent = f"The key in {endpoint.key_variable} was refused. Check it"
        unsent = f"No key was sent. Set {endpoint.key_variable}"
        return FatalError(
            f"{said}\n  {sent if endpoint.key else unsent}, or name another variable with "
            ",api_key_env=VARIABLE after the model."
        )
    if status not in _RETRIED_STATUSES and _TOO_LONG.search(clues):
        return ItemError(
            f"{said}\n  Shorten the prompt, lower max_tokens, or give the server more context."
        )
    if _NO_TOOLS.search(clues):
        return FatalError(
            f"{said}\n  Turn on the server's tool calling, or add ,tools=text after the model."
        )
    if status in _RETRIED_STATUSES or status >= 500:
        return TransientError(said, _retry_after(headers), overloaded=status in _OVERLOADED)
    if status in (404, 405) or 300 <= status < 400 or _NO_SUCH_MODEL.search(clues):
        return FatalError(
            f'{said}\n  Check the model\'s name, "{model}", and the base URL, which usually ends '
            "in /v1."
        )
    return RequestError(said)


def _retry_after(headers: Mapping[str, str]) -> float | None:
    number = r"\d+(\.\d+)?"
    if re.fullmatch(number, milliseconds := headers.get("retry-after-ms", "")):
        return float(milliseconds) / 1000
    if re.fullmatch(number, value := headers.get("retry-after", "")):
        return float(value)
    try:
        return max(0.0, parsedate_to_datetime(value).timestamp() - time.time())
    except ValueError:
        return None
