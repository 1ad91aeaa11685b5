"""One JSON request to one URL. The openai client takes several times the CPU for the same."""

import asyncio
import json
import os
import ssl
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp

from ...errors import ConnectionLostError, RequestError, TransientError
from ...version import __version__
from ..spec import without_secrets
from .endpoint import Endpoint
from .failures import classify
from .wire import embedded_error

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

    async def post(self, path: str, body: dict[str, Any]) -> Any:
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
            raise TransientError(
                f"{endpoint.shown_url} gave no reply within {self._seconds:g} s "
                "(to wait longer, add ,timeout=SECONDS after the model)",
                overloaded=True,
            ) from None
        except UnicodeEncodeError as error:
            raise RequestError(f"the prompt is not valid Unicode: {error.reason}") from None

        parsed = text = data.decode(errors="replace")
        with suppress(ValueError, RecursionError):
            parsed = json.loads(text)
        if response.status >= 300:
            raise classify(response.status, parsed, response.headers, endpoint, self._model)
        if parsed is text and "json" in response.content_type:
            raise TransientError(f"{endpoint.shown_url} sent broken JSON")
        if failure := embedded_error(parsed):
            code = failure.get("code") if isinstance(failure, dict) else None
            status = code if isinstance(code, int) and code >= 400 else 502
            raise classify(status, failure, {}, endpoint, self._model)
        return parsed

    async def _exchange(
        self, path: str, body: dict[str, Any]
    ) -> tuple[aiohttp.ClientResponse, bytearray]:
        self._session = self._session or aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, ssl=self._url.scheme != "https" or _trusted()),
            cookie_jar=aiohttp.DummyCookieJar(),
            headers=_headers(self.endpoint),
            proxy=self._proxy,
            timeout=aiohttp.ClientTimeout(total=None, connect=_CONNECT_SECONDS),
        )
        url = self._url._replace(path=self._url.path + path).geturl()
        sent, data = json.dumps(body, ensure_ascii=False).encode(), bytearray()
        async with self._session.post(url, data=sent) as response:
            async for piece in response.content.iter_any():
                data += piece
                if len(data) > _MOST_MEGABYTES << 20:
                    shown = self.endpoint.shown_url
                    raise RequestError(f"{shown} sent more than {_MOST_MEGABYTES} MB in one reply.")
        return response, data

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
    if endpoint.trusts_openai_variables:
        headers["openai-organization"] = os.environ.get("OPENAI_ORG_ID", "")
        headers["openai-project"] = os.environ.get("OPENAI_PROJECT_ID", "")
        for line in os.environ.get("OPENAI_CUSTOM_HEADERS", "").splitlines():
            name, _, value = line.partition(":")
            headers[name.strip().lower()] = value.strip()
    return {name: value for name, value in headers.items() if value}
