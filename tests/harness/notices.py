"""People who get notices, and time that passes while they are sent."""

from datetime import time

from allauth.account.models import EmailAddress
from django.utils import timezone

from games.features.notifications.models import Notice, NoticeChoices, Pace
from games.features.notifications.rounds import deliver_due_notices
from games.matches.models import Match


def give_address(user, verified=True):
    address = f"{user.username.lower()}@example.org"
    EmailAddress.objects.create(user=user, email=address, verified=verified, primary=True)
    return address


def keep_quiet(user, zone, start=22, end=8):
    user.time_zone = zone
    user.save(update_fields=["time_zone"])
    hours = {"has_quiet_hours": True, "quiet_from": time(start), "quiet_until": time(end)}
    NoticeChoices.objects.update_or_create(user=user, defaults=hours)


def mails(smtp):
    return [(message["To"], message["Subject"]) for message in smtp.messages]


def text_of(message, subtype="plain"):
    return message.get_body([subtype]).get_content()


def deliver_while(wait, span):
    end = timezone.now() + span
    while moments := [moment for moment in _moments_due() if moment <= end]:
        wait(max((min(moments) - timezone.now()).total_seconds(), 0))
        deliver_due_notices()
    wait(max((end - timezone.now()).total_seconds(), 0))


def _moments_due():
    """A match's deadlines count too, since meeting one can write a notice."""
    yield from Match.objects.filter(due_at__isnull=False).values_list("due_at", flat=True)
    paces = {(pace.user_id, pace.channel): pace.next_at for pace in Pace.objects.all()}
    for notice in Notice.objects.all():
        yield max(notice.due_at, paces.get((notice.user_id, notice.channel), notice.due_at))
