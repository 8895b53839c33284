import json
import re
from io import BytesIO
from zipfile import ZipFile

import pytest

from accounts.deletion import delete_user
from accounts.guests import merge_guest
from games.catalog import find_game
from games.features.account_data.export import export_of
from games.features.daily.actions import play_today
from games.features.house_numbers.models import NumberSet
from games.features.ladder.models import Rung
from games.matches.models import Ending, Match
from games.matches.setup.seating import add_bot, start_match
from tests.harness.ladder import won_by
from tests.harness.tables import begun, guest, opened, seen_by, stored
from tests.harness.tutorials import finished

MANA, MANGA = "/games/mana-mana/play/", "/games/manga-manga/play/"
IN_TURNS = {"game": "manga-manga", "options": {"pace": "turns"}}


def played(browser, path, **fields):
    return stored(browser.post(path, fields).url.split("/")[2])


def levels_at(match):
    return sorted(match.seats.exclude(bot="").values_list("bot", flat=True))


def chosen_levels(page):
    return re.findall(r'<option value="(\w+)" selected', page.text)


def beaten(user):
    return sorted(user.rungs.values_list("game", "level"))


def test_a_win_offers_the_next_level_up_to_the_strongest(ann, client_of):
    browser = client_of(ann)
    for level, following in [("easy", "normal"), ("normal", "strong"), ("strong", None)]:
        assert chosen_levels(browser.get("/")) == [level, "easy", "easy"]
        match = played(browser, MANA)
        assert set(levels_at(match)) == {level}
        page = browser.get(f"/t/{won_by(match.id, ann)}/").text
        offered = re.findall(r'id="next-rung"[^>]*value="(\w+)"', page)
        assert offered == ([following] if following else [])
    assert "You have beaten the strongest bots." in page
    assert chosen_levels(browser.get("/games/mana-mana/rules/")) == ["strong"]
    assert browser.get("/me/").text.count('class="beaten"') == 3


def test_any_level_can_be_chosen_and_a_later_easy_win_takes_nothing_away(ann, client_of):
    browser = client_of(ann)
    for level in ("normal", "easy", "easy"):
        won_by(played(browser, MANA, level=level).id, ann)
    assert chosen_levels(browser.get("/"))[0] == "strong"


def test_an_unknown_level_is_refused_with_those_that_exist(ann, client_of):
    answer = client_of(ann).post(MANA, {"level": "godlike"})
    assert answer.status_code in {400, 422}
    assert "one of: easy, normal, strong." in answer.text
    assert not Match.objects.exists()


def test_the_weakest_bot_at_the_table_counts(ann):
    match_id = opened(ann)
    for level in ("strong", "normal"):
        add_bot(match_id, ann, level)
    start_match(match_id, ann)
    won_by(match_id, ann)
    assert beaten(ann) == [("mana-mana", "normal")]


def test_only_a_whole_match_won_against_bots_alone_counts(ann, ben, client_of, frozen):
    for match_id in [
        won_by(begun(ann), None),
        won_by(play_today(ann, find_game("mana-mana")), ann),
        won_by(begun(ann, ben), ann),
        won_by(begun(ann, companions=["Kid"]), ann),
        won_by(begun(ann, bot="random"), ann),
        won_by(begun(ann), ann, Ending.STOPPED),
    ]:
        assert 'class="rungs"' not in client_of(ann).get(f"/t/{match_id}/").text
    assert beaten(ann) == []


@pytest.mark.slow
def test_a_tutorial_is_no_rung(ann, wait):
    finished(ann, "mana-mana", wait)
    assert beaten(ann) == []


def test_a_spectator_is_offered_nothing(ann, ben, client_of):
    assert "next-rung" not in client_of(ben).get(f"/t/{won_by(begun(ann), ann)}/").text


@pytest.mark.parametrize(
    ("pace", "levels"),
    [("race", ["easy", "normal", "strong", "random"]), ("turns", ["easy", "normal"])],
)
def test_a_table_offers_only_the_levels_that_differ(ann, client_of, pace, levels):
    match_id, browser = opened(ann, game="manga-manga", options={"pace": pace}), client_of(ann)
    pages = browser.get(f"/t/{match_id}/").text + browser.get(f"/t/{match_id}/settings/").text
    assert re.findall(r'value="add-bot (\w+)"', pages) == levels


def test_in_turns_the_ladder_ends_at_normal(ann, client_of):
    browser = client_of(ann)
    assert set(levels_at(played(browser, MANGA, level="strong", unhurried="yes"))) == {"normal"}
    page = browser.get(f"/t/{won_by(begun(ann, bot='strong', **IN_TURNS), ann)}/").text
    assert beaten(ann) == [("manga-manga", "normal")]
    assert "No bot plays better in turns." in page
    assert "next-rung" not in page


def test_the_rung_after_a_win_in_turns_is_in_turns(ann, client_of):
    browser = client_of(ann)
    page = browser.get(f"/t/{won_by(begun(ann, **IN_TURNS), ann)}/").text
    (path,) = re.findall(r'id="next-rung"[^>]*formaction="(.+?)"', page)
    assert played(browser, path, level="normal").options["pace"] == "turns"


@pytest.mark.parametrize(
    ("slug", "measure", "short", "usual"),
    [
        ("manga-manga", lambda view: view.setup.rounds, 3, 9),
        ("battle-royale", lambda view: len(view.island.holes), 6, 4),
    ],
)
def test_only_a_first_match_is_short(ann, client_of, slug, measure, short, usual):
    for expected in (short, usual):
        match = played(client_of(ann), f"/games/{slug}/play/")
        assert measure(seen_by(match.id, ann).view) == expected
        won_by(match.id, None)


def test_a_short_first_win_counts_and_the_next_rung_is_of_full_length(ann, client_of):
    browser = client_of(ann)
    page = browser.get(f"/t/{won_by(played(browser, MANGA).id, ann)}/").text
    assert beaten(ann) == [("manga-manga", "easy")]
    ((level, path),) = re.findall(r'id="next-rung"[^>]*value="(\w+)"\s+formaction="(.+?)"', page)
    match = played(browser, path, level=level)
    assert (set(levels_at(match)), seen_by(match.id, ann).view.setup.rounds) == ({"normal"}, 9)


def test_others_see_the_ladder_once_it_has_begun(ann, client):
    assert "Bots beaten" not in client.get("/@Ann/").text
    won_by(begun(ann), ann)
    assert "Bots beaten" in client.get("/@Ann/").text


def test_rungs_follow_the_account(ann):
    visitor = guest("Vi")
    for user, level in [(ann, "easy"), (visitor, "easy"), (visitor, "normal")]:
        won_by(begun(user, bot=level), user)
    merge_guest(visitor, ann)
    profile = json.loads(ZipFile(BytesIO(export_of(ann))).read("profile.json"))
    assert [rung["level"] for rung in profile["bots_beaten"]] == ["easy", "normal"]
    delete_user(ann)
    assert not Rung.objects.exists()


def test_a_first_match_keeps_the_sites_own_numbers(ann, client_of):
    own = {"options": {"holes": "a1"}, "is_draft": False, "is_default": True}
    NumberSet.objects.create(game="battle-royale", **own)
    match = played(client_of(ann), "/games/battle-royale/play/")
    assert (match.options["holes"], match.has_other_numbers) == ("a1", False)
