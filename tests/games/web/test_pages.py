import re

import pytest
from django.test import Client

from accounts.models import User
from games.catalog import current_games
from games.engine.chance import commitment
from games.http import limits
from games.matches.models import Match, Seat
from games.matches.play.interruptions import resign
from tests.harness.tables import begun, move_for, opened, stored
from tests.harness.visitor import offered

pytestmark = pytest.mark.django_db
FORM = {"seats": 4, "starting_card": "true", "turn_seconds": 60, "audience": "listed"}


def test_looking_around_makes_no_guest_and_takes_no_seat(ann, client):
    table = f"/t/{opened(ann)}/"
    for path in ["/", table, f"{table}join/", "/games/mana-mana/new/"]:
        assert client.get(path, follow=True).status_code == 200
        assert client.head(path, follow=True).status_code == 200
    assert (User.objects.count(), Seat.objects.count()) == (1, 1)


@pytest.mark.parametrize("slug", current_games())
def test_one_tap_starts_a_match_against_bots(client, slug):
    page = client.post(f"/games/{slug}/play/", follow=True)
    assert 'data-status="playing"' in page.text
    assert User.objects.get().is_guest
    assert Seat.objects.exclude(bot="").count() == 2


@pytest.mark.parametrize("slug", current_games())
def test_the_rules_name_the_house_rules_and_have_pictures(client, slug):
    page = client.get(f"/games/{slug}/rules/").text
    assert "House rules" in page
    assert page.count("<figure") >= 3


def test_a_table_is_set_up_as_the_form_says(client):
    page = client.post(
        "/games/mana-mana/new/", {**FORM, "name": " Zoë ", "role": "host"}, follow=True
    )
    match = Match.objects.get()
    assert (match.seat_count, match.turn_seconds, match.listed) == (4, 60, True)
    assert (match.options, match.host.name) == ({"starting_card": True}, "Zoë")
    assert not match.seats.exists()
    assert f'value="http://testserver/t/{match.id}/"' in page.text
    assert 'class="qr"' in page.text


def test_a_link_that_no_phone_can_open_gets_no_qr_code(ann, client_of, settings):
    settings.ALLOWED_HOSTS = ["localhost"]
    page = client_of(ann).get(f"/t/{opened(ann)}/", headers={"Host": "localhost"}).text
    assert "works only on this computer" in page
    assert 'class="qr"' not in page
    assert "--host" not in page


def test_a_form_with_a_mistake_keeps_what_was_typed(client):
    page = client.post("/games/mana-mana/new/", {**FORM, "name": "Zoë", "role": "king"})
    assert page.status_code == 422
    assert 'value="Zoë"' in page.text
    assert not User.objects.exists()


def test_a_late_friend_is_told_and_is_not_made_a_guest(ann, client):
    page = client.post(f"/t/{begun(ann)}/join/", {"name": "Late"})
    assert (page.status_code, User.objects.count()) == (409, 1)
    assert "already begun" in page.text


@pytest.mark.slow
def test_a_whole_match_can_be_played_by_form(ann, ben, cy, client_of):
    table = f"/t/{begun(ann, ben, cy)}/"
    clients = [client_of(user) for user in (ann, ben, cy)]
    while moves := offered(clients[0].get(table).text):
        assert clients[0].post(table, moves[0]).status_code == 302
        clients.append(clients.pop(0))
    assert 'class="scoring"' in clients[0].get(table).text


@pytest.mark.parametrize(
    ("fields", "status", "reason"),
    [
        ({"move": "pass", "prompt": "1"}, 422, "no other move"),
        ({"move": "pass", "prompt": "7"}, 409, "too late"),
        ({}, 422, "Send a move"),
        ({"command": "win"}, 422, "no such command"),
        ({"command": "start"}, 409, "already begun"),
    ],
)
def test_a_refused_form_shows_the_table_with_the_reason(ann, client_of, fields, status, reason):
    page = client_of(ann).post(f"/t/{begun(ann)}/", fields)
    assert page.status_code == status
    assert reason in page.text
    assert 'id="board"' in page.text


def test_the_lobby_lists_only_listed_tables_and_your_own(ann, ben, client_of):
    listed, private, own = opened(ann, listed=True), opened(ann), begun(ben)
    page = client_of(ben).get("/").text
    assert (f"open-{listed}" in page, private in page, f"own-{own}" in page) == (True, False, True)
    assert "Your turn" in page


def test_the_front_page_takes_a_fixed_number_of_queries(
    ann, client_of, frozen, django_assert_num_queries
):
    client = client_of(ann)
    client.get("/")  # A first visit is noted.
    for _ in range(3):
        opened(ann, listed=True)
        resign(begun(ann), ann)
        with django_assert_num_queries(27):
            client.get("/")


def test_the_log_tells_every_move_and_keeps_the_deck_to_itself(ann, ben, client):
    match_id = begun(ann, ben)
    move_for(match_id, ann)
    page = client.get(f"/t/{match_id}/log/").text
    assert "Ann took" in page
    assert stored(match_id).entries.get(number=0).move[5:40] not in page


def test_the_record_waits_until_the_match_is_over(ann, client):
    match_id = begun(ann)
    assert client.get(f"/t/{match_id}/record.json").status_code == 409
    resign(match_id, ann)
    assert "attachment" in client.get(f"/t/{match_id}/record.json")["Content-Disposition"]


def test_a_name_stays_text_everywhere(ann, client):
    match_id = opened(ann, listed=True)
    client.post(f"/t/{match_id}/join/", {"name": '"><i>{{x}}%s'})
    guest = User.objects.get(is_guest=True)
    playing = begun(guest, ann)
    move_for(playing, guest)
    for path in ["/", f"/t/{match_id}/", f"/t/{playing}/", f"/t/{playing}/log/"]:
        page = client.get(path).text
        assert re.search(r"(&quot;|&#34;)&gt;&lt;i&gt;\{\{x\}\}%s", page)
        assert "<i>{{" not in page


def test_new_guests_from_one_address_are_limited(frozen, monkeypatch):
    monkeypatch.setattr("games.http.visitors.GUESTS_OF_AN_ADDRESS", limits.Rate("guests", 2, 600))
    answers = [Client().post("/games/mana-mana/play/") for _ in range(3)]
    assert [answer.status_code for answer in answers] == [302, 302, 429]
    assert 0 < int(answers[-1]["Retry-After"]) <= 600


@pytest.mark.parametrize("path", ["/t/aaaaaaaaaaaaaaaa/", "/t/short/", "/games/chess/rules/"])
def test_a_wrong_address_gets_a_page_with_a_way_back(client, path):
    page = client.get(path)
    assert page.status_code == 404
    assert "Back to the games" in page.text


def test_a_table_of_bots_offers_only_what_makes_sense_there(ann, ben, client_of):
    alone, shared = (client_of(ann).get(f"/t/{begun(*p)}/").text for p in ([ann], [ann, ben]))
    for words in ("Ask for a pause", "Finish it later"):
        assert (words in alone, words in shared) == (False, True)
    openers = [re.search(r'<a id="open-chat"[^>]*', page)[0] for page in (alone, shared)]
    assert ["hidden" in opener for opener in openers] == [True, False]


def test_the_fairness_hash_is_beside_the_moves_and_the_secret_joins_it_at_the_end(ann, client):
    match_id = begun(ann, secret="07" * 32)
    log = f"/t/{match_id}/log/"
    assert commitment(bytes([7] * 32)) in client.get(log).text
    assert "07" * 32 not in client.get(log).text
    resign(match_id, ann)
    assert "07" * 32 in client.get(log).text
