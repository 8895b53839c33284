from uuid import uuid4

import pytest

from accounts.deletion import delete_user
from accounts.guests import merge_guest
from games.features.history.placings import as_played, history_of
from games.features.moderation.sanctions import impose
from games.features.rematch.actions import rematch
from games.features.shared_device.companions import add_companion
from games.matches.models import Match, Placing
from games.matches.play import interruptions
from games.matches.refusals import Conflict, Forbidden, Invalid
from games.matches.render import presence
from games.matches.setup.changing import change_table
from games.matches.setup.opening import Setup
from games.matches.setup.seating import leave_seat, remove_from_seat, start_match
from games.matches.store.loaded_match import LoadedMatch
from games.matches.store.records import record_of
from games.web.commands import perform
from tests.harness.tables import begun, guest, opened, seen_by, stored


def seats(match_id):
    return {seat.name: seat for seat in LoadedMatch.load(match_id).seats}


def command(match_id, user, name, player=None, **fields):
    text = f"{name} {seats(match_id)[player].pk}" if player else name
    perform(match_id, user, {"command": text, **fields})


def test_a_visitor_opens_a_table_for_everyone_on_their_device(db, client):
    names = {"name": "Ann", "player_2": " Mia ", "player_3": "", "player_4": "Tom"}
    page = client.post("/device/", {"game": "battle-royale", **names}, follow=True)
    match = Match.objects.get()
    assert (list(seats(match.id)), match.seat_count) == (["Ann", "Mia", "Tom"], 3)
    assert page.text.count("This device") == 2


def test_a_name_given_twice_is_refused_and_what_was_typed_stays(ann, client):
    client.force_login(ann)
    page = client.post("/device/", {"game": "mana-mana", "player_2": "Mia", "player_3": "mia"})
    assert page.status_code == 422
    assert "mia is already playing on this device." in page.text
    assert 'value="Mia"' in page.text
    assert not Match.objects.exists()


def test_a_seated_player_adds_someone_and_only_they_or_the_host_remove_them(ann, ben, cy, client):
    match_id = opened(ann, ben, cy, seats=4)
    client.force_login(ben)
    assert client.post(f"/t/{match_id}/add-player/", {"companion": "admin"}).status_code == 422
    assert client.post(f"/t/{match_id}/add-player/", {"companion": "Mia"}).status_code == 302
    with pytest.raises(Forbidden):
        command(match_id, cy, "remove", "Mia")
    command(match_id, ben, "remove", "Mia")
    assert "Mia" not in seats(match_id)


def test_companions_leave_with_the_device(ann, ben, cy):
    match_id = opened(ann, ben, cy, game="manga-manga", seats=6)
    add_companion(match_id, ben, "Mia")
    add_companion(match_id, cy, "Tom")
    leave_seat(match_id, ben)
    remove_from_seat(match_id, ann, str(seats(match_id)["Cy"].pk))
    assert list(seats(match_id)) == ["Ann"]


def test_where_nobody_can_be_added(ann, ben, cy):
    crowded = opened(ann, game="manga-manga", seats=6)
    for name in ("Mia", "Tom", "Zoe"):
        add_companion(crowded, ann, name)
    for match_id, user, reason in [
        (crowded, ann, "At most 4"),
        (crowded, ben, "no seat"),
        (opened(ann, ben, cy), ann, "Every seat is taken"),
        (opened(ann, speed="async"), ann, "only at a live table"),
        (opened(ann, ben, listed=True, rated=True), ben, "only its host"),
        (begun(ann), ann, "already begun"),
    ]:
        with pytest.raises((Conflict, Forbidden), match=reason):
            add_companion(match_id, user, "Kim")
    with pytest.raises(Conflict, match="only at a live table"):
        change_table(crowded, ann, Setup(game="mana-mana", seats=4, speed="async"))


def test_the_match_is_unrated_has_every_name_and_is_once_in_the_owners_history(ann, ben):
    match_id = begun(ann, ben, companions=["Mia"], rated=True)
    command(match_id, ann, "resign-seat", "Ann")
    interruptions.resign(match_id, ben)
    assert (stored(match_id).status, stored(match_id).rated) == ("finished", False)
    record = record_of(LoadedMatch.load(match_id))
    assert [player.name for player in record.players] == ["Ann", "Ben", "Mia"]
    (played,) = as_played(history_of(ann, ann))
    assert [(rival.name, rival.rank) for rival in played.rivals] == [("Mia", 1), ("Ben", 2)]
    assert Placing.objects.count() == 2


def test_nobody_acts_for_a_seat_that_they_do_not_control(ann, ben, cy):
    match_id = begun(ann, ben, companions=["Mia"])
    before = stored(match_id).revision
    for user, position in [(ben, 0), (ben, 2), (ann, 1), (ann, 3), (cy, 2)]:
        named = {"seat": position, "prompt": LoadedMatch.load(match_id).prompt(0)}
        for fields in [{"move": "pass"}, *({"command": c} for c in ("undo", "confirm", "hint"))]:
            with pytest.raises(Forbidden):
                perform(match_id, user, fields | named)
    for user, player in [(ben, "Ann"), (ben, "Mia"), (ann, "Ben"), (cy, "Mia")]:
        for name in ("lift", "resign-seat"):
            with pytest.raises(Forbidden):
                command(match_id, user, name, player)
    for seat in ("-1", "", [2], 2.0, True):
        with pytest.raises(Invalid):
            perform(match_id, ann, {"move": "pass", "seat": seat})
    assert stored(match_id).revision == before


