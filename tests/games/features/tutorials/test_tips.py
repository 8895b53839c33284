import re
from random import Random

import pytest
from msgspec.structs import replace

from accounts.guests import merge_guest
from games.catalog import find_game, tutorial_of
from games.catalog.simulation import play
from games.engine.game import CLOCK
from games.engine.replay import states
from games.features.tutorials.models import export_lessons, note_lesson
from games.matches.render.player_table import table_for
from games.matches.store.loaded_match import LoadedMatch
from tests.harness.tables import begun, guest
from tests.harness.tutorials import guided

REPORT = "/games/battle-royale/tips/"
DUEL = {"game": "battle-royale", "seats": 2}


def unseen(page):
    found = re.search(r'data-unseen="(.*?)"', page.text)
    return set(found[1].split()) if found else set()


def named(game, state, seats):
    come_up = tutorial_of(game).tips.come_up
    return {name for seat in range(seats) for name in come_up(game.view(state, seat))}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("slug", "setups", "rare"),
    [
        ("mana-mana", [(3, {"starting_card": True}), (4, {})], {"pass"}),
        ("manga-manga", [(2, {"rounds": 3}), (3, {"pace": "turns", "rounds": 3})], {"time"}),
        ("battle-royale", [(2, {"talents": True}), (4, {"special_cards": True})], set()),
    ],
)
def test_every_tip_comes_up_in_matches(slug, setups, rare):
    game, seen = find_game(slug), set()
    for seats, options in setups:
        for seed in range(8):
            record = play(game, ["random"] * seats, options, Random(seed))
            for state in states(game, seats, record.options, record.log):
                seen |= named(game, state, seats)
    assert seen | rare == set(tutorial_of(game).tips.texts)


def test_running_out_of_time_is_explained_after_the_round():
    game = find_game("manga-manga")
    record = play(game, ["easy"] * 3, {"rounds": 3}, Random(1))
    fight = next(s for s in states(game, 3, record.options, record.log) if s.phase == "fight")
    assert "time" not in named(game, fight, 3)
    assert "time" in named(game, game.apply(fight, CLOCK, "time"), 3)


def test_passing_is_explained_when_someone_passes():
    game = find_game("mana-mana")
    record = play(game, ["easy"] * 3, {}, Random(1))
    dealt = next(iter(states(game, 3, record.options, record.log)))
    assert "pass" not in named(game, dealt, 3)
    assert "pass" in named(game, replace(dealt, passes=1), 3)


def test_a_person_gets_a_tip_once_in_all_their_matches(ann, ben, client_of):
    first, second = begun(ann, ben, **DUEL), begun(ann, ben, **DUEL)
    browser = client_of(ann)
    page = browser.get(f"/t/{first}/")
    assert 'data-tips="neutrals"' in page.text
    assert "neutrals" in unseen(page)
    for _twice in range(2):
        assert "a neutral army" in browser.post(REPORT, {"tip": "neutrals"}).text
    assert unseen(page) - unseen(browser.get(f"/t/{second}/")) == {"neutrals"}
    assert "neutrals" in unseen(client_of(ben).get(f"/t/{second}/"))


def test_without_scripts_a_tip_stays_until_it_is_acknowledged(ann, client_of):
    browser, path = client_of(ann), f"/t/{begun(ann, **DUEL)}/"
    assert 'name="tip" value="neutrals"' in browser.get(path).text
    page = browser.post(REPORT, {"tip": "neutrals", "next": path}, follow=True)
    assert 'data-status="playing"' in page.text
    assert 'name="tip"' not in page.text


def test_naming_tips_takes_no_query(ann, django_assert_num_queries):
    loaded = LoadedMatch.load(begun(ann, **DUEL))
    with django_assert_num_queries(0):
        assert table_for(loaded, ann.pk).tips == ("neutrals",)


def test_spectators_and_learners_get_no_tips(ann, ben, client_of):
    for match_id in (begun(ann, **DUEL), guided(ben, "battle-royale")):
        page = client_of(ben).get(f"/t/{match_id}/")
        assert not unseen(page)
        assert "data-tips" not in page.text


@pytest.mark.parametrize("name", ["", "tutorial", "pass"])
def test_only_the_games_own_tips_are_stored(ann, client_of, name):
    assert "no such tip" in client_of(ann).post(REPORT, {"tip": name}).text
    assert not ann.lessons.exists()


def test_lessons_follow_a_guest_to_their_account(ann):
    visitor = guest("Vi")
    for user, name in [(ann, "out"), (visitor, "out"), (visitor, "tutorial")]:
        note_lesson(user.pk, "battle-royale", name)
    merge_guest(visitor, ann)
    assert [lesson["name"] for lesson in export_lessons(ann)["lessons"]] == ["out", "tutorial"]
