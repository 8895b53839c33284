"""The changes to an account that its owner is told of, in case somebody else made them."""

from enum import Enum

from django.utils.translation import gettext_noop

from accounts import hooks
from accounts.models import User


class Change(Enum):
    """Each value is a mail's headline and its text, to be translated for the owner."""

    PASSWORD = (
        gettext_noop("Your %(site)s account has a new password"),
        gettext_noop("Every other browser is logged out, and all API tokens are revoked."),
    )
    TWO_STEP_ON = (
        gettext_noop("Two-step login is on for your %(site)s account"),
        gettext_noop("Logging in now takes a code too, and every other browser is logged out."),
    )
    TWO_STEP_OFF = (
        gettext_noop("Two-step login is off for your %(site)s account"),
        gettext_noop("The password alone is now enough to log in."),
    )
    RECOVERY_CODES = (
        gettext_noop("Your %(site)s account has new recovery codes"),
        gettext_noop("The old codes no longer work."),
    )
    LINKED = (
        gettext_noop("A login is linked to your %(site)s account"),
        gettext_noop("That login at %(provider)s now opens your account, until you unlink it."),
    )
    UNLINKED = (
        gettext_noop("A login is unlinked from your %(site)s account"),
        gettext_noop("From now on, log in with your password."),
    )
    ADDRESS = (
        gettext_noop("Your %(site)s account has a new address"),
        gettext_noop("It is now %(new)s, and no more email will come to this one."),
    )
    NO_ADDRESS = (
        gettext_noop("This address is removed from your %(site)s account"),
        gettext_noop("No more email will come to it, not even to reset the password."),
    )
    NAME = (
        gettext_noop("Your %(site)s account has a new name"),
        gettext_noop("It was %(old)s. From now on, log in as %(new)s."),
    )
    TOKEN = (
        gettext_noop("Your %(site)s account has a new API token"),
        gettext_noop("Whoever has the token “%(label)s” can play as you, until you revoke it."),
    )
    DELETED = (
        gettext_noop("Your %(site)s account is deleted"),
        gettext_noop("Your name is gone from every match, and this is the last email."),
    )


def tell_owner(
    user: User, change: Change, *, by_admin: bool = False, address: str = "", **details: str
) -> None:
    """`address` is a confirmed one that the account has just lost."""
    for hook in hooks.account_changed:
        hook(user=user, change=change, by_admin=by_admin, address=address, details=details)
