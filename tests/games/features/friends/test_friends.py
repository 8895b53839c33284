import pytest

from accounts import hooks
from accounts.guests import merge_guest
from games.features.friends import actions
from games.features.friends.actions import set_watches_friends, star
from games.features.friends.models import Star
from games.features.friends.picker import find_players
from games.features.moderation.blocks import block
from games.features.notifications.choices import choices_of
from games.features.notifications.digest import digest_of, still_news
from games.matches.setup.seating import close_table
from tests.harness.alerts import alerts_of, come_online
from tests.harness.tables import conceded, guest, opened, person


def found(viewer, typed=""):
    return [player.name for player in find_players(viewer, typed, most=10)]


def exported(user):
    return {key: value for hook in hooks.export_profile for key, value in hook(user).items()}


def test_the_starred_come_first_then_opponents_then_those_who_are_online(ann, ben, cy):
    conceded(ann, cy, guest("Gus"))
    star(ann, person("Zoe"))
    come_online(ben)
    person("Abe")
    assert found(ann) == ["Zoe", "Cy", "Ben"]
    assert found(ann, "e") == ["Zoe", "Abe", "Ben"]


@pytest.mark.parametrize("typed", ["SMI", " mit ", "\uff53mi", "é s"])
def test_part_of_a_name_is_found_however_it_is_typed(ann, typed):
    person("René Smith")
    guest("René Smithers")
    assert found(ann, typed) == ["René Smith"]


@pytest.mark.parametrize("typed", ["%", "_", "guest:", "x" * 5000, "q\0"])
def test_a_search_is_only_text(ann, ben, client_of, typed):
    guest("Gus")
    assert client_of(ann).get("/players/", {"q": typed}).context["players"] == []


def test_a_whole_name_comes_before_longer_ones(ann, ben):
    person("Aben")
    assert found(ann, "ben") == ["Ben", "Aben"]


def test_a_search_leaves_out_the_blocked_but_does_not_reveal_a_block(ann, ben):
    come_online(ann, ben)
    block(ann, ben, only_mutes=False)
    assert found(ann, "ben") == []
    assert [(p.name, p.activity) for p in find_players(ben, "ann", most=5)] == [("Ann", None)]


def test_a_star_is_set_and_taken_away_on_a_profile(ann, ben, client_of):
    browser = client_of(ann)
    for wanted, count in [("on", 1), ("on", 1), ("off", 0), ("off", 0)]:
        answer = browser.post("/@ben/star/", {"star": wanted, "next": "/@Ben/"}, follow=True)
        assert Star.objects.count() == count
        assert f'name="star" value="{"off" if count else "on"}"' in answer.text
    assert browser.post("/@Ben/star/", {"next": "//elsewhere.example/"}).url == "/"
    assert browser.post("/@Ann/star/").status_code == 422
    assert browser.post("/@Nobody/star/").status_code == 404


def test_stars_have_a_limit(ann, ben, cy, client_of, monkeypatch):
    monkeypatch.setattr(actions, "MOST_STARS", 1)
    star(ann, ben)
    star(ann, ben)
    assert "Take a star away first." in client_of(ann).post("/@Cy/star/").text


def test_stars_follow_a_guest_are_exported_and_go_with_an_account(ann, ben, cy):
    gus = guest("Gus")
    for owner, target in [(ann, ben), (gus, ann), (gus, ben), (gus, cy), (ben, ann)]:
        star(owner, target)
    merge_guest(gus, ann)
    assert exported(ann)["starred"] == ["Ben", "Cy"]
    ann.delete()
    assert not Star.objects.exists()


@pytest.fixture
def friends(ann, ben):
    star(ann, ben)
    star(ben, ann)
    set_watches_friends(ben, True)


def test_a_friend_who_asked_is_told_of_a_listed_table(ann, ben, friends):
    match_id = opened(ann, listed=True)
    assert alerts_of(ben) == ["Ann has opened a table of Mana Mana."]
    news = still_news(ben, list(ben.notices.all()))
    assert digest_of(news, choices_of(ben)).headline == "Ann has opened a table of Mana Mana"
    close_table(match_id, ann)
    assert alerts_of(ben) == still_news(ben, list(ben.notices.all())) == []


def test_a_friend_who_is_online_gets_no_mail_or_push(ann, ben, friends):
    come_online(ben)
    opened(ann, listed=True)
    assert (len(alerts_of(ben)), ben.notices.count()) == (1, 0)


@pytest.mark.parametrize("unless", ["private", "unasked", "hers", "his", "blocked"])
def test_nobody_else_is_told(ann, ben, friends, unless):
    set_watches_friends(ben, unless != "unasked")
    Star.objects.filter(owner={"hers": ann.pk, "his": ben.pk}.get(unless, 0)).delete()
    if unless == "blocked":
        block(ann, ben, only_mutes=False)
    opened(ann, listed=unless != "private")
    assert (alerts_of(ben), ben.notices.count()) == ([], 0)
