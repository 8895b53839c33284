"""Messages of Django and allauth that people see here, and that those translate with “Sie” or “u”,
or not at all.

Marking them puts them into our catalogues, which come first and say “du” and “je”.
"""

from django.utils.translation import gettext_noop, ngettext_lazy

MESSAGES = [
    gettext_noop("Use your password"),
    gettext_noop("Use authenticator app or code"),
    gettext_noop("Please type your current password."),
    gettext_noop("This step has expired. Please start again."),
    gettext_noop("You cannot generate recovery codes without having two-factor authentication enabled."),  # noqa: E501
    gettext_noop("You have confirmed %(email)s."),
    gettext_noop("You must type the same password each time."),
    gettext_noop("Your password can’t be a commonly used password."),
    ngettext_lazy(
        "This password is too short. It must contain at least %d character.",
        "This password is too short. It must contain at least %d characters.",
    ),
    ngettext_lazy(
        "Your password must contain at least %(min_length)d character.",
        "Your password must contain at least %(min_length)d characters.",
    ),
]  # fmt: skip
