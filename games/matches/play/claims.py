"""A person's claim to have played first in a race, and the verdict on it."""

import time
from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from games.engine.errors import RefusedMove
from games.matches.models import Seat
from games.matches.play import judging
from games.matches.play.race import Claim, Contest
from games.matches.refusals import Conflict, Illegal, Stale
from games.matches.render.public_table import public_table_of
from games.matches.store.loaded_match import LoadedMatch
from games.matches.store.together import Edit, apply_edit


def make_claim(loaded: LoadedMatch, seat: Seat, move: str, arrived_at: datetime) -> Illegal | None:
    """Store the claim if it is the best so far.

    A refusal that locks the player out is returned, not raised, so that the lock-out is committed.
    """
    contest = loaded.race.contest
    assert contest is not None
    if seat.locked_until and arrived_at < seat.locked_until:
        raise Illegal(_("After a wrong card you have to wait a moment."))
    if seat.position in contest.entered:
        raise Stale(_("You have already played on this card."))
    try:
        loaded.game.apply(loaded.state, seat.position, move)
    except RefusedMove as refusal:
        if not (seconds := loaded.game.penalty(refusal.reason)):
            raise
        seat.locked_until = arrived_at + timedelta(seconds=seconds)
        return Illegal(_(refusal.reason.value))
    claim = judging.claim_in(loaded, contest, seat, move, arrived_at)
    if contest.best and not claim.beats(contest.best):
        raise _beaten(loaded, contest.best, claim)
    judging.enter(loaded, contest, claim)
    loaded.own_claim = (contest.since, claim)
    return None


def refuse_if_beaten(
    loaded: LoadedMatch, seat: Seat, prompt: str | None, arrived_at: datetime
) -> None:
    """Tell the sender of a claim for a decided contest who won it. There is no penalty."""
    for contest in loaded.race.decided:
        winner = contest.best
        if winner and winner.seat != seat.position and prompt == contest.prompts[seat.position]:
            raise _beaten(loaded, winner, judging.claim_in(loaded, contest, seat, "", arrived_at))


def seconds_until_verdict(loaded: LoadedMatch) -> float | None:
    """How long the claim that was just made must wait, or None if no claim is waiting."""
    resolves_at = judging.resolves_at(loaded) if loaded.own_claim else None
    if resolves_at is None:
        return None
    return max((resolves_at - timezone.now()).total_seconds(), 0) + 0.001


def verdict_on(claimed: LoadedMatch) -> LoadedMatch:
    """Resolve the contest if it is due, and raise `Stale` if the claim has been beaten."""
    assert claimed.own_claim is not None
    since, claim = claimed.own_claim
    loaded = apply_edit(Edit(claimed.match.id, lambda loaded: None))
    contest = _contest(loaded, since)
    if contest and contest.best and contest.best.seat != claim.seat:
        raise _beaten(loaded, contest.best, claim)
    if contest is None or loaded.match.paused:
        raise Conflict(_("The race was interrupted."))
    loaded.own_claim = None if contest.prompts else claimed.own_claim
    return loaded


def await_verdict(loaded: LoadedMatch) -> LoadedMatch:
    """Block until the verdict, for an HTTP request, which can't be answered later."""
    while (seconds := seconds_until_verdict(loaded)) is not None:
        time.sleep(seconds)
        loaded = verdict_on(loaded)
    return loaded


def _contest(loaded: LoadedMatch, since: int) -> Contest | None:
    contests = [*loaded.race.decided, loaded.race.contest]
    return next((contest for contest in contests if contest and contest.since == since), None)


def _beaten(loaded: LoadedMatch, winner: Claim, loser: Claim) -> Stale:
    margin = loser.judged_ms - winner.judged_ms
    values = {"name": public_table_of(loaded).seats[winner.seat].name, "ms": margin}
    if margin > 0:
        return Stale(_("%(name)s was %(ms)d ms quicker.") % values)
    return Stale(_("A dead heat, and the lot fell to %(name)s.") % values)
