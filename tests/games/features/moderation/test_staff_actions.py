from datetime import timedelta

import pytest

from games.catalog import find_game
from games.features.lobby.own_tables import own_tables
from games.features.moderation import staff_actions
from games.features.over_days.clocks import call_stand_in
from games.features.ratings.rebuilding import recount_if_stale
from games.features.site_settings.models import configuration
from games.matches.play.interruptions import play_on
from games.matches.refusals import Conflict, Forbidden
from tests.harness.tables import begun, conceded, seen_by, stored

DUEL = {"game": "battle-royale", "rated": True}


def test_a_match_paused_by_staff_waits_for_them_with_its_clock(ann, ben, moderator, wait):
    match_id = begun(ann, ben, turn_seconds=60)
    wait(20)
    staff_actions.pause(moderator, match_id, "Looking")
    with pytest.raises(Conflict):
        play_on(match_id, ann)
    wait(days=3)
    staff_actions.resume(moderator, match_id, "Done")
    staff_actions.extend(moderator, match_id, "Sorry", timedelta(minutes=5))
    assert seen_by(match_id, ann).clock.left == timedelta(seconds=340)
    wait(341)
    assert stored(match_id).log_length == 2


@pytest.mark.parametrize("ending", ["abort", "annul"])
def test_all_of_it_works_on_a_match_whose_rules_raise(
    ann, ben, moderator, client_of, monkeypatch, ending
):
    match_id = begun(ann, ben, speed="async", turn_seconds=3600, listed=True)
    due_at, desk, path = (
        stored(match_id).due_at,
        client_of(moderator),
        f"/admin/matches/{match_id}/",
    )
    for method in ("apply", "turn", "view", "is_out", "standings", "prompt", "question"):
        monkeypatch.setattr(type(find_game("mana-mana")), method, lambda *arguments: 1 / 0)

    def do(deed):
        fields = {"deed": deed, "reason": "Broken", "minutes": 60, "confirmed": "yes"}
        return desk.post(path, fields, follow=True)

    assert match_id in desk.get("/admin/matches/?q=ben").text
    do("extend")
    assert stored(match_id).due_at == due_at + timedelta(hours=1)
    do("pause")
    assert (stored(match_id).held, stored(match_id).due_at) == (True, None)
    assert "Its rules still fail" in do("resume").text
    assert do(ending).text.count("Broken") == 3
    assert stored(match_id).status == "aborted"


def test_broken_rules_take_nobodys_front_page(ann, client_of, monkeypatch):
    begun(ann)
    monkeypatch.setattr(type(find_game("mana-mana")), "view", lambda *arguments: 1 / 0)
    assert client_of(ann).get("/").status_code == 200


def test_annulling_gives_the_ratings_of_a_world_without_the_match(
    ann, ben, cy, admin, moderator, client_of
):
    def numbers(*people):
        return [user.ratings.values_list("mu", "sigma", "matches").get() for user in people]

    fixed = conceded(ann, ben, **DUEL)
    later = conceded(ben, ann, **DUEL)
    conceded(cy, admin, **DUEL)
    staff_actions.annul(moderator, fixed, "Fixed")
    recount_if_stale()
    assert numbers(ben, ann) == numbers(cy, admin)
    assert not configuration().ratings_stale
    profile = client_of(ann).get("/me/").context
    assert [(match.match_id, match.change) for match in profile["played"]] == [(later, -79)]
    assert profile["opponents"][0].matches == 1
    assert "has annulled this match" in client_of(ann).get(f"/t/{fixed}/").text


def test_a_moderator_keeps_out_of_matches_with_staff(ann, moderator, admin):
    match_id = begun(ann, moderator)
    with pytest.raises(Forbidden):
        staff_actions.abort(moderator, match_id, "I am losing")
    staff_actions.abort(admin, match_id, "Broken")
    assert stored(match_id).status == "aborted"


def test_extending_saves_a_player_whose_time_is_up(ann, ben, moderator, wait):
    match_id = begun(ann, ben, speed="async", turn_seconds=3600)
    wait(minutes=90)
    staff_actions.extend(moderator, match_id, "In hospital", timedelta(days=1))
    wait(hours=24)
    with pytest.raises(Conflict):
        call_stand_in(match_id, ben)
    assert own_tables(ann).your_turn[0].left.seconds // 60 == 30
    wait(minutes=31)
    call_stand_in(match_id, ben)


def test_an_overdue_match_is_still_the_most_urgent_after_a_pause(ann, ben, moderator, wait):
    late, fresh = (begun(ann, ben, speed="async", turn_seconds=s) for s in (3600, 86400))
    wait(minutes=90)
    staff_actions.pause(moderator, late, "Looking")
    staff_actions.resume(moderator, late, "Done")
    assert [match.match_id for match in own_tables(ann).your_turn] == [late, fresh]
