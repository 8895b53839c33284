from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from games.catalog import bots
from games.http.limits import HINTS_OF_A_USER
from games.matches.play.drafting import undo_step
from games.matches.play.interruptions import resign
from games.matches.play.moves import play_move
from games.matches.refusals import Conflict, Forbidden, Stale, TooMany
from games.matches.render.html import table_html
from games.web.commands import perform
from tests.games.catalog.playouts import random_states
from tests.harness.tables import begun, move_for, seen_by


def ask(match_id, user, prompt=None):
    perform(match_id, user, {"command": "hint", "prompt": prompt or seen_by(match_id, user).prompt})


def step(match_id, user, move):
    play_move(match_id, user, move, seen_by(match_id, user).prompt, drafting=True)


def test_a_hint_is_shown_to_its_seat_alone_and_its_use_to_everyone(
    ann, ben, cy, backstage, wait, client_of
):
    match_id = begun(ann, ben, cy)
    ask(match_id, ann)
    meanwhile = [table_html(seen_by(match_id, other)) for other in (ben, None)]
    assert 'http-equiv="refresh"' in client_of(ann).get(f"/t/{match_id}/").text
    found = seen_by(match_id, ann).legal[-1]
    backstage.answer((found,))
    wait(1)
    assert seen_by(match_id, ann).advice == (found,)
    assert table_html(seen_by(match_id, ann)).count("pickable advised") == 1
    for other, before in zip((ben, None), meanwhile, strict=True):
        table = seen_by(match_id, other)
        table = replace(table, public=replace(table.public, revision=table.public.revision - 1))
        assert table_html(table) == before
        assert "1 hint used" in before
    move_for(match_id, ann)
    assert seen_by(match_id, ann).advice == ()
    resign(match_id, ben)
    resign(match_id, cy)
    assert "Ann used 1 hint." in table_html(seen_by(match_id, None))


def test_it_comes_even_if_no_search_answers_and_asking_again_counts_once(ann, wait):
    match_id = begun(ann)
    for _ in range(2):
        ask(match_id, ann)
        ask(match_id, ann)
        wait(1)
    table = seen_by(match_id, ann)
    assert table.advice[0] in table.legal
    assert table.you.hints_used == 1


def test_it_leads_through_a_turn_and_comes_back_after_an_undo(ann, backstage, wait):
    match_id = begun(ann, game="battle-royale")
    ask(match_id, ann)
    backstage.answer()
    wait(1)
    card, *rest = seen_by(match_id, ann).advice
    step(match_id, ann, card)
    assert seen_by(match_id, ann).advice == tuple(rest)
    step(match_id, ann, next(move for move in seen_by(match_id, ann).legal if move != rest[0]))
    assert seen_by(match_id, ann).advice == ()
    undo_step(match_id, ann, seen_by(match_id, ann).prompt)
    assert seen_by(match_id, ann).advice == tuple(rest)


@pytest.mark.parametrize("setup", [{"rated": True}, {"game": "manga-manga"}])
def test_there_is_none_in_a_rated_match_or_a_race(ann, ben, cy, setup):
    match_id = begun(ann, ben, cy, **setup)
    assert seen_by(match_id, ann).hint == ""
    with pytest.raises(Forbidden):
        ask(match_id, ann)


def test_it_is_only_for_the_open_question_of_ones_own_seat(ann, ben, cy):
    match_id = begun(ann, ben)
    for user, prompt, refusal in [(ben, "1", Conflict), (cy, "1", Forbidden), (ann, "0", Stale)]:
        with pytest.raises(refusal):
            ask(match_id, user, prompt)


def test_asking_is_limited(ann, frozen):
    match_id = begun(ann)
    for _ in range(HINTS_OF_A_USER.most):
        ask(match_id, ann)
    with pytest.raises(TooMany):
        ask(match_id, ann)


@pytest.mark.parametrize(
    ("game", "options", "every"),
    [
        ("mana-mana", {}, 1),
        ("manga-manga", {"pace": "turns"}, 1),
        ("battle-royale", {"special_cards": True}, 4),
    ],
)
def test_every_kind_of_advice_has_words_and_a_mark_on_the_table(ann, game, options, every):
    start, random = seen_by(begun(ann, game=game, options=options), ann), Random(1)
    rules = start.public.game
    for state in islice(random_states(rules, 3, options, seed=1), 0, None, every):
        view = rules.view(state, 0)
        if len(legal := rules.legal(view)) > 1:
            advice = bots.plan(rules, "strong", view, random, playouts=1)
            html = table_html(replace(start, view=view, legal=legal, prompt="1", advice=advice))
            assert "advising" in html
            assert any(mark in html for mark in ('advised"', "<polyline", "<rect x")), advice
