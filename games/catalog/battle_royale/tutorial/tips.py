"""The rules that the tutorial skips, and when each comes up."""

from collections.abc import Iterator
from itertools import pairwise

from games.catalog.battle_royale.rules.deeds import (
    Captured,
    Chose,
    Deed,
    Discarded,
    Pushed,
    Rolled,
    Shifted,
    WentOut,
)
from games.catalog.battle_royale.rules.view import View
from games.engine.text import gettext_noop
from games.engine.tutorial import Tips

# A tip about anything older would no longer be about what is on the screen.
LATEST_DEEDS = 12

TEXTS = {
    "neutrals": gettext_noop(
        "When two play, a neutral army fills tiles and fights battles. It takes no turns."
    ),
    "six-on-a-tile": gettext_noop("When four play, a tile is full with six warriors."),
    "talents": gettext_noop("Each army has a talent of its own. The rules say what each does."),
    "fewer-moves": gettext_noop(
        "You may use fewer warriors or fewer steps than your card shows. No warrior moves twice."
    ),
    "diagonal": gettext_noop("A diagonal card also allows steps across corners."),
    "command": gettext_noop(
        "A command card moves other armies’ warriors, not your own. The booty is yours."
    ),
    "push-again": gettext_noop("A warrior who is pushed onto a full tile pushes another off it."),
    "own-warrior": gettext_noop("An army that pushes its own warrior into the sea gets no booty."),
    "shared-battle": gettext_noop(
        "If the largest armies on a tile are level, each captures from a smaller one."
    ),
    "nothing-to-launch": gettext_noop(
        "With the eliminator under a hole or the flag, an explosion becomes a shift."
    ),
    "out": gettext_noop("An army with no warriors is out. Whoever goes out later ranks higher."),
}


def come_up(view: View) -> Iterator[str]:
    if view.phase == "move" and view.mover == view.seat:
        yield "fewer-moves"
    if len(view.seats) != 3:
        yield "neutrals" if len(view.seats) == 2 else "six-on-a-tile"
    if view.seats[0].talent:
        yield "talents"
    if view.special_cards:
        cards = " ".join([*view.hand, view.card or ""])
        yield from (name for name in ("diagonal", "command") if name in cards)
    yield from filter(None, (_shown_by(*pair) for pair in pairwise(view.recent[-LATEST_DEEDS:])))


def _shown_by(before: Deed, deed: Deed) -> str | None:
    match deed:
        case Pushed(fate="lost"):
            return "own-warrior"
        case Pushed() if isinstance(before, Pushed):
            return "push-again"
        case Captured() if isinstance(before, Captured) and before.tile == deed.tile:
            return "shared-battle"
        case Shifted() if _is_explosion(before):
            return "nothing-to-launch"
        case WentOut():
            return "out"
    return None


def _is_explosion(deed: Deed) -> bool:
    match deed:
        case Rolled(face="explosion") | Chose(action="explosion") | Discarded(extra="explosion"):
            return True
    return False


TIPS = Tips(TEXTS, come_up)
