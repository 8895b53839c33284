import asyncio

from games.web.sockets.connect_limiter import WIDTH, ConnectLimiter


def test_a_few_come_in_at_a_time_and_whoever_gave_up_waiting_costs_nothing():
    async def main():
        entered, served = [], asyncio.Event()

        async def application(number, receive, send):
            entered.append(number)
            await served.wait()
            await send({"type": "websocket.send"})
            await asyncio.Future()

        door, inboxes = ConnectLimiter(application), [asyncio.Queue() for _ in range(WIDTH + 2)]
        sockets = []
        for number, inbox in enumerate(inboxes):
            inbox.put_nowait({"type": "websocket.connect"})
            sockets.append(asyncio.create_task(door(number, inbox.get, asyncio.Queue().put)))
        await asyncio.sleep(0.01)
        assert entered == [*range(WIDTH)]
        inboxes[WIDTH].put_nowait({"type": "websocket.disconnect"})
        served.set()
        await sockets[WIDTH]
        await asyncio.sleep(0.01)
        assert entered == [*range(WIDTH), WIDTH + 1]

    asyncio.run(main())
