"""The profile in a person's data export."""

from datetime import datetime

from allauth.account.models import EmailAddress
from allauth.mfa.models import Authenticator
from allauth.socialaccount.models import SocialAccount
from allauth.usersessions.models import UserSession

from accounts.models import Sanction, User
from accounts.preferences import PREFERENCES


def profile_of(user: User) -> dict[str, object]:
    """What an account holds about its person, without anything that could log them in."""
    blocks = user.blocks.select_related("target")
    app = Authenticator.objects.filter(user=user, type=Authenticator.Type.TOTP).first()
    return {
        "name": user.name,
        "guest": user.is_guest,
        "moderator": user.is_staff,
        "admin": user.is_superuser,
        "mail_address": user.email,
        "mail_addresses": [
            {"address": address.email, "confirmed": address.verified}
            for address in EmailAddress.objects.filter(user=user).order_by("pk")
        ],
        "linked_logins": [
            {
                "provider": link.provider,
                "since": moment(link.date_joined),
                "profile": link.extra_data,
            }
            for link in SocialAccount.objects.filter(user=user).order_by("pk")
        ],
        "two_step_since": app and moment(app.created_at),
        "joined": moment(user.date_joined),
        "last_login": moment(user.last_login),
        "last_seen": user.last_seen_on.isoformat(),
        "last_language": user.last_language,
        "last_network_hash": user.last_address,
        "preferences": {name: getattr(user, name) for name in PREFERENCES},
        "blocked": [block.target.name for block in blocks],
        "only_muted": [block.target.name for block in blocks if block.only_mutes],
        "sanctions": [_sanction(sanction) for sanction in user.sanctions.all()],
        "logins": [
            {"since": moment(login.created_at), "address": login.ip, "browser": login.user_agent}
            for login in UserSession.objects.filter(user=user)
        ],
        "tokens": [
            {"label": t.label, "made": moment(t.created_at), "last_used": moment(t.last_used_at)}
            for t in user.tokens.order_by("pk")
        ],
    }


def moment(at: datetime | None) -> str | None:
    return at.isoformat(timespec="seconds") if at else None


def _sanction(sanction: Sanction) -> dict[str, object]:
    return {
        "measure": sanction.measure,
        "reason": sanction.reason,
        "imposed": moment(sanction.imposed_at),
        "ends": sanction.ends_at.isoformat(),
        "lifted": moment(sanction.lifted_at),
        "old_name": sanction.old_name,
        "appeal": sanction.appeal,
        "answer": sanction.answer,
    }
