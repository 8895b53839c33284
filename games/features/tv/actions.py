from datetime import timedelta
from functools import partial

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from games.features.tv.codes import new_code
from games.features.tv.models import Evening, EveningTable, evening_of
from games.matches.models import Match, Status
from games.matches.push import send_to_group
from games.matches.refusals import Forbidden
from games.matches.store.editing import edit_match
from games.matches.store.guards import require_real_match
from games.matches.store.loaded_match import LoadedMatch

TIME_TO_PAIR = timedelta(minutes=5)
KEPT_FOR = timedelta(days=7)


def tv_group(evening_id: int) -> str:
    return f"tv.{evening_id}"


def require_member(loaded: LoadedMatch, user: User | None) -> None:
    if user is None or user.pk not in loaded.member_ids:
        raise Forbidden(_("Only those at the table can see its room code."))


def ask_for_code(match_id: str, user: User) -> Evening:
    """Everyone at the table gets the same code."""
    with edit_match(match_id) as loaded:
        require_member(loaded, user)
        require_real_match(loaded)
        if loaded.match.daily_on:
            raise Forbidden(_("A daily deal can’t be shown on a TV, where others would see it."))
        if (evening := evening_of(match_id)) is None:
            evening = Evening.objects.create(code=new_code())
            evening.tables.create(match_id=match_id)
        if loaded.match.status != Status.OPEN:
            evening.asked_until = loaded.now + TIME_TO_PAIR
            Evening.objects.filter(pk=evening.pk).update(asked_until=evening.asked_until)
    return evening


def end_evening(match_id: str, user: User) -> None:
    """The code stops working, and the paired TVs connect again as spectators."""
    with edit_match(match_id) as loaded:
        require_member(loaded, user)
        if evening := evening_of(match_id):
            hang_up = partial(send_to_group, tv_group(evening.pk), {"type": "login.changed"})
            transaction.on_commit(hang_up)
            evening.delete()


def follow_group(last: Match, following: Match) -> None:
    """Take the code and the TVs along to a rematch or another game."""
    if evening := evening_of(last.id):
        shown = evening.current_match()
        evening.tables.create(match=following)
        if shown and shown != last:
            transaction.on_commit(shown.own_match().mark_changed, robust=True)


def forget_old_evenings() -> None:
    recent = Q(match__ended_at=None) | Q(match__ended_at__gt=timezone.now() - KEPT_FOR)
    Evening.objects.exclude(pk__in=EveningTable.objects.filter(recent).values("evening")).delete()
