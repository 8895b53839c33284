"""Ending logins and telling the owner after a password, address or two-step login changes."""

from typing import Any

from allauth.account.models import EmailAddress
from allauth.mfa.models import Authenticator
from allauth.socialaccount.models import SocialLogin
from django.contrib import messages
from django.http import HttpRequest
from django.utils.translation import ngettext

from accounts.changes import Change, tell_owner
from accounts.logins import end_other_logins
from accounts.models import User
from accounts.tokens import revoke_all_tokens


def after_new_password(
    user: User, request: HttpRequest | None = None, by_admin: bool = False, **kwargs: Any
) -> None:
    """Tokens are revoked too, since whoever knew the old password could have made one."""
    end_other_logins(user, request)
    if (count := revoke_all_tokens(user)) and request:
        text = ngettext("%d API token is revoked.", "%d API tokens are revoked.", count)
        messages.info(request, text % count)
    tell_owner(user, Change.PASSWORD, by_admin=by_admin)


def after_two_step_on(
    request: HttpRequest, user: User, authenticator: Authenticator, **kwargs: Any
) -> None:
    if authenticator.type == Authenticator.Type.TOTP:
        end_other_logins(user, request)
        tell_owner(user, Change.TWO_STEP_ON)


def after_two_step_off(user: User, authenticator: Authenticator, **kwargs: Any) -> None:
    if authenticator.type == Authenticator.Type.TOTP:
        tell_owner(user, Change.TWO_STEP_OFF)


def after_new_recovery_codes(user: User, **kwargs: Any) -> None:
    tell_owner(user, Change.RECOVERY_CODES)


def after_linking(sociallogin: SocialLogin, **kwargs: Any) -> None:
    tell_owner(sociallogin.user, Change.LINKED, provider=sociallogin.provider.name)


def after_new_address(user: User, from_email_address: EmailAddress | None, **kwargs: Any) -> None:
    old = from_email_address
    if old and old.verified and old.email != user.email:
        tell_owner(user, Change.ADDRESS, address=old.email, new=user.email)


def after_removing_address(user: User, email_address: EmailAddress, **kwargs: Any) -> None:
    if email_address.verified:
        tell_owner(user, Change.NO_ADDRESS, address=email_address.email)


def before_deletion(user: User) -> None:
    tell_owner(user, Change.DELETED)


def after_admins_edit(user: User, before: dict[str, Any]) -> None:
    """An address that an admin types is not confirmed, but the old one stops counting at once."""
    if (old_name := before.get("username", user.username)) != user.username:
        tell_owner(user, Change.NAME, by_admin=True, old=old_name, new=user.name)
    if before.get("email", user.email) != user.email:
        lost = EmailAddress.objects.filter(user=user).exclude(email=user.email)
        for old in lost.filter(verified=True):
            change = Change.ADDRESS if user.email else Change.NO_ADDRESS
            tell_owner(user, change, by_admin=True, address=old.email, new=user.email)
        lost.delete()


def turn_off_two_step(user: User) -> bool:
    """An admin does this for someone who lost their authenticator. Return False if it was off."""
    deleted, _kinds = Authenticator.objects.filter(user=user).delete()
    if deleted:
        tell_owner(user, Change.TWO_STEP_OFF, by_admin=True)
    return bool(deleted)
