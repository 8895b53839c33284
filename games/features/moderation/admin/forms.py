from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.conduct.sanctions import Measure
from accounts.text import TextField
from games.http.admin import StaleCheckForm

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


class DirectSanctionForm(StaleCheckForm, SanctionForm):
    """A sanction without a report. `StaleCheckForm` keeps two moderators from both imposing it."""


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


class InterventionForm(StaleCheckForm):
    reason = TextField(label=_("Reason, for the log"), max_length=LONGEST_REASON)


class ExtensionForm(forms.Form):
    minutes = forms.TypedChoiceField(
        label=_("Extend by"), choices=EXTENSIONS, coerce=int, initial=60, widget=forms.RadioSelect
    )
