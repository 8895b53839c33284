from django.core.cache import cache
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from redis.exceptions import RedisError

from games.matches.uptime import last_heartbeat


@require_safe
@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    try:
        last_heartbeat()
        cache.get("healthz")
    except DatabaseError:
        return HttpResponse("no database\n", "text/plain", status=503)
    except RedisError:
        return HttpResponse("no Redis\n", "text/plain", status=503)
    return HttpResponse("ok\n", "text/plain")
