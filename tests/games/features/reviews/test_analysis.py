from random import Random
from statistics import fmean

import pytest
from msgspec.structs import replace

from games.catalog import find_game
from games.catalog.simulation import play
from games.engine.chance import Chance
from games.engine.game import CHANCE
from games.engine.record import Entry
from games.engine.search import Lead
from games.engine.timeline import Timeline
from games.features.reviews.analysis import Finding, chances_with, review_stretch, stretches
from games.features.reviews.summary import costliest, luck_of, play_of

MANA, ROYALE = find_game("mana-mana"), find_game("battle-royale")


def sound_match(game, seed=1):
    return play(game, ["normal"] * 3, {}, Random(seed))


def with_blunder(game, record, stretch, *moves):
    """The record up to a decision, then these moves, and whatever chance adds."""
    log, state = record.log[: stretch.move], stretch.before
    for move in moves:
        log.append(Entry(stretch.seat, move))
        state = game.apply(state, stretch.seat, move)
    while game.turn(state).chance:
        log.append(Entry(CHANCE, game.draw(state, Chance(b"planted", len(log)))))
        state = game.apply(state, CHANCE, log[-1].move)
    return stretches(Timeline(game, replace(record, log=log)))


def reviewed(game, some):
    return [review_stretch(game, stretch, Random(1), effort=0.2) for stretch in some]


def promised_by(mistake):
    return mistake.chances[mistake.seat] + mistake.gain.size


def charted(game, stretch, plan):
    """Where the chart would stand if the seat had played this."""
    return fmean(chances_with(game, stretch, plan, Random(2))[stretch.seat])


def test_it_finds_a_full_row_that_was_wasted():
    record = sound_match(MANA)
    right = next(
        s for s in stretches(Timeline(MANA, record)) if s.played[0].endswith(f" 6 {s.seat}")
    )
    planted = with_blunder(MANA, record, right, right.played[0].replace(" 6 ", " 1 "))
    worst = costliest(reviewed(MANA, planted[-10:]), right.seat)[0]
    assert (worst.move, worst.better) == (right.move, right.played)
    assert promised_by(worst) == pytest.approx(charted(MANA, right, worst.better), abs=0.1)


@pytest.mark.slow
def test_it_finds_an_army_that_walked_off_the_flag():
    record = sound_match(ROYALE, seed=3)
    late = [s for s in stretches(Timeline(ROYALE, record)) if s.before.phase == "card"]
    right = next(s for s in reversed(late) if record.result.ranks[s.seat] == 1 and _exits(s))
    planted = with_blunder(ROYALE, record, right, *_exits(right), "done")
    worst = costliest(reviewed(ROYALE, planted[-4:]), right.seat)[0]
    assert worst.move == right.move
    assert promised_by(worst) == pytest.approx(charted(ROYALE, right, worst.better), abs=0.1)


def _exits(stretch):
    """A card, and two steps from the flag onto the eliminator."""
    state, steps = stretch.before, []
    for card in ROYALE.legal(ROYALE.view(state, stretch.seat)):
        then, steps = ROYALE.apply(state, stretch.seat, card), [card]
        exit_ = f"move c3 {state.island.eliminator}"
        while exit_ in ROYALE.legal(ROYALE.view(then, stretch.seat)):
            then, steps = ROYALE.apply(then, stretch.seat, exit_), [*steps, exit_]
        if len(steps) > 2:
            return steps
    return None


def test_a_decision_is_judged_the_same_whatever_was_hidden():
    stretch = stretches(Timeline(MANA, sound_match(MANA)))[40]
    other = MANA.imagine(MANA.view(stretch.before, stretch.seat), Random(5))
    stretch = replace(stretch, played=(MANA.legal(MANA.view(other, stretch.seat))[-1],))
    one, another = reviewed(MANA, [stretch, replace(stretch, before=other)])
    assert one.chances != another.chances
    assert one.better
    assert (one.better, one.cost) == (another.better, another.cost)


def test_a_stand_ins_move_is_not_held_against_the_seat():
    record = sound_match(MANA)
    log = [replace(entry, stand_in=entry.by == 0) for entry in record.log]
    assert {s.seat for s in stretches(Timeline(MANA, replace(record, log=log))) if s.own} == {1, 2}


@pytest.mark.parametrize("game", [MANA, ROYALE])
def test_chances_add_up_and_one_seats_luck_is_the_others_loss(game):
    [finding] = reviewed(game, stretches(Timeline(game, sound_match(game)))[20:21])
    assert sum(finding.chances) == pytest.approx(1)
    assert sum(luck.size for luck in finding.luck) == pytest.approx(0)
    assert any(luck.size for luck in finding.luck)


def test_a_mistake_that_the_others_hands_made_harmless_is_not_among_the_costliest():
    harmless = replace(finding(1, 0.42, 0.01), gain=Lead(0, 0.01))
    small = replace(finding(2, 0.4, 0.01), gain=Lead(0.05, 0.01))
    large = replace(finding(3, 0.1, 0.01), gain=Lead(0.3, 0.01))
    assert costliest([harmless, small, large], 0) == [large, small]


def finding(move, size, error):
    return Finding(move, 0, (1,), (Lead(size, error),), cost=Lead(size, error))


def test_the_three_costliest_come_first_and_nothing_is_said_within_the_noise():
    noisy, tiny = finding(1, 0.5, 0.4), finding(2, 0.01, 0)
    clear = [finding(move, move / 100, 0.01) for move in (10, 40, 20, 30)]
    assert [f.move for f in costliest([noisy, tiny, *clear], 0)] == [40, 30, 20]
    assert costliest([noisy, tiny], 0) == []
    assert (luck_of([noisy, tiny], 0), play_of([noisy, tiny], 0)) == (None, None)
    assert (luck_of(clear, 0), play_of(clear, 0)) == pytest.approx((1, 0.25))
