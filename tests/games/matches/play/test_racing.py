"""Ann, Ben and Cy race. Red is wanted, and each holds a red warrior and a green one."""

from datetime import timedelta
from random import Random
from uuid import uuid4

import msgspec
import pytest
from django.utils import timezone
from msgspec.structs import replace

from games.matches.clocks.deadline import Kind
from games.matches.clocks.heartbeat import beat
from games.matches.models import Match, Seat
from games.matches.play import interruptions
from games.matches.play.claims import seconds_until_verdict, verdict_on
from games.matches.play.moves import play_move
from games.matches.refusals import Conflict, Illegal, Invalid, Stale
from games.matches.render import presence
from games.matches.render.html import table_html
from games.matches.store.loaded_match import LoadedMatch
from tests.harness.tables import begun, opened, seen_by, stored

RED, GREEN = "play red/blue", "play green/blue"


class Fight:
    def __init__(self, wait, *people, round_trips=(0, 0, 0), hands=None, **setup):
        self.wait, self.id = wait, begun(*people, game="manga-manga", **setup)
        for user, milliseconds in zip(people, round_trips, strict=False):
            presence.note_round_trip(
                self.id, presence.connect(self.id, user.pk, uuid4())[0], milliseconds
            )
        wait(4.000002)
        state = LoadedMatch.load(self.id).state
        state = state.with_round(top=replace(state.round.top, wanted="red"))
        for seat, hand in enumerate(hands or [("red/blue", "green/blue")] * len(state.players)):
            state = state.with_player(seat, hand=hand)
        Match.objects.filter(pk=self.id).update(
            snapshot=msgspec.json.encode(state).decode(), deadlines=[]
        )
        presence.note_round_trip(self.id, 0, 0)
        self.opened_at, self.prompt = timezone.now(), seen_by(self.id, people[0]).prompt

    def until(self, milliseconds):
        self.wait((self.opened_at - timezone.now()).total_seconds() + milliseconds / 1000)

    def arrives(self, milliseconds, user, move=RED):
        self.until(milliseconds)
        return play_move(self.id, user, move, self.prompt)

    @property
    def top(self):
        return LoadedMatch.load(self.id).state.round.top


def test_with_everyone_near_a_card_is_played_as_it_arrives(ann, ben, cy, wait):
    fight = Fight(wait, ann, ben, cy)
    assert seconds_until_verdict(fight.arrives(400, ben)) is None
    assert fight.top.by == 1


def test_a_quicker_player_far_away_beats_a_slower_one_nearby(ann, ben, cy, wait):
    fight = Fight(wait, ann, ben, cy, round_trips=(0, 200, 0))
    near = fight.arrives(500, ann)
    assert fight.top.by is None
    fight.arrives(660, ben)
    assert fight.top.by == 1
    assert Seat.objects.get(user=ben).reactions_ms == [460]
    with pytest.raises(Stale, match="Ben was 40 ms quicker"):
        verdict_on(near)


@pytest.mark.parametrize("bens_hand", [("red/blue",), ("green/blue",)])
def test_the_wait_depends_on_round_trips_and_not_on_hands(ann, ben, cy, wait, bens_hand):
    hands = [("red/blue", "green/blue"), bens_hand, ("green/blue",)]
    fight = Fight(wait, ann, ben, cy, round_trips=(20, 200, 0), hands=hands)
    assert seconds_until_verdict(fight.arrives(500, ann)) == pytest.approx(0.18, abs=0.002)
    fight.until(682)
    assert fight.top.by == 0


def test_no_more_than_250_ms_is_credited(ann, ben, cy, wait):
    fight = Fight(wait, ann, ben, cy, round_trips=(0, 5000, 0))
    assert seconds_until_verdict(fight.arrives(500, ann)) == pytest.approx(0.25, abs=0.002)
    with pytest.raises(Stale, match="Ann was 10 ms quicker"):
        fight.arrives(760, ben)


@pytest.mark.slow
def test_reactions_that_nobody_has_are_level_and_fall_by_lot(ann, ben, wait, monkeypatch):
    monkeypatch.setattr("games.matches.play.judging.system_random", Random(1))

    def winner():
        fight = Fight(wait, ann, ben, seats=2)
        claims = [fight.arrives(5, ann)]
        with pytest.raises(Stale, match="dead heat"):  # noqa: PT012
            claims.append(fight.arrives(140, ben))
            for claim in claims:
                verdict_on(claim)
        fight.until(151)
        by = fight.top.by
        Match.objects.all().delete()
        return by

    assert {winner() for _ in range(16)} == {0, 1}


@pytest.mark.parametrize("move", [RED, GREEN])
def test_a_late_claim_costs_nothing_whether_or_not_it_fits(ann, ben, cy, wait, move):
    fight = Fight(wait, ann, ben, cy)
    fight.arrives(400, ann)
    with pytest.raises(Stale, match="Ann was 75 ms quicker"):
        fight.arrives(475, ben, move)
    assert seen_by(fight.id, ben).locked_ms == 0


def test_a_wrong_colour_locks_its_player_out_for_a_second(ann, ben, cy, wait):
    fight = Fight(wait, ann, ben, cy)
    with pytest.raises(Illegal, match="not of the wanted colour"):
        fight.arrives(300, ann, GREEN)
    assert (seen_by(fight.id, ann).locked_ms, seen_by(fight.id, ben).locked_ms) == (1000, 0)
    with pytest.raises(Illegal, match="wait a moment"):
        fight.arrives(1299, ann)
    fight.arrives(1301, ann)
    assert fight.top.by == 0


def test_a_seat_claims_a_card_once(ann, ben, cy, wait):
    fight = Fight(wait, ann, ben, cy, round_trips=(0, 200, 0))
    fight.arrives(400, ann)
    with pytest.raises(Stale, match="already"):
        fight.arrives(410, ann)


