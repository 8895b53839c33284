import pytest

from accounts.tokens import issue_token
from games.catalog import find_game
from games.features.alerts.socket import alerts_on_page
from games.features.events.joining import join
from games.features.events.models import Event
from games.features.events.organising import next_season
from games.features.events.results import end_event
from games.features.events.rounds import start_round
from games.features.house_numbers.actions import choose_default, name_set, remove_set
from games.features.house_numbers.models import NumberSet
from games.features.matchmaking.models import ReadyCheck, Search
from games.features.matchmaking.tables import begin_match, table_over_days
from games.features.rematch.actions import NextGame, another_game, rematch
from games.matches.models import Match
from games.matches.setup.numbers import site_numbers
from games.matches.setup.seating import start_match
from tests.games.features.events.steps import started
from tests.games.features.house_numbers.steps import RICH_FIVES, TOLD, saved_set, site_default
from tests.harness.forms import button, press
from tests.harness.tables import begun, conceded, guest, opened, seen_by, stored

MANA, NEW = find_game("mana-mana"), "/games/mana-mana/new/"
OTHER_NUMBERS = "Unrated: not the site’s numbers"


def numbers(match):
    return match.set_name, match.options.get("payouts")


def latest():
    return Match.objects.latest("created_at")


OURS, CLUBS, STANDARD = (
    ("Our box", RICH_FIVES["payouts"]),
    ("Club rules", "0,1,2,3,5,6"),
    ("", None),
)


def test_a_link_leads_anyone_to_a_table_with_the_set(ann, client):
    path = f"{NEW}?numbers={saved_set(ann).pk}"
    assert "Our box" not in client.get(NEW).text
    assert "numbers=" in client.get(path).text.partition("speed=async")[0][-40:]
    page = press(client, path, "Open the table", name="Gus").text
    assert numbers(latest()) == OURS
    assert "Our box" in page
    assert TOLD in page


def test_a_set_that_is_removed_while_the_form_is_open_is_not_silently_replaced(ann, client_of):
    found, browser = saved_set(ann), client_of(ann)
    fields = button(browser, NEW, "Open the table").fields
    remove_set(found.pk, ann)
    assert "no longer on offer" in browser.post(NEW, fields | {"numbers": found.pk}).text
    assert not Match.objects.exists()


def test_the_lobby_the_menu_and_the_replay_show_the_name_as_text(ann, ben, cy, client):
    chosen = saved_set(ann, "<b>Ours").numbers
    opened(ann, listed=True, numbers=chosen)
    playing, over = begun(ann, numbers=chosen), conceded(ann, ben, cy, numbers=chosen)
    for path in ["/", f"/t/{playing}/", f"/t/{playing}/numbers/", f"/t/{over}/replay/"]:
        page = client.get(path).text
        assert ("&lt;b&gt;Ours" in page, TOLD in page) == (True, True), path


def test_a_guest_puts_no_name_in_the_lobby(db, client_of):
    gus = guest("Gus")
    press(client_of(gus), NEW, "Open the table", numbers=saved_set(gus).pk, audience="listed")
    assert numbers(latest()) == ("", RICH_FIVES["payouts"])
    assert "House numbers" in client_of(gus).get("/").text


def test_the_settings_keep_or_change_a_tables_numbers(ann, client_of):
    found, browser = saved_set(ann), client_of(ann)
    table = opened(ann)
    path = f"/t/{table}/settings/"
    press(browser, path, "Save", numbers=found.pk)
    remove_set(found.pk, ann)
    press(browser, path, "Save", table_name="Friday")
    assert numbers(stored(table)) == OURS
    press(browser, path, "Save", numbers="site")
    assert numbers(stored(table)) == STANDARD


def test_a_match_and_its_rematch_outlast_the_set(ann, ben, cy):
    found = saved_set(ann)
    over = conceded(ann, ben, cy, numbers=found.numbers)
    name_set(found.pk, ann, "Another name")
    remove_set(found.pk, ann)
    assert numbers(stored(over)) == numbers(stored(rematch(over, ben))) == OURS


@pytest.mark.parametrize(
    ("path", "label", "typed"),
    [
        (NEW, "Open the table", {}),
        ("/games/mana-mana/rules/", "Play bots", {}),
        ("/challenge/?to=Ben", "Send the challenge", {}),
        ("/device/", "Open the table", {"player_2": "Kid"}),
    ],
)
def test_the_sites_pages_start_from_its_default(admin, ann, ben, client_of, path, label, typed):
    site_default(admin)
    press(client_of(ann), path, label, **typed)
    assert numbers(latest()) == CLUBS


