"""The `openai` client for an endpoint, with our rules on keys, redirects and size."""

import logging
import os
import ssl
from collections.abc import AsyncIterator
from functools import cache, partial
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

import httpx2
import openai

from ..._util.redaction import without_secrets
from ...errors import FatalError, RequestError
from .endpoint import Endpoint, origin

MOST_MEGABYTES = 64
TIMEOUT = httpx2.Timeout(None, connect=5)  # the rest is timed by us


def new_client(endpoint: Endpoint) -> openai.AsyncOpenAI:
    url = urlsplit(endpoint.url)
    login, _, host = url.netloc.rpartition("@")
    if url.query:
        logging.getLogger("httpx2").addFilter(_without_queries)
    options: dict[str, Any] = {
        "base_url": url._replace(netloc=host, query="").geturl(),
        "default_query": dict(parse_qsl(url.query, keep_blank_values=True)),
        "api_key": endpoint.key or "none",  # or it would take OpenAI's key to any host
        "max_retries": 0,
        "timeout": TIMEOUT,
        "http_client": openai.DefaultAioHttpClient(
            auth=(unquote(url.username or ""), unquote(url.password or "")) if login else None,
            verify=tls_context(),
            limits=httpx2.Limits(max_connections=0),  # to aiohttp, no limit
            event_hooks={
                "request": [partial(_stay_on_the_host, endpoint)],
                "response": [partial(_limit_the_size, endpoint)],
            },
        ),
    }
    if endpoint.api_version:
        return openai.AsyncAzureOpenAI(api_version=endpoint.api_version, **options)
    return openai.AsyncOpenAI(**options)


def tls_context() -> ssl.SSLContext:
    """The default one. Its certificates take a while to load, so clients share it."""
    return _tls_context(os.environ.get("SSL_CERT_FILE"), os.environ.get("SSL_CERT_DIR"))


@cache
def _tls_context(*_places: str | None) -> ssl.SSLContext:
    return httpx2.create_ssl_context()


def request_headers(endpoint: Endpoint) -> dict[str, Any]:
    """The client sends what OpenAI's variables hold to any host, unless a request says not to."""
    if endpoint.trusts_openai_variables:
        return {}
    custom = os.environ.get("OPENAI_CUSTOM_HEADERS", "").splitlines()
    names = ["openai-organization", "openai-project", "authorization"]
    names += [line.partition(":")[0].strip().lower() for line in custom]
    headers: dict[str, Any] = dict.fromkeys(names, openai.omit)
    name, key = endpoint.preset.key_header, endpoint.key or "none"
    return headers | {name: f"Bearer {key}" if name == "authorization" else key}


def _without_queries(record: logging.LogRecord) -> bool:
    """httpx logs each request's URL."""
    record.msg, record.args = without_secrets(record.getMessage()), ()
    return True


async def _stay_on_the_host(endpoint: Endpoint, request: httpx2.Request) -> None:
    """A redirect must take neither the prompt nor a header to another server."""
    url = request.url
    if (url.scheme, url.host, url.port) != origin(endpoint.url):
        raise FatalError(
            f"{endpoint.shown_url} redirects to {url.scheme}://{url.netloc.decode()}.\n"
            "  If you trust that server, give it as the base URL."
        )


async def _limit_the_size(endpoint: Endpoint, response: httpx2.Response) -> None:
    if not response.request.url.path.endswith("/content"):  # a batch's file holds many replies
        response.stream = _Limited(response, endpoint)


class _Limited(httpx2.AsyncByteStream):
    """A response's bytes, counted after they are unpacked."""

    def __init__(self, response: httpx2.Response, endpoint: Endpoint) -> None:
        packing = {"content-encoding": response.headers.pop("content-encoding", "identity")}
        self._whole = httpx2.Response(200, headers=packing, stream=response.stream)
        self._endpoint = endpoint

    async def __aiter__(self) -> AsyncIterator[bytes]:
        size = 0
        async for piece in self._whole.aiter_bytes():
            if (size := size + len(piece)) > MOST_MEGABYTES << 20:
                shown = self._endpoint.shown_url
                raise RequestError(f"{shown} sent more than {MOST_MEGABYTES} MB in one reply.")
            yield piece

    async def aclose(self) -> None:
        await self._whole.aclose()
