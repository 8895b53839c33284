from datetime import timedelta

from games.matches.store.archiving import archive_match
from tests.harness.tables import conceded, opened

SLOW = {"speed": "async", "turn_seconds": 24 * 3600}


def test_a_table_says_whose_answer_it_waits_for(ann, ben, cy, client_of):
    host = client_of(ann)
    host.post(f"/t/{opened(ann, cy, **SLOW)}/invite/", {"name": "Ben"})
    assert "Waiting for Ben." in host.get("/").text
    assert "Waiting for Ben." not in client_of(ben).get("/").text


def test_a_result_over_days_is_news_for_two_days(ann, ben, cy, client_of, frozen):
    match_id = conceded(ann, ben, cy, **SLOW)
    archive_match(match_id)
    for days, heading in [(1, "Just finished"), (2, "Your latest results")]:
        frozen.shift(timedelta(days=days))
        page = client_of(ann).get("/").text
        assert heading in page
        assert page.count(f'id="result-{match_id}"') == 1
