"""The health checks for a supervisor, a proxy and a monitor."""

from django.core.cache import cache
from django.db import Error
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from redis.exceptions import RedisError

from games.http.process import process
from games.matches.clocks.uptime import last_heartbeat


@require_safe
@never_cache
def livez(request: HttpRequest) -> HttpResponse:
    """A process that answers at all needs no restart."""
    return _answer("")


@require_safe
@never_cache
def readyz(request: HttpRequest) -> HttpResponse:
    """A proxy may send visitors if the database works, since people can play without Redis."""
    return _answer(_database_fault())


@require_safe
@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    return _answer(_database_fault() or _redis_fault())


def _database_fault() -> str:
    if process.is_cut_off:
        return "no database"
    try:
        last_heartbeat()
    except Error:
        return "no database"
    return ""


def _redis_fault() -> str:
    try:
        cache.get("healthz")
    except RedisError:
        return "no Redis"
    return ""


def _answer(fault: str) -> HttpResponse:
    return HttpResponse(f"{fault or 'ok'}\n", "text/plain", status=503 if fault else 200)
