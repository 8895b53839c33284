"""Running a trial in short steps. No task waits for a step, and live bots have other processes."""

from datetime import timedelta
from functools import partial
from typing import Any

import msgspec
from celery import current_app
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from games.features.house_numbers.actions import require_may_name, require_room
from games.features.house_numbers.models import LONGEST_TRIAL, TRIAL_STEPS, NumberSet
from games.features.house_numbers.trial import MOST_MATCHES, Tally, TrialJob, fewest_matches
from games.matches.bots import job_queues
from games.matches.numbers import Numbers
from games.matches.refusals import Invalid, TooMany

SECONDS_A_STEP = 2
MOST_UNDER_WAY = 4
KEEP_DRAFTS = timedelta(days=7)


@transaction.atomic
def start_trial(author: User, numbers: Numbers) -> NumberSet:
    """Store the numbers as a draft, which ends the trial of the author's previous one."""
    require_may_name(author)
    require_room(author)
    if numbers.plays_like(Numbers(numbers.game)):
        raise Invalid(_("These are the standard numbers. Change something first."))
    draft = author.number_sets.create(game=numbers.game.slug, options=dict(numbers.values))
    _begin(draft)
    return draft


@transaction.atomic
def prolong_trial(set_id: str, author: User) -> None:
    """Add more matches to a draft's trial, which narrows the margins."""
    draft = author.number_sets.select_for_update().filter(pk=set_id, is_draft=True).first()
    if draft and not draft.is_on_trial:
        _begin(draft)


def continue_trial(set_id: str, steps: int, tallies: list[dict[str, Any]]) -> None:
    """Store the tallies after this many steps, and hand the next step to a search process."""
    now, played = timezone.now(), msgspec.convert(tallies, list[Tally])
    # A task that runs a second time finds that the trial has moved on.
    running = NumberSet.objects.filter(pk=set_id, trial_steps=steps, trial_ends_at__gt=now)
    if steps >= TRIAL_STEPS or fewest_matches(played) >= MOST_MATCHES:
        running.update(trial=tallies, trial_ends_at=now)
    elif running.update(trial=tallies, trial_steps=steps + 1):
        draft = NumberSet.objects.get(pk=set_id)
        job_queues.trials().submit(
            TrialJob(draft.game, draft.options, played),
            partial(_continue_soon, set_id, steps + 1),
            seconds=SECONDS_A_STEP,
            within=(draft.trial_ends_at - now).total_seconds(),
        )


def forget_old_drafts() -> None:
    NumberSet.objects.filter(is_draft=True, created_at__lt=timezone.now() - KEEP_DRAFTS).delete()


def _begin(draft: NumberSet) -> None:
    now = timezone.now()
    under_way = NumberSet.objects.filter(trial_ends_at__gt=now)
    under_way.filter(author=draft.author).update(trial_ends_at=now)
    if under_way.count() >= MOST_UNDER_WAY:
        raise TooMany(_("The bots are busy. Try again in a minute."), retry_after=60)
    draft.trial_steps, draft.trial_ends_at = 0, now + LONGEST_TRIAL
    draft.save(update_fields=["trial_steps", "trial_ends_at"])
    transaction.on_commit(partial(_continue_soon, draft.pk, 0, draft.tallies), robust=True)


def _continue_soon(set_id: str, steps: int, tallies: list[Tally]) -> None:
    arguments = [set_id, steps, msgspec.to_builtins(tallies)]
    current_app.send_task("games.trial", arguments, ignore_result=True)
