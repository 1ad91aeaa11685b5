"""Sort a server's failures: try again, give up on this request, or stop the run.

The status, the code and the parameter decide. Words are read only where a server gives no code.
"""

import re
import time
from collections.abc import Mapping
from email.utils import parsedate_to_datetime
from functools import partial
from typing import Any

from ..._util.patterns import regex
from ..._util.redaction import without_keys
from ...errors import FatalError, ItemError, ModelError, RequestError, TransientError
from ...types import MALFORMED_CALL, Reply
from .endpoint import Endpoint
from .wire import OUT_OF_TIME, as_mapping

_words = partial(re.compile, flags=re.IGNORECASE)

# Errors that stand for what the model or its filter did, each with the reply's finish reason.
_ENDING_CODES = {
    "content_filter": "content_filter",
    "content_policy_violation": "content_filter",
    "image_content_policy_violation": "content_filter",
    "bio_policy": "content_filter",
    "tool_use_failed": MALFORMED_CALL,
}
_ENDING_WORDS = {
    "error parsing tool call": MALFORMED_CALL,
    "prediction aborted, token repeat limit": "length",
    "could not finish the message because max_tokens": "length",
}
_NO_CREDIT_CODES = {"insufficient_quota", "billing_hard_limit_reached", "billing_not_active"}
_NO_CREDIT = _words(r"insufficient (?:balance|credit)|credit balance|credits are depleted")
# Gemini words a day's quota as it does a minute's, and asks for as short a wait.
_NO_QUOTA_TODAY = _words(r"PerDay|per[ -]day|limit: 0\b")
_BAD_KEY = _words(r"API_KEY_INVALID|(?:invalid|incorrect|valid) api[ _]key|key not valid")
_MODERATED = _words(r"moderat|flagged|content[_ ](?:policy|filter)")
# OpenAI's code for a blocked prompt is OpenRouter's for any bad request.
_BLOCKED = _words(r"flagged|usage polic|safety reasons")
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
_RESPONSES = _words(r"/responses\b|Responses API")
_WAIT_IN_THE_BODY = regex(r"retryDelay': '(\d{1,6}(?:\.\d+)?)s")
_REQUEST_ID_HEADERS = ("x-request-id", "request-id", "apim-request-id")
_RETRIED_STATUSES = (408, 409, 425, 429)
_OVERLOADED = (429, 503, 504, 529)


def request_id(headers: Mapping[str, str], endpoint: Endpoint) -> str | None:
    given = next((headers[name] for name in _REQUEST_ID_HEADERS if name in headers), None)
    return given and without_keys(given, endpoint.secrets)[:200]


class ServerError(Exception):
    """An error as a server stated it, in any of the servers' shapes."""

    def __init__(
        self, status: int, body: Any, headers: Mapping[str, str], endpoint: Endpoint
    ) -> None:
        self.headers, self.endpoint = headers, endpoint
        self._request_id = request_id(headers, endpoint)
        self._error = error = _innermost(body)
        details = as_mapping(error)
        codes = [details[key] for key in ("code", "type") if isinstance(details.get(key), str)]
        self.codes = set(codes)
        self.status = status if status >= 300 else _status_within(details.get("code"), codes)
        place = details.get("loc")  # as FastAPI names a field
        self.parameter = str(details.get("param") or (isinstance(place, list) and place) or "")
        words = details.get("message") or error or "no details"
        self.message = " ".join([*str(words).split(), *(f"[{code}]" for code in codes[:1])])
        self.clues = str(body)[:4000]
        said = f"{endpoint.shown_url} answered {self.status}: {endpoint.redact(self.message)[:400]}"
        super().__init__(with_request_id(said, self._request_id))

    @property
    def is_about_the_body(self) -> bool:
        return self.status in (400, 422)

    @property
    def names_the_responses_api(self) -> bool:
        return bool(_RESPONSES.search(self.message))

    def as_reply(self) -> Reply | None:
        """The reply that this error stands for, if it is the model's doing or its filter's."""
        details, said = as_mapping(self._error), self.message.lower()
        endings = [
            *(_ENDING_CODES[code] for code in self.codes & _ENDING_CODES.keys()),
            *(ending for words, ending in _ENDING_WORDS.items() if said.startswith(words)),
        ]
        is_blocked = "invalid_prompt" in self.codes and _BLOCKED.search(said)
        if is_blocked or "flagged_input" in as_mapping(details.get("metadata")):
            endings.append("content_filter")
        # A filter that is down answers with its own code too.
        if not endings or (endings[0] == "content_filter" and self.status >= 500):
            return None
        written = self.endpoint.redact(str(details.get("failed_generation") or ""))
        return Reply(written, finish_reason=endings[0], request_id=self._request_id)

    def classified(self, model: str, *, is_chat: bool = False) -> ModelError:
        status, clues, said = self.status, self.clues, str(self)
        wait = _retry_after(self.headers, clues)
        if _TOO_MANY_AT_ONCE.search(clues):
            return TransientError(said, wait, overloaded=True)
        # A server's own failure can quote the model, which may be talking of keys and credit.
        if status < 500 and (remedy := self._account_trouble()):
            return FatalError(f"{said}\n  {remedy}")
        if OUT_OF_TIME in self.codes:
            return ItemError(f"{said}\n  Lower reasoning_effort.")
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
        if status in (400, 404) and self.names_the_responses_api and is_chat:
            return FatalError(f"{said}\n  Add ,api=responses after the model.")
        is_lost = status in (404, 405) or 300 <= status < 400 or _NO_SUCH_PATH.search(clues)
        may_retry = not is_lost and self.headers.get("x-should-retry") != "false"
        if may_retry and (status in _RETRIED_STATUSES or status >= 500):
            return TransientError(said, wait, overloaded=status in _OVERLOADED)
        if is_lost or _NO_SUCH_MODEL.search(clues):
            return FatalError(
                f'{said}\n  Check the model\'s name, "{model}", and the base URL, which usually '
                "ends in /v1."
            )
        return RequestError(said)

    def _account_trouble(self) -> str | None:
        status, clues, endpoint = self.status, self.clues, self.endpoint
        if status == 402 or self.codes & _NO_CREDIT_CODES or _NO_CREDIT.search(clues):
            return "The account has no credit left, so waiting will not help."
        if status == 429 and _NO_QUOTA_TODAY.search(clues):
            return "The account has no quota left for today. Raise it, or resume the run later."
        is_barred = status == 401 or (status == 403 and not _MODERATED.search(clues))
        if not (is_barred or _BAD_KEY.search(clues)):
            return None
        if endpoint.own_client:
            return "Check the credentials of your client."
        sent = f"The key in {endpoint.key_variable} was refused. Check it"
        unsent = f"No key was sent. Set {endpoint.key_variable}"
        return (
            f"{sent if endpoint.key else unsent}, or name another variable with "
            ",api_key_env=VARIABLE after the model."
        )


def with_request_id(said: str, identifier: str | None) -> str:
    return f"{said} (request id {identifier})" if identifier else said


def _innermost(body: Any) -> Any:
    if isinstance(body, list) and body:
        return _innermost(body[0])
    inner = as_mapping(body).get("error") or as_mapping(body).get("detail")
    return _innermost(inner) if inner else body


def _status_within(code: Any, codes: list[str]) -> int:
    """For an error inside a response that had begun well."""
    if isinstance(code, int) and code >= 400:
        return code
    is_refusal = any(c.startswith("invalid_") or c in _ENDING_CODES for c in codes)
    return 400 if is_refusal else 429 if "rate_limit_exceeded" in codes else 502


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
