"""The one middleware: it admits a request, bounds its size and the queue, and reports failures."""

import asyncio
import json
import logging
import traceback
from collections.abc import Mapping

from fastapi import HTTPException, Request, Response
from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from agentkit.errors import AccessError, AgentkitError, MessageError, StoreError
from agentkit.server.access import Access
from agentkit.server.metrics import Metrics

MAX_BODY_BYTES = 256 * 1024
MAX_QUEUE = 256
SECONDS_FOR_BODY = 10

_NEVER_QUEUED = ("/health", "/metrics")
_RETRY = {"Retry-After": "1"}
_HEADERS = [
    (b"cache-control", b"no-store"),
    (b"content-security-policy", b"default-src 'self'; frame-ancestors 'none'; base-uri 'none'"),
    (b"referrer-policy", b"same-origin"),
    (b"x-content-type-options", b"nosniff"),
]

logger = logging.getLogger(__name__)


def json_response(
    data: object, status: int = 200, headers: Mapping[str, str] | None = None
) -> Response:
    """Escaped to ASCII, which any text survives. A model's numpy numbers become plain ones."""
    return Response(json.dumps(data, default=float), status, headers, "application/json")


class Gate:
    def __init__(self, app: ASGIApp, access: Access, metrics: Metrics, max_queue: int) -> None:
        self._app, self._access, self._metrics = app, access, metrics
        self._max_queue, self._queued = max_queue, 0
        metrics.queued.set_function(lambda: self._queued)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def answer(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
                self._metrics.responses.labels(message["status"]).inc()
            await send(message)

        request = Request(scope, receive)
        try:
            self._access.admit(request)
            await self._serve(scope, await _json_body(request), receive, answer)
        except ClientDisconnect:
            pass
        except Exception as error:
            refusal = self._refusal(error, request)
            response = json_response(
                {"error": refusal.detail}, refusal.status_code, refusal.headers
            )
            await response(scope, receive, answer)
        return None

    async def _serve(self, scope: Scope, body: bytes, receive: Receive, send: Send) -> None:
        unread = [{"type": "http.request", "body": body}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        weight = scope["path"] not in _NEVER_QUEUED
        if weight and self._queued >= self._max_queue:
            raise HTTPException(503, "The server's queue is full; try again shortly.", _RETRY)
        self._queued += weight
        try:
            await self._app(scope, replay, send)
        finally:
            self._queued -= weight

    def _refusal(self, error: Exception, request: Request) -> HTTPException:
        if isinstance(error, HTTPException):
            return error
        if isinstance(error, MessageError):
            return HTTPException(403 if isinstance(error, AccessError) else 422, str(error))
        is_store = isinstance(error, StoreError)
        logger.error("%s", error if is_store else _without_text(error))
        # Our own messages name paths, hosts and plugins, which are not for strangers.
        is_stranger = self._access.token and self._access.is_guest(request)
        cause = "The conversation store is unavailable" if is_store else "The server failed"
        is_told = isinstance(error, AgentkitError) and not is_stranger
        detail = str(error) if is_told else f"{cause}; its log has the details."
        return HTTPException(503, detail, _RETRY) if is_store else HTTPException(500, detail)


async def _json_body(request: Request) -> bytes:
    """As in Rasa, a body is JSON whatever its label, so that a bare `curl -d` works."""
    if request.method != "POST":
        return b""
    headers = MutableHeaders(scope=request.scope)
    # Only as text/plain can a form on another site post JSON, and an old browser sends no Origin.
    if headers.get("content-type", "").lower().startswith("text/") and "origin" not in headers:
        raise HTTPException(415, "The body is labelled as text; send it as application/json.")
    headers["content-type"] = "application/json"
    declared, body = int(headers.get("content-length", 0)), bytearray()
    try:
        async with asyncio.timeout(SECONDS_FOR_BODY):
            _check_size(declared)
            async for chunk in request.stream():
                body += chunk
                _check_size(len(body))
    except TimeoutError:
        raise HTTPException(408, "The body was too slow to arrive; send it again.") from None
    return bytes(body)


def _check_size(size: int) -> None:
    if size > MAX_BODY_BYTES:
        raise HTTPException(413, f"The body is over {MAX_BODY_BYTES:,} bytes; shorten it.")


def _without_text(error: BaseException) -> str:
    """Where it failed and how. An exception's message may quote the user, so it is left out."""
    cause = error.__cause__ or error
    frames = traceback.format_tb(cause.__traceback__)[-5:]
    return f"A request failed with {type(cause).__name__} at\n{''.join(frames).rstrip()}"
