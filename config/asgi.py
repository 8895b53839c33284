"""The ASGI application: pages, sockets and background tasks."""

import os

import django
from channels.routing import ProtocolTypeRouter

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup(set_prefix=False)

from config.proxy import BehindProxy  # noqa: E402
from games.http.body_limit import BodyLimit  # noqa: E402
from games.web.handler import Handler  # noqa: E402
from games.web.request_queue import RequestQueue  # noqa: E402
from games.web.sockets.lifespan import lifespan  # noqa: E402
from games.web.sockets.routing import sockets  # noqa: E402

application = BehindProxy(
    ProtocolTypeRouter(
        {"http": BodyLimit(RequestQueue(Handler())), "websocket": sockets, "lifespan": lifespan}
    )
)
