import re

import pytest
from django.urls import reverse
from msgspec.structs import replace

from games.matches.render.html import table_html
from games.matches.render.player_table import table_for
from games.matches.store.loaded_match import LoadedMatch
from tests.games.catalog.battle_royale.positions import GAME, after, position, rolled, with_cards
from tests.games.catalog.playouts import random_states
from tests.harness.islands import touch
from tests.harness.tables import begun, move_for, seen_by


@pytest.fixture
def shown(ann, ben):
    table = LoadedMatch.load(begun(ann, ben, game=GAME.slug, seats=2))

    def html(state, pick="", advice=()):
        table.state = state
        player_table = table_for(table, (ann, ben)[state.actor].pk)
        return table_html(replace(player_table, advice=advice), pick)

    return html


def text_of(html):
    html = re.sub(r'<span class="figures" role="img" aria-label="([^"]*)">.*?</span>', r"\1", html)
    return " ".join(re.sub("<[^>]*>|&nbsp;", " ", html).split()).replace(" .", ".")


def buttons(html, name):
    """The text of each button that can be pressed, by its value."""
    found = re.findall(
        rf'<button[^>]* name="{name}" value="([^"]+)"([^>]*)>(.*?)</button', html, re.S
    )
    return {
        value: text_of(inside)
        for value, attributes, inside in found
        if " hidden" not in attributes and " disabled" not in attributes
    }


def test_without_scripts_picks_lead_to_every_legal_move_and_to_no_other(shown):
    options = GAME.checked_options(2, {"special_cards": True})
    states = [s for s in random_states(GAME, 2, options, 1) if GAME.turn(s).seats][::12]
    states.append(position("1n . . \n 0 1111n 0", card="2x1+command"))
    for state in states:
        moves, picks = set(), [""]
        for pick in picks:
            html = shown(state, pick)
            moves |= buttons(html, "move").keys()
            picks += [other for other in buttons(html, "pick") if other not in picks]
        assert moves == set(GAME.legal(GAME.view(state, state.actor)))


def test_each_way_to_push_shows_its_outcome(shown):
    state = position(". 11111 1 \n 0 . .", card="2x2")
    assert buttons(shown(state, "a1:b2"), "move") == {
        "move a1 b2 n": "Push north into the sea",
        "move a1 b2 e": "Push east onto c2",
        "done": "Done",
    }


def test_each_warrior_to_push_shows_its_fate(shown):
    state = after(position("0 00111", card="2x2"), "move a1 b1 e")
    assert buttons(shown(state), "move") == {
        "push 0": "Koalas lost at sea",
        "push 1": "Ninjas your booty",
    }


@pytest.mark.parametrize("pick", ["e5", "a1-7", ":", "<b>:a1"])
def test_a_pick_that_fits_nothing_is_no_pick(shown, pick):
    state = position("0 . 1", card="2x2")
    assert shown(state, pick) == shown(state)


def test_the_island_says_who_is_ahead_and_who_has_moved(shown):
    html = shown(after(position("0 01", card="2x2"), "move a1 b1"))
    assert "b1: 2 koalas, 1 ninja. Ahead: Koalas. Already moved: 1 koala" in html
    tiles = html[html.index('id="tiles"') : html.index('id="traces"')]
    assert (tiles.count("#royale-winner"), tiles.count("#royale-moved")) == (1, 1)


def test_a_battle_is_told_by_winner(shown):
    state = after(rolled("battle", "001 001 0nn 1"), "capture a1 1", "capture b1 1")
    told = "The die started a battle. Ann took 2 ninjas. The neutrals took 1 koala."
    assert told in text_of(shown(state))


def test_a_swift_players_card_is_told_as_it_was_in_their_hand(shown):
    state = position("00 . 1", card="1x4", talents={0: "swift"})
    state = after(state, "move a1 b1", "move a1 b1", "done", "roll shift")
    assert "2×4 Ann moved 2 koalas to b1." in text_of(shown(state))


def test_a_hint_for_the_command_card_says_whose_warriors_to_move(shown):
    card, steps = "card 2x1+command", ("command 1 a1 b1", "command neutral a1 b1", "done")
    state = position("1n . 0")
    assert "1 ninja a1→b1, 1 neutral a1→b1" in text_of(shown(state, advice=(card, *steps)))
    assert "Move 1 ninja from a1 to b1" in text_of(shown(after(state, card), advice=steps))


def test_a_hint_during_a_push_is_about_that_push_alone(shown):
    state = after(position(". 0 . \n . . . \n 0 11111 .", card="2x2"), "move a1 b1 e")
    html = shown(state, advice=("push 1", "move b3 c3", "done"))
    assert "Push one of the Ninjas It goes onto c1." in text_of(html)
    assert not any(later in html for later in ("b3→c3", "never blows up", "<polyline"))


