import re
from collections import Counter
from random import Random

import pytest
from django.urls import reverse

from games.catalog.battle_royale.ui.armies import ARMIES
from games.features.armies.actions import choose_army, share_out
from games.features.armies.models import export_army, favourite_of, hand_over_army
from games.matches import hooks
from games.matches.models import Seat
from games.matches.store.editing import edit_match
from tests.harness.tables import begun, guest, move_for, opened

DUEL = {"game": "battle-royale", "seats": 2}


def drawn(html):
    """The armies that stand on the island."""
    island = html[html.index('id="tiles"') : html.index('id="story"')]
    return set(re.findall(rf"#royale-({'|'.join(ARMIES)})", island))


def test_without_wishes_each_seat_has_its_usual_army():
    assert share_out(["", "", "", ""], Random(0)) == list(ARMIES)


def test_a_wish_comes_before_a_seats_usual_army():
    assert share_out(["", "", "koalas"], Random(0)) == ["ninjas", "robots", "koalas"]


def test_a_clash_goes_by_lot_and_costs_nobody_else_their_wish():
    random, wishes = Random(0), ["robots", "robots", "koalas", "robots"]
    outcomes = [share_out(wishes, random) for _ in range(600)]
    assert all(sorted(armies) == sorted(ARMIES) and armies[2] == "koalas" for armies in outcomes)
    winners = Counter(armies.index("robots") for armies in outcomes)
    assert all(160 < winners[seat] < 240 for seat in (0, 1, 3))


def test_a_choice_is_remembered_and_can_be_withdrawn(ann, client_of):
    client, page = client_of(ann), reverse("settings")
    answer = client.post(reverse("army"), {"army": "lizards", "next": page}, follow=True)
    assert re.findall(r'value="(\w*)"\s+aria-pressed="true"', answer.text)[0] == "lizards"
    assert export_army(ann) == {"favourite_army": "lizards"}
    client.post(reverse("army"), {"army": ""})
    assert favourite_of(ann) == ""


def test_an_army_that_does_not_exist_is_refused(ann, client_of):
    answer = client_of(ann).post(reverse("army"), {"army": "neutral"})
    assert "There is no such army." in answer.text
    assert favourite_of(ann) == ""


def test_only_a_table_of_battle_royale_offers_armies(ann, ben, client_of):
    tables = opened(ann, **DUEL), opened(ann), begun(ann, ben, **DUEL)
    pages = [client_of(ann).get(reverse("table", args=[table])).text for table in tables]
    assert ['id="army-robots"' in page for page in pages] == [True, False, False]
    assert ["Your next army" in page for page in pages] == [False, False, True]


@pytest.mark.parametrize("page", ["table", "tv", "replay"])
def test_a_match_keeps_its_armies_whatever_is_chosen_later(ann, ben, client_of, page):
    choose_army(ben, "lizards")
    match_id = begun(ann, ben, **DUEL)
    choose_army(ben, "robots")
    html = client_of(ben).get(reverse(page, args=[match_id])).text
    assert drawn(html) == {"koalas", "lizards"}
    assert "a1: 1 koala, 1 lizard" in html


def test_the_small_picture_and_the_log_show_the_chosen_army(ann, ben, client_of):
    choose_army(ann, "robots")
    match_id = begun(ann, ben, **DUEL)
    move_for(match_id, ann)
    for page in ("picture", "log"):
        html = client_of(ann).get(reverse(page, args=[match_id])).text
        assert 'href="#royale-robots"' in html
        assert 'href="#royale-ninjas"' not in html


def test_an_older_match_looks_as_it_did_even_when_it_goes_on_over_days(ann, ben, client_of):
    choose_army(ann, "robots")
    match_id = begun(ann, ben, **DUEL)
    Seat.objects.filter(match=match_id).update(army="")
    with edit_match(match_id) as loaded:
        for hook in hooks.match_begins:
            hook(loaded)
    assert drawn(client_of(ann).get(reverse("table", args=[match_id])).text) == set(ARMIES[:2])


def test_the_tutorial_keeps_the_army_that_its_text_names(ann, client_of):
    choose_army(ann, "robots")
    page = client_of(ann).post(reverse("learn", args=["battle-royale"]), follow=True).text
    assert 'data-yours="koalas"' in page


def test_a_guests_choice_goes_to_an_account_that_has_none(ann, ben):
    visitor = guest("Gus")
    choose_army(visitor, "ninjas")
    choose_army(ben, "robots")
    for heir in (ben, ann):
        hand_over_army(visitor, heir)
    assert (favourite_of(ann), favourite_of(ben)) == ("ninjas", "robots")
