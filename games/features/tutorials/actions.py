"""Beginning a guided match, and going on in it where no move does that."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from games.catalog import guide_to
from games.engine.game import AnyGame
from games.features.tutorials.script import lesson_at
from games.matches.models import Ending, Match, Status
from games.matches.play.lifecycle import call_off
from games.matches.refusals import Conflict
from games.matches.setup.opening import Setup, new_table
from games.matches.setup.seating import seat_bot
from games.matches.store.editing import changing, store
from games.matches.store.guards import moving_seat, too_late

RIVALS_LEVEL = "easy"


@transaction.atomic
def learn(user: User, game: AnyGame) -> Match:
    """The person's guided match of this game, which is begun unless it is under way."""
    # The lock makes the second request of a double tap find the first one's table.
    User.objects.lock(user.pk)
    return guides_under_way(user, game).first() or _begin(user, game)


def give_up_guide(user: User, game: AnyGame) -> None:
    for match_id in guides_under_way(user, game).values_list("pk", flat=True):
        with changing(match_id) as table:
            if table.match.status == Status.PLAYING:
                call_off(table, Ending.ABORTED)


def go_on(match_id: str, user: User, step_number: str) -> None:
    """Press the button of a step. Naming the step keeps a double tap from passing two."""
    with changing(match_id) as table:
        moving_seat(table, user)
        if (lesson := lesson_at(table)) is None:
            raise Conflict(_("This match has no guide."))
        if not lesson.waits_for_button or step_number != str(lesson.number):
            raise too_late()
        table.match.gates_passed = lesson.number
        for entry in lesson.step.entries if lesson.wanted == "skip" else ():
            table.apply(entry.by, entry.move)


def _begin(user: User, game: AnyGame) -> Match:
    guide = guide_to(game)
    setup = Setup(game=game.slug, seats=guide.seats, options=guide.options, starts_when_full=True)
    table = new_table(user, setup)
    table.match.guided = table.match.seats_arranged = True
    table.add_seat().give_to(user)
    while not table.is_full:
        seat_bot(table, RIVALS_LEVEL)
    store(table)
    return table.match


def guides_under_way(user: User, game: AnyGame) -> QuerySet[Match]:
    return user.hosted.filter(ended_at=None, guided=True, game=game.slug)
