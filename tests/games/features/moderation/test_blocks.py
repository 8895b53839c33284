import pytest

from accounts.guests import merge_guest
from games.features.invitations.actions import invite
from games.features.moderation.blocks import block
from games.features.rematch.actions import rematch
from games.matches.refusals import Forbidden
from games.matches.setup.seating import remove_from_seat, take_seat
from tests.harness.tables import conceded, guest, opened, seen_by, stored


def refusal(match_id, user):
    with pytest.raises(Forbidden) as refused:
        take_seat(match_id, user)
    return str(refused.value)


def test_the_blocked_cannot_join_and_hear_what_the_removed_hear(ann, ben, cy):
    block(ann, ben, only_mutes=False)
    removed_from = opened(cy, ben)
    remove_from_seat(removed_from, cy, str(seen_by(removed_from, ben).you.id))
    tables = [opened(ann, sits=False), opened(cy, ann), removed_from]
    assert len({refusal(match_id, ben) for match_id in tables}) == 1


def test_muting_keeps_nobody_out(ann, ben):
    block(ann, ben, only_mutes=True)
    assert take_seat(opened(ann), ben).seat_of(ben.pk)


def test_an_invitation_from_the_blocked_looks_declined(ann, ben):
    before, after = opened(ben), opened(ben)
    invite(before, ben, "Ann")
    block(ann, ben, only_mutes=False)
    invite(after, ben, "Ann")
    assert [stored(m).declined_user_ids for m in (before, after)] == [[ann.pk]] * 2
    assert not ann.seats.exists()
    assert not ann.notices.filter(match=after).exists()


@pytest.mark.parametrize("asker", [0, 1])
def test_a_rematch_does_not_bring_them_together(ann, ben, cy, asker):
    pair, match_id = [ann, ben], conceded(cy, ann, ben)
    stored(match_id).seats.update(resigned=False)
    block(ann, ben, only_mutes=False)
    again = stored(rematch(match_id, pair[asker]))
    assert {seat.user for seat in again.seats.all()} == {pair[asker], cy}


def test_signing_up_sheds_no_block(ann, ben):
    gus = guest("Gus")
    block(ann, gus, only_mutes=False)
    merge_guest(gus, ben)
    assert refusal(opened(ann), ben)


def test_a_block_is_made_from_a_profile_and_undone_in_the_settings(ann, ben, client_of):
    client = client_of(ann)
    client.post("/@Ben/concern/", {"distance": "block"})
    assert "Ben" in client.get("/accounts/blocked/", follow=True).text
    client.post("/accounts/blocked/", {"undo": ben.pk})
    assert not ann.blocks.exists()


def test_a_guests_blocks_outweigh_the_accounts_mutes(ann, ben):
    gus = guest("Gus")
    for one, only_mutes in [(gus, False), (ben, True)]:
        block(ann, one, only_mutes=only_mutes)
        block(one, ann, only_mutes=only_mutes)
    merge_guest(gus, ben)
    assert refusal(opened(ann), ben) == refusal(opened(ben), ann)
