"""A bare ASGI app that stores and renders nothing. It sends a table the frame that is asked for."""

import json
import os
from collections import defaultdict
from pathlib import Path

FRAMES = json.loads(Path(os.environ["FRAMES"]).read_text())
tables = defaultdict(set)


async def application(scope, receive, send):
    await receive()
    await send({"type": "websocket.accept"})
    await send({"type": "websocket.send", "text": FRAMES[0]})
    sockets = tables[scope["path"]]
    sockets.add(send)
    try:
        while "text" in (message := await receive()):
            for other in list(sockets):
                await other({"type": "websocket.send", "text": FRAMES[int(message["text"])]})
    finally:
        sockets.discard(send)
