from games.features.alerts.socket import alerts_on_page
from games.features.friends.actions import star
from games.features.invitations.actions import decline, invite
from games.matches.render.words import duration
from games.matches.setup.changing import change_table
from games.matches.setup.opening import Setup
from games.matches.setup.seating import take_seat
from tests.harness.tables import opened, person, stored


def invited(match_id):
    seats = stored(match_id).seats.filter(invited=True).order_by("position")
    return [seat.name for seat in seats]


def test_several_names_are_invited_together_or_not_at_all(ann, ben, cy, client_of):
    match_id, host = opened(ann), client_of(ann)
    page = host.post(f"/t/{match_id}/invite/", {"name": "Ben, C"})
    assert (page.status_code, invited(match_id)) == (422, [])
    assert 'value="Ben, C"' in page.text
    assert [player.name for player in page.context["suggested"]] == ["Cy"]
    host.post(f"/t/{match_id}/invite/", {"name": "Ben, cy,"})
    assert invited(match_id) == ["Ben", "Cy"]


def test_only_the_host_gets_suggestions_with_the_starred_first(ann, ben, client_of):
    person("Bea")
    star(ann, person("Bev"))
    path = f"/t/{opened(ann, ben)}/invite/suggestions/?name=be"
    assert [p.name for p in client_of(ann).get(path).context["suggested"]] == ["Bev", "Bea"]
    assert "Bev" not in client_of(ben).get(path).text


def test_an_invitation_shows_the_terms_that_hold_now(ann, ben):
    match_id = opened(ann, turn_seconds=300)
    invite(match_id, ann, "Ben")
    change_table(match_id, ann, Setup(game="mana-mana", seats=3, turn_seconds=30, rated=True))
    [alert] = alerts_on_page(ben.pk, "/", arriving=True).shown
    assert all(term in alert["html"] for term in (duration(30), "Rated"))


def test_taking_a_seat_after_all_undoes_a_decline(ann, ben):
    match_id = opened(ann)
    invite(match_id, ann, "Ben")
    decline(match_id, ben)
    assert stored(match_id).declined_user_ids == [ben.pk]
    take_seat(match_id, ben)
    assert stored(match_id).declined_user_ids == []
