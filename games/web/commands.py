"""Carrying out a move or a button's command, whether it came over a socket or as a form."""

import re
from collections.abc import Callable, Mapping
from datetime import datetime

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from games.features.hints.actions import ask_for_hint
from games.features.invitations.actions import let_back_in
from games.features.over_days.clocks import call_stand_in
from games.features.shared_device import companions
from games.features.shared_device.curtain import lift_curtain
from games.features.tutorials.actions import go_on
from games.http.limits import ACTIONS_OF_A_USER, HINTS_OF_A_USER, INVITATIONS_OF_A_USER, throttle
from games.matches.clocks import give_time
from games.matches.play import interruptions
from games.matches.play.drafting import confirm_step, undo_step, undo_turn
from games.matches.play.moves import SentMove
from games.matches.refusals import Forbidden, Invalid
from games.matches.setup import seating
from games.matches.store.loaded_match import LoadedMatch
from games.matches.store.together import Edit, apply_edit

PLAIN: dict[str, Callable[[str, User], object]] = {
    "leave": seating.leave_seat,
    "draw-lots": seating.randomise_seats,
    "start": seating.start_match,
    "close": seating.close_table,
    "pause": interruptions.ask_for_pause,
    "later": interruptions.ask_to_finish_later,
    "give-time": give_time.give_time,
    "stand-in": call_stand_in,
    "accept": seating.take_seat,
    "play-on": interruptions.play_on,
    "withdraw": interruptions.withdraw_proposal,
    "refuse": interruptions.refuse_proposal,
    "come-back": interruptions.come_back,
    "delegate": interruptions.toggle_delegation,
    "resign": interruptions.resign,
    "abort": interruptions.abort,
    "open-hands": companions.toggle_open_hands,
}
WITH_PROMPT: dict[str, Callable[[str, User, str | None, int | None], None]] = {
    "undo": undo_step,
    "undo-all": undo_turn,
    "confirm": confirm_step,
    "hint": ask_for_hint,
}
WITH_ARGUMENT: dict[str, Callable[[str, User, str], None]] = {
    "add-bot": seating.add_bot,
    "remove": seating.remove_from_seat,
    "let-in": let_back_in,
    "hand-over": interruptions.hand_over,
    "head-start": seating.change_head_start,
    "move-up": seating.move_seat_up,
    "go-on": go_on,
    "resign-seat": interruptions.resign_seat,
    "lift": lift_curtain,
    "help": companions.toggle_help,
}
RATES = {"hint": HINTS_OF_A_USER, "let-in": INVITATIONS_OF_A_USER}


def perform(
    match_id: str, user: User | None, fields: Mapping[str, object], *, program: bool = False
) -> LoadedMatch | None:
    """Return the match after a move, since it may hold a claim that awaits its verdict."""
    if not is_command(fields, program):
        return apply_edit(move_in(fields, match_id, user, program, timezone.now()))
    _run_command(
        match_id, _acting(user), str(fields["command"]), _prompt_in(fields), _seat_in(fields)
    )
    return None


def is_command(fields: Mapping[str, object], program: bool) -> bool:
    return isinstance(fields.get("command"), str) and not program


def move_in(
    fields: Mapping[str, object],
    match_id: str,
    user: User | None,
    program: bool,
    arrived_at: datetime,
) -> Edit:
    user = _acting(user)
    if not isinstance(move := fields.get("move"), str):
        raise _malformed()
    position = None if program else _seat_in(fields)
    sent = SentMove(user, move, _prompt_in(fields), arrived_at, not program, program, position)
    return Edit(match_id, sent.play)


def _acting(user: User | None) -> User:
    if user is None:
        raise Forbidden(_("You have no seat at this table."))
    throttle(ACTIONS_OF_A_USER, user.pk)
    return user


def _prompt_in(fields: Mapping[str, object]) -> str | None:
    if not isinstance(prompt := fields.get("prompt"), str | None):
        raise _malformed()
    return prompt


def _seat_in(fields: Mapping[str, object]) -> int | None:
    """A page that plays several seats names one. Without that, a user acts for their own."""
    if (seat := fields.get("seat")) is None:
        return None
    if not re.fullmatch("[0-9]{1,2}", str(seat)):
        raise Invalid(_("A seat is named by its number."))
    return int(str(seat))


def _malformed() -> Invalid:
    return Invalid(_("Send a move and the prompt that it answers, both as text."))


def _run_command(
    match_id: str, user: User, command: str, prompt: str | None, position: int | None
) -> None:
    name, _space, argument = command.partition(" ")
    if name in RATES:
        throttle(RATES[name], user.pk)
    if command in PLAIN:
        PLAIN[command](match_id, user)
    elif command in WITH_PROMPT:
        WITH_PROMPT[command](match_id, user, prompt, position)
    elif name in WITH_ARGUMENT:
        WITH_ARGUMENT[name](match_id, user, argument)
    else:
        raise Invalid(_("The table has no such command."))
