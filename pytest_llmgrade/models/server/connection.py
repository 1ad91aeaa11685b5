"""One request through the `openai` client, with whatever goes wrong as one of our errors."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

import aiohttp
import httpx2
import openai

from ..._util.nesting import MOST_DEPTH, is_too_deep
from ..._util.redaction import without_keys, without_secrets
from ..._util.threads import awaited, causes, named
from ...errors import ConnectionLostError, ModelError, RequestError, StalledError, TransientError
from .clients import TIMEOUT, new_client, request_headers, tls_context
from .endpoint import Endpoint
from .failures import ServerError, request_id, with_request_id
from .streaming import StreamedResponse
from .wire import Response, as_mapping, embedded_error

_LOST = openai.APIConnectionError, httpx2.RequestError, aiohttp.ClientError
_NEVER_MADE = aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError
_NEVER_MADE_BY_HTTPX = httpx2.ConnectError, httpx2.ConnectTimeout


class Connection:
    """Its methods raise ServerError for what a server says, and ModelError for the rest."""

    def __init__(self, endpoint: Endpoint, seconds: float, stall_seconds: float) -> None:
        self.endpoint, self._own = endpoint, endpoint.own_client
        self._seconds, self._stall_seconds = seconds, min(seconds, stall_seconds)
        if self._own:
            self._own.open()
        self._client: Any = self._own.client if self._own else new_client(endpoint)
        self._options = {"headers": {} if self._own else request_headers(endpoint)}
        self._has_served = False
        self._turnstile = asyncio.Lock()

    async def generate(self, path: str, body: dict[str, Any]) -> Response:
        sent, streams = time.monotonic(), bool(body.get("stream"))
        async with self._guarded() as limit:
            if self._own:
                result = await self._own.create(path, body, httpx2.Timeout(self._seconds))
            else:
                result = await self._client.post(
                    path,
                    body=body,
                    cast_to=object if streams else httpx2.Response,
                    options=self._options,
                    stream=streams,
                    stream_cls=openai.AsyncStream[object],
                )
            if streams:
                return await self._streamed(result, limit, sent)

        # Replies that came together go on one by one, so that each one's successor is sent before
        # the next is graded. Otherwise they would leave together, and be late together for good.
        async with self._turnstile:
            await asyncio.sleep(0)
        if self._own:
            identifier = getattr(result, "_request_id", None)  # public, in spite of its name
            return self.checked(_as_data(result), {"x-request-id": identifier or ""})
        return self._read(result)

    async def get(self, path: str) -> Any:
        return self._read(await self.fetch("get", path)).body

    async def post(self, path: str, body: dict[str, Any], file: Any = None) -> Any:
        return self._read(await self.fetch("post", path, body, file)).body

    async def fetch(self, method: str, path: str, body: Any = None, file: Any = None) -> Any:
        """The HTTP response, read to its end."""
        headers = self._options["headers"] | (
            {"content-type": "multipart/form-data"} if file else {}
        )
        arguments = {"body": body, "files": [("file", file)] if file else None} if body else {}
        work = partial(
            getattr(self._client, method),
            path,
            cast_to=httpx2.Response,
            options={"headers": headers, "timeout": TIMEOUT},
            **arguments,
        )
        async with self._guarded():
            return await (self._own.run(work) if self._own else work())

    async def _streamed(self, stream: Any, limit: asyncio.Timeout, sent: float) -> Response:
        pieces, first_token = StreamedResponse(), None
        http = getattr(stream, "response", None)  # a tracer's wrapper may lack it
        headers = http.headers if http else {}
        identifier = request_id(headers, self.endpoint)
        try:
            if http and "json" in headers.get("content-type", ""):  # it does not stream
                await http.aread()
                return self._read(http)
            async for event in stream:
                if pieces.add(as_mapping(_as_data(event))):
                    first_token = first_token or time.monotonic()
                    limit.reschedule(asyncio.get_running_loop().time() + self._stall_seconds)
        except openai.APIError as error:
            if isinstance(error, _LOST):
                raise
            raise ServerError(200, error.body, headers, self.endpoint) from None
        except asyncio.CancelledError:
            if not (first_token and limit.expired()):
                raise
            said = f"{self.endpoint.shown_url} sent no token for {self._stall_seconds:g} s"
            raise StalledError(
                f"{with_request_id(said, identifier)}, in the middle of a reply "
                "(to wait longer, add ,stall_timeout=SECONDS after the model)",
                overloaded=True,
            ) from None
        finally:
            if http:
                await http.aclose()
        if (whole := pieces.whole()) is None:
            said = f"the stream from {self.endpoint.shown_url} broke off before its end"
            raise TransientError(with_request_id(said, identifier))
        response = self.checked(whole, headers)
        return response._replace(first_token_seconds=first_token and round(first_token - sent, 3))

    @asynccontextmanager
    async def _guarded(self) -> AsyncIterator[asyncio.Timeout]:
        endpoint = self.endpoint
        try:
            async with asyncio.timeout(self._seconds) as limit:
                yield limit
        except openai.APIStatusError as error:
            raise self._stated(error.response) from None
        except _LOST as error:
            raise self._lost(error) from None
        except TimeoutError:
            raise StalledError(
                f"{endpoint.shown_url} gave no reply within {self._seconds:g} s "
                "(to wait longer, add ,timeout=SECONDS after the model)",
                overloaded=True,
            ) from None
        except UnicodeEncodeError as error:
            raise RequestError(f"the prompt is not valid Unicode: {error.reason}") from None
        except (json.JSONDecodeError, UnicodeDecodeError):
            raise TransientError(f"{endpoint.shown_url} sent broken JSON") from None
        except Exception as error:
            if not self._own or isinstance(error, ModelError | ServerError):
                raise
            # Most likely it could not refresh its credentials.
            raise TransientError(endpoint.redact(f"your client failed: {named(error)}")) from None

    def _lost(self, error: Exception) -> ConnectionLostError:
        chain = list(causes(error))
        # The client calls every connection that aiohttp loses a time-out in connecting.
        by_aiohttp = [cause for cause in chain if isinstance(cause, aiohttp.ClientError)]
        cause = by_aiohttp[0] if by_aiohttp else chain[:2][-1]
        # Some of these errors quote the URL, in another spelling than the user's.
        said = cause.message if isinstance(cause, aiohttp.ClientResponseError) else str(cause)
        said = self.endpoint.redact(without_secrets(said) or type(cause).__name__)
        return ConnectionLostError(
            f"no response from {self.endpoint.shown_url}: {said}",
            refused=isinstance(cause, _NEVER_MADE + _NEVER_MADE_BY_HTTPX),
        )

    def _stated(self, http: httpx2.Response) -> Exception:
        body = _body_of(http)
        error = ServerError(http.status_code, body, http.headers, self.endpoint)
        # A proxy's page while the server behind it restarts. The path and the key did work.
        is_a_page = isinstance(body, str) and self._has_served and error.status in (403, 404)
        return TransientError(str(error)) if is_a_page else error

    def _read(self, http: httpx2.Response) -> Response:
        return self.checked(_body_of(http), http.headers)

    def checked(self, body: Any, headers: Mapping[str, str], status: int = 200) -> Response:
        """The body with no key in it, unless it is an error in any of the servers' shapes."""
        endpoint = self.endpoint
        if is_too_deep(body):
            raise RequestError(f"{endpoint.shown_url} sent JSON over {MOST_DEPTH} levels deep.")
        if error := body if status >= 300 else embedded_error(body):
            raise ServerError(status, error, headers, endpoint)
        self._has_served |= isinstance(body, dict)
        body = without_keys(body, endpoint.secrets)
        identifier = request_id(headers, endpoint) or as_mapping(body).get("id")
        return Response(body, identifier[:200] if isinstance(identifier, str) else None)

    async def aclose(self) -> None:
        await awaited(self._own.aclose() if self._own else self._client.close())


async def rehearse() -> None:
    """The client imports much on its first request, so it gets one that goes nowhere."""
    transport = httpx2.MockTransport(lambda _: httpx2.Response(200))
    async with openai.AsyncOpenAI(
        base_url="http://nowhere.invalid",
        api_key="none",
        http_client=httpx2.AsyncClient(transport=transport, trust_env=False),
    ) as client:
        await client.post("/", body={}, cast_to=httpx2.Response)
    tls_context()


def _body_of(http: httpx2.Response) -> Any:
    """Its JSON, or else its text, such as a proxy's page."""
    text = http.content.decode(errors="replace")
    with suppress(ValueError, RecursionError):
        return json.loads(text)
    return text


def _as_data(result: Any) -> Any:
    return result.to_dict(warnings=False) if isinstance(result, openai.BaseModel) else result
