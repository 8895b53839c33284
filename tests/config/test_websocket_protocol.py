from random import Random

import pytest
from websockets.extensions.permessage_deflate import ClientPerMessageDeflateFactory
from websockets.frames import Frame, Opcode

from config.websocket_protocol import LONGEST_DICTIONARY, LowMemoryDeflateFactory


@pytest.mark.parametrize(
    ("asked", "shrinks"),
    [
        ({}, True),
        ({"server_no_context_takeover": True}, False),
        ({"server_max_window_bits": 9}, False),
    ],
)
def test_a_client_reads_every_push_and_a_repeat_is_tiny(asked, shrinks):
    client, random = ClientPerMessageDeflateFactory(**asked), Random(1)
    answer, server = LowMemoryDeflateFactory().process_request_params(
        client.get_request_params(), []
    )
    reader, table = (
        client.process_response_params(answer, []),
        random.randbytes((LONGEST_DICTIONARY - 300) // 2).hex().encode(),
    )
    for message in (table * 4, b'{"ping": 1}', table, b'{"ping": 2}', b"x" * 200, table + b"more"):
        frame = server.encode(Frame(Opcode.TEXT, message))
        assert reader.decode(frame).data == message
    assert (len(frame.data) < 300) == shrinks
