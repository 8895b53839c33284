"""The forms for signing up, logging in, passwords and settings."""

from typing import Any

from allauth.account import forms as allauth
from allauth.account.models import EmailAddress
from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from accounts.names import LONGEST_NAME, folded, refuse_reserved
from accounts.preferences import PREFERENCES, languages, time_zones

PASSWORD_HELP = _("At least 8 characters, and not a common password.")
ADDRESS_HELP = _("To hear that it is your turn, and to reset a forgotten password.")
ON_OR_OFF = [(True, _("On")), (False, _("Off"))]
NEW_PASSWORD = {"password1": _("New password"), "password2": _("New password, again")}


class RelabelledForm(forms.Form):
    """Gives one of allauth's forms our labels, without placeholders that would repeat them."""

    labels: dict[str, Any] = {}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self.fields.items():
            field.label = self.labels.get(name, field.label)
            field.widget.attrs.pop("placeholder", None)
            if name == "password1":
                field.help_text = PASSWORD_HELP


class LoginForm(RelabelledForm, allauth.LoginForm):
    labels = {"login": _("Name or email address")}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["login"].widget.attrs.update(autocomplete="username", autocapitalize="none")

    def clean_login(self) -> str:
        """Spell a name as its account does, since SQLite ignores the case of ASCII alone."""
        login: str = super().clean_login()
        renamed = User.objects.filter(sanctions__old_folded_name=folded(login), is_guest=False)
        user = User.objects.named(login) or (renamed.last() if folded(login) else None)
        return user.username if user else login


class FirstAdminForm(RelabelledForm, allauth.SignupForm):
    labels = {
        "username": _("Name"),
        "email": _("Email address (optional)"),
        "password2": _("Password, again"),
    }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].widget.attrs["maxlength"] = LONGEST_NAME
        if "email" in self.fields:
            self.fields["email"].help_text = ADDRESS_HELP

    def clean_username(self) -> str:
        return User.objects.free_name(self.cleaned_data["username"])


class SignupForm(FirstAdminForm):
    def clean_username(self) -> str:
        refuse_reserved(self.cleaned_data["username"])
        return super().clean_username()


class NewAddressForm(RelabelledForm, allauth.AddEmailForm):
    labels = {"email": _("New email address")}


class ChangePasswordForm(RelabelledForm, allauth.ChangePasswordForm):
    labels = {"oldpassword": _("Current password"), **NEW_PASSWORD}


class ResetPasswordForm(RelabelledForm, allauth.ResetPasswordForm):
    labels = {"email": _("Email address")}
    users: list[User]

    def clean_email(self) -> str:
        """An address that is not confirmed may be mistyped, and so be a stranger's."""
        address: str = super().clean_email()
        owners = EmailAddress.objects.get_users_for(address)
        self.users = [user for user in self.users if user in owners]
        return address


class NewPasswordForm(RelabelledForm, allauth.ResetPasswordKeyForm):
    labels = NEW_PASSWORD


class SetPasswordForm(RelabelledForm, allauth.SetPasswordForm):
    labels = NEW_PASSWORD


class ReauthenticateForm(RelabelledForm, allauth.ReauthenticateForm):
    labels = {"password": _("Your password")}


class PreferencesForm(forms.ModelForm):  # type: ignore[type-arg]
    time_zone = forms.ChoiceField(
        label=_("Time zone"),
        required=False,
        choices=lambda: [("", _("This browser’s")), *time_zones().items()],
    )
    language = forms.ChoiceField(
        label=_("Language"),
        required=False,
        choices=lambda: [("", _("This browser’s")), *languages()],
    )

    class Meta:
        model = User
        fields = PREFERENCES
        help_texts = {
            "history_visible_to": _(
                "Whoever may not see it won’t find your matches on your opponents’ pages either."
                " Your ratings stay public."
            )
        }
        widgets = {
            "theme": forms.RadioSelect,
            "sound": forms.RadioSelect(choices=ON_OR_OFF),
            "confirms_moves": forms.RadioSelect(choices=ON_OR_OFF),
            "history_visible_to": forms.RadioSelect,
        }
