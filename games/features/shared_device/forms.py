from typing import Any

from django import forms
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.names import LONGEST_NAME, clean_name
from accounts.text import TextField
from games.catalog import current_games
from games.features.shared_device.companions import MOST_ON_A_DEVICE
from games.http.forms import NameForm
from games.matches.setup.numbers import site_numbers
from games.matches.setup.opening import Setup


class CompanionName(TextField):
    def __init__(self, label: str, *, required: bool = True) -> None:
        missing = {"required": _("Type this player’s name.")}
        super().__init__(label=label, required=required, error_messages=missing)
        self.widget.attrs.update(maxlength=LONGEST_NAME, autocomplete="off")

    def clean(self, value: Any) -> str:
        typed = super().clean(value)
        return clean_name(typed) if typed else ""


class CompanionForm(forms.Form):
    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.fields["companion"] = CompanionName(_("Their name"))


class SharedTableForm(NameForm):
    def __init__(self, user: User | None, *args: Any) -> None:
        super().__init__(user, *args)
        games = [(slug, game.name) for slug, game in current_games().items()]
        self.fields["game"] = forms.ChoiceField(
            label=_("Game"), choices=games, initial=games[0][0], widget=forms.RadioSelect
        )
        self.order_fields(["game"])
        for number in range(2, MOST_ON_A_DEVICE + 1):
            label = _("Player %d") if number == 2 else _("Player %d, if there is one")
            self.fields[f"player_{number}"] = CompanionName(label % number, required=number == 2)

    def companions(self) -> list[str]:
        names = (name for field, name in self.cleaned_data.items() if field.startswith("player_"))
        return list(filter(None, names))

    def setup(self) -> Setup:
        """People in one room need no clock. A seat that is left over can go to a bot."""
        game, people = current_games()[self.cleaned_data["game"]], 1 + len(self.companions())
        seats = min((count for count in game.seat_counts if count >= people), default=people)
        return Setup(game=game.slug, seats=seats, numbers=site_numbers(game))
