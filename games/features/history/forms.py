from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.names import tidy_name
from games.catalog import current_games
from games.features.history.placings import Search
from games.features.history.totals import HeadToHead
from games.matches.models import Speed

YEARS = range(1970, 3000)


class DayField(forms.DateField):
    def __init__(self, label: Any) -> None:
        super().__init__(label=label, required=False, widget=forms.DateInput({"type": "date"}))

    def validate(self, value: Any) -> None:
        # Converting a date near year 1 or 9999 to another time zone would overflow.
        if value and value.year not in YEARS:
            raise forms.ValidationError(self.error_messages["invalid"], code="invalid")


class SearchForm(forms.Form):
    """The filters of the history page, which come from the URL's query."""

    game = forms.ChoiceField(
        label=_("Game"),
        required=False,
        choices=[("", _("Any")), *((slug, game.name) for slug, game in current_games().items())],
    )
    opponent = forms.CharField(
        label=_("Opponent"),
        required=False,
        max_length=150,
        widget=forms.TextInput({"autocapitalize": "none"}),
    )
    opponent_id = forms.IntegerField(
        label=_("Opponent"), required=False, min_value=0, max_value=2**63 - 1, widget=forms.Select
    )
    result = forms.ChoiceField(
        label=_("Result"),
        required=False,
        choices=[("", _("Any")), ("won", _("Won")), ("lost", _("Not won"))],
    )
    speed = forms.ChoiceField(
        label=_("Speed"),
        required=False,
        choices=[("", _("Any")), (Speed.LIVE, _("Live")), (Speed.ASYNC, _("Over days"))],
    )
    since = DayField(_("From"))
    until = DayField(_("To"))

    def __init__(self, query: Mapping[str, Any]) -> None:
        super().__init__(query)
        # If a link names an opponent by id, that choice replaces the text box for a name.
        del self.fields["opponent" if query.get("opponent_id") else "opponent_id"]
        if "opponent_id" in self.fields:
            self.name_opponent(None)

    def name_opponent(self, opponent: HeadToHead | None) -> None:
        name = opponent.name if opponent else _("Unknown")
        label = f"{name} ({_('guest')})" if opponent and opponent.is_guest else name
        choices = [("", _("Any")), (self.data["opponent_id"], label)]
        self.fields["opponent_id"].widget.choices = choices

    def clean_opponent(self) -> str:
        return tidy_name(self.cleaned_data["opponent"])

    def clean(self) -> None:
        since, until = self.cleaned_data.get("since"), self.cleaned_data.get("until")
        if since and until and until < since:
            self.add_error("until", _("This day is before the first one."))

    def search(self) -> Search:
        return Search(**self.cleaned_data)
