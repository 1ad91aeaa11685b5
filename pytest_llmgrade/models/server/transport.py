"""One JSON request to one URL. The openai client takes several times the CPU for the same."""

import asyncio
import json
import ssl
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp

from ..._util.nesting import MOST_DEPTH, is_too_deep
from ..._util.redaction import without_keys, without_secrets
from ...errors import ConnectionLostError, FatalError, RequestError, StalledError, TransientError
from ...version import __version__
from .endpoint import Endpoint
from .failures import answered, classify, models_own_ending
from .wire import as_mapping, embedded_error

_CONNECT_SECONDS = 5
_MOST_MEGABYTES = 64
_NO_CONNECTION = aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError


class Transport:
    def __init__(self, endpoint: Endpoint, model: str, seconds: float) -> None:
        self.endpoint, self._model, self._seconds = endpoint, model, seconds
        self._url = url = urlsplit(endpoint.url)
        # aiohttp's own `trust_env` would look this up in a thread, for every request.
        proxies = {} if proxy_bypass(url.netloc.rpartition("@")[2]) else getproxies()
        self._proxy = proxies.get(url.scheme) or proxies.get("all")
        self._session: aiohttp.ClientSession | None = None
        self._origin = ""  # as aiohttp spells it
        self._has_served = False
        self._turnstile = asyncio.Lock()

    async def send(self, path: str, body: dict[str, Any] | None) -> Any:
        """The response's JSON, unless it is an error in any of the servers' shapes."""
        endpoint = self.endpoint
        try:
            async with asyncio.timeout(self._seconds):
                response, data = await self._exchange(path, body)
        except aiohttp.ClientError as error:
            # Some of these errors quote the URL, in another spelling than the user's.
            said = error.message if isinstance(error, aiohttp.ClientResponseError) else str(error)
            said = endpoint.redact(without_secrets(said) or type(error).__name__)
            raise ConnectionLostError(
                f"no response from {endpoint.shown_url}: {said}",
                refused=isinstance(error, _NO_CONNECTION),
            ) from None
        except TimeoutError:
            raise StalledError(
                f"{endpoint.shown_url} gave no reply within {self._seconds:g} s "
                "(to wait longer, add ,timeout=SECONDS after the model)",
                overloaded=True,
            ) from None
        except UnicodeEncodeError as error:
            raise RequestError(f"the prompt is not valid Unicode: {error.reason}") from None

        # Replies that came together go on one by one, so that each one's successor is sent before
        # the next is graded. Otherwise they would leave together, and be late together for good.
        async with self._turnstile:
            await asyncio.sleep(0)
        return self._parsed(response, without_keys(data.decode(errors="replace"), endpoint.secrets))

    def _parsed(self, response: aiohttp.ClientResponse, text: str) -> Any:
        endpoint, status, parsed = self.endpoint, response.status, text
        with suppress(ValueError, RecursionError):
            parsed = json.loads(text)
        if is_too_deep(parsed):
            raise RequestError(f"{endpoint.shown_url} sent JSON over {MOST_DEPTH} levels deep.")
        failure = parsed if status >= 300 else embedded_error(parsed)
        if status < 300 and not failure:
            if parsed is text and "json" in response.content_type:
                raise TransientError(f"{endpoint.shown_url} sent broken JSON")
            self._has_served |= parsed is not text
            return parsed
        if ending := models_own_ending(failure):
            return {"choices": [{"message": {"content": ""}, "finish_reason": ending}]}
        if status < 300:
            code = as_mapping(failure).get("code")
            status = code if isinstance(code, int) and code >= 400 else 502
        elif parsed is text and self._has_served and status in (403, 404):
            # A proxy's page while the server behind it restarts. The path and the key did work.
            raise TransientError(answered(status, text, endpoint))
        raise classify(status, failure, response.headers, endpoint, self._model)

    async def _exchange(
        self, path: str, body: dict[str, Any] | None
    ) -> tuple[aiohttp.ClientResponse, bytearray]:
        self._session = self._session or aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, ssl=self._url.scheme != "https" or _trusted()),
            cookie_jar=aiohttp.DummyCookieJar(),
            headers=_headers(self.endpoint),
            middlewares=[self._stay_on_the_host],
            proxy=self._proxy,
            timeout=aiohttp.ClientTimeout(total=None, connect=_CONNECT_SECONDS),
        )
        url = self._url._replace(path=self._url.path + path).geturl()
        sent = json.dumps(body, ensure_ascii=False).encode() if body else None
        data = bytearray()
        async with self._session.request("POST" if sent else "GET", url, data=sent) as response:
            async for piece in response.content.iter_any():
                data += piece
                if len(data) > _MOST_MEGABYTES << 20:
                    shown = self.endpoint.shown_url
                    raise RequestError(f"{shown} sent more than {_MOST_MEGABYTES} MB in one reply.")
        return response, data

    async def _stay_on_the_host(
        self, request: aiohttp.ClientRequest, handler: aiohttp.ClientHandlerType
    ) -> aiohttp.ClientResponse:
        """A redirect must take neither the prompt nor a header to another server."""
        self._origin = self._origin or str(request.url.origin())
        if str(request.url.origin()) != self._origin:
            raise FatalError(
                f"{self.endpoint.shown_url} redirects to {request.url.origin()}.\n"
                "  If you trust that server, give it as the base URL."
            )
        return await handler(request)

    async def aclose(self) -> None:
        if self._session:
            await self._session.close()


def _trusted() -> ssl.SSLContext:
    """The system's certificates, which Python's own default lacks on macOS, or SSL_CERT_FILE."""
    import httpx2

    return httpx2.create_ssl_context()


def _headers(endpoint: Endpoint) -> dict[str, str]:
    headers = {"content-type": "application/json", "user-agent": f"pytest-llmgrade/{__version__}"}
    if "@" not in urlsplit(endpoint.url).netloc:  # or the URL's own password is sent
        headers["authorization"] = f"Bearer {endpoint.key or 'none'}"
    headers |= endpoint.headers
    return {name: value for name, value in headers.items() if value}
