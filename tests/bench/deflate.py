"""The pushes of one match of Mana Mana, compressed for 200 sockets in each of two ways."""

import time
import tracemalloc

from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory
from websockets.frames import Frame, Opcode

from config.websocket_protocol import LowMemoryDeflateFactory
from tests.bench.load.floor import pushes_of_a_match

SOCKETS = 200
BROWSERS_OFFER = [("client_max_window_bits", None)]
WAYS = {
    "Tafel's": LowMemoryDeflateFactory(client_no_context_takeover=True),
    "uvicorn's": ServerPerMessageDeflateFactory(
        server_max_window_bits=12, client_max_window_bits=12, compress_settings={"memLevel": 5}
    ),
}


def measure(factory, pushes):
    tracemalloc.start()
    sockets = [factory.process_request_params(BROWSERS_OFFER, [])[1] for _ in range(SOCKETS)]
    for push in pushes[:2]:
        send(sockets, push)
    memory, _peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    started, sends = time.process_time(), SOCKETS * len(pushes[2:])
    sent = sum(send(sockets, push) for push in pushes[2:])
    return sent / sends, 1e6 * (time.process_time() - started) / sends, memory / SOCKETS / 1000


def send(sockets, push):
    return sum(len(socket.encode(Frame(Opcode.TEXT, push.encode())).data) for socket in sockets)


def run():
    print(f"{__doc__}\n{'':12}{'bytes a push':>14}{'µs a push':>14}{'KB a socket':>14}")
    pushes = pushes_of_a_match()
    for name, factory in WAYS.items():
        print(f"{name:<12}" + "".join(f"{figure:14.0f}" for figure in measure(factory, pushes)))
