from typing import Any

from accounts.models import User
from games.actions.sanctioning import apply_standing
from games.moderation.chat import ReadMark


def hand_over_conduct(guest: User, heir: User, **kwargs: Any) -> bool:
    """Signing up sheds no sanction, block or report, and loses no words."""
    guest.messages.update(author=heir)
    read_by_heir = ReadMark.objects.filter(user=heir).values("match")
    ReadMark.objects.filter(user=guest).exclude(match__in=read_by_heir).update(user=heir)
    guest.complaints.update(reporter=heir)
    guest.reports.update(subject=heir)
    guest.sanctions.update(user=heir)
    # Where both have a row, the heir's stays, and a block outweighs a mute.
    blocking = {"only_mutes": False}
    heir.blocks.filter(target__in=guest.blocks.filter(**blocking).values("target")).update(
        **blocking
    )
    heir.blocked_by.filter(owner__in=guest.blocked_by.filter(**blocking).values("owner")).update(
        **blocking
    )
    guest.blocks.exclude(
        target__in=[heir.pk, *heir.blocks.values_list("target", flat=True)]
    ).update(owner=heir)
    blocking_both = heir.blocked_by.values_list("owner", flat=True)
    guest.blocked_by.exclude(owner__in=[heir.pk, *blocking_both]).update(target=heir)
    if guest.has_news:
        User.objects.filter(pk=heir.pk).update(has_news=True)
    if heir.sanctions.exists():
        apply_standing(heir)
    return True