def test_a_program_sees_and_plays_only_its_accounts_own_seat(ann):
    match_id = begun(ann, companions=["Mia", "Tom"])
    loaded = LoadedMatch.load(match_id)
    move = loaded.game.legal(loaded.game.view(loaded.state, 0))[0]
    perform(match_id, ann, {"move": move, "prompt": loaded.prompt(0), "seat": 1}, program=True)
    assert [seat.has_moved for seat in seats(match_id).values()] == [True, False, False]


def test_hints_and_playable_cards_are_set_for_one_seat(ann, ben, wait):
    turns, race = opened(ann, ben), opened(ann, ben, game="manga-manga")
    for match_id, player in [(turns, "Ann"), (race, "Mia")]:
        add_companion(match_id, ann, "Mia")
        with pytest.raises(Forbidden):
            command(match_id, ben, "help", player)
        command(match_id, ann, "help", player)
        command(match_id, ann, "move-up", "Ann")
        start_match(match_id, ann)
    command(turns, ann, "lift", "Ann")
    table = seen_by(turns, ann)
    assert (bool(table.legal), table.hint) == (True, "")
    with pytest.raises(Forbidden, match="hints off"):
        command(turns, ann, "hint", prompt=table.prompt)
    perform(turns, ann, {"move": table.legal[0], "prompt": table.prompt})
    assert seen_by(turns, ben).hint == "offered"
    assert [side.you.highlights_playable for side in seen_by(race, ann).device.sides] == [
        False,
        True,
    ]


def test_a_device_votes_as_one_and_a_match_left_for_later_waits_for_everyone(ann, ben):
    match_id = begun(ann, ben, companions=["Mia"])
    command(match_id, ann, "resign-seat", "Ann")
    for user in (ann, ben):
        interruptions.ask_to_finish_later(match_id, user)
    assert (stored(match_id).adjourned, stored(match_id).speed) == (True, "live")
    for user in (ann, ben):
        interruptions.play_on(match_id, user)
    assert not stored(match_id).paused


def test_a_table_with_one_device_waits_when_its_page_closes(ann, wait):
    match_id = begun(ann, companions=["Mia"], turn_seconds=30)
    presence.disconnect(match_id, presence.connect(match_id, ann.pk, uuid4())[0])
    before = stored(match_id).log_length
    wait(hours=1)
    assert (stored(match_id).status, stored(match_id).log_length) == ("playing", before)


def test_everyone_on_a_device_is_absent_together(ann, ben, wait):
    match_id = begun(ann, ben, companions=["Mia"])
    presence.connect(match_id, ben.pk, uuid4())
    presence.disconnect(match_id, presence.connect(match_id, ann.pk, uuid4())[0])
    wait(61)
    assert [seat.name for seat in seen_by(match_id, ben).public.roster.absent] == ["Ann", "Mia"]


def test_a_rematch_keeps_a_devices_players_and_what_was_set_for_them(ann, ben):
    last = opened(ann, ben)
    add_companion(last, ann, "Mia")
    command(last, ann, "open-hands")
    command(last, ann, "help", "Mia")
    start_match(last, ann)
    command(last, ann, "resign-seat", "Ann")
    interruptions.resign(last, ben)
    following = rematch(last, ben)
    presence.connect(following, ann.pk, uuid4())
    mia = seats(following)["Mia"]
    assert stored(following).status == "playing"
    assert (mia.device_owner, mia.open_hand, mia.gets_hints) == (ann, True, False)


def test_companions_follow_a_merge_and_lose_their_names_with_the_account(ann, ben, cy):
    visitor = guest("Gus")
    over = begun(visitor, companions=["Mia"])
    interruptions.abort(over, visitor)
    playing = begun(visitor, ben, cy, companions=["Mia"], seats=4)
    merge_guest(visitor, ann)
    assert {seats(match_id)["Mia"].device_owner for match_id in (over, playing)} == {ann}
    delete_user(ann)
    assert "Mia" not in {*seats(over), *seats(playing)}
    assert [seat.resigned for seat in LoadedMatch.load(playing).seats] == [True, False, False, True]


def test_a_ban_covers_the_whole_device(ann, ben, moderator):
    match_id = begun(ann, ben, companions=["Mia"])
    impose(moderator, ann, "ban", "A reason", 7)
    assert [seat.banned for seat in seats(match_id).values()] == [True, False, True]


def test_a_name_reset_covers_the_names_on_that_device_alone(ann, ben, moderator):
    match_id = opened(ann, ben, seats=4)
    add_companion(match_id, ann, "Turnip")
    add_companion(match_id, ben, "Mia")
    impose(moderator, ann, "renaming", "A reason", 7)
    names = [seat.name for seat in seen_by(match_id, ben).public.seats]
    assert names[1:] == ["Ben", "Player 3", "Mia"]
    with pytest.raises(Forbidden, match="give players names"):
        add_companion(opened(ben, ann), ann, "Turnip")
