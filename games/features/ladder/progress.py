"""Which wins count for the ladder, how far a person is, and the next rung after a win."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from accounts.models import User
from games.catalog import bots
from games.engine.game import AnyGame
from games.engine.options import Options
from games.features.ladder.models import Rung
from games.matches.models import Ending, Seat
from games.matches.render.tables import Fragment, PlayerTable
from games.matches.store.loaded_match import LoadedMatch
from games.matches.store.statements import Prepared

# The front page and every rules page read this.
READ_RUNGS = Prepared(lambda user_id: Rung.objects.filter(user=int(user_id)))


class Ladder(Struct, frozen=True):
    """A game's levels, weakest first. The first `height` of them count as beaten."""

    game: AnyGame
    levels: tuple[str, ...]
    height: int

    @property
    def is_climbed(self) -> bool:
        return self.height == len(self.levels)

    @property
    def reached(self) -> str:
        return self.levels[self.height - 1]

    @property
    def next_level(self) -> str:
        return self.levels[-1 if self.is_climbed else self.height]

    @property
    def levels_without_race(self) -> tuple[str, ...]:
        return bots.ladder(self.game, self.game.over_days_options)


def ladder_up_to(game: AnyGame, options: Options, level: str) -> Ladder:
    levels, rank = bots.ladder(game, options), bots.LEVELS.index
    return Ladder(game, levels, sum(rank(each) <= rank(level) for each in levels))


def ladders_of(user: User | None, games: Iterable[AnyGame]) -> list[Ladder]:
    beaten = {(rung.game, rung.level) for rung in READ_RUNGS.rows(user.pk)} if user else set()
    ladders = []
    for game in games:
        levels = bots.ladder(game, {})
        heights = (n for n, level in enumerate(levels, 1) if (game.slug, level) in beaten)
        ladders.append(Ladder(game, levels, max(heights, default=0)))
    return ladders


def count_win(loaded: LoadedMatch) -> None:
    if "ending" not in loaded.match.changed_fields():
        return
    for seat in loaded.seats:
        if seat.user_id and (ladder := _climbed_by(loaded, seat)):
            level = ladder.reached
            rung = Rung(user_id=seat.user_id, game=ladder.game.slug, level=level, won_at=loaded.now)
            Rung.objects.bulk_create([rung], ignore_conflicts=True)


def offer_next_rung(
    loaded: LoadedMatch, seat: Seat | None, medium: str, table: PlayerTable
) -> PlayerTable:
    if seat is None or not (ladder := _climbed_by(loaded, seat)):
        return table
    in_turns = loaded.game.has_races and not table.public.settings.is_race
    values: dict[str, object] = {"ladder": ladder, "in_turns": in_turns}
    table = replace(table, result_lines=(*table.result_lines, Fragment("ladder/won.html", values)))
    if ladder.is_climbed:
        return table
    return replace(table, next_step=Fragment("ladder/next_rung.html", values))


def _climbed_by(loaded: LoadedMatch, seat: Seat) -> Ladder | None:
    """The ladder up to the weakest bot, if this person has won a match against bots alone."""
    match = loaded.match
    if seat.rank != 1 or seat.is_program or seat.forfeited:
        return None
    if match.ending != Ending.PLAYED_OUT or match.is_tutorial or match.daily_on or match.annulled:
        return None
    levels = [other.bot for other in loaded.seats if other is not seat]
    if not all(levels):
        return None
    ladder = ladder_up_to(loaded.game, match.options, min(levels, key=bots.LEVELS.index))
    return ladder if ladder.height else None
