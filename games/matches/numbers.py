"""The house numbers that a table is played with, and the name of the set that they came from."""

from msgspec import Struct

from games.catalog import part_of
from games.engine.game import AnyGame
from games.engine.options import Options
from games.matches.render.language import gettext as _

LONGEST_SET_NAME = 40
# A form or a link names a set by its id, or by one of these.
SITE, STANDARD = "site", "standard"


class Numbers(Struct, frozen=True):
    """`values` has only the options that differ from the game's standard numbers."""

    game: AnyGame
    values: tuple[tuple[str, str], ...] = ()
    name: str = ""
    set_id: str | None = None

    @property
    def title(self) -> str:
        return self.name or (_("House numbers") if self.values else _("Standard numbers"))

    @property
    def differences(self) -> list[str]:
        """How they differ from the standard numbers, in sentences."""
        values = dict(self.values)
        return [
            sentence
            for option in self.game.house_numbers
            if option.name in values
            for sentence in part_of(self.game, "ui.editor").differences(
                option, option.words_in(values)
            )
        ]

    def plays_like(self, other: "Numbers") -> bool:
        """The order of a deck or of a die's faces makes no difference to the players."""
        own, others = dict(self.values), dict(other.values)
        return all(
            sorted(option.words_in(own)) == sorted(option.words_in(others))
            for option in self.game.house_numbers
        )


def numbers_in(
    game: AnyGame, options: Options, name: str = "", set_id: str | None = None
) -> Numbers:
    values = [(o.name, str(options[o.name])) for o in game.house_numbers if o.name in options]
    return Numbers(game, tuple(values), name, set_id)
