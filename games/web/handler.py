"""Running each request on one lasting thread, from its first middleware to its last."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from operator import call
from typing import IO, Any

from asgiref.sync import async_to_sync, sync_to_async
from django.conf import settings
from django.core.handlers.asgi import ASGIHandler
from django.core.signals import request_started
from django.db import close_old_connections
from django.http import HttpRequest, HttpResponseBase
from servestatic.middleware import ServeStaticMiddleware

from games.web.fair_semaphore import MOST


class Handler(ASGIHandler):
    """Django's own starts a thread for each request, which then has to open the database.

    It also changes threads several times on the way. Together that was a fifth of a plain page.
    """

    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        # `RequestQueue` lets in this many pages, and as many probes.
        threads = ThreadPoolExecutor(2 * MOST, "request")
        self.on_a_thread = sync_to_async(call, thread_sensitive=False, executor=threads)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        with await self.read_body(receive) as body:
            response = await self.on_a_thread(self.respond, scope, body)
            await self.send_response(response, send)
        if response.streaming:
            await self.on_a_thread(response.close)

    def respond(self, scope: Any, body: IO[bytes]) -> HttpResponseBase:
        request_started.send(sender=type(self), scope=scope)
        request, refusal = self.create_request(scope, body)
        response = self.get_response(request) if request else refusal
        assert response is not None
        # Either call gives this thread's connection back to the pool. A file has yet to be read.
        if response.streaming:
            close_old_connections()
        else:
            response.close()
        return response


class StaticFilesMiddleware:
    """ServeStatic is asynchronous, so each middleware before it would change threads twice."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response
        self.get_file = async_to_sync(ServeStaticMiddleware(sync_to_async(get_response)))

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        is_file = request.path_info.startswith(settings.STATIC_URL)
        return self.get_file(request) if is_file else self.get_response(request)