def test_a_sentence_is_news_only_once_it_will_not_change(shown):
    def news(state):
        return text_of(" ".join(re.findall(r'data-news="[^"]*">(.*?\.)</span> ', shown(state))))

    assert news(after(position("0 01", card="2x2"), "move a1 b1")) == ""
    fighting = after(rolled("battle", "001 001 0nn 1"), "capture a1 1")
    assert news(fighting) == "Ann moved nobody. The die started a battle."
    assert "Ann took 2 ninjas." in news(after(fighting, "capture b1 1"))


def test_an_explosion_is_told_with_who_landed(shown):
    state = after(rolled("explosion", "01* 01"), "land 0 b1", "land 1 out")
    assert "The die launched a1. 1 koala landed. 1 ninja was lost at sea." in text_of(shown(state))


def test_the_log_tells_each_turn_once_and_no_draft(ann, ben, client_of):
    match_id = begun(ann, ben, game=GAME.slug, seats=2)
    while (view := seen_by(match_id, None).view).turn < 6:
        move_for(match_id, (ann, ben)[view.to_act])
    touch(match_id, ben, seen_by(match_id, ben).legal[0])
    page = client_of(ben).get(reverse("log", args=[match_id])).text
    assert re.findall(r"<bdi>(\w+)</bdi></b> (?:moved|played)", page) == [
        *["Ann", "Ben"] * 2,
        "Ann",
    ]


@pytest.mark.parametrize(
    ("card", "moves", "told"),
    [
        (
            "2x1+battle",
            "roll choice; choose battle",
            "The card started a battle. Given the choice, Ann started a battle.",
        ),
        (
            "1x2+explosion",
            "shift b1; roll explosion",
            "The explosion had no tile to launch, so Ann shifted the eliminator to b1. "
            "The die launched b1.",
        ),
        (
            "2x2+shift",
            "shift b1; roll choice; choose shift; shift a1",
            "The card let Ann shift the eliminator to b1. "
            "Given the choice, Ann shifted the eliminator to a1.",
        ),
    ],
)
def test_the_card_and_the_die_are_told_in_sentences(shown, card, moves, told):
    state = after(position("0 . 1", card=card), "done", *moves.split("; "))
    assert f"Ann moved nobody. {told}" in text_of(shown(state))


def test_a_shift_is_told_only_once_it_is_made_or_impossible(shown):
    assert "The eliminator had" not in text_of(shown(rolled("shift", "0 . 1")))
    assert "The eliminator had nowhere to go." in text_of(shown(rolled("shift", "01*")))


def test_the_status_names_your_army_until_you_have_played(shown):
    first = position("0 . 1")
    assert "You lead the koalas It’s your turn." in text_of(shown(first))
    second = after(first, "card 1x4", "done", "roll battle")
    assert "You lead the ninjas" in text_of(shown(second))
    assert "You lead" not in text_of(shown(after(second, "card 1x4", "done", "roll battle")))


def test_an_even_start_is_explained_and_shown_on_the_cards(shown):
    first = replace(with_cards(position("00 . 1"), hand="3x1"), even_start=True)
    assert "For an even start, it moves only 1 warrior." in text_of(shown(first))
    moving = after(first, "card 3x1")
    for state, ticks in ((first, 0), (moving, 0), (after(moving, "move a1 b1"), 1)):
        tray = shown(state).partition('id="tray"')[2].partition("</section>")[0]
        assert (tray.count('class="barred"'), tray.count("#royale-moved")) == (2, ticks)


def test_a_card_that_is_held_twice_has_two_buttons(shown):
    html = shown(with_cards(position("0 . 1"), hand="2x2 2x2 3x1"))
    assert re.findall(r'id="(card-[^"]+)"', html) == ["card-2x2", "card-2x2-1", "card-3x1"]


def test_a_table_draws_its_own_cards_die_and_holes(ann, ben, client_of):
    die = "explosion,explosion,battle,battle,battle,battle"
    options = {"cards": ",".join(["5x4+explosion"] * 6), "die": die, "holes": "a1"}
    match_id = begun(ann, ben, game=GAME.slug, seats=2, options=options)
    pages = [
        client_of(ann).get(reverse(n, args=[match_id])).text for n in ("table", "replay", "tv")
    ]
    for html in pages:
        assert re.findall(r'id="cell-(..)"\s+class="cell hole', html) == ["a1"]
        assert f'data-die="{die.replace(",", " ")}"' in html
    for html in pages[:2]:
        hand = html.partition('id="hand"')[2].partition("</section>")[0]
        assert hand.count('aria-label="5 warriors, 4 steps, Explosion"') == 4
