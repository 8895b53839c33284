from base64 import urlsafe_b64decode
from datetime import time
from typing import Any

from cryptography.hazmat.primitives.asymmetric.ec import SECP256R1, EllipticCurvePublicKey
from django import forms
from django.conf import settings
from django.utils.formats import time_format
from django.utils.translation import gettext_lazy as _

from games.features.notifications.models import LONGEST_ENDPOINT, Channel, NoticeChoices, Topic
from games.features.notifications.subscriptions import known_service

HALF_HOURS = [time(hour, minute) for hour in range(24) for minute in (0, 30)]
BAD_KEYS = _("This browser’s push keys can’t be used.")


def half_hour_field(label: Any) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label=label,
        coerce=time.fromisoformat,
        choices=lambda: [(each.isoformat(), time_format(each, "H:i")) for each in HALF_HOURS],
    )


class NoticeChoicesForm(forms.ModelForm):  # type: ignore[type-arg]
    """Each channel is one field, whose values are the topics that are switched on."""

    has_quiet_hours = forms.BooleanField(label=_("Quiet hours"), required=False)
    quiet_from = half_hour_field(_("From"))
    quiet_until = half_hour_field(_("Until"))

    class Meta:
        model = NoticeChoices
        fields = ["has_quiet_hours", "quiet_from", "quiet_until"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.channels = list(Channel) if settings.SENDS_MAIL else [Channel.PUSH]
        for channel in self.channels:
            self.fields[channel.value] = forms.MultipleChoiceField(
                choices=Topic.choices,
                required=False,
                initial=[topic for topic in Topic.values if self.instance.wants(topic, channel)],
            )

    def rows(self) -> list[tuple[Topic, list[tuple[Channel, bool]]]]:
        return [
            (topic, [(channel, topic in self[channel].value()) for channel in self.channels])
            for topic in Topic
        ]

    def clean(self) -> None:
        chosen = self.cleaned_data
        if self.errors:
            return
        if chosen["has_quiet_hours"] and chosen["quiet_from"] == chosen["quiet_until"]:
            raise forms.ValidationError(_("Quiet hours must end at another time than they begin."))
        for channel in self.channels:
            self.instance.muted[channel] = [k for k in Topic.values if k not in chosen[channel]]


class SubscriptionForm(forms.Form):
    endpoint = forms.CharField(max_length=LONGEST_ENDPOINT)
    p256dh = forms.RegexField(r"^[\w-]{87}=?\Z", error_messages={"invalid": BAD_KEYS})
    auth = forms.RegexField(r"^[A-Za-z0-9_-]{22}(==)?\Z", error_messages={"invalid": BAD_KEYS})

    def clean_endpoint(self) -> str:
        endpoint: str = self.cleaned_data["endpoint"]
        if not known_service(endpoint):
            raise forms.ValidationError(_("This site doesn’t know your browser’s push service."))
        return endpoint

    def clean_p256dh(self) -> str:
        key: str = self.cleaned_data["p256dh"]
        try:
            EllipticCurvePublicKey.from_encoded_point(SECP256R1(), urlsafe_b64decode(f"{key}="))
        except ValueError:
            raise forms.ValidationError(BAD_KEYS) from None
        return key
