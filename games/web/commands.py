"""What a table's buttons send, whether over its socket or as a form."""

from collections.abc import Callable, Mapping

from django.utils.translation import gettext as _

from accounts.models import User
from games.actions import interruptions, seating
from games.actions.moves import play_move
from games.actions.refusals import Forbidden, Invalid
from games.web.limits import ACTIONS_OF_A_USER, throttle

PLAIN: dict[str, Callable[[str, User], None]] = {
    "leave": seating.leave_seat,
    "draw-lots": seating.draw_seats_by_lot,
    "start": seating.start_match,
    "close": seating.close_table,
    "pause": interruptions.ask_for_pause,
    "play-on": interruptions.play_on,
    "come-back": interruptions.come_back,
    "resign": interruptions.resign,
    "abort": interruptions.abort,
}
WITH_ARGUMENT: dict[str, Callable[[str, User, str], None]] = {
    "add-bot": seating.add_bot,
    "remove": seating.remove_from_seat,
    "move-up": seating.move_seat_up,
}


def perform(match_id: str, user: User | None, fields: Mapping[str, object]) -> None:
    if user is None:
        raise Forbidden(_("You have no seat at this table."))
    throttle(ACTIONS_OF_A_USER, user.pk)
    command = fields.get("command")
    if not isinstance(command, str):
        return _move(match_id, user, fields)
    name, _space, argument = command.partition(" ")
    if command in PLAIN:
        return PLAIN[command](match_id, user)
    if name in WITH_ARGUMENT:
        return WITH_ARGUMENT[name](match_id, user, argument)
    raise Invalid(_("The table has no such command."))


def _move(match_id: str, user: User, fields: Mapping[str, object]) -> None:
    move, prompt = fields.get("move"), fields.get("prompt")
    if not (isinstance(move, str) and isinstance(prompt, str | None)):
        raise Invalid(_("Send a move and the prompt that it answers, both as text."))
    play_move(match_id, user, move, prompt)
