from pathlib import Path
from random import randrange
from typing import Any

from django.core.management.base import CommandError, CommandParser
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from accounts.management.terse import TerseCommand
from games.catalog import find_game
from games.catalog.simulation import Series, played, usable_cores
from games.engine.game import CHANCE
from games.engine.options import InvalidSetup
from games.engine.record import Record, write_record
from games.management.arguments import chosen_options, levels_by_seat
from games.management.wins import table_of_wins, table_of_wins_by
from games.matches.render.words import fault_in_words

SEEDS = 1_000_000
PROGRESS_LINES = 10


class Command(TerseCommand):
    help = "Play bots against each other, and show who wins."

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("game", metavar="GAME", help=_("the game, as in mana-mana"))
        add("--seats", metavar="N", type=int, required=True, help=_("how many play"))
        add("--games", metavar="K", type=int, default=100, help=_("how many matches (100)"))
        add("--option", metavar="NAME=VALUE", action="append", default=[], help=_("repeatable"))
        add("--bots", metavar="LEVEL,...", default="random", help=_("one a seat or one for all"))
        add("--rotate", action="store_true", help=_("seat the levels in every order in turn"))
        add("--playouts", metavar="N", type=int, help=_("a strong bot’s budget for a turn"))
        add("--processes", metavar="N", type=int, default=usable_cores(), help=_("one a core"))
        add("--by", metavar="WORD", help=_("also show wins by what this chance entry deals"))
        add("--seed", metavar="S", type=int, help=_("the same seed gives the same matches"))
        add("--out", metavar="DIR", type=Path, help=_("write one record a match here"))

    def handle(self, *, seats: int, games: int, seed: int | None, **typed: Any) -> None:
        try:
            game = find_game(typed["game"].lower())
            options = game.checked_options(seats, chosen_options(game, typed["option"]))
        except InvalidSetup as error:
            raise CommandError(fault_in_words(error)) from error
        levels = levels_by_seat(game, seats, typed["bots"])
        _require_positive(games=games, playouts=typed["playouts"], processes=typed["processes"])
        seed = randrange(SEEDS) if seed is None else seed
        series = Series(game.slug, tuple(levels), options, seed, typed["playouts"], typed["rotate"])

        results, seatings, deals = [], [], []
        for number, record in enumerate(played(series, games, typed["processes"]), 1):
            assert record.result is not None
            results.append(record.result)
            seatings.append([player.bot or "" for player in record.players])
            if typed["by"]:
                deals.append(_deal(record, typed["by"].lower()))
            if typed["out"]:
                _save(Path(typed["out"], f"{game.slug}-{seed}-{number:04}.json"), record)
            self._show_progress(number, games)

        heading = _("%(game)s, seed %(seed)d, matches played: %(games)d")
        self.stdout.write(heading % {"game": game.name, "seed": seed, "games": games})
        if series.rotate:
            by_level = table_of_wins_by(pgettext("of a bot", "Level"), seatings, results)
            self.stdout.write("\n".join(by_level))
        else:
            self.stdout.write("\n".join(table_of_wins(levels, results)))
        if deals:
            self.stdout.write("\n".join(("", *table_of_wins_by(_("Dealt"), deals, results))))

    def _show_progress(self, done: int, total: int) -> None:
        """On a terminal, one line that counts up. In a log, a line for every tenth."""
        in_place = self.stderr.isatty() and done < total
        if in_place or done * PROGRESS_LINES % total < PROGRESS_LINES:
            line = _("Played %(done)d of %(total)d") % {"done": done, "total": total}
            # Django would paint it as an error.
            self.stderr.write(line, style_func=str, ending="\r" if in_place else "\n")
            self.stderr.flush()


def _require_positive(**counts: int | None) -> None:
    for name, count in counts.items():
        if count is not None and count < 1:
            words = {"name": name, "count": count}
            raise CommandError(_("--%(name)s is at least 1, not %(count)d.") % words)


def _deal(record: Record, word: str) -> list[str]:
    """What each seat got from the chance entry that is this word and then one word a seat."""
    for entry in record.log:
        first, *dealt = entry.move.split()
        if entry.by == CHANCE and first == word and len(dealt) == len(record.players):
            return dealt
    raise CommandError(
        _("With these options, no chance entry %(word).40a deals one thing to each seat.")
        % {"word": word}
    )


def _save(path: Path, record: Record) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(write_record(record))
    except OSError as error:
        raise CommandError(
            _("Records can’t be written into %(folder)s: %(cause)s.")
            % {"folder": path.parent, "cause": error.strerror}
        ) from error
