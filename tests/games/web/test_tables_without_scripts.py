import pytest

from games.matches.models import Match
from tests.harness.tables import begun, seen_by, stored

RELOADS = 'http-equiv="refresh"'


def answer(match_id, user):
    table = seen_by(match_id, user)
    return {"move": table.legal[0], "prompt": table.prompt}


@pytest.fixture
def careful(ann):
    ann.confirms_moves = True
    ann.save()
    return ann


def test_reloading_stops_for_every_table_until_it_is_asked_for_again(ann, ben, client_of):
    first, second, client = f"/t/{begun(ann, ben)}/", f"/t/{begun(ann, ben)}/", client_of(ben)
    assert RELOADS in client.get(first).text
    client.post(first, {"reloading": "off"})
    assert RELOADS not in client.get(second).text
    assert RELOADS in client.post(second, {"reloading": "on"}, follow=True).text


def test_over_days_a_move_waits_for_its_confirmation(careful, ben, client_of):
    match_id, client = begun(careful, ben, speed="async"), client_of(careful)
    fields = answer(match_id, careful)
    _, colour, _ = fields["move"].split()
    asked = client.post(f"/t/{match_id}/", fields).text
    assert f"<b>Take 1 {colour}</b>" in asked
    assert stored(match_id).log_length == 1
    client.post(f"/t/{match_id}/", {**fields, "confirmed": "yes"})
    assert stored(match_id).log_length == 2


@pytest.mark.parametrize(("speed", "headers"), [("live", {}), ("async", {"HX-Request": "true"})])
def test_a_live_move_and_a_scripts_move_do_not_wait(careful, ben, client_of, speed, headers):
    match_id = begun(careful, ben, speed=speed)
    client_of(careful).post(f"/t/{match_id}/", answer(match_id, careful), headers=headers)
    assert stored(match_id).log_length == 2


def test_only_the_step_that_cannot_be_undone_waits(careful, ben, client_of):
    match_id = begun(careful, ben, game="battle-royale", seats=2, speed="async")
    client, table = client_of(careful), f"/t/{match_id}/"
    assert client.post(table, answer(match_id, careful)).status_code == 302
    asked = client.post(table, {**answer(match_id, careful), "move": "done"})
    assert 'name="confirmed"' in asked.text


def test_an_illegal_move_is_refused_and_not_asked_about(careful, ben, client_of):
    match_id = begun(careful, ben, speed="async")
    fields = {**answer(match_id, careful), "move": "pass"}
    assert client_of(careful).post(f"/t/{match_id}/", fields).status_code == 422


@pytest.mark.parametrize(("fields", "pace"), [({}, "race"), ({"unhurried": "yes"}, "turns")])
def test_bots_race_only_a_browser_with_scripts(db, client, fields, pace):
    page = client.post("/games/manga-manga/play/", fields, follow=True).text
    assert Match.objects.get().options["pace"] == pace
    assert ("A race needs JavaScript" in page) == (pace == "race")
