"""Finding the matches against someone, and the record against those who have left."""

import html
import re
from urllib.parse import urlencode

import pytest

from accounts.guests import merge_guest
from accounts.models import User
from accounts.tokens import issue_token
from games.features.moderation.staff_actions import annul
from games.matches.models import Seat
from games.matches.play.interruptions import resign
from tests.harness.tables import begun, conceded, guest, person

DUEL = {"game": "battle-royale"}


def listed_on(client, path):
    return {match.match_id for match in client.get(path).context["played"]}


def links_by_id(page):
    return [html.unescape(link) for link in re.findall(r'href="([^"]*opponent_id=[^"]*)"', page)]


def records_on(client):
    opponents = client.get("/me/opponents/").context["opponents"]
    return {o.name: (o.ahead, o.level, o.behind) for o in opponents}


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("émile", {"Émile"}),
        ("E\u0301MILE", {"Émile"}),
        ("MIL", {"Émile", "Émile 2"}),
        ("strasse", {"Straße"}),
        ("зоя", {"Зоя Müller"}),
        ("guest:Зоя", set()),
        ("%", set()),
        ("an", {"Jan"}),
        ("ann", set()),
    ],
)
def test_a_name_is_found_in_any_case_and_by_a_part(ann, client_of, typed, found):
    rivals = [*map(guest, ["Émile", "Émile 2", "Straße", "Jan"]), person("Зоя Müller")]
    matches = {rival.name: conceded(ann, rival, **DUEL) for rival in rivals}
    expected = {matches[name] for name in found}
    browser, token = client_of(ann), {"Authorization": f"Bearer {issue_token(ann)}"}
    assert listed_on(browser, f"/me/history/?{urlencode({'opponent': typed})}") == expected
    by_api = browser.get("/api/v1/history", {"opponent": typed}, headers=token).json()["matches"]
    assert {match["id"] for match in by_api} == expected


def test_a_bot_a_former_player_and_a_guests_earlier_name_are_found(ann, ben, client_of):
    resign(with_bots := begun(ann), ann)
    bot = Seat.objects.exclude(bot="").first().name
    with_ben, with_guest = conceded(ann, ben, **DUEL), conceded(ann, guest("Ömer"), **DUEL)
    ben.delete()
    User.objects.filter(is_guest=True).update(nickname="Later")
    wanted = {bot.upper(): with_bots, bot[:-1]: with_bots, "former": with_ben, "öm": with_guest}
    for typed, match_id in wanted.items():
        assert listed_on(client_of(ann), f"/me/history/?opponent={typed}") == {match_id}


def test_an_account_that_was_never_met_hides_no_guest_of_its_name(ann, ben, client_of):
    match_id = conceded(ann, guest("Ben"), **DUEL)
    assert listed_on(client_of(ann), "/me/history/?opponent=ben") == {match_id}


def test_an_account_and_two_guests_of_one_name_are_told_apart(ann, ben, client_of):
    namesake, another = guest("Ben"), guest("Another")
    another.nickname = "Ben"
    another.save()
    account, *guests = (conceded(ann, rival, **DUEL) for rival in (ben, namesake, another))
    browser, each_alone = client_of(ann), [{match_id} for match_id in (account, *guests)]
    assert listed_on(browser, "/me/history/?opponent=ben") == {account}
    assert listed_on(browser, "/me/history/?opponent=guest:ben") == set(guests)
    rows = links_by_id(browser.get("/me/opponents/").text)
    assert [listed_on(browser, link) for link in rows] == each_alone
    assert "selected>Ben (guest)</option>" in browser.get(rows[1]).text
    offered = links_by_id(browser.get("/me/history/?opponent=ben").text)
    assert [listed_on(browser, f"/me/history/{link}") for link in offered] == each_alone


def test_deleted_accounts_stay_in_the_record_as_former_player(ann, ben, cy, moderator, client_of):
    browser, dee = client_of(ann), person("Dee")
    over = {conceded(ann, ben, listed=True, **DUEL), conceded(cy, ann, ben)}
    conceded(ann, dee, **DUEL)
    playing = begun(ann, dee, cy)
    User.objects.filter(pk__in=[ben.pk, cy.pk]).delete()
    assert records_on(browser) == {"Former player": (1, 1, 1), "Dee": (1, 0, 0)}
    page = browser.get("/me/opponents/").text
    assert "/@Former" not in page
    assert listed_on(browser, links_by_id(page)[0]) == over

    resign(playing, dee)
    assert records_on(browser)["Former player"] == (2, 1, 1)
    for match_id in over:
        annul(moderator, match_id, "Fixed")
    assert records_on(browser)["Former player"] == (1, 0, 0)


def test_a_guests_record_against_a_former_player_comes_along(ann, ben, client_of):
    conceded(gus := guest("Gus"), ben, **DUEL)
    ben.delete()
    merge_guest(gus, ann)
    assert records_on(client_of(ann)) == {"Former player": (1, 0, 0)}
