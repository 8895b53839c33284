from typing import Any

from django import forms
from django.db.models import QuerySet
from django.forms.models import model_to_dict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.conduct.sanctions import Measure
from accounts.conduct.staff_log import StaffAction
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


class UpToDate(forms.Form):
    """Holds a form back once, if staff have acted on the same thing since its page was made."""

    seen = forms.IntegerField(widget=forms.HiddenInput, required=False)

    def __init__(self, posted: Any, *, log: QuerySet[StaffAction], **options: Any) -> None:
        super().__init__(posted and posted.copy(), **options)
        self.latest = log.order_by("pk").last()
        self.initial = {**self.initial, "seen": self.latest.pk if self.latest else 0}

    def clean(self) -> None:
        seen = self.cleaned_data.pop("seen", None)
        if self.latest and seen is not None and seen < self.latest.pk:
            self.data["seen"] = self.latest.pk  # type: ignore[index]
            warning = _("Nothing was done, because %(name)s was quicker: “%(deed)s”. Send it again if it is still needed.")  # noqa: E501  # fmt: skip
            line = {"name": self.latest.staff_name, "deed": gettext(self.latest.deed)}
            self.add_error(None, warning % line)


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


class DirectSanctionForm(UpToDate, SanctionForm):
    """Without a report, which only one moderator can settle."""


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


class InterventionForm(UpToDate):
    reason = TextField(label=_("Reason, for the log"), max_length=LONGEST_REASON)


class ExtensionForm(forms.Form):
    minutes = forms.TypedChoiceField(
        label=_("Extend by"), choices=EXTENSIONS, coerce=int, initial=60, widget=forms.RadioSelect
    )


class ConfigurationForm(UpToDate):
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
        self.current = model_to_dict(current)
        log = StaffAction.objects.filter(facts__has_key="settings")
        super().__init__(posted, log=log, initial=self.current)

    def changes(self) -> dict[str, Any]:
        return {name: new for name, new in self.cleaned_data.items() if new != self.current[name]}


class PageForm(UpToDate):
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
