"""`SentMove.play`, which every move of a person or a program goes through."""

from datetime import datetime
from typing import NamedTuple

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from games.engine.errors import Common, RefusedMove
from games.matches import hooks
from games.matches.models import Seat, Speed
from games.matches.play.claims import make_claim, refuse_if_beaten
from games.matches.play.draft import draft_of
from games.matches.play.drafting import take_step
from games.matches.refusals import Illegal
from games.matches.store.guards import moving_seat, require_real_match, require_unrated, too_late
from games.matches.store.loaded_match import LoadedMatch
from games.matches.store.together import Edit, apply_edit


def play_move(
    match_id: str,
    user: User,
    move: str,
    prompt: str | None,
    *,
    drafting: bool = False,
    program: bool = False,
    arrived_at: datetime | None = None,
    position: int | None = None,
) -> LoadedMatch:
    """Store a move and push it to everyone's screen, if `prompt` names this seat's question.

    In a race the move may be stored as a claim, on which `claims.py` gives the verdict later.
    """
    sent = SentMove(user, move, prompt, arrived_at or timezone.now(), drafting, program, position)
    return apply_edit(Edit(match_id, sent.play))


class SentMove(NamedTuple):
    user: User
    move: str
    prompt: str | None
    arrived_at: datetime
    drafting: bool
    program: bool
    position: int | None = None

    def play(self, loaded: LoadedMatch) -> None:
        seat = moving_seat(loaded, self.user, self.position)
        if self.program:
            require_unrated(loaded)
            require_real_match(loaded)
            seat.is_program = True
        asked = draft_of(loaded, seat).prompt if self.drafting else loaded.prompt(seat.position)
        if asked is None or self.prompt != asked:
            _refuse_prompt(loaded, seat, asked, self.prompt, self.arrived_at)
        seat.misses_in_a_row = seat.missed_turns = 0
        move = " ".join(self.move.lower().split())
        try:
            for check in hooks.check_move:
                check(loaded, move)
            is_claim = loaded.match.racing and loaded.game.contested(move)
            if is_claim and not hooks.is_scripted(loaded):
                loaded.penalty = make_claim(loaded, seat, move, self.arrived_at)
            elif self.drafting:
                take_step(loaded, seat, move)
            else:
                loaded.apply(seat.position, move)
        except RefusedMove as refusal:
            raise Illegal(_(refusal.reason.value)) from None
        if loaded.match.speed == Speed.ASYNC:
            seat.seen_version = loaded.match.log_length


def _refuse_prompt(
    loaded: LoadedMatch, seat: Seat, asked: str | None, prompt: str | None, arrived_at: datetime
) -> None:
    if asked is None and (not prompt or prompt in map(loaded.prompt, loaded.turn.seats)):
        raise Illegal(_(Common.OUT_OF_TURN.value))
    refuse_if_beaten(loaded, seat, prompt, arrived_at)
    raise too_late()
