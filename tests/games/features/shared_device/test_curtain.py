from itertools import islice
from random import Random
from uuid import uuid4

import pytest

from games.features.shared_device.companions import add_companion, toggle_open_hands
from games.features.shared_device.curtain import lift_curtain
from games.matches.refusals import Conflict, Stale
from games.matches.render import presence
from games.matches.render.html import menu_html, table_html
from games.matches.render.player_table import table_for
from games.matches.setup.seating import start_match
from games.matches.store.loaded_match import LoadedMatch
from games.web.commands import perform
from tests.games.catalog.playouts import SETUP_IDS, SETUPS, random_states
from tests.games.catalog.specifics import specifics
from tests.harness.islands import at_position
from tests.harness.tables import begun, opened, seen_by, stored

FAMILY = {"companions": ["Mia", "Tom"]}


def lift(match_id, user):
    lift_curtain(match_id, user, str(seen_by(match_id, user).you.id))
    return seen_by(match_id, user)


def move(match_id, user, *moves):
    for one in moves or seen_by(match_id, user).legal[:1]:
        table = seen_by(match_id, user)
        perform(match_id, user, {"move": one, "prompt": table.prompt, "seat": table.you.position})


def seconds_left(match_id):
    return [round(c.left.total_seconds()) for c in seen_by(match_id, None).public.clocks.values()]


def test_the_curtain_falls_after_each_turn_and_tells_what_happened_meanwhile(ann):
    match_id = begun(ann, **FAMILY)
    for position, name in [(0, "Ann"), (1, "Mia"), (2, "Tom"), (0, "Ann")]:
        covered = seen_by(match_id, ann)
        assert (covered.view.seat, covered.legal) == (None, [])
        html = table_html(covered)
        assert f"Pass the device to {name}" in html
        assert lift(match_id, ann).view.seat == position
        move(match_id, ann)
    curtain = html[html.index('id="curtain"') : html.index('id="lift"')]
    assert (curtain.count("<li>"), "Mia" in curtain, "Tom" in curtain) == (2, True, True)


def test_only_the_player_whose_turn_it_is_lifts_it(ann):
    match_id = begun(ann, **FAMILY)
    with pytest.raises(Stale):
        lift_curtain(match_id, ann, str(seen_by(match_id, ann).public.seats[1].id))


def test_no_hand_shows_while_another_device_moves(ann, ben):
    match_id = begun(ann, ben, companions=["Mia"])
    lift(match_id, ann)
    move(match_id, ann)
    table = seen_by(match_id, ann)
    assert (table.view.seat, table.device.has_curtain, table.your_turn) == (None, False, False)


def test_the_clock_starts_as_the_curtain_is_lifted_or_after_half_a_minute(ann, wait):
    match_id = begun(ann, **FAMILY, turn_seconds=60)
    wait(29)
    assert seconds_left(match_id) == []
    lift(match_id, ann)
    assert seconds_left(match_id) == [60]
    move(match_id, ann)
    wait(40)
    assert (seconds_left(match_id), seen_by(match_id, ann).view.seat) == ([50], None)
    lift(match_id, ann)
    assert seconds_left(match_id) == [50]


def test_a_reload_or_a_closed_page_lowers_the_curtain_and_gains_no_time(ann, ben, client, wait):
    match_id = begun(ann, ben, companions=["Mia"], turn_seconds=60)
    socket, _loaded = presence.connect(match_id, ann.pk, uuid4())
    client.force_login(ann)
    lift(match_id, ann)
    wait(10)
    page = client.get(f"/t/{match_id}/").text
    assert ('id="curtain"' in page, 'id="hand"' in page) == (True, False)
    lift(match_id, ann)
    presence.disconnect(match_id, socket)
    assert (seen_by(match_id, ann).view.seat, seconds_left(match_id)) == (None, [50])


def test_it_is_lifted_without_scripts(ann, client):
    match_id = begun(ann, **FAMILY)
    client.force_login(ann)
    fields = {"command": f"lift {seen_by(match_id, ann).you.id}"}
    assert 'id="hand"' in client.post(f"/t/{match_id}/", fields, follow=True).text


def test_the_replay_of_a_match_in_play_shows_the_device_no_hand(ann, client):
    match_id = begun(ann, **FAMILY)
    client.force_login(ann)
    for eyes in ("", "0", "1", "all"):
        step = client.get(f"/t/{match_id}/replay/?move=1&eyes={eyes}").context["step"]
        assert step.table.view.seat is None


def test_open_hands_need_no_curtain_and_are_chosen_before_the_match(ann):
    match_id = opened(ann)
    add_companion(match_id, ann, "Mia")
    toggle_open_hands(match_id, ann)
    add_companion(match_id, ann, "Tom")
    start_match(match_id, ann)
    for position in range(3):
        assert seen_by(match_id, ann).view.seat == position
        move(match_id, ann)
    with pytest.raises(Conflict):
        toggle_open_hands(match_id, ann)


def test_a_capture_in_anothers_turn_needs_no_curtain_and_shows_no_hand(ann):
    match_id = at_position("011n 01", ann, companions=["Mia"])
    lift(match_id, ann)
    move(match_id, ann, "card 2x1+battle", "done")
    table = seen_by(match_id, ann)
    assert (table.you.name, table.view.hand, table.hint) == ("Mia", (), "")
    assert table.legal == ["capture a1 0", "capture a1 neutral"]
    move(match_id, ann)
    assert (seen_by(match_id, ann).view.seat, stored(match_id).status) == (0, "playing")


@pytest.mark.parametrize(("game", "seats", "options"), SETUPS, ids=SETUP_IDS)
def test_a_device_gets_no_byte_that_depends_on_a_covered_hand(ann, game, seats, options):
    """In a race the device's own hands lie open, so there only the other seats have secrets."""
    is_race = game.is_race(game.checked_options(seats, options))
    match_id = begun(ann, companions=["Mia"], game=game.slug, seats=seats, options=options)
    loaded, random, compared = LoadedMatch.load(match_id), Random(1), 0

    def sent(state):
        loaded.state = state
        table = table_for(loaded, ann.pk)
        return table_html(table), menu_html(table)

    states = [state for state in random_states(game, seats, options, 1) if game.turn(state).seats]
    for state in islice(states, 0, None, len(states) // 16):
        twin = specifics(game).with_other_secrets(state, None, random)
        for seat in (0, 1) if is_race else ():
            own = state.players[seat]
            twin = twin.with_player(
                seat, **{name: getattr(own, name) for name in own.__struct_fields__}
            )
        if game.turn(state).race or game.turn(twin) == game.turn(state):
            compared += twin != state
            assert sent(twin) == sent(state)
    assert compared
