"""Logging in with a code from an authenticator app, on top of the password."""

from typing import Any

import segno
from allauth.mfa.adapter import DefaultMFAAdapter
from allauth.mfa.base import forms as allauth
from allauth.mfa.totp.forms import ActivateTOTPForm
from django import forms
from django.utils.safestring import SafeString
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts import hooks
from accounts.models import User
from accounts.wrong_tries import counted_try


class TwoStepAdapter(DefaultMFAAdapter):
    error_messages = DefaultMFAAdapter.error_messages | {
        "incorrect_code": _("That code is wrong, or has been used."),
    }

    def get_totp_issuer(self) -> str:
        """An authenticator app takes a colon for the end of the issuer."""
        return hooks.site_name().replace(":", "")

    def get_totp_label(self, user: User) -> str:
        return user.name

    def build_totp_svg(self, url: str) -> SafeString:
        code, title = segno.make_qr(url), gettext("QR code for your authenticator app")
        return SafeString(code.svg_inline(omitsize=True, light="#fff", svgclass="qr", title=title))


class CodeField(forms.CharField):
    def __init__(self) -> None:
        widget = forms.TextInput({"autocomplete": "one-time-code", "inputmode": "numeric"})
        super().__init__(label=_("Code"), widget=widget)

    def to_python(self, value: Any) -> str:
        """Apps show a code in two groups, and people type the gap."""
        return "".join((super().to_python(value) or "").split())


class CodeForm(forms.Form):
    code = CodeField()

    def clean_code(self) -> Any:
        with counted_try():
            return super().clean_code()  # type: ignore[misc]


class ActivateForm(CodeForm, ActivateTOTPForm):
    def __init__(self, data: Any = None, **kwargs: Any) -> None:
        # allauth draws a new key for a form without data, and a phone reloads the page when its
        # owner comes back from the authenticator app.
        super().__init__(data or {}, **kwargs)
        self.is_bound = data is not None


class SecondStepForm(CodeForm, allauth.AuthenticateForm):
    pass


class ReauthenticateForm(CodeForm, allauth.ReauthenticateForm):
    pass
