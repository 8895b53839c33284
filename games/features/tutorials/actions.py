"""Starting a tutorial, giving it up, and pressing the button of a step."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from games.catalog import tutorial_of
from games.engine.game import AnyGame
from games.features.tutorials.models import TUTORIAL, note_lesson
from games.features.tutorials.script import progress_of
from games.matches.models import Ending, Match, Status
from games.matches.play.lifecycle import end_without_result
from games.matches.refusals import Conflict
from games.matches.setup.opening import Setup, new_table
from games.matches.setup.seating import seat_bot
from games.matches.store.editing import edit_match, store
from games.matches.store.guards import moving_seat, too_late
from games.matches.store.loaded_match import LoadedMatch

RIVALS_LEVEL = "easy"


@transaction.atomic
def learn(user: User, game: AnyGame) -> Match:
    """Return the person's running tutorial of this game, or start one."""
    # The lock makes the second request of a double tap find the first one's table.
    User.objects.lock(user.pk)
    return tutorials_under_way(user, game).first() or _begin(user, game)


def give_up_tutorial(user: User, game: AnyGame) -> None:
    for match_id in tutorials_under_way(user, game).values_list("pk", flat=True):
        with edit_match(match_id) as loaded:
            if loaded.match.status == Status.PLAYING:
                end_without_result(loaded, Ending.ABORTED)


def go_on(match_id: str, user: User, step_number: str) -> None:
    """Press the button of a step. Naming the step keeps a double tap from passing two."""
    with edit_match(match_id) as loaded:
        moving_seat(loaded, user)
        if (tutorial := progress_of(loaded)) is None:
            raise Conflict(_("This match has no guide."))
        if not tutorial.waits_for_button or step_number != str(tutorial.number):
            raise too_late()
        loaded.match.gates_passed = tutorial.number
        for entry in tutorial.step.entries if tutorial.wanted == "skip" else ():
            loaded.apply(entry.by, entry.move)


def note_finished_tutorial(loaded: LoadedMatch) -> None:
    """The match itself is deleted after a week."""
    match = loaded.match
    is_finished = match.is_tutorial and match.ending == Ending.PLAYED_OUT
    if is_finished and match.host_id and "ending" in match.changed_fields():
        note_lesson(match.host_id, match.game, TUTORIAL)


def tutorials_under_way(user: User, game: AnyGame) -> QuerySet[Match]:
    return user.hosted.filter(ended_at=None, is_tutorial=True, game=game.slug)


def _begin(user: User, game: AnyGame) -> Match:
    script = tutorial_of(game)
    setup = Setup(game=game.slug, seats=script.seats, options=script.options, starts_when_full=True)
    loaded = new_table(user, setup)
    loaded.match.is_tutorial = loaded.match.seats_arranged = True
    loaded.add_seat().give_to(user)
    while not loaded.is_full:
        seat_bot(loaded, RIVALS_LEVEL)
    store(loaded)
    return loaded.match
