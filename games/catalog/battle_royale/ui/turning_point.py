"""The loss after which the winner led for good, in a sentence."""

from games.catalog.battle_royale.rules import deeds
from games.catalog.battle_royale.rules.view import View
from games.catalog.battle_royale.rules.warriors import Owner
from games.matches.render.language import gettext as _


def turning_point(before: View, after: View, names: list[str]) -> str:
    """The views are the winner's. If no rival lost a warrior, a neutral one broke a tie."""
    assert after.seat is not None
    losses = [_loss(deed) for deed in after.recent if deed.entry >= before.entries]
    of_rivals = [
        (owner, text)
        for owner, text in filter(None, losses)
        if isinstance(owner, int) and owner != after.seat
    ]
    # The loss that mattered is that of whoever had the most.
    seat, text = max(
        of_rivals,
        key=lambda loss: before.seats[loss[0]].warriors,
        default=(after.seat, _("In turn {turn}, booty settled a tie.")),
    )
    return text.format(turn=before.turn, name=names[seat])


def _loss(deed: deeds.Deed) -> tuple[Owner, str] | None:
    match deed:
        case deeds.Captured():
            return deed.loser, _("In turn {turn}, {name} lost a warrior in a battle.")
        case deeds.Pushed(target=None):
            return deed.owner, _(
                "In turn {turn}, one of {name}’s warriors was pushed into the sea."
            )
        case deeds.Landed(target=None):
            return deed.owner, _("In turn {turn}, one of {name}’s warriors was blown into the sea.")
    return None
