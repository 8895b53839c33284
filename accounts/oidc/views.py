"""Going to the provider and coming back: to log in, sign up, link, or confirm who one is."""

import time
from collections.abc import Callable
from functools import wraps
from typing import Any

from allauth.account import app_settings
from allauth.account.adapter import get_adapter
from allauth.account.internal.flows.reauthentication import resume_request
from allauth.account.utils import get_next_redirect_url, passthrough_next_redirect_url
from allauth.decorators import rate_limit
from allauth.socialaccount import views as allauth
from allauth.socialaccount.models import SocialLogin
from allauth.socialaccount.providers.base import AuthProcess
from allauth.socialaccount.providers.oauth2.views import OAuth2CallbackView
from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import IntegrityError, transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from accounts.guests import known_user
from accounts.logins import requires_password
from accounts.models import User
from accounts.names import LONGEST_NAME, refuse_reserved
from accounts.oidc.adapter import CONFIRM, EXPIRED, failed, turn_back
from accounts.oidc.links import has_just_confirmed, link_of, remove_link
from accounts.oidc.provider import Unreachable, provider_for

# On a shared computer, the next person must not find someone else's half-made account.
SECONDS_TO_CHOOSE_A_NAME = 900

View = Callable[[HttpRequest], HttpResponse]


def needs_provider(view: View) -> View:
    @wraps(view)
    def checked(request: HttpRequest) -> HttpResponse:
        if not settings.OIDC:
            raise Http404
        return view(request)

    return never_cache(checked)


@needs_provider
@require_POST
@rate_limit(action="login")  # type: ignore[untyped-decorator]
def log_in(request: HttpRequest) -> HttpResponse:
    return _leave(request, AuthProcess.LOGIN, get_next_redirect_url(request))


@needs_provider
@require_POST
@login_required
@requires_password
def link(request: HttpRequest) -> HttpResponse:
    if link_of(known_user(request)):
        return redirect("account-settings")
    return _leave(request, AuthProcess.CONNECT, None)


@needs_provider
@require_POST
@login_required
@requires_password
def unlink(request: HttpRequest) -> HttpResponse:
    if not (user := known_user(request)).has_usable_password():
        messages.error(request, _("Choose a password first, or you could not log in again."))
        return redirect("account_set_password")
    if own := link_of(user):
        remove_link(request, own)
        messages.success(request, _("The link is removed. Every other browser is logged out."))
    return redirect("account-settings")


@needs_provider
@require_http_methods(["GET", "POST"])
@login_required
def confirm(request: HttpRequest) -> HttpResponse:
    """Takes the place of asking for the password again. The provider's answer leads back here."""
    if not link_of(user := known_user(request)):
        raise Http404
    if has_just_confirmed(request):
        return resume_request(request) or redirect("account-settings")
    if request.method == "POST":
        afresh = {"prompt": "login", "max_age": app_settings.REAUTHENTICATION_TIMEOUT}
        return _leave(request, CONFIRM, request.get_full_path(), auth_params=afresh)
    others = [
        {**method, "url": passthrough_next_redirect_url(request, method["url"], "next")}
        for method in get_adapter().get_reauthentication_methods(user)
        if method["url"] != request.path
    ]
    return render(request, "oidc/confirm.html", {"reauthentication_alternatives": others})


@needs_provider
@require_GET
def callback(request: HttpRequest) -> HttpResponse:
    view: View = OAuth2CallbackView.adapter_view(provider_for(request).get_oauth2_adapter(request))
    try:
        return view(request)
    except Unreachable as error:
        return failed(request, error, {})


def _leave(request: HttpRequest, process: str, onward: str | None, **options: Any) -> HttpResponse:
    """Answer with a page that moves on by itself.

    Browsers hold every redirect after a form against the policy's `form-action`, and a provider
    may pass a person on through hosts that the site can't know.
    """
    try:
        address = provider_for(request).redirect(request, process, onward, **options).url
    except Unreachable as error:
        return failed(request, error, {"process": process, "next": onward})
    page = render(request, "oidc/leaving.html", {"address": address})
    page["Refresh"] = f"0; url={address}"
    return page


class NameForm(forms.Form):
    username = forms.CharField(
        label=_("Name"),
        help_text=_("Other players see this name."),
        widget=forms.TextInput({"maxlength": LONGEST_NAME, "autocomplete": "nickname"}),
    )

    def __init__(self, sociallogin: SocialLogin, **options: Any) -> None:
        super().__init__(**options)
        self.initial = {"username": sociallogin.user.username}
        self.sociallogin = sociallogin

    def clean_username(self) -> str:
        refuse_reserved(self.cleaned_data["username"])
        return User.objects.free_name(self.cleaned_data["username"])

    @transaction.atomic
    def try_save(self, request: HttpRequest) -> tuple[User, None]:
        """allauth keeps the provider's address only if no other account has it."""
        self.sociallogin.user.username = self.cleaned_data["username"]
        self.sociallogin.save(request)
        return self.sociallogin.user, None


class SignupView(allauth.SignupView):
    form_class = NameForm
    template_name = "oidc/signup.html"

    def is_open(self) -> bool:
        return bool(time.time() - self.sociallogin.state["returned_at"] < SECONDS_TO_CHOOSE_A_NAME)

    def closed(self) -> HttpResponse:
        return turn_back(self.request, EXPIRED, self.sociallogin.state)

    def form_valid(self, form: NameForm) -> HttpResponse:
        try:
            response: HttpResponse = super().form_valid(form)
        except IntegrityError:
            # Another browser has just taken the name, or signed up with the same login.
            response = self.closed()
        return response


signup = needs_provider(rate_limit(action="signup")(SignupView.as_view()))
