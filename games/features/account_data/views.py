"""The pages for exporting your data, deleting your account, and a guest's personal link."""

from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.deletion import delete_user
from accounts.guests import known_user, replace_personal_link
from accounts.logins import requires_password
from accounts.models import User
from accounts.names import folded
from accounts.revocations import note_own_deletion
from accounts.settings_pages import to_section
from games.features.account_data.export import export_of
from games.http.limits import EXPORTS_OF_A_USER, throttle
from games.http.links import personal_link
from games.matches.models import Status
from games.matches.refusals import NotFound


class DeletionForm(forms.Form):
    name = forms.CharField(
        label=gettext_lazy("Type your name to confirm"),
        widget=forms.TextInput({"autocomplete": "off"}),
    )

    def __init__(self, user: User, *args: Any) -> None:
        super().__init__(*args)
        self.user = user

    def clean_name(self) -> None:
        if self.user.is_staff:
            raise forms.ValidationError(_("An admin must first take you off the staff."))
        if folded(self.cleaned_data["name"]) != folded(self.user.name):
            raise forms.ValidationError(_("That is not your name here."))


def data_section(request: HttpRequest) -> str:
    return render_to_string("account_data/own_data.html", request=request)


@require_POST
@login_required
@never_cache
def export(request: HttpRequest) -> HttpResponse:
    user = known_user(request)
    throttle(EXPORTS_OF_A_USER, user.pk)
    headers = {"Content-Disposition": content_disposition_header(True, "tafel.zip")}
    return HttpResponse(export_of(user), content_type="application/zip", headers=headers)


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
@requires_password
def delete_account(request: HttpRequest) -> HttpResponse:
    user = known_user(request)
    form = DeletionForm(user, request.POST or None)
    if form.is_valid():
        delete_user(user)
        note_own_deletion(user)
        logout(request)
        messages.success(request, _("Your account is deleted. Thank you for playing."))
        return redirect("home")
    in_play = user.seats.filter(match__status=Status.PLAYING, resigned=False).count()
    context = {"form": form, "in_play": in_play}
    return render(
        request, "account_data/deletion.html", context, status=422 if form.errors else 200
    )


def link_section(request: HttpRequest) -> str:
    if not (user := known_user(request)).is_guest:
        return ""
    link = personal_link(request, user, reverse("home"))
    return render_to_string("account_data/own_link.html", {"link": link}, request)


@require_safe
@login_required
def own_link(request: HttpRequest) -> HttpResponse:
    _guest(request)
    return to_section("account-settings", "link")


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def replace_link(request: HttpRequest) -> HttpResponse:
    guest = _guest(request)
    if request.method != "POST":
        return render(request, "account_data/replace_link.html")
    replace_personal_link(request, guest)
    messages.success(request, _("This is your new link. Every other browser is logged out."))
    return redirect("account-settings")


def _guest(request: HttpRequest) -> User:
    if not (user := known_user(request)).is_guest:
        raise NotFound(_("Only a guest has a personal link. Your account logs in anywhere."))
    return user
