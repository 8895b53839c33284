from uuid import uuid4

import pytest

from games.features.moderation.blocks import block
from games.features.rematch.actions import rematch
from games.matches.play.interruptions import abort, resign
from games.matches.refusals import Conflict, Forbidden
from games.matches.render import presence
from games.matches.setup.seating import close_table
from tests.harness.tables import begun, seen_by, stored


def ended(*people, **setup):
    match_id = begun(*people, **setup)
    abort(match_id, people[-1])
    return match_id


def test_a_rematch_holds_every_seat_and_starts_when_all_have_come(ann, ben, cy):
    last = ended(ann, ben, cy, seats=4, turn_seconds=60, options={"starting_card": True})
    following = rematch(last, ben)
    assert rematch(last, ann) == following
    assert stored(following).status == "open"
    presence.connect(following, cy.pk, uuid4())
    before, after = seen_by(last, None).public, seen_by(following, None).public
    assert (after.status, after.settings.turn_seconds) == ("playing", 60)
    assert after.settings.options == before.settings.options
    assert {(c.name, c.bot) for c in after.seats} == {(c.name, c.bot) for c in before.seats}
    assert after.secret_hash != before.secret_hash


def test_a_rematch_against_bots_starts_at_once(ann):
    assert stored(rematch(ended(ann), ann)).status == "playing"


def test_no_seat_is_held_for_someone_who_resigned_but_they_can_ask_for_it(ann, ben, cy):
    last = begun(ann, ben, cy)
    resign(last, ben)
    abort(last, ann)
    following = rematch(last, ann)
    assert seen_by(following, ben).you is None
    rematch(last, ben)
    assert seen_by(following, ben).you


def test_a_rematch_that_was_closed_can_be_asked_for_again(ann, ben):
    last = ended(ann, ben)
    first = rematch(last, ann)
    close_table(first, ann)
    assert stored(rematch(last, ben)).status == "open"


def test_only_its_people_ask_for_a_rematch_and_only_at_the_end(ann, ben):
    with pytest.raises(Forbidden):
        rematch(ended(ann), ben)
    with pytest.raises(Conflict):
        rematch(begun(ann), ann)


def test_a_page_follows_only_to_a_seat_that_needs_no_answer(ann, ben, cy, client_of):
    live, slow = ended(ann, ben, cy), ended(ann, ben, cy, speed="async")
    block(ann, ben, only_mutes=False)
    for last, followers in [(live, [cy]), (slow, [])]:
        rematch(last, ben)
        pages = {user: client_of(user).get(f"/t/{last}/").text for user in (ann, cy)}
        assert [user for user, page in pages.items() if "Taking you there" in page] == followers


def test_a_rematch_passes_the_first_seat_on(ann):
    match_id = ended(ann, seats=4)
    names = [seat.name for seat in seen_by(match_id, None).public.seats]
    for _ in range(4):
        match_id, names = rematch(match_id, ann), [*names[1:], names[0]]
        assert [seat.name for seat in seen_by(match_id, None).public.seats] == names
        abort(match_id, ann)
