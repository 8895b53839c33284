from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.guests import merge_guest
from accounts.models import User
from games.catalog import find_game
from games.features.daily.actions import export_attempts, play_today
from games.features.daily.models import Attempt, Deal
from games.features.daily.standings import Place, place_of, streak_of, table_of
from games.matches.models import Match
from games.matches.play.moves import play_move
from tests.games.features.daily.steps import MANA, finished, given_up
from tests.harness.tables import guest, person, seen_by

DAY = timedelta(days=1)


def places(viewer=None):
    return [(row.place, row.name) for row in table_of(Deal.objects.get(), viewer)]


def test_the_place_at_the_table_decides_and_then_the_score(db, frozen):
    for name, rank, score in [("Ann", 2, 60), ("Ben", 1, 40), ("Cy", 1, 45), ("Di", 1, 40)]:
        finished(person(name), rank, score)
        frozen.shift(1)
    given_up(person("Ed"))
    assert places() == [(1, "Cy"), (2, "Ben"), (2, "Di"), (4, "Ann")]
    assert place_of(Attempt.objects.get(user__username="Di")) == Place(2, 4)


def test_a_long_table_ends_with_the_viewers_own_place(ann, ben, cy, monkeypatch):
    monkeypatch.setattr("games.features.daily.standings.LONGEST_TABLE", 1)
    for rank, user in enumerate([ann, ben, cy], 1):
        finished(user, rank)
    assert places(cy) == [(1, "Ann"), (3, "Cy")]


def test_the_banned_and_the_annulled_have_no_place(ann, ben, cy):
    finished(ann), finished(cy, rank=3)
    Match.objects.filter(pk=finished(ben)).update(annulled=True)
    User.objects.filter(pk=ann.pk).update(banned_until=timezone.now() + DAY)
    assert places() == [(1, "Cy")]


def test_a_block_hides_the_name_and_a_hidden_history_the_moves(ann, ben, cy):
    finished(ann), finished(ben, rank=2)
    cy.blocks.create(target=ann)
    User.objects.filter(pk=ben.pk).update(history_visible_to="nobody")
    rows = table_of(Deal.objects.get(), cy)
    assert [(row.name, row.match_id) for row in rows] == [("A blocked player", ""), ("Ben", "")]


def test_a_streak_takes_any_game_and_lasts_until_a_whole_day_is_missed(ann, frozen):
    finished(ann)
    frozen.shift(DAY)
    assert streak_of(ann.pk).days == 1
    finished(ann), finished(ann, game=find_game("manga-manga"))
    frozen.shift(DAY)
    finished(ann, game=find_game("battle-royale"))
    assert streak_of(ann.pk).days == 3
    frozen.shift(2 * DAY)
    assert (streak_of(ann.pk).days, streak_of(ann.pk).best) == (0, 3)


def test_a_guest_keeps_their_streak_on_signing_up(client, db, frozen):
    client.post("/daily/mana-mana/")
    finished(User.objects.get())
    password = "a table for three"
    client.post(
        "/accounts/signup/", {"username": "Gus", "password1": password, "password2": password}
    )
    assert streak_of(User.objects.get(username="Gus").pk).days == 1


@pytest.mark.parametrize("guest_is_first", [True, False])
def test_of_a_guest_and_their_account_only_the_first_attempt_counts(
    ann, frozen, client_of, guest_is_first
):
    gus = guest("Gus")
    first, second = (gus, ann) if guest_is_first else (ann, gus)
    counted = finished(first, rank=3)
    frozen.shift(60)
    later = finished(second, rank=1)
    merge_guest(gus, ann)
    assert [(row.name, row.rank) for row in table_of(Deal.objects.get(), ann)] == [("Ann", 3)]
    assert play_today(ann, MANA) == counted
    assert "only that match counts" in client_of(ann).get(f"/t/{later}/").text
    assert len(export_attempts(ann)["daily_deals"]) == 2


def test_a_result_gives_the_place_the_strong_bot_the_streak_and_a_line_to_share(
    ann, ben, client_of, frozen
):
    finished(ann)
    frozen.shift(DAY)
    finished(ben, score=70)
    match_id = finished(ann, score=61)
    Deal.objects.update(strong_rank=2, strong_score=66)
    for page in (f"/t/{match_id}/", "/daily/mana-mana/2031-03-05/"):
        text = " ".join(client_of(ann).get(page).text.split())
        assert "<b>2</b> of 2" in text
        assert "the Strong bot took place 2 with 66" in text
        assert "of March 5 · Won against the bots, score 61 · I beat the Strong bot" in text
        assert "· 2 days in a row" in text
        assert "Rematch" not in text
    assert "2 days in a row" in client_of(ann).get("/").text


def test_two_attempts_are_compared_from_the_first_move_that_differs(
    ann, ben, cy, known_deals, client_of, frozen
):
    known_deals(MANA)
    for user, choices in [(ann, [0, 0]), (ben, [0, -1])]:
        match_id = play_today(user, MANA)
        for choice in choices:
            table = seen_by(match_id, user)
            play_move(match_id, user, table.legal[choice], table.prompt, program=True)
        given_up(user)
    page = client_of(ann).get(f"/t/{match_id}/compare/").text
    assert "the same first move" in page
    assert page.count("/replay/?move=4&") == 2
    frozen.shift(DAY)
    assert client_of(cy).get(f"/t/{match_id}/compare/").url == f"/t/{match_id}/replay/"


@pytest.mark.parametrize("day", ["2031-03-05", "2031-03-03", "2031-02-30", "0001-01-01"])
def test_a_day_without_a_deal_has_no_table(client, db, day):
    assert client.get(f"/daily/mana-mana/{day}/").status_code == 404
