import asyncio
import threading

from games.http.process import MOST_CALLS_SUBMITTED, Process
from games.web.sockets import lifespan

MOVES = 100


def test_the_heartbeat_overtakes_a_backlog_of_moves_which_keep_their_order(monkeypatch):
    done, all_are_waiting, process = [], threading.Event(), Process()

    def move(number):
        all_are_waiting.wait()
        done.append(number)

    def beat(process_id):
        done.append("beat")
        return True

    async def overload():
        calls = [*(process.call(move, number) for number in range(MOVES)), lifespan._beat()]
        everything = asyncio.gather(*calls)
        await asyncio.sleep(0)
        all_are_waiting.set()
        await everything

    monkeypatch.setattr(lifespan, "process", process)
    monkeypatch.setattr(lifespan, "beat", beat)
    asyncio.run(overload())
    assert done == [*range(MOST_CALLS_SUBMITTED), "beat", *range(MOST_CALLS_SUBMITTED, MOVES)]
