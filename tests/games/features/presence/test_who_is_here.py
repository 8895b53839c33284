import pytest

from accounts.guests import merge_guest
from games.features.friends.actions import star
from games.features.lobby import people
from games.features.lobby.people import MOST_NAMED, SMALL_CROWD, who_is_here
from games.features.lobby.public_lists import public_lobby
from games.features.moderation.blocks import block
from games.features.presence.models import appears_offline, set_appears_offline
from games.features.site_settings.models import Configuration
from games.matches.setup.absence import UNTIL_CLOSED
from tests.harness.alerts import come_online, go_offline
from tests.harness.presence import arrive, walk_away
from tests.harness.tables import begun, guest, opened, person, stored


def seen_by(viewer):
    return {player.name: player.activity for player in who_is_here(viewer).named}


def test_the_list_says_who_is_free(ann, ben, cy, admin, moderator):
    come_online(ann, ben, cy, admin)
    arrive(begun(ben, moderator), ben)
    arrive(begun(cy), cy)
    arrive(begun(admin, moderator, speed="async"), admin)
    assert seen_by(ann) == {"Ben": "busy", "Cy": "bots", "Ida": "free"}
    go_offline(ben, cy)
    assert seen_by(ann) == {"Ida": "free"}


def test_guests_are_only_counted(ann, client_of):
    come_online(guest("Gustav"), guest("Gwendolyn"))
    page = client_of(ann).get("/").text
    assert "2 guests are online." in page
    assert "Gustav" not in page


def test_a_block_hides_both_ways_and_a_mute_does_not(ann, ben, cy):
    come_online(ann, ben, cy)
    block(ann, ben, only_mutes=False)
    block(ann, cy, only_mutes=True)
    assert list(seen_by(ann)) == list(seen_by(ben)) == ["Cy"]
    assert list(seen_by(cy)) == ["Ann", "Ben"]


@pytest.mark.parametrize("path", ["/", "/players/?q=ann", "/@Ann/", "/challenge/?to=Ann"])
def test_someone_who_appears_offline_is_online_on_no_page(ann, ben, client_of, path):
    come_online(ann)
    assert "Available" in client_of(ben).get(path).text
    client_of(ann).post("/accounts/appear/", {"appear": "offline"})
    assert "Available" not in client_of(ben).get(path).text
    client_of(ann).post("/accounts/appear/", {"appear": "online"})
    assert "Available" in client_of(ben).get(path).text


def test_a_hidden_guest_is_not_counted_and_stays_hidden_after_logging_in(ann, ben):
    come_online(gus := guest("Gus"))
    set_appears_offline(gus, True)
    assert who_is_here(ben).guests == 0
    merge_guest(gus, ann)
    assert appears_offline(ann)


def test_a_site_for_accounts_shows_a_visitor_nobody(ann, client):
    come_online(ann)
    assert "Available" in client.get("/").text
    Configuration.objects.update_or_create(pk=1, defaults={"guests": False})
    for path in ("/", "/players/", "/@Ann/", "/challenge/"):
        assert "Available" not in client.get(path).text


def test_a_long_list_names_the_starred_and_counts_the_rest(ann):
    crowd = [person(f"Player {letter}") for letter in "abcdefghij"]
    come_online(*crowd)
    star(ann, crowd[-1])
    here = who_is_here(ann)
    assert [player.name for player in here.named[:2]] == ["Player j", "Player a"]
    assert here.others == len(crowd) - MOST_NAMED


def test_a_coming_is_pushed_only_to_a_small_crowd(ann, monkeypatch):
    monkeypatch.setattr(people, "send_to_group", lambda *push: pushes.append(push))
    pushes = []
    come_online(*(guest(f"Guest {number}") for number in range(SMALL_CROWD)))
    people.push_comings_and_goings({ann.pk})
    assert len(pushes) == 1
    come_online(ann)
    people.push_comings_and_goings({ann.pk})
    assert len(pushes) == 1


def test_a_listed_table_stays_while_its_host_is_anywhere_on_the_site(ann, wait):
    match_id = opened(ann, listed=True)
    come_online(ann)
    walk_away(match_id, ann)
    wait(UNTIL_CLOSED.total_seconds() + 60)
    assert [table.public.id for table in public_lobby().open] == [match_id]
    go_offline(ann)
    assert public_lobby().open == []
    come_online(ann)
    assert len(public_lobby().open) == 1
    go_offline(ann)
    wait(UNTIL_CLOSED.total_seconds())
    assert stored(match_id).ending == "closed"
