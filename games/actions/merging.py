from typing import Any

from accounts.models import User
from games.actions.sanctioning import apply_standing


def hand_over_conduct(guest: User, heir: User, **kwargs: Any) -> bool:
    """Signing up sheds no sanction, block or report, and loses no words."""
    guest.messages.update(author=heir)
    guest.complaints.update(reporter=heir)
    guest.reports.update(subject=heir)
    guest.sanctions.update(user=heir)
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
