from typing import Any

from django import forms
from django.utils.translation import gettext as _

from accounts.models import User
from games.catalog import current_games
from games.features.rematch.actions import may_go_on
from games.matches.render.public_table import public_table_of
from games.matches.store.loaded_match import LoadedMatch

MOST_NEWCOMERS = 3


class AnotherGameForm(forms.Form):
    def __init__(self, last: LoadedMatch, user: User, *args: Any) -> None:
        super().__init__(*args)
        games = [
            (slug, f"{game.name} ({min(game.seat_counts)}\N{EN DASH}{max(game.seat_counts)})")
            for slug, game in current_games().items()
            if slug != last.game.slug
        ]
        self.fields["game"] = forms.ChoiceField(
            label=_("Game"), choices=games, initial=games[0][0], widget=forms.RadioSelect
        )
        shown = public_table_of(last).seats
        seats = [(seat.pk, shown[seat.position].name) for seat in may_go_on(last, user)]
        self.fields["players"] = forms.TypedMultipleChoiceField(
            label=_("Who plays"),
            choices=seats,
            coerce=int,
            initial=[seat_id for seat_id, _name in seats],
            widget=forms.CheckboxSelectMultiple,
            error_messages={"required": _("Choose who plays.")},
        )
        self.fields["newcomers"] = forms.TypedChoiceField(
            label=_("Seats for newcomers"),
            choices=[(count, str(count)) for count in range(MOST_NEWCOMERS + 1)],
            coerce=int,
            initial=0,
            widget=forms.RadioSelect,
        )
