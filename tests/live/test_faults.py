"""The short form of `make bench ONLY=faults`, which also measures how quick each recovery is."""

import asyncio

import pytest

from tests.faults import injections as inject
from tests.faults.stage import can_make_a_small_disk, staged
from tests.faults.trial import audit, endure

FAULTS = {
    "embedded": [inject.web_killed, inject.everybody_reconnects, inject.disk_full],
    "production": [
        *(inject.postgresql_crashed, inject.redis_restarted, inject.worker_killed),
        inject.two_schedulers,
    ],
}


@pytest.mark.parametrize("way", FAULTS)
def test_no_acknowledged_move_is_lost_or_doubled_and_every_table_goes_on(way):
    small_disk = way == "embedded" and can_make_a_small_disk()
    faults = [(fault, 2) for fault in FAULTS[way] if small_disk or fault is not inject.disk_full]
    with staged(way == "production", small_disk) as stage:
        outcomes, players = asyncio.run(endure(stage, faults, tables=2))
        wrong, moves, _records = audit(stage, players)
    assert wrong == []
    assert moves > len(faults)
    assert outcomes[0].given_back >= 2


def test_a_socket_that_stops_reading_is_dropped(embedded):
    assert inject.is_dropped_for_not_reading(embedded.url, "/socket")
