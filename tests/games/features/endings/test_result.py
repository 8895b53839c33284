import re

import pytest
from django.db.models import F

from games.features.site_settings.models import Configuration
from games.matches.models import Entry, Seat
from tests.accounts.steps import sign_up
from tests.harness.rehearsals import finish
from tests.harness.tables import begun, conceded, guest, seen_by, stored

SECRET = "07" * 32


def result_for(client, match_id, **headers):
    page = client.get(f"/t/{match_id}/", headers=headers).text
    return page[page.index('<section id="result"') :].partition("</section>")[0]


def main_buttons(result):
    buttons = re.findall(r'class="button primary".*?>(.*?)</(?:a|button)>', result, re.DOTALL)
    return [re.sub("<.*?>", "", button).strip() for button in buttons]


@pytest.fixture
def finished(ann, ben):
    match_id = begun(ann, ben, game="battle-royale", seats=2, secret=SECRET)
    finish(match_id)
    return match_id


@pytest.mark.slow
def test_the_winner_the_loser_and_a_spectator_each_get_their_own_ending(
    finished, ann, ben, client, client_of
):
    winner, loser = sorted([ann, ben], key=lambda person: seen_by(finished, person).you.rank)
    results = [result_for(one, finished) for one in (client_of(winner), client_of(loser), client)]
    assert [re.search(r'data-mood="(\w+)"', one)[1] for one in results] == ["win", "lose", "end"]
    assert ["own-place" in one for one in results] == [False, True, False]
    assert [*map(main_buttons, results)] == [["Rematch"], ["Rematch"], ["Play a game yourself"]]
    for result in results:
        assert re.search(rf"In turn \d+, .*{winner.name}.* led from then on", result, re.DOTALL)
        assert "keep this result" not in result
    assert "In beurt" in result_for(client, finished, accept_language="nl")


@pytest.mark.slow
def test_a_log_that_does_not_replay_costs_only_the_turning_point(finished, client):
    assert Entry.objects.filter(match=finished, number=3).update(move="nonsense")
    result = result_for(client, finished)
    assert "wins" in result
    assert "turning point" not in result


@pytest.mark.slow
def test_nobody_is_said_to_have_led_while_a_player_who_resigned_was_ahead(ann, ben, cy, client):
    match_id = begun(ann, ben, cy, secret=SECRET)
    finish(match_id)
    seats = Seat.objects.filter(match=match_id)
    assert seats.filter(rank=1).update(resigned=True, rank=4) == 1
    seats.update(rank=F("rank") - 1)
    assert "turning point" not in result_for(client, match_id)


def test_a_resignation_has_no_turning_point(ann, ben, cy, client_of):
    assert "turning point" not in result_for(client_of(ann), conceded(ann, ben, cy))


def test_a_guest_signs_up_from_the_result_and_comes_back_to_it(ann, ben, client_of):
    client = client_of(visitor := guest("Gus"))
    match_id = conceded(visitor, ann, ben)
    link = f'href="/accounts/signup/?next=/t/{match_id}/">Sign up to keep this result.'
    assert link in result_for(client, match_id)

    assert sign_up(client, "Gustav", next=f"/t/{match_id}/").url == f"/t/{match_id}/"
    result = result_for(client, match_id)
    assert "You win!" in result
    assert "keep this result" not in result
    assert stored(match_id).placings.get(rank=1).user.username == "Gustav"


def test_where_nobody_can_sign_up_a_guest_is_offered_to_log_in(ann, ben, client_of):
    match_id = conceded(visitor := guest("Gus"), ann, ben)
    Configuration.objects.update_or_create(pk=1, defaults={"signups": "closed"})
    assert "Log in to keep this result." in result_for(client_of(visitor), match_id)
