from datetime import timedelta
from itertools import islice
from random import Random
from uuid import uuid4

import pytest
from django.test import Client

from games.features.rematch.actions import rematch
from games.features.shared_device.companions import add_companion
from games.features.tv.actions import ask_for_code, end_evening
from games.features.tv.score import LONGEST_EVENING, score_of
from games.features.tv.screen import ANY_TV
from games.matches.play.interruptions import resign, resign_seat
from games.matches.push import table_message
from games.matches.render import presence
from games.matches.render.html import menu_html
from games.matches.render.player_table import tables_for_audience
from games.matches.render.tables import PAIRED_TV
from games.matches.setup.seating import close_table, start_match
from games.matches.store.loaded_match import LoadedMatch
from tests.games.catalog.playouts import SETUP_IDS, SETUPS, random_states
from tests.games.catalog.specifics import specifics
from tests.harness.tables import begun, conceded, opened, person, seen_by


def paired_tv(match_id, user):
    tv = Client()
    tv.post("/join/", {"code": ask_for_code(match_id, user).code, "tv": ""})
    return tv


def frames(loaded, state):
    loaded.state = state
    return table_message(tables_for_audience(loaded))["frames"]


@pytest.mark.parametrize(("game", "seats", "options"), SETUPS, ids=SETUP_IDS)
def test_a_tv_is_sent_nothing_that_depends_on_a_secret(
    db, game, seats, options, django_assert_num_queries
):
    people = [person(f"Player{number}") for number in range(seats)]
    match_id = begun(*people, game=game.slug, seats=seats, options=options)
    ask_for_code(match_id, people[0])
    for medium in (ANY_TV, PAIRED_TV):
        presence.connect(match_id, None, uuid4(), medium)
    loaded, random, compared = LoadedMatch.load(match_id), Random(1), 0
    states = [state for state in random_states(game, seats, options, 1) if game.turn(state).seats]
    for state in islice(states, 0, None, len(states) // 8):
        twin = specifics(game).with_other_secrets(state, None, random)
        if not game.turn(state).race and game.turn(twin) != game.turn(state):
            continue  # Here the rules make it public who must act.
        compared += twin != state
        with django_assert_num_queries(0):
            sent = frames(loaded, state)
        assert len(sent) == 2
        assert sent == frames(loaded, twin)
        assert loaded.match.secret not in str(sent)
    assert compared


def test_a_player_who_opens_the_tv_page_gets_no_hand(ann, client_of):
    page = f"/t/{begun(ann)}/"
    assert 'id="hand"' in client_of(ann).get(page).text
    on_tv = client_of(ann).get(f"{page}tv/").text
    assert 'id="market"' in on_tv
    assert 'id="hand"' not in on_tv
    assert 'id="alerts"' not in on_tv


def test_only_a_paired_tv_shows_the_evening_and_follows_the_group(ann, ben, cy):
    first = conceded(ann, ben, cy)
    tv, page = paired_tv(first, ann), f"/t/{first}/tv/"
    assert "tv-score" in tv.get(page).text
    assert "tv-score" not in Client().get(page).text
    second = rematch(first, ann)
    assert tv.get(page).url == f"/t/{second}/tv/"
    assert second not in Client().get(page).text
    close_table(second, ann)
    assert tv.get(f"/t/{second}/tv/").url == page


def test_an_unpaired_tv_does_not_get_the_next_code(ann, ben, cy):
    match_id = conceded(ann, ben, cy)
    tv = paired_tv(match_id, ann)
    end_evening(match_id, ben)
    assert ask_for_code(match_id, ann).spaced_code not in tv.get(f"/t/{match_id}/tv/").text


def test_the_score_adds_up_the_matches_of_one_evening(ann, ben, frozen):
    first = conceded(ann, ben, game="battle-royale")
    evening = ask_for_code(first, ann)
    for loser in (ann, ben):
        frozen.shift(timedelta(hours=1))
        first, _same = rematch(first, ann), rematch(first, ben)
        resign(first, loser)
    lines = [(line.place, line.name, line.wins, line.points) for line in score_of(evening)]
    assert lines == [(1, ann.name, 2, 12), (2, ben.name, 1, 6)]
    frozen.shift(LONGEST_EVENING - timedelta(minutes=90))
    assert [(line.place, line.points) for line in score_of(evening)] == [(1, 6), (1, 6)]


def test_namesakes_on_two_devices_each_have_their_own_score(ann, ben):
    match_id = opened(ann, ben, seats=4)
    for owner in (ann, ben):
        add_companion(match_id, owner, "Mia")
    start_match(match_id, ann)
    for seat in LoadedMatch.load(match_id).seats:
        if seat.user != ann:
            resign_seat(match_id, seat.user or seat.device_owner, str(seat.pk))
    names = [line.name for line in score_of(ask_for_code(match_id, ann))]
    assert names == ["Ann", "Ben", "Mia", "Mia"]


def test_a_phone_can_show_only_its_hand_while_a_paired_tv_is_on(ann):
    match_id = begun(ann)
    presence.connect(match_id, None, uuid4(), ANY_TV)
    assert "tv.css" not in menu_html(seen_by(match_id, ann))
    tv, _loaded = presence.connect(match_id, None, uuid4(), PAIRED_TV)
    assert "mana_mana/tv.css" in menu_html(seen_by(match_id, ann))
    presence.disconnect(match_id, tv)
    assert "only-hand" not in menu_html(seen_by(match_id, ann))
