import pytest

from accounts.models import User
from games.features.challenges.actions import wait_for_challengers
from games.features.invitations.actions import decline
from games.features.moderation.blocks import block
from games.matches.models import Match
from games.matches.setup.seating import take_seat
from tests.harness.alerts import alerts_of, come_online, go_offline
from tests.harness.presence import arrive
from tests.harness.tables import conceded, person, stored


def send(browser, *names, query="", **changes):
    """Post the form as its page fills it in."""
    form = browser.get(f"/challenge/?{query}").context["form"]
    fields = {field.name: field.value() for field in form}
    fields |= {"game": form.game.slug, "speed": form.speed, "to": names, "send": "now"}
    return browser.post("/challenge/", fields | changes)


def sent(browser, *names, **how):
    return send(browser, *names, **how).url.split("/")[-2]


def test_the_match_begins_on_accept(ann, ben, client_of):
    match_id = sent(client_of(ann), "Ben", query="game=battle-royale")
    assert alerts_of(ben) == ["Ann invites you to play Battle Royale."]
    client_of(ben).post(f"/t/{match_id}/", {"command": "accept"})
    match = stored(match_id)
    assert (match.status, match.seat_count, match.rated, match.listed) == (
        "playing",
        2,
        True,
        False,
    )


def test_a_bot_takes_a_seat_that_the_game_needs(ann, ben, client_of):
    assert "A bot takes any seat" in client_of(ann).get("/challenge/?to=Ben&game=mana-mana").text
    match_id = sent(client_of(ann), "Ben", query="game=mana-mana")
    assert not stored(match_id).wants_rating
    take_seat(match_id, ben)
    assert stored(match_id).status == "playing"


def test_several_people_are_challenged_at_once_and_the_host_hears_of_a_decline(
    ann, ben, cy, client_of
):
    match_id = sent(client_of(ann), "Ben", "cy", "BEN")
    take_seat(match_id, ben)
    decline(match_id, cy)
    assert (stored(match_id).status, stored(match_id).seat_count) == ("open", 3)
    assert alerts_of(ann) == ["Cy has declined your invitation to Mana Mana."]


def test_the_next_challenge_has_the_last_settings(ann, ben, client_of):
    query = "game=battle-royale&speed=async"
    sent(client_of(ann), "Ben", query=query, turn_seconds=43200, stakes="casual")
    match = stored(sent(client_of(ann), "Ben"))
    assert (match.game, match.speed, match.turn_seconds) == ("battle-royale", "async", 43200)
    assert not match.wants_rating
    assert stored(sent(client_of(ann), "Ben", query="speed=live")).turn_seconds == 120


def test_choosing_another_game_loses_nothing(ben, client):
    fields = {"game": ["mana-mana", "battle-royale"], "to": "Ben", "turn_seconds": 30}
    page = client.post("/challenge/", fields | {"name": "Gus"})
    form = page.context["form"]
    assert (form.game.slug, form["turn_seconds"].value()) == ("battle-royale", "30")
    assert 'value="Ben" checked' in page.text
    assert 'value="Gus"' in page.text
    assert not Match.objects.exists()


@pytest.mark.parametrize(
    ("names", "reason"),
    [
        ([], "Choose whom you want to play."),
        (["Nobody"], "No account has that name."),
        (["P0", "P1", "P2", "P3"], "Mana Mana has room for you and at most 3 others."),
        (["P0"] * 50, "No table has room for so many people."),
    ],
)
def test_a_challenge_that_cannot_be_sent_says_why_and_makes_no_guest(db, client, names, reason):
    for number in range(4):
        person(f"P{number}")
    answer = send(client, *names, name="Gus")
    assert (answer.status_code, reason in answer.text) == (422, True)
    assert not User.objects.filter(is_guest=True).exists()


def test_a_visitor_challenges_as_a_guest(ben, client):
    assert "Type a name" in send(client, "Ben").text
    sent(client, "Ben", name="Gus")
    assert alerts_of(ben) == ["Gus invites you to play Mana Mana."]


def test_a_block_looks_like_a_decline_to_the_blocked(ann, ben, client_of):
    block(ben, ann, only_mutes=False)
    assert stored(sent(client_of(ann), "Ben")).declined_user_ids == [ben.pk]
    assert alerts_of(ben) == []
    assert "You have blocked Ann." in send(client_of(ben), "Ann").text
    assert Match.objects.count() == 1


@pytest.mark.parametrize("has_left", [False, True])
def test_a_live_match_waits_for_a_challenger_who_has_left_the_site(ann, ben, client_of, has_left):
    come_online(ann)
    match_id = sent(client_of(ann), "Ben")
    if has_left:
        go_offline(ann)
    wait_for_challengers({ann.pk})
    take_seat(match_id, ben)
    assert stored(match_id).status == ("open" if has_left else "playing")
    arrive(match_id, ann)
    assert stored(match_id).status == "playing"


@pytest.mark.parametrize("path", ["/@Ben/", "/me/opponents/", "/leaderboards/", "/", "/players/"])
def test_a_challenge_is_offered_wherever_another_player_is(ann, ben, cy, client_of, path):
    conceded(ann, ben, cy, rated=True)
    come_online(ann, ben)
    page = client_of(ann).get(path).text
    assert "/challenge/?to=Ben" in page
    assert "/challenge/?to=Ann" not in page