def test_a_claim_holds_off_the_flip(ann, ben, cy, wait):
    fight = Fight(wait, ann, ben, cy, round_trips=(0, 200, 0))
    fight.arrives(5950, ann)
    fight.until(6200)
    assert (fight.top.by, fight.top.wanted) == (0, "blue")


def test_an_opponents_draw_voids_nothing_but_a_double_draw_is_refused(ann, ben, wait):
    fight = Fight(wait, ann, ben, seats=2)
    fight.arrives(300, ben, "draw")
    with pytest.raises(Stale):
        fight.arrives(310, ben, "draw")
    fight.arrives(400, ann)
    assert fight.top.by == 0


def test_a_waiting_claim_outlasts_a_draw_that_empties_the_pile(ann, ben, wait):
    fight = Fight(wait, ann, ben, seats=2, round_trips=(0, 200))
    state = LoadedMatch.load(fight.id).state
    state = replace(state, draw_pile=state.draw_pile[:1], spent_cards=state.draw_pile[1:])
    Match.objects.filter(pk=fight.id).update(snapshot=msgspec.json.encode(state).decode())
    fight.arrives(400, ann)
    fight.arrives(410, ben, "draw")
    assert fight.top.by is None
    fight.until(602)
    assert fight.top.by == 0


def test_someone_who_has_dropped_out_is_not_waited_for(ann, ben, cy, wait):
    fight = Fight(wait, ann, ben, cy, round_trips=(0, 0))
    Seat.objects.filter(user=cy).update(round_trip_ms=250)
    assert seconds_until_verdict(fight.arrives(400, ann)) is None


def test_a_race_that_nobody_plays_ends_by_itself(ann, ben, cy, wait):
    match_id = begun(ann, ben, cy, game="manga-manga", options={"rounds": 3})
    wait(minutes=12)
    assert stored(match_id).ending == "played-out"


def test_a_head_start_is_taken_off_the_reaction_and_waited_for(ann, ben, cy, wait):
    fight = Fight(wait, ann, ben, cy)
    Seat.objects.filter(user=cy).update(head_start_ms=1000)
    fight.arrives(400, ann)
    fight.arrives(1350, cy)
    assert fight.top.by == 2
    assert Seat.objects.get(user=cy).reactions_ms == [1350]


@pytest.mark.parametrize("hints", [False, True])
def test_playable_cards_are_pointed_out_only_with_hints(ann, ben, cy, wait, hints):
    html = table_html(seen_by(Fight(wait, ann, ben, cy, highlights_playable=hints).id, ann))
    assert (html.count('class="lit"'), html.count('value="play ')) == (hints, 2)
    assert "data-your-turn" not in html


def test_a_bot_must_wait_for_a_far_player_who_may_have_been_quicker(ann, wait):
    fight = Fight(wait, ann, seats=2, round_trips=(200,))
    (due,) = [d.at for d in LoadedMatch.load(fight.id).deadlines if d.cause.kind == Kind.BOT]
    fight.arrives((due - fight.opened_at) / timedelta(milliseconds=1) + 100, ann)
    assert fight.top.by == 0


def test_the_only_deadline_shown_is_the_rounds(ann, wait):
    table = seen_by(Fight(wait, ann).id, ann)
    assert [clock.left.total_seconds() for clock in table.public.clocks.values()] == [120]


@pytest.mark.parametrize("cause", ["outage", "pause"])
def test_an_interrupted_fight_resumes_with_a_countdown(ann, ben, cy, wait, frozen, cause):
    fight = Fight(wait, ann, ben, cy)
    fight.until(2000)
    if cause == "pause":
        for user in (ann, ben, cy):
            interruptions.ask_for_pause(fight.id, user)
    frozen.shift(60)
    interruptions.play_on(fight.id, ann) if cause == "pause" else beat(uuid4())
    assert seen_by(fight.id, ann).public.countdown_ms == 5000
    with pytest.raises(Conflict, match="countdown"):
        fight.arrives(66_900, ann)
    fight.arrives(67_300, ann)
    assert Seat.objects.get(user=ann).reactions_ms == [300]
    assert seen_by(fight.id, ann).clock.left.total_seconds() == pytest.approx(117.7, abs=0.01)


def test_the_result_shows_the_median_and_the_best_reaction(ann, wait):
    match_id = begun(ann, game="manga-manga")
    Seat.objects.filter(user=ann).update(reactions_ms=[900, 310, 500])
    interruptions.resign(match_id, ann)
    assert "median 500 ms, best 310 ms" in table_html(seen_by(match_id, ann))


def test_over_days_the_game_is_played_in_turns(ann):
    slow = stored(opened(ann, game="manga-manga", speed="async"))
    assert (slow.options["pace"], slow.options["rounds"]) == ("turns", 3)
    with pytest.raises(Invalid, match="over days"):
        opened(ann, game="manga-manga", speed="async", options={"pace": "race"})


@pytest.mark.parametrize("speed", ["live", "async"])
def test_in_turns_a_forced_play_is_made_for_you_and_the_log_says_so(
    ann, ben, cy, wait, client, speed
):
    options = {"pace": "turns", "rounds": 3}
    match_id = begun(ann, ben, cy, game="manga-manga", options=options, speed=speed)
    while not stored(match_id).is_over:
        wait(10)
        for user in (ann, ben, cy):
            if len((table := seen_by(match_id, user)).legal) > 1 or table.legal == ["done"]:
                play_move(match_id, user, table.legal[-1], table.prompt)
    assert "(the only play)" in client.get(f"/t/{match_id}/log/").text
    assert not seen_by(match_id, ann).public.roster.stand_in_entries
