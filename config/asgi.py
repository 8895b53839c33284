"""The ASGI application: pages, sockets and background tasks."""

import os
from typing import Any

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application
from django.core.signals import request_finished
from django.db import connections

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
pages = get_asgi_application()

from config.proxy import BehindProxy  # noqa: E402
from games.http.body_limit import BodyLimit  # noqa: E402
from games.web.request_queue import RequestQueue  # noqa: E402
from games.web.sockets.lifespan import lifespan  # noqa: E402
from games.web.sockets.routing import sockets  # noqa: E402


def close_connections(**kwargs: Any) -> None:
    """Each request has a thread of its own, so a connection kept open would only leak."""
    connections.close_all()


request_finished.connect(close_connections)

application = BehindProxy(
    ProtocolTypeRouter(
        {"http": BodyLimit(RequestQueue(pages)), "websocket": sockets, "lifespan": lifespan}
    )
)
