"""Ranking a finished match, and entering it in histories and ratings."""

from fractions import Fraction

from games.matches import hooks
from games.matches.models import Ending, Placing, Seat
from games.matches.store.loaded_match import Table

MOST_BY_STAND_IN = Fraction(1, 4)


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
    for hook in hooks.match_finished:
        hook(table)
    Placing.objects.bulk_create(table.placings)


def _left_to_stand_in(table: Table, seat: Seat) -> bool:
    if seat.banned:
        return True
    by_stand_in = len(seat.stand_in_entries)
    return by_stand_in > 0 and by_stand_in > MOST_BY_STAND_IN * table.count_moves(seat)
