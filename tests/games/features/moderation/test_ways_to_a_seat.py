"""Every way to a seat and to a start, against everything that must keep someone from it."""

import ast
from contextlib import contextmanager, suppress
from itertools import product

import pytest
from django.db import transaction

from accounts.guests import merge_guest
from accounts.models import Block
from games.features.invitations.actions import invite, let_back_in
from games.features.moderation.blocks import block
from games.features.moderation.sanctions import impose
from games.features.rematch.actions import rematch
from games.features.site_settings.actions import configure
from games.matches.models import Match
from games.matches.play.interruptions import abort
from games.matches.refusals import Conflict, Forbidden, Refused
from games.matches.setup.seating import add_bot, remove_from_seat, start_match, take_seat
from games.matches.store.loaded_match import LoadedMatch
from tests.harness.api import program
from tests.harness.presence import arrive
from tests.harness.site import ROOT
from tests.harness.tables import begun, guest, opened, seen_by, stored


def ended(*people, **setup):
    match_id = begun(*people, **setup)
    abort(match_id, people[0])
    return match_id


# Each way leads Ann and Ben into one match. It yields wherever something could come between them.


def by_link(ann, ben, cy):
    match_id = opened(cy, ann)
    yield
    take_seat(match_id, ben)
    yield
    start_match(match_id, cy)


def at_anns_own_table(ann, ben, cy):
    match_id = opened(ann)
    yield
    take_seat(match_id, ben)
    yield
    start_match(match_id, ann)


def by_the_api(ann, ben, cy):
    match_id = opened(cy, ann, starts_when_full=True)
    yield
    program(ben)(f"/matches/{match_id}/join", {})


def by_a_last_bot(ann, ben, cy):
    match_id = opened(ann, ben, starts_when_full=True)
    yield
    add_bot(match_id, ann, "easy")


def by_a_third_players_invitations(ann, ben, cy):
    match_id = opened(cy, speed="async", starts_when_full=True)
    for user in (ann, ben):
        yield
        invite(match_id, cy, user.name)
    for user in (ann, ben):
        yield
        take_seat(match_id, user)


def by_being_let_back_in(ann, ben, cy):
    match_id = opened(cy, ann, ben)
    remove_from_seat(match_id, cy, str(seen_by(match_id, ben).you.id))
    yield
    let_back_in(match_id, cy, str(ben.pk))
    yield
    arrive(match_id, ben)
    start_match(match_id, cy)


def by_following_a_third_players_rematch(ann, ben, cy):
    last = ended(cy, ann, ben)
    yield
    match_id = rematch(last, cy)
    for user in (ann, ben):
        yield
        arrive(match_id, user)


def by_joining_bens_rematch(ann, ben, cy):
    last = ended(cy, ann, ben)
    for user in (ben, cy, ann):
        yield
        rematch(last, user)


def by_logging_in(ann, ben, cy):
    gus = guest("Gus")
    match_id = opened(cy, ann, gus)
    yield
    merge_guest(gus, ben)
    yield
    start_match(match_id, cy)


WAYS = [
    *(by_link, at_anns_own_table, by_the_api, by_a_last_bot, by_a_third_players_invitations),
    *(by_being_let_back_in, by_following_a_third_players_rematch, by_joining_bens_rematch),
    by_logging_in,
]
OBSTACLES = {
    "Ann blocks Ben": lambda ann, ben, admin: block(ann, ben, only_mutes=False),
    "Ben blocks Ann": lambda ann, ben, admin: block(ben, ann, only_mutes=False),
    # As when a guest's blocks pass to an account.
    "a block that no table saw": lambda ann, ben, _: Block.objects.create(owner=ann, target=ben),
    "maintenance": lambda ann, ben, admin: configure(admin, {"new_matches": False}),
    "a suspension": lambda ann, ben, admin: impose(admin, ben, "suspension", "Because", 1),
}


def playing_together(ann, ben):
    return Match.objects.filter(status="playing", seats__user=ann).filter(seats__user=ben).exists()


@contextmanager
def rolled_back():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


@pytest.mark.slow
@pytest.mark.parametrize("way", WAYS, ids=lambda way: way.__name__)
def test_no_way_leads_past_an_obstacle(ann, ben, cy, admin, way):
    with rolled_back():
        moments = len(list(way(ann, ben, cy)))
        assert playing_together(ann, ben)
    for (name, obstacle), moment in product(OBSTACLES.items(), range(moments)):
        with rolled_back():
            with suppress(Refused):
                for now, _ in enumerate(way(ann, ben, cy)):
                    if now == moment:
                        obstacle(ann, ben, admin)
                        ben.refresh_from_db()
            assert not playing_together(ann, ben), f"{name}, at moment {moment}"
        ben.refresh_from_db()


def test_only_the_function_that_checks_the_seats_begins_a_match():
    """So a way that is added later can't pass the check by."""
    setters = {
        function.name
        for path in (ROOT / "games").rglob("*.py")
        for function in ast.parse(path.read_text()).body
        for node in ast.walk(function)
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        if node.attr == "started_at"
    }
    assert setters == {"begin"}


def names(match_id):
    return {seat.name for seat in LoadedMatch.load(match_id).seats}


def test_a_third_players_rematch_holds_the_seat_of_the_one_who_blocks(ann, ben, cy, client_of):
    last = ended(cy, ben, ann, rated=True)
    block(ann, ben, only_mutes=False)
    assert names(rematch(last, cy)) == {"Ann", "Cy"}
    assert "Taking you there" not in client_of(ben).get(f"/t/{last}/").text
    with pytest.raises(Forbidden, match="You can’t take a seat at this table"):
        rematch(last, ben)


def test_only_the_one_who_blocks_is_told_why(ann, ben):
    block(ann, ben, only_mutes=False)
    with pytest.raises(Forbidden, match="whom you have blocked"):
        take_seat(opened(ben), ann)
    with pytest.raises(Conflict, match="You have blocked Ben"):
        invite(opened(ann), ann, "Ben")


def test_a_block_clears_ones_own_table_but_pushes_nobody_off_anothers(ann, ben, cy, client_of):
    own, anothers = opened(ann, ben), opened(cy, ben, ann)
    page = client_of(ann).post("/@Ben/concern/", {"distance": "block"}, follow=True)
    assert (names(own), names(anothers)) == ({"Ann"}, {"Ben", "Cy"})
    assert "You have left the table where you both sat." in page.text
    assert "blocked" not in client_of(ben).get(f"/t/{own}/").text


def test_a_rematch_that_waited_out_maintenance_begins_after_it(ann, ben, admin, wait):
    match_id = rematch(ended(ann, ben), ann)
    configure(admin, {"new_matches": False})
    arrive(match_id, ann, ben)
    wait(5)
    assert stored(match_id).status == "open"
    configure(admin, {"new_matches": True})
    wait(1)
    assert stored(match_id).status == "playing"


def test_starting_a_rematch_early_seats_nobody_who_has_not_come(ann, ben, cy):
    match_id = rematch(ended(ann, ben, cy, rated=True), ann)
    arrive(match_id, ben)
    start_match(match_id, ann)
    assert (stored(match_id).status, "Cy" in names(match_id)) == ("playing", False)


def test_sitting_down_as_a_guest_and_logging_in_pushes_nobody_off(ann, ben, cy):
    block(ann, ben, only_mutes=False)
    gus = guest("Gus")
    match_id = opened(cy, ann, gus)
    merge_guest(gus, ben)
    assert names(match_id) == {"Ann", "Cy"}
