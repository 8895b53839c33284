"""Moderation's part in merging and exporting an account."""

from accounts.export import moment
from accounts.models import StaffAction, User
from games.features.moderation.models import Ground
from games.features.moderation.sanctions import apply_sanctions


def hand_over_moderation(guest: User, heir: User) -> None:
    """Move a guest's sanctions, blocks and reports to the account, so that logging in ends none."""
    guest.complaints.update(reporter=heir)
    guest.reports.update(subject=heir)
    guest.sanctions.update(user=heir)
    StaffAction.objects.hand_over(guest.pk, heir.pk)
    # Where both have a row, the account's stays, and a block outweighs a mute.
    blocked = guest.blocks.filter(only_mutes=False).values("target")
    heir.blocks.filter(target__in=blocked).update(only_mutes=False)
    blockers = guest.blocked_by.filter(only_mutes=False).values("owner")
    heir.blocked_by.filter(owner__in=blockers).update(only_mutes=False)
    guest.blocks.exclude(
        target__in=[heir.pk, *heir.blocks.values_list("target", flat=True)]
    ).update(owner=heir)
    blocking_both = heir.blocked_by.values_list("owner", flat=True)
    guest.blocked_by.exclude(owner__in=[heir.pk, *blocking_both]).update(target=heir)
    if guest.has_news:
        User.objects.filter(pk=heir.pk).update(has_news=True)
    if heir.sanctions.exists():
        apply_sanctions(heir)


def export_reports(user: User) -> dict[str, object]:
    """Export only reports by this person. A report about them would reveal who made it."""
    complaints = user.complaints.exclude(ground=Ground.APPEAL).select_related("report")
    made = [
        {
            "about": complaint.evidence.get("name"),
            "at": moment(complaint.at),
            "ground": complaint.ground,
            "remark": complaint.remark,
            "upheld": complaint.report.upheld if complaint.report.settled_at else None,
        }
        for complaint in complaints.order_by("pk")
    ]
    return {"reports": made}
