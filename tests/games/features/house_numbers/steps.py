"""Sets of numbers as they are after their trial, and matches that are played with them."""

from collections import Counter
from random import Random

import msgspec

from accounts.models import User
from games.catalog import find_game
from games.catalog.simulation import play
from games.engine.game import CHANCE
from games.engine.replay import states
from games.features.house_numbers.actions import choose_default
from games.features.house_numbers.models import NumberSet
from games.features.house_numbers.trial import Tally
from games.matches.models import Status
from games.matches.play.lifecycle import advance
from games.matches.setup.seating import start_match, take_seat
from games.matches.store.editing import edit_match
from tests.harness.seating import session_of
from tests.harness.tables import person, stored

RICH_FIVES = {"payouts": "0,1,2,3,5,6"}
TOLD = "A row of 5 pays 5 instead of 4."


def saved_set(author, name="Our box", game="mana-mana", options=RICH_FIVES, **fields):
    tallies = [
        Tally((10,) * n, 10 * n, 700 * n, 3_000_000 * n) for n in find_game(game).seat_counts
    ]
    fields = {"is_draft": False, "trial": msgspec.to_builtins(tallies), **fields}
    return NumberSet.objects.create(author=author, name=name, game=game, options=options, **fields)


def site_default(admin, name="Club rules", **fields):
    chosen = saved_set(admin, name, **fields)
    choose_default(admin, find_game(chosen.game), chosen.pk)
    return chosen


def admins_session():
    return session_of(User.objects.create_superuser("Ida"))


def play_like_bots(match_id, to_the_end):
    """Begin an open table, and play half or all of a match that is the same every time."""
    match = stored(match_id)
    record = next(filter(_shows_the_numbers, _rehearsals(match)))
    if match.status == Status.OPEN:
        for name in ("Ann", "Ben", "Cy")[: match.seat_count - 1]:
            take_seat(match_id, person(name))
        match.own_match().update(seats_arranged=True, secret=record.fairness.secret)
        start_match(match_id, match.host)
    with edit_match(match_id) as table:
        length = len(record.log) if to_the_end else len(record.log) // 2
        while table.match.log_length < length:
            entry = record.log[table.match.log_length]
            # The site itself shuffles and rolls.
            assert entry.by != CHANCE
            table.apply(entry.by, entry.move)
            advance(table)


def _rehearsals(match):
    game, bots = find_game(match.game), ["normal"] * match.seat_count
    return (play(game, bots, match.options, Random(seed)) for seed in range(50))


def _shows_the_numbers(record):
    """In Mana Mana, that takes a row of five at the end."""
    *_, last = states(find_game(record.game), len(record.players), record.options, record.log)
    return record.game != "mana-mana" or any(5 in Counter(p.rows).values() for p in last.players)
