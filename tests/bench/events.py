"""A round for 200 people: seating it, beginning its matches, and the event's pages."""

import statistics
import time
from functools import partial
from itertools import combinations

from tests.bench.pages import on_each_database, report_page

PEOPLE, ROUNDS = 200, 3


def run():
    print(f"Milliseconds on the server, for an event of {PEOPLE} people at tables of four")
    on_each_database(__name__)


def timed(work):
    started = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - started)


def print_times(label, times):
    print(f"{label:<44}{statistics.median(times):>8.1f}{max(times):>8.1f}")


def measure():
    from games.features.events.results import matches_in_play, stop_match
    from games.features.events.rounds import draft_seating, start_round
    from tests.bench import crowd
    from tests.games.features.events.steps import fresh, gathered
    from tests.harness.tables import begun

    organiser, *others = everyone = crowd.people(PEOPLE)
    tables = [everyone[first : first + 4] for first in range(0, PEOPLE, 4)]
    by_hand = timed(lambda: [begun(*table, seats=4) for table in tables])
    print_times("the peer: as many tables, one by one", [by_hand])

    for seating in ("mixed", "swiss"):
        event = gathered(organiser, *others, rounds=ROUNDS, seating=seating)
        seated, started = [], []
        for _ in range(ROUNDS):
            for match_id in matches_in_play(fresh(event)):
                stop_match(match_id)
            seated.append(timed(partial(draft_seating, event.pk, organiser)))
            started.append(timed(partial(start_round, event.pk, organiser)))
            assert len(matches_in_play(fresh(event))) == len(tables)
        met = [pair for f in event.fixtures.all() for pair in combinations(sorted(f.people), 2)]
        print_times(f"seating a round, {seating} ({len(met) - len(set(met))} repeats)", seated)
        print_times(f"beginning its {len(tables)} matches", started)

    report_page("the peer: a rules page", "/games/mana-mana/rules/", others[0])
    report_page(f"the event's page in round {ROUNDS}", event.get_absolute_url(), others[0])
    report_page("the projector's page", f"/e/{event.pk}/tv/", organiser)
