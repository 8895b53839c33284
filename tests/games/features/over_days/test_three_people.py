"""Three people who are never online together, from the invitations to the result."""

from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from games.catalog import bots, current_games
from games.engine import chance
from games.features.holidays.actions import start_holiday
from games.features.invitations.actions import invite
from games.matches.models import Match
from games.matches.play.moves import play_move
from games.matches.setup.seating import take_seat
from games.matches.store.loaded_match import LoadedMatch
from tests.harness.notices import give_address, keep_quiet, mails, text_of
from tests.harness.tables import opened, seen_by, stored

CLOCKS_GO_FORWARD = datetime(2027, 3, 28, 1, tzinfo=UTC)


class Story:
    def __init__(self, match_id, smtp, wait):
        self.match_id, self.smtp, self.wait, self.read = match_id, smtp, wait, 0

    @property
    def mover(self):
        return next((s.user for s in LoadedMatch.load(self.match_id).seats if s.turn_since), None)

    def mails_within(self, **span):
        self.wait(**span)
        new, self.read = mails(self.smtp)[self.read :], len(self.smtp.messages)
        return sorted((address.partition("@")[0].title(), subject) for address, subject in new)

    def take_turn(self):
        """Play for as long as the match waits for this one person. Who it then waits for."""
        user = self.mover
        while self.mover == user:
            table = seen_by(self.match_id, user)
            move = bots.choose(table.public.game, "easy", table.view, chance.system_random)
            play_move(self.match_id, user, move, table.prompt)
            self.wait(1)
        return self.mover


@pytest.mark.slow
@pytest.mark.parametrize("game", current_games().values(), ids=current_games())
def test_they_finish_and_get_exactly_these_mails(
    ann, ben, cy, game, smtp, frozen, wait_and_notify, monkeypatch
):
    seeded = Random(1)
    for source in ("random", "getrandbits"):
        monkeypatch.setattr(chance.system_random, source, getattr(seeded, source))
    frozen.move_to(CLOCKS_GO_FORWARD - timedelta(hours=18))
    people = [ann, ben, cy]
    for user in people:
        give_address(user)
        keep_quiet(user, "Europe/Berlin", 3, 4)
    setup = {"speed": "async", "turn_seconds": 24 * 3600, "starts_when_full": True}
    story = Story(opened(ann, game=game.slug, **setup), smtp, wait_and_notify)
    Match.objects.update(secret="07" * 32, seats_arranged=True)
    turn, low = f"Your turn in {game.name}", f"Your time is running low in {game.name}"

    for friend in (ben, cy):
        invite(story.match_id, ann, friend.name)
        assert story.mails_within(hours=1) == [(friend.name, f"Ann invites you to {game.name}")]
        take_seat(story.match_id, friend)

    # The first turn spans the change of the clocks, and still lasts 24 hours.
    told = story.mails_within(hours=17)
    late = story.mover
    assert told == [(late.name, turn)]
    assert "Move by Sunday 28 March, 11:00 CEST" in text_of(smtp.messages[-1])
    assert story.mails_within(hours=2) == [(late.name, low)]
    others = [(user.name, f"A player is late in {game.name}") for user in people if user != late]
    assert story.mails_within(hours=28) == others
    assert LoadedMatch.load(story.match_id).seat_of(late.pk).stand_in_entries == []

    # Its grace ends, and the stand-in takes that one turn.
    told = story.mails_within(hours=2)
    traveller = story.mover
    assert told == sorted(
        [(traveller.name, turn), (late.name, f"You missed a turn in {game.name}")]
    )
    assert LoadedMatch.load(story.match_id).seat_of(late.pk).missed_turns == 1

    start_holiday(traveller, 7)
    assert story.mails_within(days=7) == []
    assert story.mover == traveller

    # From here on, each moves an hour or two after the mail.
    while mover := story.take_turn():
        assert story.mails_within(hours=2) == [(mover.name, turn)]
        last = mover
    assert stored(story.match_id).ending == "played-out"
    ranks = {seat.name: seat.rank for seat in LoadedMatch.load(story.match_id).seats}
    results = {
        name: f"You won {game.name}" if rank == 1 else f"{game.name} is over"
        for name, rank in ranks.items()
    }
    saw_the_end = {
        seat.name
        for seat in LoadedMatch.load(story.match_id).seats
        if seat.seen_version == stored(story.match_id).log_length
    }
    assert saw_the_end <= {last.name}
    assert story.mails_within(days=30) == [
        r for r in sorted(results.items()) if r[0] not in saw_the_end
    ]
