"""Ranking a finished match, and entering it in histories and ratings."""

from fractions import Fraction

from games.matches.models import Ending, Seat
from games.matches.placing import Placing
from games.matches.rivalry import tally
from games.matches.stakes import unrated_because
from games.matches.table import Table
from games.ratings.counting import ESTIMATE, count_result
from games.ratings.models import Rating

MOST_BY_STAND_IN = Fraction(1, 4)


def decide_rating(table: Table) -> None:
    table.match.rated = not unrated_because(table)
    if table.match.rated:
        find_ratings(table)


def find_ratings(table: Table) -> None:
    ratings, pool = Rating.objects, {"game": table.match.game, "speed": table.match.speed}
    # Always in one order, so that two matches never wait for each other's rows.
    for seat in sorted(table.seats, key=lambda seat: seat.user_id or 0):
        if seat.user_id is None:
            seat.rating = ratings.create(**pool)
        else:
            seat.rating = ratings.get_or_create(defaults={}, user_id=seat.user_id, **pool)[0]


def note_forfeits(table: Table) -> None:
    """At an unrated table, whoever is back by the end is forgiven the stand-in's moves."""
    for seat in table.seats:
        answers_for_it = (table.match.rated or seat.is_absent) and not seat.resigned
        seat.forfeited = answers_for_it and _left_to_stand_in(table, seat)


def has_winner(table: Table, ending: Ending) -> bool:
    """Nobody wins by being absent, or by having left like all the others."""
    last_ones = table.staying if ending == Ending.RESIGNED else []
    if last_ones and all(seat.is_absent for seat in last_ones):
        return False
    return not all(seat.resigned or seat.forfeited for seat in table.seats)


def rank_seats(table: Table) -> None:
    standings = table.standings_in(table.state)
    for seat, rank, score in zip(table.seats, standings.ranks, standings.scores, strict=True):
        seat.rank, seat.score = rank, score


def enter_results(table: Table) -> None:
    """This is in the transaction that ends the match, and so it happens exactly once."""
    match = table.match
    table.placings = [
        Placing(
            seat=seat,
            match=match,
            user_id=seat.user_id,
            game=match.game,
            speed=match.speed,
            listed=match.listed,
            ended_at=table.now,
            rank=seat.rank or 0,
            score=seat.score or 0,
        )
        for seat in table.seats
        if not seat.bot
    ]
    if match.rated:
        held = Rating.objects.select_for_update(no_key=True).order_by("pk")
        ratings = held.in_bulk([seat.rating_id for seat in table.seats])
        count_result([ratings[seat.rating_id] for seat in table.seats], table.placings)
        Rating.objects.bulk_update(ratings.values(), ESTIMATE)
    Placing.objects.bulk_create(table.placings)
    tally(table.placings)


def _left_to_stand_in(table: Table, seat: Seat) -> bool:
    if seat.banned:
        return True
    by_stand_in = len(seat.stand_in_entries)
    return by_stand_in > 0 and by_stand_in > MOST_BY_STAND_IN * table.count_moves(seat)
