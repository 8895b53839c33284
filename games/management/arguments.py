"""Parsing the bot levels and game options that are typed on a command line."""

from collections.abc import Iterable

from django.core.management.base import CommandError
from django.utils.translation import gettext as _

from games.catalog import bots
from games.engine.game import AnyGame
from games.engine.options import Option, OptionValue

SYNONYMS = {"true": ("yes", "y", "on", "1"), "false": ("no", "n", "off", "0")}


def levels_by_seat(game: AnyGame, seats: int, typed: str) -> list[str]:
    """Parse one level for each seat, or one level for all seats."""
    levels = typed.lower().replace(",", " ").split()
    for level in levels:
        if level not in bots.levels(game):
            raise CommandError(
                _("%(game)s has no bot %(level).40a. It has: %(levels)s.")
                % {"game": game.name, "level": level, "levels": ", ".join(bots.levels(game))}
            )
    if len(levels) not in (1, seats):
        raise CommandError(
            _("--bots takes one level for all seats or one for each of %(seats)d, not %(count)d.")
            % {"seats": seats, "count": len(levels)}
        )
    return levels * (seats // len(levels))


def chosen_options(game: AnyGame, assignments: Iterable[str]) -> dict[str, OptionValue]:
    """Parse NAME=VALUE. What is not one of an option's choices is left for the game to check."""
    options = {option.name: option for option in game.options}
    chosen: dict[str, OptionValue] = {}
    for assignment in assignments:
        name, equals, typed = (part.strip() for part in assignment.partition("="))
        if not equals:
            raise CommandError(_("--option takes NAME=VALUE, not %(typed).40a.") % {"typed": name})
        name = name.lower().replace("-", "_")
        chosen[name] = _value(options[name], typed) if name in options else typed.strip("\"'")
    return chosen


def _value(option: Option, typed: str) -> OptionValue:
    for choice in option.choices:
        if typed.strip("\"'").lower() in (choice.spelling, *SYNONYMS.get(choice.spelling, ())):
            return choice.value
    return typed
