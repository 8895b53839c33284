"""Guests, who play without signing up: making one, their personal link, and merging them."""

import secrets
from datetime import timedelta

from django.contrib.auth import HASH_SESSION_KEY, login
from django.contrib.auth.middleware import get_user
from django.core import signing
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from accounts import hooks
from accounts.addresses import address_hash
from accounts.deletion import with_user_locked
from accounts.languages import chosen_in_browser
from accounts.models import User

LINK_SALT = "accounts.personal-link"
FIRST_MOMENTS = timedelta(minutes=1)


def current_user(request: HttpRequest) -> User | None:
    return request.user if isinstance(request.user, User) else None


def known_user(request: HttpRequest) -> User:
    """The user of a view that is behind `login_required`."""
    assert isinstance(request.user, User)
    return request.user


def user_on_arrival(request: HttpRequest) -> User | None:
    """The user whose cookie came with the request, even on a page that ignores the login."""
    user = get_user(request) if hasattr(request, "session") else None
    return user if isinstance(user, User) else None


def become_guest(request: HttpRequest, name: str = "") -> User:
    guest = User(username=_username_for(request), is_guest=True)
    guest.nickname = name or _("Guest %(number)d") % {"number": 100 + secrets.randbelow(900)}
    guest.sound = request.COOKIES.get("sound") != "off"
    guest.language, guest.last_language = chosen_in_browser(request), get_language()
    guest.last_address = address_hash(request)
    guest.set_unusable_password()
    try:
        with transaction.atomic():
            guest.save()
    except IntegrityError:
        guest = User.objects.get(username=guest.username)
    login(request, guest)
    return guest


def rename_guest(guest: User, name: str) -> None:
    guest.nickname = name
    guest.save(update_fields=["nickname"])


def merge_guest(guest: User, heir: User) -> None:
    """Give a guest's matches to the user that the same person turns out to be."""
    hooks.run(hooks.before_merging, guest, heir)
    with_user_locked(guest, lambda: _merge(guest, heir))


def personal_key(guest: User) -> str:
    """The secret part of the link with which a guest gets back in from any browser."""
    return signing.Signer(salt=LINK_SALT, sep=".").sign(guest.username.removeprefix("guest:"))


@transaction.atomic
def replace_personal_link(request: HttpRequest, guest: User) -> None:
    """The link is made of the username, and every login is tied to the unusable password."""
    guest.username = _new_username()
    guest.set_unusable_password()
    guest.save(update_fields=["username", "folded_name", "skeleton", "password"])
    # The session is updated now and keeps its key, so this browser's other tabs stay logged in.
    request.session[HASH_SESSION_KEY] = guest.get_session_auth_hash()
    request.session.save()
    hooks.run(hooks.link_replaced, request, guest)


def guest_with_key(key: str) -> User | None:
    try:
        name = signing.Signer(salt=LINK_SALT, sep=".").unsign(key)
    except signing.BadSignature:
        return None
    return User.objects.filter(username=f"guest:{name}", is_guest=True, is_active=True).first()


def return_as_guest(request: HttpRequest, guest: User) -> None:
    """Follow a personal link. Whoever this browser was before loses nothing by it."""
    before = current_user(request)
    if before and not before.is_guest:
        merge_guest(guest, before)
    elif before != guest:
        login(request, guest)
        if before:
            merge_guest(before, guest)


def _username_for(request: HttpRequest) -> str:
    """One browser's first requests get the same username, so two taps never make two guests.

    The CSRF secret is all that those requests have in common, and logging in replaces that.
    """
    secret = request.META.get("CSRF_COOKIE") or secrets.token_hex()
    username = f"guest:{salted_hmac(__name__, secret, algorithm='sha256').hexdigest()[:24]}"
    older = User.objects.filter(username=username, date_joined__lt=timezone.now() - FIRST_MOMENTS)
    return _new_username() if older.exists() else username


def _merge(guest: User, heir: User) -> None:
    hooks.run(hooks.merge, guest, heir)
    if not any(keeps(guest) for keeps in hooks.keeps_guest):
        guest.delete()


def _new_username() -> str:
    # No account can have a colon in its name.
    return f"guest:{secrets.token_hex(12)}"
