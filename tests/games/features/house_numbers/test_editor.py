import re
from random import Random

import pytest

from games.catalog import current_games, find_game
from games.features.house_numbers.editor import as_stored, editor_for
from games.matches.numbers import numbers_in

MANA, MANGA, ROYALE = map(find_game, ["mana-mana", "manga-manga", "battle-royale"])
DECK = "1x4,2x2,2x3,3x1,3x2,4x1"


@pytest.mark.parametrize(
    ("game", "before", "change", "after"),
    [
        (MANA, "0,1,2,3,4,6", "payouts more 4", "0,1,2,3,5,6"),
        (MANA, "0,1,1,1,4,6", "payouts more 1", "0,2,2,2,4,6"),
        (MANA, "0,3,3,3,4,6", "payouts less 3", "0,2,2,2,4,6"),
        (MANA, "1,1,1,1,1,1", "payouts reset 0", "0,1,2,3,4,6"),
        (MANGA, "1,1,1,1,1,1,2,2,2", "victory_discs next 8", "1,1,1,1,1,1,2,2,1"),
        # 2, 4 and 0 would leave every shield even.
        (MANGA, "1,2,2,2,2,2,2,2,2,2,2,2", "shields next 0", "3,2,2,2,2,2,2,2,2,2,2,2"),
        (ROYALE, DECK, "cards more-warriors 0", "2x4,2x2,2x3,3x1,3x2,4x1"),
        (ROYALE, DECK, "cards more-steps 0", DECK),
        (ROYALE, DECK, "cards less-steps 1", "1x4,2x1,2x3,3x1,3x2,4x1"),
        (ROYALE, DECK, "cards extra 5", f"{DECK}+battle"),
        (ROYALE, DECK, "cards copy 5", f"{DECK},4x1"),
        (ROYALE, f"5x1,{DECK}", "cards remove 0", DECK),
        (ROYALE, "b1,e2", "holes toggle 1", "e2"),
        (ROYALE, "b1", "holes toggle 24", "b1,e5"),
    ],
)
def test_a_touch_changes_one_piece(game, before, change, after):
    name = change.split()[0]
    editor = editor_for(game, {name: before, "change": change})
    assert (editor.lists[name], editor.refusals) == (after, {})


@pytest.mark.parametrize(
    ("game", "before", "change", "reason"),
    [
        (MANA, "0,1,2,3,4,20", "payouts more 5", "0 to 20"),
        (ROYALE, "explosion,shift,shift,shift,shift,shift", "die next 0", "explosion"),
        (ROYALE, DECK, "cards remove 0", "6 to 20 cards"),
        (ROYALE, "b1", "holes toggle 5", "a1"),
    ],
)
def test_a_touch_that_cannot_work_changes_nothing_and_says_why(game, before, change, reason):
    name = change.split()[0]
    editor = editor_for(game, {name: before, "change": change})
    assert editor.lists[name] == before
    assert reason in editor.refusals[name]


@pytest.mark.parametrize("change", ["payouts more 99", "payouts eat 1", "die next 0", "", "\0"])
def test_a_touch_on_no_piece_is_ignored(change):
    assert editor_for(MANA, {"change": change, "pick": "²"}).numbers.values == ()


def test_an_address_with_a_broken_list_shows_the_reason_and_keeps_the_rest(db, client):
    page = client.get("/games/battle-royale/numbers/?die=<b>&holes=a1&pick=99")
    assert "A face of the die is one of" in page.text
    assert "&lt;b&gt;" in page.text
    assert 'name="holes" value="a1"' in page.text


@pytest.mark.parametrize("slug", current_games())
def test_any_run_of_touches_leaves_numbers_that_can_be_played(db, client, slug):
    game, random, lists = find_game(slug), Random(1), {}
    page = client.get(f"/games/{slug}/numbers/").text
    touches = re.findall(r'value="(\w+ (?!reset)[\w-]+ \d+)"', page)
    for change in random.choices(touches, k=200):
        lists = editor_for(game, {**lists, "change": change}).lists
        game.checked_options(game.seat_counts[0], lists)
    assert client.get(f"/games/{slug}/numbers/", lists).context["editor"].numbers.differences


def test_a_hole_that_is_filled_and_sunk_again_is_no_difference():
    assert as_stored(editor_for(ROYALE, {"holes": "e2,d5,a4,b1"}).numbers).values == ()


@pytest.mark.parametrize(
    ("game", "options", "told"),
    [
        (MANA, {"payouts": "0,1,2,3,5,6"}, "A row of 5 pays 5 instead of 4."),
        (
            MANGA,
            {"victory_discs": "1,1,1,1,2,2,2,2,2"},
            "Victory discs: Two swords (×2) instead of One sword (×2).",
        ),
        (
            MANGA,
            {"shields": "0,1,1,2,2,2,3,3,4,4,5,5"},
            "Shields of the Red Blade: Red Blade instead of Orange Samurai.",
        ),
        (ROYALE, {"holes": "b1,e2"}, "Holes: without d5 and a4."),
        (ROYALE, {"holes": "b1,e2,d5,a4,e5"}, "Holes: also e5."),
        (ROYALE, {"holes": "a4,b1,e2,d5"}, "Holes: in another order."),
    ],
)
def test_differences_are_told_in_words(game, options, told):
    assert numbers_in(game, options).differences == [told]
