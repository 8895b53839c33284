"""A person's claim in a race, and what becomes of it."""

import time
from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from games.engine.errors import RefusedMove
from games.matches.models import Seat
from games.matches.play import judging
from games.matches.play.race import Claim, Contest
from games.matches.refusals import Conflict, Illegal, Stale
from games.matches.render.public_table import scene_of
from games.matches.store.editing import changing
from games.matches.store.loaded_match import Table


def make_claim(table: Table, seat: Seat, move: str, arrived_at: datetime) -> Illegal | None:
    """Store the claim if it is the best so far. A refusal that costs a lock-out is returned
    instead of raised, since the lock-out has to be committed."""
    contest = table.race.contest
    assert contest is not None
    if seat.locked_until and arrived_at < seat.locked_until:
        raise Illegal(_("After a wrong card you have to wait a moment."))
    if seat.position in contest.entered:
        raise Stale(_("You have already played on this card."))
    try:
        table.game.apply(table.state, seat.position, move)
    except RefusedMove as refusal:
        if not (seconds := table.game.penalty(refusal.reason)):
            raise
        seat.locked_until = arrived_at + timedelta(seconds=seconds)
        return Illegal(_(refusal.reason.value))
    claim = judging.claim_in(table, contest, seat, move, arrived_at)
    if contest.best and not claim.beats(contest.best):
        raise _beaten(table, contest.best, claim)
    judging.enter(table, contest, claim)
    table.own_claim = (contest.since, claim)
    return None


def refuse_if_beaten(table: Table, seat: Seat, prompt: str | None, arrived_at: datetime) -> None:
    """A claim that comes after its contest was decided costs nothing, and hears who won."""
    for contest in table.race.decided:
        winner = contest.best
        if winner and winner.seat != seat.position and prompt == contest.prompts[seat.position]:
            raise _beaten(table, winner, judging.claim_in(table, contest, seat, "", arrived_at))


def seconds_until_verdict(table: Table) -> float | None:
    """How long the claim that was just made must wait, or None if no claim is waiting."""
    settles_at = judging.settles_at(table) if table.own_claim else None
    if settles_at is None:
        return None
    return max((settles_at - timezone.now()).total_seconds(), 0) + 0.001


def verdict_on(claimed: Table) -> Table:
    """Settle the contest if it is due, and raise `Stale` if the claim has been beaten."""
    assert claimed.own_claim is not None
    since, claim = claimed.own_claim
    with changing(claimed.match.id) as table:
        pass
    contest = _contest(table, since)
    if contest and contest.best and contest.best.seat != claim.seat:
        raise _beaten(table, contest.best, claim)
    if contest is None or table.match.paused:
        raise Conflict(_("The race was interrupted."))
    table.own_claim = None if contest.prompts else claimed.own_claim
    return table


def await_verdict(table: Table) -> Table:
    """For a request, which has no socket to be answered on later."""
    while (seconds := seconds_until_verdict(table)) is not None:
        time.sleep(seconds)
        table = verdict_on(table)
    return table


def _contest(table: Table, since: int) -> Contest | None:
    contests = [*table.race.decided, table.race.contest]
    return next((contest for contest in contests if contest and contest.since == since), None)


def _beaten(table: Table, winner: Claim, loser: Claim) -> Stale:
    margin = loser.judged_ms - winner.judged_ms
    values = {"name": scene_of(table).chairs[winner.seat].name, "ms": margin}
    if margin > 0:
        return Stale(_("%(name)s was %(ms)d ms quicker.") % values)
    return Stale(_("A dead heat, and the lot fell to %(name)s.") % values)
