import pytest

from games.catalog import current_games, find_game
from games.engine.reader import read_record
from games.engine.replay import check
from games.features.dashboard.models import Census, count_today
from games.features.lobby.own_tables import own_tables
from games.matches.models import Match, Placing
from games.matches.render.api_document import document_of
from games.matches.store.archiving import archive_match, delete_closed_tables
from tests.harness.tables import opened, seen_by, stored
from tests.harness.tutorials import finished, guided, obey

LEARN = "/games/mana-mana/learn/"


def test_a_visitor_begins_with_one_request_and_comes_back_to_the_same_table(db, client):
    page = client.post(LEARN, follow=True)
    assert "One card is free" in page.text
    assert client.post(LEARN).url == page.request["PATH_INFO"]
    assert client.post(LEARN, {"afresh": ""}).url != page.request["PATH_INFO"]
    assert Match.objects.filter(ended_at=None).count() == 1


def test_the_guide_is_offered_where_a_newcomer_looks(ann, client_of):
    for path in ("/", "/games/mana-mana/rules/", f"/t/{opened(ann)}/"):
        assert f'action="{LEARN}"' in client_of(ann).get(path).text


@pytest.mark.slow
@pytest.mark.parametrize("slug", current_games())
def test_without_scripts_a_page_reloads_only_while_the_others_move(ann, client_of, wait, slug):
    match_id, client = guided(ann, slug), client_of(ann)
    while (table := seen_by(match_id, ann)).playing and table.tutorial.wanted != "play":
        page = client.get(f"/t/{match_id}/").text
        assert ('http-equiv="refresh"' in page) == (table.tutorial.wanted == "watch")
        assert table.tutorial.step.rule in page
        obey(match_id, ann, wait)


def test_a_spectator_sees_no_guide(ann, ben):
    table = seen_by(guided(ann, "mana-mana"), ben)
    assert (table.tutorial, table.advice) == (None, ())


def test_it_counts_for_nothing(ann, wait):
    finished(ann, "mana-mana", wait)
    guided(ann, "manga-manga")
    count_today()
    own = own_tables(ann)
    assert (own.tables, own.finished) == ([], [])
    assert not Placing.objects.exists()
    assert Census.objects.get().matches == 0


def test_it_claims_no_fairness_and_its_record_still_replays(ann, client_of, wait):
    match_id, client = finished(ann, "battle-royale", wait), client_of(ann)
    archive_match(match_id)
    match = stored(match_id)
    assert (match.archive_fault, match.entries.count()) == ("", 0)
    table, replay, record = (
        client.get(f"/t/{match_id}/{path}") for path in ("", "replay/", "record.json")
    )
    assert "Its deal is arranged" in table.text
    assert "An arranged deal" in replay.text
    for text in (table.text, replay.text, record.text):
        assert match.secret not in text
        assert "Fair deal" not in text
    verdict = check(find_game("battle-royale"), read_record(record.content))
    assert (verdict.status, verdict.secret_checked) == ("finished", False)
    document = document_of(seen_by(match_id, ann))
    assert (document.guided, document.fairness_hash) == (True, "")


def test_its_end_leads_to_a_real_match_and_has_no_rematch_or_review(ann, client_of, wait):
    match_id, client = finished(ann, "mana-mana", wait), client_of(ann)
    page = client.get(f"/t/{match_id}/").text
    assert "Well done" in page
    assert 'formaction="/games/mana-mana/play/"' in page
    assert 'id="rematch-button"' not in page
    for path in ("rematch/", "review/"):
        assert client.post(f"/t/{match_id}/{path}").status_code == 409


def test_one_that_is_left_is_closed_and_later_deleted(ann, wait):
    match_id = guided(ann, "mana-mana")
    wait(days=15)
    delete_closed_tables()
    assert stored(match_id).ending == "abandoned"
    wait(days=7)
    delete_closed_tables()
    assert not Match.objects.exists()


def test_without_scripts_the_end_leads_on_to_a_match_in_turns(ann, wait, client_of):
    browser = client_of(ann)
    page = browser.get(f"/t/{finished(ann, 'manga-manga', wait)}/").text
    form = page.split('<form id="rematch"')[1].split("</form>")[0]
    assert '<noscript><input type="hidden" name="unhurried"' in form
    onward = browser.post("/games/manga-manga/play/", {"unhurried": "yes"}).url
    assert stored(onward.split("/")[2]).options["pace"] == "turns"