def test_searches_and_another_game_use_the_default(admin, ann, ben, cy):
    earlier = opened(cy, speed="async", listed=True, turn_seconds=3600)
    site_default(admin)
    found = begin_match(
        ReadyCheck(game=MANA.slug, bots=1, rated=False), [Search(user=ann), Search(user=ben)]
    )
    over_days = table_over_days(ann, [MANA.slug])
    over = conceded(ann, ben, game="battle-royale")
    following = another_game(over, ann, NextGame(MANA.slug, [ann.seats.get(match=over).pk]))
    assert numbers(found) == numbers(over_days) == numbers(stored(following)) == CLUBS
    assert over_days.pk != earlier


def test_the_api_and_tutorials_keep_the_standard_numbers(admin, ann, client, client_of):
    site_default(admin)
    sent = {
        "content_type": "application/json",
        "headers": {"Authorization": f"Bearer {issue_token(ann)}"},
    }
    client.post("/api/v1/matches", {"game": MANA.slug, "seats": 3}, **sent)
    client_of(ann).post("/games/mana-mana/learn/")
    event = {"name": "Night", "games": [MANA.slug], "rounds": 1, "rated": True}
    event_id = client.post("/api/v1/events", event, **sent).json()["id"]
    join(event_id, admin)
    start_round(event_id, ann)
    assert [numbers(match) for match in Match.objects.all()] == [STANDARD] * 3
    assert OTHER_NUMBERS in client.get(f"/e/{event_id}/").text


def test_only_the_default_numbers_are_rated(admin, ann, ben, cy):
    def is_rated(**setup):
        return stored(begun(ann, ben, cy, rated=True, **setup)).rated

    assert (is_rated(), is_rated(numbers=saved_set(ann).numbers)) == (True, False)
    site_default(admin)
    assert (is_rated(), is_rated(numbers=site_numbers(MANA))) == (False, True)
    assert is_rated(options=RICH_FIVES)


def test_a_challenge_with_other_numbers_is_called_rated_to_nobody(ann, ben, client_of):
    browser, ours = client_of(ann), saved_set(ann, game="battle-royale", options={"holes": "a1"})
    path = "/challenge/?to=Ben&game=battle-royale"
    assert "Rated" in browser.get(path).context["in_brief"]
    path += f"&numbers={ours.pk}"
    assert browser.get(path).context["in_brief"] == ["Our box", "2 min"]
    press(browser, path, "Send the challenge")
    [alert] = alerts_on_page(ben.pk, "/", arriving=True).shown
    assert (Match.objects.get().wants_rating, "Just for fun" in alert["html"]) == (True, True)


def test_a_waiting_table_is_told_of_a_new_default_and_a_match_in_play_stays_rated(
    admin, ann, ben, cy, client
):
    playing, waiting = begun(ann, ben, cy, rated=True), opened(ann, ben, cy, rated=True)
    site_default(admin)
    assert OTHER_NUMBERS in client.get(f"/t/{waiting}/").text
    choose_default(admin, MANA, None)
    assert OTHER_NUMBERS not in client.get(f"/t/{waiting}/").text
    # The default changes, and the match begins before its table has been told.
    NumberSet.objects.update(is_default=True)
    start_match(waiting, ann)
    assert [stored(playing).rated, stored(waiting).rated] == [True, False]
    assert numbers(stored(waiting)) == STANDARD


def test_an_event_keeps_its_set_for_every_round_and_season(ann, ben, client_of):
    found, browser = saved_set(ann), client_of(ann)
    typed = {"name": "Night", "numbers-mana-mana": found.pk}
    refused = press(browser, "/events/new/", "Make the event", rated="on", **typed)
    assert "A rated event needs the site’s numbers." in refused.text
    assert TOLD in press(browser, "/events/new/", "Make the event", **typed).text
    event = Event.objects.get()
    remove_set(found.pk, ann)
    press(browser, f"/e/{event.pk}/settings/", "Save", name="Late night")
    join(event.pk, ben)
    start_round(event.pk, ann)
    assert numbers(latest()) == OURS
    end_event(event.pk)
    assert next_season(event.pk, ann).numbers["mana-mana"] == found.pk


def test_a_rated_event_follows_the_default(admin, ann, ben, cy):
    site_default(admin)
    started(ann, ben, cy, rated=True)
    assert (numbers(latest()), latest().rated) == (CLUBS, True)


def test_the_rules_show_the_sites_numbers_but_a_standard_table_links_to_its_own(admin, ann, client):
    site_default(admin)
    page = client.get("/games/mana-mana/rules/")
    assert (page.context["numbers"], "“Club rules”" in page.text) == (RICH_FIVES, True)
    assert client.get(seen_by(begun(ann), ann).public.rules_url).context["numbers"] == {}
