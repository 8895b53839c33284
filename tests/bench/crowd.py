"""A database with many matches, copied from a few that bots really played."""

import random
from datetime import timedelta

from django.db import connection, transaction
from django.utils import timezone

from accounts.models import User
from games.catalog import bots
from games.features.ratings.models import Rating
from games.matches.clocks.run_deadlines import meet_deadlines
from games.matches.clocks.uptime import Heartbeat
from games.matches.models import Archive, Match, Placing, Seat, new_match_id
from games.matches.store.archiving import archive_match
from games.matches.store.editing import edit_match
from games.matches.store.loaded_match import LoadedMatch
from tests.harness.tables import begun

BATCH = 2000
seeded = random.Random(1)


def people(count):
    return User.objects.bulk_create(User(username=f"Player {n}") for n in range(count))


def played_by_bots(players, **setup):
    """An archived match of `normal` bots' moves, with gaps between them as people leave."""
    match_id = begun(*players, seats=len(players), **setup)
    now = timezone.now()
    while (seen := LoadedMatch.load(match_id)).match.status == "playing":
        now += timedelta(milliseconds=seeded.randrange(300, 9000))
        with edit_match(match_id) as table:
            table.now = now
            if seen.turn.seats:
                seat = seeded.choice(seen.turn.seats)
                view = seen.game.view(seen.state, seat)
                table.apply(seat, bots.choose(seen.game, "normal", view, seeded))
            else:
                table.apply("clock", min(seen.turn.timers, key=lambda timer: timer.seconds).move)
    archive_match(match_id)
    return LoadedMatch.load(match_id)


def at_rest(table):
    """With whatever is due at once met, as a worker would."""
    Heartbeat.objects.update_or_create(pk=1, defaults={"at": timezone.now()})
    meet_deadlines(table.match.id)
    return LoadedMatch.load(table.match.id)


def copy_of(row, **changes):
    fields = {f.attname: getattr(row, f.attname) for f in row._meta.concrete_fields}
    return type(row)(**{**fields, row._meta.pk.attname: None, **changes})


@transaction.atomic
def multiply(originals, seating, count):
    """`seating(number, seats)` gives each copy's people."""
    archives = Archive.objects.in_bulk([table.match.id for table in originals])
    for start in range(0, count, BATCH):
        rows = {Match: [], Seat: [], Archive: [], Placing: []}
        for number in range(start, min(start + BATCH, count)):
            table = seeded.choice(originals)
            _copy(table, seating(number, len(table.seats)), count - number, archives, rows)
        for model, made in rows.items():
            model.objects.bulk_create(made)


def _copy(table, players, age, archives, rows):
    match = copy_of(table.match, id=new_match_id(), host_id=players[0].pk, listed=age % 3 > 0)
    match.ended_at = match.ended_at and timezone.now() - timedelta(minutes=10 * age)
    rows[Match].append(match)
    seats = [
        copy_of(seat, match_id=match.id, user_id=user.pk, name=user.name)
        for seat, user in zip(table.seats, players, strict=True)
    ]
    rows[Seat] += seats
    if archive := archives.get(table.match.id):
        rows[Archive].append(copy_of(archive, match_id=match.id))
    for placing, seat in zip(table.placings, seats, strict=False):
        when = {"ended_at": match.ended_at, "listed": match.listed}
        made = copy_of(placing, match_id=match.id, user_id=seat.user_id, seat_id=None, **when)
        made.seat = seat
        rows[Placing].append(made)


def rate(everyone, games):
    Rating.objects.bulk_create(
        Rating(
            user=user,
            game=game,
            speed="live",
            mu=seeded.gauss(25, 4),
            matches=seeded.randint(1, 99),
        )
        for user in everyone
        for game in games
    )


def analyse():
    """As PostgreSQL does by itself, and SQLite does not."""
    if connection.vendor == "postgresql":
        connection.cursor().execute("VACUUM ANALYZE")
