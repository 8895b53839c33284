import time
from concurrent.futures import ThreadPoolExecutor

from tests.harness.programs import eventually
from tests.harness.visitor import Program


def at_turn(program, match_id):
    return eventually(lambda: (match := program.match(match_id))["legal"] and match)


def test_requests_racing_with_one_move_store_it_once(site):
    program = Program(site.url, *site.tokens("racer"))
    match = at_turn(program, program.create(bots=2, speed="async")["id"])
    with ThreadPoolExecutor(4) as threads:
        answers = list(threads.map(lambda _: program.move(match).status_code, range(4)))
    assert sorted(answers) == [200, 409, 409, 409]
    assert len(at_turn(program, match["id"])["view"]["hand"]) == 1


def test_a_crash_loses_nothing_and_the_bots_and_clocks_go_on(own_site):
    program = Program(own_site.url, *own_site.tokens("ann"))
    with_bots = at_turn(program, program.create(bots=2)["id"])
    timed = at_turn(program, program.create(bots=2, speed="async", turn_seconds=5)["id"])
    acknowledged = program.move(with_bots).json()
    own_site.kill()
    time.sleep(5)
    own_site.start()

    restored = program.match(timed["id"])
    assert restored["version"] == timed["version"]
    assert restored["deadline"] > timed["deadline"]
    after = at_turn(program, with_bots["id"])
    assert after["version"] == acknowledged["version"] + 2
    assert after["view"]["hand"] == acknowledged["view"]["hand"]
    eventually(lambda: program.match(timed["id"])["version"] > timed["version"])
