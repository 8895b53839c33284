import pytest

from accounts.models import Sanction
from games.features.chat.actions import say
from games.features.chat.models import seen_by
from games.features.events.organising import change_event, create_event
from games.features.moderation.automatic_reports import watch_result
from games.features.moderation.models import Complaint
from games.features.moderation.word_list import listed_word_in
from games.features.shared_device.companions import add_companion, open_shared_table
from games.features.site_settings.actions import configure
from games.matches.models import Seat
from games.matches.setup.changing import change_table
from games.matches.setup.opening import Setup
from tests.accounts.steps import sign_up
from tests.harness.tables import conceded, opened, person

WORDS = "turnip\n\n  Old Goat \nmoron*\n*\n"
DUEL = {"game": "battle-royale", "rated": True}


def signals():
    return sorted(Complaint.objects.values_list("report__subject_name", "ground"))


@pytest.mark.parametrize(
    ("text", "found"),
    [
        *(
            (text, "turnip")
            for text in ["You TURNIP!", "turn1p", "7urnip", "tùrníp", "t.u.r.n.i.p"]
        ),
        *(
            (text, "turnip")
            for text in ["turni\u0440", "\uff54urnip", "tur\u200dnip", "t u r n i p"]
        ),
        ("an 0ld  g0at", "Old Goat"),
        ("moronic", "moron*"),
        *((text, "") for text in ["turnips", "my turn, Ip", "oxymoron", "Good game", ""]),
    ],
)
def test_the_word_list_sees_through_disguises(text, found):
    assert listed_word_in(text, WORDS) == found


@pytest.mark.parametrize(
    ("listed", "innocent", "disguised"),
    [
        ("fail", ["I fall behind", "FALL", "Fall"], ["FAIL", "fa1l", "fai|", "faiI", "FAlL"]),
        ("fall", ["I fail", "FAIL", "Fail"], ["fa11", "f a l l", "fa\u217cl", "fall$"]),
        ("bum", ["Burn it"], ["bu\u217f", "BUM"]),
        ("ass", ["I have 455 points", "4 5 5"], ["a55", "@$$", "a 5 5"]),
        ("1488", ["488"], ["1488!"]),
        ("\u0432\u043e\u0440", [], ["\u0412\u041e\u0420", "\u0432op"]),
    ],
)
def test_an_ordinary_word_is_no_disguise_of_another(listed, innocent, disguised):
    assert [text for text in innocent + disguised if listed_word_in(text, listed)] == disguised


def test_a_listed_word_opens_a_report_and_does_nothing_else(ann, admin, client):
    configure(admin, {"word_list": WORDS})
    say(opened(ann), ann, text="What a turnip")
    client.post(f"/t/{opened(ann)}/join/", {"name": "xXTurnipXx"})
    sign_up(client, "BigTurnip")
    assert signals() == [("Ann", "word"), ("BigTurnip", "word"), ("xXTurnipXx", "word")]
    assert (seen_by(None).count(), Sanction.objects.count()) == (1, 0)


def test_a_tables_name_is_checked_and_kept_as_evidence(ann, admin, client_of):
    configure(admin, {"word_list": WORDS})
    match_id, setup = opened(ann), Setup(game="mana-mana", seats=3)
    change_table(match_id, ann, setup, "Tuesday")
    assert signals() == []
    change_table(match_id, ann, setup, "No turn1p here")
    change_table(match_id, ann, setup, "Tuesday")
    assert signals() == [("Ann", "word")]
    assert "No turn1p here" in client_of(admin).get(f"/admin/reports/{ann.reports.get().pk}/").text


def test_the_names_on_a_device_are_checked_and_its_owner_is_reported(ann, ben, admin, client_of):
    configure(admin, {"word_list": WORDS})
    match_id = opened(ann, ben, seats=4)
    add_companion(match_id, ben, "Mia")
    assert signals() == []
    add_companion(match_id, ben, "BigTurnip")
    open_shared_table(ann, Setup(game="mana-mana", seats=3), ["Tom", "Old Goat"])
    assert signals() == [("Ann", "word"), ("Ben", "word")]
    page = client_of(admin).get(f"/admin/reports/{ben.reports.get().pk}/").text
    assert '<bdi class="tag">BigTurnip</bdi>' in page


def test_an_events_name_is_checked_when_it_is_made_or_changed(ann, ben, admin):
    configure(admin, {"word_list": WORDS})
    create_event(ann, name="Turnip cup", games=["mana-mana"], rounds=1)
    event = create_event(ben, name="Leek cup", games=["mana-mana"], rounds=1)
    assert signals() == [("Ann", "word")]
    change_event(event.pk, ben, {"name": "Old goat cup"})
    assert signals() == [("Ann", "word"), ("Ben", "word")]


@pytest.mark.parametrize(("median", "found"), [(170, [("Ann", "reactions")]), (480, [])])
def test_reactions_that_no_human_has(ann, ben, median, found):
    match_id = conceded(ann, ben, game="manga-manga")
    Seat.objects.filter(user=ann).update(reactions_ms=[150, *[median] * 10, 900])
    watch_result(match_id)
    watch_result(match_id)
    assert signals() == found


def test_frequent_quitting_but_not_resigning_to_one_opponent(ann, ben, cy):
    for _ in range(5):
        watch_result(conceded(ann, cy, game="battle-royale"))
    for number in range(4):
        assert signals() == []
        watch_result(conceded(ann, ben, person(f"Other {number}")))
    assert signals() == [("Ben", "quitting")]


@pytest.mark.parametrize(("accounts", "found"), [(2, [("Ann", "feeding")]), (7, [])])
def test_wins_that_a_few_accounts_feed(ann, moderator, client_of, accounts, found):
    for number in range(7):
        watch_result(conceded(ann, person(f"Other {number % accounts}"), **DUEL))
    assert signals() == found
    for report in ann.reports.all():
        assert "In 6 of the last 6" in client_of(moderator).get(f"/admin/reports/{report.pk}/").text
