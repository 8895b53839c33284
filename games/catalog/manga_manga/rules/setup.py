"""The options, and what a table chose."""

from typing import Literal

from msgspec import Struct

from games.engine.options import Choice, Option
from games.engine.text import gettext_noop

OPTIONS = (
    Option(
        "pace",
        gettext_noop("Pace"),
        (Choice("race", gettext_noop("Race")), Choice("turns", gettext_noop("In turns"))),
    ),
    Option(
        "rounds",
        gettext_noop("Length"),
        (
            Choice(9, gettext_noop("9 rounds")),
            Choice(5, gettext_noop("5 rounds")),
            Choice(3, gettext_noop("3 rounds")),
        ),
    ),
    Option(
        "two_player_rules",
        gettext_noop("When two race"),
        (
            Choice(True, gettext_noop("Two-player rules")),
            Choice(False, gettext_noop("Ordinary rules")),
        ),
    ),
)


class Setup(Struct, frozen=True):
    pace: Literal["race", "turns"]
    rounds: int
    two_player_rules: bool

    def two_player_rules_for(self, fighters: int) -> bool:
        return self.two_player_rules and self.pace == "race" and fighters == 2
