"""Matches between bots with a set's numbers. This runs in a search process, without Django."""

import time
from math import ceil
from random import Random

from msgspec import Struct

from games.catalog import find_game
from games.catalog.durations import ms_among_people
from games.catalog.simulation import margin, play
from games.engine.game import Seat
from games.engine.record import Record

LEVEL = "normal"
MOST_MATCHES = 400


class Tally(Struct, frozen=True):
    """All the matches at one size of table. A shared first place counts as a part of a win."""

    wins: tuple[float, ...]
    matches: int = 0
    moves: int = 0
    ms: int = 0

    @property
    def seats(self) -> int:
        return len(self.wins)

    @property
    def mean_moves(self) -> int:
        return round(self.moves / self.matches)

    @property
    def mean_minutes(self) -> int:
        return max(round(self.ms / self.matches / 60_000), 1)

    @property
    def percentages(self) -> list[int]:
        return [round(100 * wins / self.matches) for wins in self.wins]

    @property
    def margin_in_points(self) -> int:
        """The widest of the seats' margins."""
        return ceil(100 * max(margin(wins / self.matches, self.matches) for wins in self.wins))

    @property
    def seat_ahead(self) -> int | None:
        """The seat that won most, counted from 1, if its lead is too large to be luck."""
        share = max(self.wins) / self.matches
        is_clear = share - margin(share, self.matches) > 1 / self.seats
        return self.wins.index(max(self.wins)) + 1 if is_clear else None

    def with_match(self, record: Record) -> "Tally":
        assert record.result is not None
        ranks = record.result.ranks
        wins = [
            won + (rank == 1) / ranks.count(1) for won, rank in zip(self.wins, ranks, strict=True)
        ]
        moves = sum(isinstance(entry.by, Seat) for entry in record.log)
        ms = ms_among_people(find_game(record.game), record)
        return Tally(tuple(wins), self.matches + 1, self.moves + moves, self.ms + ms)


def fewest_matches(tallies: list[Tally]) -> int:
    return min((tally.matches for tally in tallies), default=0)


class TrialJob(Struct, frozen=True):
    """Adds matches to the tallies, the sizes of table taking turns, until its time is up.

    They have the options of a rated table, which is where the seats' shares matter.
    """

    game: str
    numbers: dict[str, str]
    tallies: list[Tally]

    def run(self, seconds: float) -> list[Tally]:
        ends, game, random = time.monotonic() + seconds, find_game(self.game), Random()
        options = {**game.contest_options, **self.numbers}
        tallies = {seats: Tally((0,) * seats) for seats in game.seat_counts}
        tallies |= {tally.seats: tally for tally in self.tallies}
        while (next_up := min(tallies.values(), key=lambda t: t.matches)).matches < MOST_MATCHES:
            record = play(game, [LEVEL] * next_up.seats, options, random)
            tallies[next_up.seats] = next_up.with_match(record)
            if time.monotonic() >= ends:
                break
        return list(tallies.values())
