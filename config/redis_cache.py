from functools import cache
from typing import Any

from django.core.cache.backends import redis as backend
from redis import Redis
from redis.backoff import NoBackoff
from redis.retry import Retry

ADD_IF_THERE = (
    "return redis.call('exists', KEYS[1]) == 1 and redis.call('incrby', KEYS[1], ARGV[1])"
)


class RedisCache(backend.RedisCache):
    """Shares one client. Under ASGI, Django's own would connect anew for every request."""

    def __init__(self, server: str, params: dict[str, Any]) -> None:
        super().__init__(server, params)
        self._class = SharedClient


class SharedClient(backend.RedisCacheClient):
    def get_client(self, key: Any = None, *, write: bool = False) -> Redis:
        return shared_client(self._servers[0])  # type: ignore[attr-defined]

    def incr(self, key: Any, delta: int) -> int:
        """Check and add in one step. A key that expired between Django's two would never expire."""
        if (count := self.get_client().eval(ADD_IF_THERE, 1, key, delta)) is None:
            raise ValueError(f"Key '{key}' not found.")
        return int(count)


@cache
def shared_client(url: str) -> Redis:
    # The one retry replaces a connection from before a restart of Redis.
    timeouts = {"socket_connect_timeout": 1, "socket_timeout": 2, "retry": Retry(NoBackoff(), 1)}
    return Redis.from_url(url, max_connections=1000, **timeouts)
