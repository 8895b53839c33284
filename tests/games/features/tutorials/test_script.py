import pytest

from games.catalog import current_games, find_game, tutorial_of
from games.features.hints.actions import ask_for_hint
from games.features.tutorials.actions import give_up_tutorial, go_on
from games.matches.play.drafting import undo_step, undo_turn
from games.matches.play.interruptions import ask_for_pause, ask_to_finish_later
from games.matches.play.moves import play_move
from games.matches.refusals import Conflict, Forbidden, Illegal, Stale
from games.matches.store.loaded_match import LoadedMatch
from games.matches.store.log import read_log
from tests.harness.tables import begun, seen_by, stored
from tests.harness.tutorials import at_step, finished, guided, make


@pytest.mark.slow
@pytest.mark.parametrize("slug", current_games())
def test_following_the_guide_plays_its_log_and_wins(ann, wait, slug):
    table, script = LoadedMatch.load(finished(ann, slug, wait)), tutorial_of(find_game(slug)).log
    log = read_log(table.match, table.seats)[: len(script)]
    assert [(entry.by, entry.move) for entry in log] == [(e.by, e.move) for e in script]
    assert (table.match.ending, table.seats[0].rank) == ("played-out", 1)


@pytest.mark.parametrize("number", [1, 2, 3, 9, 11])
def test_even_a_race_waits_for_a_slow_reader(ann, wait, number):
    match_id = at_step(ann, "manga-manga", number, wait)
    before = seen_by(match_id, ann)
    wait(days=3)
    after = seen_by(match_id, ann)
    assert (after.view, after.tutorial, after.public.clocks) == (before.view, before.tutorial, {})
    assert after.your_turn


def test_the_last_round_is_a_real_race_with_the_cards_lit(ann, wait):
    match_id = at_step(ann, "manga-manga", 13, wait)
    go_on(match_id, ann, "13")
    wait(4.1)
    table = seen_by(match_id, ann)
    assert (table.public.racing, table.public.settings.highlights_playable, table.advice) == (
        True,
        True,
        (),
    )
    wait(6)
    assert min(seat.hand_size for seat in seen_by(match_id, ann).view.seats[1:]) < 6


def test_another_legal_move_is_told_what_to_do_instead(ann):
    match_id = guided(ann, "mana-mana")
    with pytest.raises(Conflict, match="the guide has other plans"):
        make(match_id, ann, "take blue 1")
    assert "Tap the red card" in seen_by(match_id, ann).tutorial.task
    assert seen_by(match_id, ann).advice == ("take red 1",)


def test_an_illegal_move_hears_the_real_rule(ann, wait):
    with pytest.raises(Illegal, match="never add to your own row"):
        make(at_step(ann, "mana-mana", 8, wait), ann, "lay yellow 1 0")


def test_no_move_passes_a_gate(ann, wait):
    match_id = at_step(ann, "mana-mana", 6, wait)
    assert seen_by(match_id, ann).legal == []
    with pytest.raises(Conflict):
        play_move(
            match_id, ann, "take yellow 1", LoadedMatch.load(match_id).prompt(0), drafting=True
        )


@pytest.mark.parametrize("step", ["1", "3", "", "x"])
def test_a_button_passes_only_its_own_gate(ann, wait, step):
    match_id = at_step(ann, "manga-manga", 2, wait)
    with pytest.raises(Stale):
        go_on(match_id, ann, step)


def test_only_the_learner_of_a_guided_match_can_go_on(ann, ben):
    with pytest.raises(Forbidden):
        go_on(guided(ann, "manga-manga"), ben, "1")
    with pytest.raises(Conflict):
        go_on(begun(ann), ann, "1")


def test_an_undo_goes_back_a_step_and_the_guide_still_ends(ann, wait):
    match_id = at_step(ann, "battle-royale", 8, wait)
    undo_step(match_id, ann, seen_by(match_id, ann).prompt)
    assert seen_by(match_id, ann).advice == ("push 2",)
    undo_turn(match_id, ann, seen_by(match_id, ann).prompt)
    assert seen_by(match_id, ann).tutorial.number == 6
    assert stored(finished(ann, "battle-royale", wait)).ending == "played-out"


def test_a_trial_move_has_to_be_taken_back(ann, wait):
    match_id = at_step(ann, "battle-royale", 2, wait)
    make(match_id, ann, "move a1 a3")
    with pytest.raises(Conflict, match="the guide has other plans"):
        make(match_id, ann, "done")
    assert "press Undo" in seen_by(match_id, ann).tutorial.task
    undo_turn(match_id, ann, seen_by(match_id, ann).prompt)
    make(match_id, ann, "card 1x4")
    assert seen_by(match_id, ann).advice == ("move a1 c1",)


def test_beginning_again_resumes_unless_the_guide_was_given_up(ann):
    first = guided(ann, "mana-mana")
    assert guided(ann, "mana-mana") == first != guided(ann, "manga-manga")
    give_up_tutorial(ann, find_game("mana-mana"))
    assert guided(ann, "mana-mana") != first
    assert stored(first).status == "aborted"


def test_what_belongs_to_real_matches_is_refused(ann):
    match_id = guided(ann, "mana-mana")
    prompt = seen_by(match_id, ann).prompt
    for attempt in (
        lambda: ask_for_hint(match_id, ann, prompt),
        lambda: ask_for_pause(match_id, ann),
        lambda: ask_to_finish_later(match_id, ann),
        lambda: play_move(match_id, ann, "take red 1", prompt, program=True),
    ):
        with pytest.raises(Conflict, match="this is a guided one"):
            attempt()
