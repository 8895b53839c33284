"""The rules that the tutorial skips, and when each comes up."""

from collections.abc import Iterator

from games.catalog.manga_manga.rules.view import View
from games.engine.text import gettext_noop
from games.engine.tutorial import Tips

TEXTS = {
    "two-race": gettext_noop(
        "When two race, nobody is barred, and you may draw a card whenever you hold fewer than ten."
    ),
    "lock-out": gettext_noop(
        "A card of the wrong colour locks you out for a second. "
        "One that was only too late costs nothing."
    ),
    "in-turns": gettext_noop(
        "Clockwise from whoever played last, the first who can play must. "
        "If you have only one play, it is made for you."
    ),
    "still-barred": gettext_noop(
        "A flipped card doesn’t lift the bar. Someone else must still play before you."
    ),
    "time": gettext_noop("When a round’s two minutes are up, the fewest cards win it."),
    "play-off": gettext_noop(
        "If several players have the most swords, they alone fight one more round."
    ),
}


def come_up(view: View) -> Iterator[str]:
    """There is no time to read in a race, so what can be is said before the fight."""
    this = view.round
    # Over days, nobody sees the table before the fight.
    if view.setup.pace == "turns":
        yield "in-turns"
    if this.play_off:
        yield "play-off"
    if view.phase == "fight":
        if this.top and this.top.by is None and view.barred == view.seat is not None:
            yield "still-barred"
        return
    if view.outcome and view.outcome.by == "time" and view.setup.pace == "race":
        yield "time"
    if this.two_player_rules:
        yield "two-race"
    if view.setup.pace == "race":
        yield "lock-out"


TIPS = Tips(TEXTS, come_up)
