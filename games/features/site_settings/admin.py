"""The admin's pages for the site's settings, its sign-up links and its texts."""

from typing import Any

from django import forms
from django.contrib import messages
from django.forms.models import model_to_dict
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts.conduct.staff_log import StaffAction
from accounts.guests import known_user
from accounts.links import public_link
from accounts.text import TextField
from games.features.site_settings import models
from games.features.site_settings.actions import (
    configure,
    issue_admission,
    revoke_admission,
    write_page,
)
from games.features.site_settings.models import (
    Admission,
    Configuration,
    Page,
    Signups,
    usable_admissions,
)
from games.features.site_settings.pages import text_of
from games.http.admin import StaleCheckForm, screen, switch


class ConfigurationForm(StaleCheckForm):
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


class PageForm(StaleCheckForm):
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


def configuration(request: HttpRequest) -> HttpResponse:
    form = ConfigurationForm(models.configuration(), request.POST or None)
    if form.is_valid():
        configure(known_user(request), form.changes())
        messages.success(request, _("The settings are saved."))
        return redirect("admin:configuration")
    return screen(
        request,
        "site_settings/admin/configuration.html",
        "site",
        form=form,
        pages=Page.Slug.choices,
    )


def admissions(request: HttpRequest) -> HttpResponse:
    admin = known_user(request)
    links = {one: _link_to(request, one) for one in usable_admissions()}
    if "revoke" in request.POST:
        admission = next((one for one in links if one.key == request.POST["revoke"]), None)
        if admission and "confirmed" not in request.POST:
            link = links[admission]
            return screen(
                request, "site_settings/admin/revoke.html", "site", admission=admission, link=link
            )
        if admission:
            revoke_admission(admin, admission.pk)
        messages.success(request, _("That link no longer works."))
        return redirect("admin:admissions")
    form = AdmissionForm(request.POST or None)
    if form.is_valid():
        issue_admission(admin, form.cleaned_data["uses"])
        return redirect("admin:admissions")
    return screen(
        request, "site_settings/admin/admissions.html", "site", form=form, links=links.items()
    )


def page(request: HttpRequest, slug: str) -> HttpResponse:
    if slug not in Page.Slug.values:
        raise Http404
    log, title = StaffAction.objects.filter(facts__page=slug), Page.Slug(slug).label
    form = PageForm(request.POST or None, log=log, initial={"text": text_of(slug)})
    if not form.is_valid():
        return screen(request, "site_settings/admin/page.html", "site", form=form, title=title)
    text = form.cleaned_data["text"]
    if not (text or "confirmed" in request.POST) and Page.objects.filter(slug=slug).exists():
        return screen(
            request, "site_settings/admin/empty_page.html", "site", sent=form, title=title
        )
    write_page(known_user(request), slug, text)
    return redirect("site-page", slug)


def _link_to(request: HttpRequest, admission: Admission) -> str:
    return public_link(request, reverse("welcome", args=[admission.key]))
