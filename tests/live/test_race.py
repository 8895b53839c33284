import asyncio
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack

from games.catalog import find_game
from games.engine.reader import read_record
from games.engine.replay import check, states
from tests.games.catalog.manga_manga.contract import pieces
from tests.harness.programs import eventually
from tests.harness.racer import Racer
from tests.harness.visitor import Program

GAME = find_game("manga-manga")


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.005)


async def claim_every_card(racers):
    """How many claims were made on each top card, by its entry, and every error that came back."""
    claims = Counter()
    async with AsyncExitStack() as connected:
        for racer in racers:
            await connected.enter_async_context(racer)
        first = racers[0]
        while not first.match["result"]:
            await until(lambda: len({racer.match["version"] for racer in racers}) == 1)
            version, able = first.match["version"], [racer for racer in racers if racer.plays]
            if able:
                claims[first.top["entry"]] = len(able)
            await asyncio.gather(
                *(racer.send(racer.plays[0]) for racer in able),
                *(racer.send("done") for racer in racers if "done" in racer.match["legal"]),
            )
            await until(lambda v=version: first.match["version"] > v or first.match["result"])
        losers = claims.total() - len(claims)
        await until(lambda: sum(len(racer.errors) for racer in racers) >= losers)
    return claims, [error for racer in racers for error in racer.errors]


def test_six_clients_claim_every_card_at_once_through_two_web_processes(production, second_web):
    urls = [production.url, second_web] * 3
    tokens = production.tokens(*(f"racer{number}" for number in range(6)))
    host, *guests = [Program(url, token) for url, token in zip(urls, tokens, strict=True)]
    match_id = host.create("manga-manga", 6, options={"rounds": 3})["id"]
    for guest in guests:
        guest.join(match_id)
    racers = [Racer(url, token, match_id) for url, token in zip(urls, tokens, strict=True)]
    claims, errors = asyncio.run(claim_every_card(racers))

    record = read_record(host.http.get(f"/matches/{match_id}/record").content)
    assert check(GAME, record).status == "finished"
    plays = [number for number, entry in enumerate(record.log) if entry.move.startswith("play")]
    history = list(states(GAME, 6, record.options, record.log))
    assert [history[number - 1].round.top.entry for number in plays] == list(claims)
    assert all(pieces(history[number]) == pieces(history[plays[0]]) for number in plays)
    assert max(claims.values()) >= 3
    assert [error["code"] for error in errors] == ["stale"] * (claims.total() - len(claims))
    locked = f"Seat.objects.filter(match={match_id!r}).exclude(locked_until=None).count()"
    assert production.shell(f"from games.models import Seat; print({locked})") == "0"


def test_a_claim_by_request_is_answered_once_it_has_won_or_lost(hurried):
    programs = [Program(hurried.url, token) for token in hurried.tokens("left", "right")]
    match_id = programs[0].create("manga-manga", 2)["id"]
    programs[1].join(match_id)

    def both_can_play():
        matches = [program.match(match_id) for program in programs]
        for program, match in zip(programs, matches, strict=True):
            if match["legal"] == ["draw"]:
                program.move(match)
        able = all(match["legal"][:1] not in ([], ["draw"]) for match in matches)
        return able and len({match["version"] for match in matches}) == 1 and matches

    matches = eventually(both_can_play, seconds=90)
    with (
        programs[0].stream(match_id),
        programs[1].stream(match_id),
        ThreadPoolExecutor() as threads,
    ):
        answers = list(threads.map(Program.move, programs, matches))
    won, lost = sorted(answers, key=lambda answer: answer.status_code)
    assert (won.status_code, lost.status_code, lost.json()["code"]) == (200, 409, "stale")
    assert won.json()["view"]["round"]["top"]["by"] == won.json()["seat"]
