"""Issuing, checking and revoking API tokens."""

import hashlib
import secrets
from datetime import timedelta

from django.utils import timezone

from accounts import hooks
from accounts.changes import Change, tell_owner
from accounts.models import Token, User

# A program makes many requests a second, and they must not each cost a write.
USE_NOTED_EVERY = timedelta(minutes=5)


def issue_token(user: User, label: str = "tafel token") -> str:
    token = f"tafel_{secrets.token_urlsafe(32)}"
    Token.objects.create(user=user, label=label, digest=_digest(token))
    tell_owner(user, Change.TOKEN, label=label)
    return token


def user_with_token(token: str) -> User | None:
    usable = Token.objects.filter(digest=_digest(token), user__is_active=True)
    if (stored := usable.select_related("user").first()) and not stored.user.is_banned:
        now = timezone.now()
        if stored.last_used_at is None or now - stored.last_used_at >= USE_NOTED_EVERY:
            Token.objects.filter(pk=stored.pk).update(last_used_at=now)
        return stored.user
    return None


def revoke_token(token: Token) -> None:
    token.delete()
    hooks.run(hooks.token_revoked, token.user)


def revoke_all_tokens(user: User) -> int:
    count, _kinds = user.tokens.all().delete()
    hooks.run(hooks.token_revoked, user)
    return count


def bearer_token(authorization: str) -> str:
    """The token in an Authorization header, or nothing."""
    scheme, _, token = authorization.partition(" ")
    return token if scheme.lower() == "bearer" else ""


def _digest(token: str) -> str:
    return hashlib.sha256(token.strip().encode(errors="replace")).hexdigest()
