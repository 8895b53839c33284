"""The form for the site's name, logo, colour and welcome. Two of the admin's pages show it."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from accounts.conduct.staff_log import StaffAction
from accounts.guests import known_user
from accounts.text import TextField
from games.features.site_settings.actions import change_look
from games.features.site_settings.colours import ACCENT
from games.features.site_settings.logo import logo_from
from games.features.site_settings.look import NAME, Look
from games.features.site_settings.models import current_look
from games.http.admin import StaleCheckForm, screen
from games.http.body_limit import BODY_DROPPED, LARGEST_PICTURE, picture_query

MEGABYTES = {"most": LARGEST_PICTURE // 10**6}
TOO_LARGE = _("That file is too large. A logo can have %(most)d MB.")


class LookForm(StaleCheckForm):
    name = TextField(label=_("The site’s name"), max_length=30, required=False)
    logo = forms.FileField(
        label=_("Logo"),
        required=False,
        # With this list, an iPhone turns a HEIC photo into a JPEG by itself.
        widget=forms.FileInput({"accept": "image/png,image/jpeg,image/webp,image/gif"}),
        help_text=_("A PNG, JPEG, WebP or GIF. A square one looks best."),
    )
    remove_logo = forms.BooleanField(label=_("Remove the logo"), required=False)
    accent = forms.RegexField(
        r"^#[0-9a-fA-F]{6}$",
        label=_("Accent colour"),
        required=False,
        strip=True,
        widget=forms.ColorInput({"list": "usual-accent"}),
        help_text=_("It is made darker or lighter where it would be hard to read."),
        error_messages={"invalid": _("Write a colour as # and six digits, such as #0f6b66.")},
    )
    welcome = TextField(
        label=_("Welcome text"),
        rows=3,
        max_length=300,
        required=False,
        help_text=_("It is on the front page, and in the preview of a link to the site."),
    )

    def __init__(self, look: Look, posted: Any, files: Any) -> None:
        initial = {"name": look.name, "accent": look.accent or ACCENT, "welcome": look.welcome}
        log = StaffAction.objects.filter(facts__has_key="look")
        super().__init__(posted, files=files, log=log, initial=initial)
        checks = {"data-most": LARGEST_PICTURE, "data-too-large": TOO_LARGE % MEGABYTES}
        self.fields["logo"].widget.attrs |= {"class": "drop", **checks}
        if not look.logo:
            del self.fields["remove_logo"]

    def clean_name(self) -> str:
        name = " ".join(self.cleaned_data["name"].split())
        return "" if name == NAME else name

    def clean_logo(self) -> bytes | None:
        upload = self.cleaned_data["logo"]
        return logo_from(upload) if upload else None

    def clean_accent(self) -> str:
        accent: str = self.cleaned_data["accent"].lower()
        return "" if accent == ACCENT else accent


def look(request: HttpRequest) -> HttpResponse:
    return look_page(request, "site_settings/admin/look.html", "admin:look")


def look_page(request: HttpRequest, template: str, onward: str, **context: Any) -> HttpResponse:
    form = LookForm(current_look(), request.POST or None, request.FILES or None)
    if form.is_valid():
        chosen = form.cleaned_data
        logo = chosen["logo"] or (b"" if chosen.get("remove_logo") else None)
        texts = {name: chosen[name] for name in ("name", "accent", "welcome")}
        change_look(known_user(request), texts, logo)
        messages.success(request, _("The settings are saved."))
        return redirect(onward)
    if BODY_DROPPED in request.GET:
        messages.error(request, TOO_LARGE % MEGABYTES)
    context |= {"form": form, "query": picture_query(), "usual_accent": ACCENT}
    return screen(request, template, "site", **context)
