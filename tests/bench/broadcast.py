"""The floor: a bare ASGI app that stores and renders nothing, and sends each message to all."""

sockets = set()


async def application(scope, receive, send):
    await receive()
    await send({"type": "websocket.accept"})
    sockets.add(send)
    try:
        while "text" in (message := await receive()):
            for other in list(sockets):
                await other({"type": "websocket.send", "text": message["text"]})
    finally:
        sockets.discard(send)
