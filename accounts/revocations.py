"""What has been revoked, so that restoring an earlier backup can't bring it back.

The `note_` functions receive the models' signals, since allauth, Django's admin and its
commands all delete and save these rows by themselves.
"""

import hashlib
from collections.abc import Collection
from datetime import datetime
from typing import Any

from django.contrib.sessions.models import Session
from django.db.models import Model
from django.utils import timezone

from accounts.models import Revocation, Token, User

CREDENTIALS = ("password", "email")
RIGHTS = ("is_active", "is_staff", "is_superuser")


def token_key(digest: str) -> str:
    return _key("token", digest)


def login_key(session_key: str) -> str:
    return _key("login", session_key)


def change_key(model: type[Model], user_id: int) -> str:
    """The key that marks a change to a person's credentials, addresses, links or two-step login."""
    return _key(model._meta.label, user_id)


def account_key(user_id: int, joined: datetime) -> str:
    """The key includes the date of joining, since an id is given out again after a restore."""
    return _key("account", user_id, joined.timestamp())


def note_token(instance: Token, **kwargs: Any) -> None:
    _note(token_key(instance.digest))


def note_login(instance: Session, **kwargs: Any) -> None:
    if instance.expire_date > timezone.now():
        _note(login_key(instance.session_key))


def note_user(instance: User, update_fields: Collection[str] | None, **kwargs: Any) -> None:
    """Before a user is saved, note whether their credentials or rights change."""
    saved = [name for name in CREDENTIALS + RIGHTS if not update_fields or name in update_fields]
    if instance.pk and saved:
        as_before = {name: getattr(instance, name) for name in saved}
        if not User.objects.filter(pk=instance.pk, **as_before).exists():
            _note(change_key(User, instance.pk))


def note_way_in(instance: Any, **kwargs: Any) -> None:
    _note(change_key(type(instance), instance.user_id))


def note_own_deletion(user: User) -> None:
    """An admin's deletion is not noted, since a restore is how a host undoes a mistake."""
    _note(account_key(user.pk, user.date_joined))


def _key(*parts: object) -> str:
    return hashlib.sha256(":".join(map(str, parts)).encode()).hexdigest()


def _note(key: str) -> None:
    Revocation.objects.note({key: timezone.now()})
