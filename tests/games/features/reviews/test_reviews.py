import re
from datetime import timedelta

import msgspec
import pytest
from msgspec.structs import replace

from games.engine.search import Lead
from games.features.reviews.actions import ask_for_review, continue_review, resume_stalled_reviews
from games.features.reviews.models import Review
from games.http.limits import REVIEWS_OF_A_USER
from games.matches.play.interruptions import resign
from games.matches.store.archiving import archive_match
from tests.harness.tables import begun, conceded, move_for, person, seen_by


@pytest.fixture
def match_id(ann, ben, cy, backstage):
    """Six decisions, after which all but Ann resign."""
    match_id = begun(ann, ben, cy)
    for user in [ann, ben, cy] * 2:
        move_for(match_id, user)
    for user in (ben, cy):
        resign(match_id, user)
    return match_id


def test_a_player_asks_sees_progress_and_is_led_to_the_replay(
    match_id, ann, backstage, client_of, client
):
    own, address = client_of(ann), f"/t/{match_id}/review/"
    assert 'form="ask-review"' in own.get(f"/t/{match_id}/").text
    assert "Review this match" in own.get(f"/t/{match_id}/replay/").text
    assert "Review this match" not in client.get(f"/t/{match_id}/replay/").text
    waiting = own.post(address, follow=True).text
    assert "0 of 6 decisions" in waiting
    assert 'http-equiv="refresh"' in waiting
    backstage.answer()
    assert "1 of 6 decisions" in own.get(address, headers={"HX-Request": "true"}).text
    archive_match(match_id)
    backstage.finish()
    assert own.get(address, headers={"HX-Request": "true"})["HX-Redirect"].endswith("#review")
    assert "Your costliest decisions" in own.get(address, follow=True).text
    assert "Chance to win" in client.get(address, follow=True).text
    assert "Ann" not in str(Review.objects.values().get())


def store_mistake(match_id, user, backstage, chances, then=(0.3, 0.3, 0.4), **figures):
    """Make the first decision the review's only mistake."""
    ask_for_review(match_id, user)
    backstage.finish()
    first, *others = Review.objects.get().findings
    costly = replace(first, better=first.played, chances=chances, **{"gain": None, **figures})
    sound = [replace(finding, chances=then, cost=None) for finding in others]
    Review.objects.update(found=msgspec.to_builtins([costly, *sound]))


def test_a_gain_starts_from_the_charts_chance_and_never_passes_100(
    match_id, ann, backstage, client_of
):
    figures = {"cost": Lead(0.42, 0.01), "gain": Lead(0.125, 0.01)}
    store_mistake(match_id, ann, backstage, (0.875, 0.125, 0), **figures)
    page = client_of(ann).get(f"/t/{match_id}/replay/?move=1").text
    assert re.findall(r"\+(\d+)%", page) == ["12", "12"]
    assert "100% instead of 88%" in page


@pytest.mark.parametrize(
    ("before", "after", "shown"), [(0.87, 0.5, []), (0.5, 0.87, []), (0.5, 0.2, ["42", "42"])]
)
def test_a_review_stored_without_gains_shows_a_cost_only_where_it_fits_its_chart(
    match_id, ann, backstage, client_of, before, after, shown
):
    chart = [(own, 1 - own, 0) for own in (before, after)]
    store_mistake(match_id, ann, backstage, *chart, cost=Lead(0.42, 0.01))
    page = client_of(ann).get(f"/t/{match_id}/replay/?move=1").text
    assert "Instead of:" in page
    assert re.findall(r"\+(\d+)%", page) == shown


def test_a_mistake_links_to_its_better_move_on_the_table(match_id, ann, backstage, client_of):
    store_mistake(match_id, ann, backstage, (0.3, 0.3, 0.4), cost=Lead(0.2, 0.01))
    own, replay = client_of(ann), f"/t/{match_id}/replay/"
    [link] = re.findall(r'<li>\s*<a href="(\?move=[^"]*)"', own.get(f"{replay}?move=3").text)
    table = own.get(replay + link.replace("&amp;", "&")).text
    assert "pickable advised" in table
    assert "+20%" in table
    assert "advised" not in own.get(f"{replay}?move=1&eyes=1").text


def test_a_second_run_changes_nothing_and_stops(match_id, ann, backstage):
    ask_for_review(match_id, ann)
    ask_for_review(match_id, ann)
    continue_review(match_id)
    backstage.answer()
    backstage.answer()
    assert (Review.objects.get().done, len(backstage.jobs)) == (1, 1)
    backstage.finish()
    assert [finding.move for finding in Review.objects.get().findings] == [1, 2, 3, 4, 5, 6]


def test_a_review_that_was_killed_goes_on_where_it_was(match_id, ann, backstage, frozen):
    ask_for_review(match_id, ann)
    backstage.answer()
    backstage.jobs.clear()
    resume_stalled_reviews()
    assert not backstage.tasks
    frozen.shift(timedelta(minutes=2))
    resume_stalled_reviews()
    for _ in range(5):
        backstage.answer()
    frozen.shift(timedelta(days=2))
    resume_stalled_reviews()
    assert Review.objects.get().is_complete


def test_only_a_player_may_ask_and_only_after_a_match_of_a_game_with_reviews(
    ann, ben, cy, client, client_of
):
    over, race = conceded(ann, ben, cy), conceded(ann, ben, game="manga-manga")
    attempts = [(client, over), (client_of(person("Di")), over)]
    attempts += [(client_of(ann), other) for other in (begun(ann), race, over)]
    statuses = [who.post(f"/t/{match_id}/review/").status_code for who, match_id in attempts]
    assert statuses == [403, 403, 409, 409, 409]
    assert not seen_by(race, ann).public.outcome.reviewable
    assert not Review.objects.exists()


def test_asking_is_limited(ann, client_of, frozen):
    own, address = client_of(ann), f"/t/{begun(ann)}/review/"
    statuses = [own.post(address).status_code for _ in range(REVIEWS_OF_A_USER.most + 1)]
    assert statuses[-2:] == [409, 429]
