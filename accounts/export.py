from allauth.usersessions.models import UserSession

from accounts.models import User
from accounts.preferences import PREFERENCES


def portrait_of(user: User) -> dict[str, object]:
    """What an account holds about its person, without anything that could log them in."""
    return {
        "name": user.name,
        "guest": user.is_guest,
        "mail_address": user.email,
        "joined": user.date_joined.isoformat(timespec="seconds"),
        "last_seen": user.last_seen_on.isoformat(),
        "preferences": {name: getattr(user, name) for name in PREFERENCES},
        "blocked": [block.target.name for block in user.blocks.select_related("target")],
        "sanctions": [
            {
                "measure": s.measure,
                "reason": s.reason,
                "ends": s.ends_at.isoformat(),
                "appeal": s.appeal,
            }
            for s in user.sanctions.all()
        ],
        "logins": [
            {
                "since": login.created_at.isoformat(timespec="seconds"),
                "address": login.ip,
                "browser": login.user_agent,
            }
            for login in UserSession.objects.filter(user=user)
        ],
        "tokens": [
            {
                "label": token.label,
                "made": token.created_at.isoformat(timespec="seconds"),
                "last_used": token.last_used_at
                and token.last_used_at.isoformat(timespec="seconds"),
            }
            for token in user.tokens.order_by("pk")
        ],
    }
