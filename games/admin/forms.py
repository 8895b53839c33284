from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.conduct.sanctions import Measure
from accounts.text import TextField
from games.moderation.site import Configuration, Signups

LONGEST_REASON = 1000
MEASURES = [
    (Measure.WARNING, _("Warn")),
    (Measure.RENAMING, _("Reset the name")),
    (Measure.MUTE, _("Mute")),
    (Measure.NO_RATING, _("Bar from rated play")),
    (Measure.SUSPENSION, _("Suspend")),
    (Measure.BAN, _("Ban")),
]
SPANS = [
    (1, _("1 day")),
    (7, _("1 week")),
    (30, _("30 days")),
    (365, _("1 year")),
    (0, _("For good")),
]
EXTENSIONS = [(5, _("5 minutes")), (60, _("1 hour")), (1440, _("1 day")), (10080, _("1 week"))]


def switch(label: Any, on: Any, off: Any) -> forms.Field:
    choices = [("True", on), ("False", off)]
    return forms.TypedChoiceField(
        label=label, choices=choices, coerce=lambda value: value == "True", widget=forms.RadioSelect
    )


class ReasonForm(forms.Form):
    reason = TextField(label=_("Reason, which the person sees"), rows=2, max_length=LONGEST_REASON)


class SanctionForm(ReasonForm):
    measure = forms.ChoiceField(label=_("Action"), choices=MEASURES, widget=forms.RadioSelect)
    days = forms.TypedChoiceField(
        label=_("For"), choices=SPANS, coerce=int, initial=7, widget=forms.RadioSelect
    )
    bar_address = forms.BooleanField(
        label=_("With a ban, bar newcomers from their address for up to 14 days"), required=False
    )
    field_order = ["measure", "hide", "days", "reason", "bar_address"]


class DecisionForm(SanctionForm):
    hide = forms.BooleanField(label=_("Hide the reported messages"), required=False)

    def __init__(self, *args: Any, has_messages: bool, **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields["measure"].required = False
        if not has_messages:
            del self.fields["hide"]

    def clean(self) -> None:
        if not (self.cleaned_data.get("measure") or self.cleaned_data.get("hide")):
            self.add_error("measure", _("Choose an action, or dismiss the report."))


class InterventionForm(forms.Form):
    reason = TextField(label=_("Reason, for the log"), max_length=LONGEST_REASON)
    minutes = forms.TypedChoiceField(
        label=_("Extend by"), choices=EXTENSIONS, coerce=int, initial=60, widget=forms.RadioSelect
    )


class ConfigurationForm(forms.Form):
    signups = forms.ChoiceField(
        label=_("Sign-ups"),
        choices=Signups.choices,
        widget=forms.RadioSelect,
        help_text=_("By invitation also closes guest play."),
    )
    guests = switch(_("Guest play"), _("Open"), _("Closed"))
    new_matches = switch(_("New matches"), _("Allowed"), _("Stopped for maintenance"))
    banner = TextField(label=_("Banner on every page"), max_length=200, required=False)
    word_list = TextField(
        label=_("Word list"),
        rows=6,
        max_length=20_000,
        required=False,
        help_text=_(
            "One word or phrase a line. A * at either end lets it be part of a longer word."
        ),
    )

    def __init__(self, current: Configuration, posted: Any) -> None:
        self.current = {name: getattr(current, name) for name in self.base_fields}
        super().__init__(posted, initial=self.current)

    def changes(self) -> dict[str, Any]:
        return {name: new for name, new in self.cleaned_data.items() if new != self.current[name]}


class PageForm(forms.Form):
    text = TextField(
        label=_("Text"),
        rows=22,
        max_length=15_000,
        required=False,
        help_text=_(
            "Begin a heading with “# ” and an item with “- ”. Empty it to get the default back."
        ),
    )


class AdmissionForm(forms.Form):
    uses = forms.IntegerField(label=_("For how many people"), initial=1, min_value=1, max_value=500)
