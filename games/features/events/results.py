"""How an event's matches end, and what that does to the event."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from accounts.models import User
from accounts.names import tidy_name
from games.engine.game import ranks_by
from games.features.events.editing import edit_event, finish, require_organiser
from games.features.events.models import LONGEST_REASON, Event, Fixture, Seating
from games.matches.models import Ending, Seat, Status
from games.matches.play import lifecycle
from games.matches.refusals import Conflict, Forbidden, Invalid, NotFound
from games.matches.store.editing import edit_match
from games.matches.store.loaded_match import LoadedMatch


def note_result(loaded: LoadedMatch) -> None:
    """A round ends in the same transaction as its last match, and the event with its last round."""
    match = loaded.match
    if not (
        match.in_event and match.is_over and {"status", "annulled"} & {*match.changed_fields()}
    ):
        return
    with edit_event(Fixture.objects.get(match=match.pk).event_id) as event:
        _points_changed(event)
        if event.round_began_at and set(matches_in_play(event)) <= {match.pk}:
            event.round_began_at, event.active_at = None, loaded.now


def _points_changed(event: Event) -> None:
    """A seating that was made from the old points no longer holds."""
    event.places_are_stale = True
    if event.seating == Seating.SWISS or event.is_final(event.next_round):
        event.draft = None


def matches_in_play(event: Event) -> list[str]:
    playing = event.fixtures.filter(round=event.round, match__status=Status.PLAYING)
    return list(playing.values_list("match", flat=True))


def stop_table(event: Event, organiser: User, match_id: str) -> None:
    require_organiser(event, organiser)
    fixture_of(event, match_id)
    if not stop_match(match_id):
        raise Conflict(_("A moderator has paused this match."))


def stop_match(match_id: str) -> bool:
    """End a match as it stands, and return whether it is over. One that staff hold goes on."""
    with edit_match(match_id) as loaded:
        if loaded.match.status == Status.PLAYING and not loaded.match.held:
            for seat in [seat for seat in loaded.people if _never_came(loaded, seat)]:
                seat.resign()
            # Otherwise an organiser who plays could choose the moment that suits their rating.
            loaded.match.rated = False
            lifecycle.finish(loaded, Ending.STOPPED)
    return loaded.match.is_over


def _never_came(loaded: LoadedMatch, seat: Seat) -> bool:
    by_others = len(seat.stand_in_entries) + len(seat.forced_entries)
    was_missed = bool(seat.absence or seat.stand_in_entries or seat.missed_turns)
    return was_missed and not seat.connected and loaded.count_moves(seat) <= by_others


def end_event(event_id: str) -> None:
    """End an event now, and its tables as they stand. The caller has checked who asks."""
    with edit_event(event_id) as event:
        if not event.is_over:
            finish(event)
    for match_id in matches_in_play(event):
        stop_match(match_id)


def correct_result(
    event_id: str, organiser: User, match_id: str, ranks: Sequence[int], reason: str
) -> None:
    """Only the event's standings change. The match, its record and its ratings stay as played."""
    with edit_event(event_id) as event:
        require_organiser(event, organiser)
        if organiser.is_muted:
            raise Forbidden(_("You are muted, so you can’t give a reason. Ask your deputy."))
        fixture, reason = fixture_of(event, match_id), tidy_name(reason)
        match = fixture.match
        assert match is not None
        if not match.is_over or match.annulled or match.ending == Ending.ABORTED:
            raise Conflict(_("This table has no result to correct."))
        if len(ranks) != match.seat_count:
            raise Invalid(_("Give each player a place."))
        if not 1 <= len(reason) <= LONGEST_REASON:
            raise Invalid(_("Give a reason of at most %d characters.") % LONGEST_REASON)
        fixture.corrected_ranks = list(ranks_by([-rank for rank in ranks]))
        fixture.correction = reason
        fixture.save()
        _points_changed(event)


def fixture_of(event: Event, match_id: str) -> Fixture:
    for fixture in event.fixtures.all():
        if fixture.match_id == match_id:
            return fixture
    raise NotFound(_("There is no table at this address."))
