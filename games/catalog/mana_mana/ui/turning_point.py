"""The move after which the winner led for good, in a sentence."""

from games.catalog.mana_mana.rules.view import View
from games.catalog.mana_mana.ui.words import colour_name
from games.matches.render.language import gettext as _


def turning_point(before: View, after: View, names: list[str]) -> str:
    deed = after.recent[-1]
    # A pass changes no score.
    assert deed.colour is not None
    if deed.at is None:
        text = _("In round {round}, {name} paid {mana} Mana to take {cards}.")
    elif deed.at == deed.seat:
        text = _("In round {round}, {name} started a row with {cards}, for {mana} Mana.")
    else:
        text = _("In round {round}, {name} laid {cards} on {owner}’s row, for {mana} Mana.")
    return text.format(
        # The first entry is the deal.
        round=(before.entries - 1) // len(names) + 1,
        name=names[deed.seat],
        owner="" if deed.at is None else names[deed.at],
        cards=f"{deed.count}\N{NO-BREAK SPACE}{colour_name(deed.colour)}",
        mana=abs(deed.mana),
    )
