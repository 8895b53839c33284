"""Ranking a finished match, and entering it in histories and ratings."""

from fractions import Fraction

from games.matches import hooks
from games.matches.models import Ending, Placing, Seat
from games.matches.store.loaded_match import LoadedMatch

MOST_BY_STAND_IN = Fraction(1, 4)


def note_forfeits(loaded: LoadedMatch) -> None:
    """At an unrated table, whoever is back by the end is forgiven the stand-in's moves."""
    for seat in loaded.seats:
        can_forfeit = (loaded.match.rated or seat.is_absent) and not seat.resigned
        seat.forfeited = can_forfeit and _left_to_stand_in(loaded, seat)


def has_winner(loaded: LoadedMatch, ending: Ending) -> bool:
    """There is no winner if everyone has resigned or forfeited, or those left are absent."""
    last_ones = loaded.staying if ending == Ending.RESIGNED else []
    if last_ones and all(seat.is_absent for seat in last_ones):
        return False
    return not all(seat.resigned or seat.forfeited for seat in loaded.seats)


def rank_seats(loaded: LoadedMatch) -> None:
    standings = loaded.standings_in(loaded.state)
    for seat, rank, score in zip(loaded.seats, standings.ranks, standings.scores, strict=True):
        seat.rank, seat.score = rank, score


def enter_results(loaded: LoadedMatch) -> None:
    """This runs in the transaction that ends the match, so results are entered exactly once."""
    match = loaded.match
    loaded.placings = [
        Placing(
            seat=seat,
            match=match,
            user_id=seat.user_id,
            game=match.game,
            speed=match.speed,
            listed=match.listed,
            ended_at=loaded.now,
            rank=seat.rank or 0,
            score=seat.score or 0,
        )
        for seat in loaded.seats
        if not (seat.bot or seat.device_owner_id)
    ]
    for hook in hooks.match_finished:
        hook(loaded)
    Placing.objects.bulk_create(loaded.placings)


def _left_to_stand_in(loaded: LoadedMatch, seat: Seat) -> bool:
    if seat.banned:
        return True
    by_stand_in = len(seat.stand_in_entries)
    return by_stand_in > 0 and by_stand_in > MOST_BY_STAND_IN * loaded.count_moves(seat)
