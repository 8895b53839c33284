"""Keys to the API."""

import hashlib
import secrets

from accounts.models import Token, User


def issue_token(user: User) -> str:
    token = f"tafel_{secrets.token_urlsafe(32)}"
    Token.objects.create(user=user, digest=_digest(token))
    return token


def user_with_token(token: str) -> User | None:
    user = User.objects.filter(tokens__digest=_digest(token), is_active=True).first()
    return None if user and user.is_banned else user


def _digest(token: str) -> str:
    return hashlib.sha256(token.strip().encode(errors="replace")).hexdigest()
