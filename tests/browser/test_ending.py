import pytest
from playwright.sync_api import expect

from games.catalog import current_games
from tests.browser.people import MOVING, seated

# Notes each set of totals that the page shows, with whether the verdict could be seen meanwhile.
WATCH = """() => {
  window.shown = [];
  window.confetti = 0;
  new MutationObserver(() => {
    const totals = [...document.querySelectorAll("#result [id^=score-]")];
    const verdict = document.querySelector(".outcome");
    confetti += document.querySelectorAll(".confetti").length;
    if (!verdict) return;
    const isHidden = getComputedStyle(verdict).visibility === "hidden";
    shown.push([totals.map((total) => Number(total.textContent)), isHidden]);
  }).observe(document.body, { subtree: true, childList: true });
}"""
SHORT = {"manga-manga": {"pace": "turns", "rounds": 3, "two_player_rules": True}}
FINISH = """
from games.matches.models import Seat
from tests.harness.rehearsals import finish
finish({0!r})
seats = Seat.objects.filter(match={0!r}).order_by("rank", "position")
print(*seats.values_list("score", flat=True))
"""


@pytest.mark.parametrize("slug", current_games())
def test_scores_count_up_to_the_verdict_unless_motion_is_reduced(embedded, new_page, slug):
    setup = {"game": slug, "options": SHORT.get(slug, {}), "secret": "07" * 32}
    [(match_id, sessions)] = embedded.tables(1, 3, **setup)
    moving = seated(new_page, embedded, match_id, sessions[0], **MOVING)
    still = seated(new_page, embedded, match_id, sessions[1])
    for page in (moving, still):
        expect(page.locator("#table .presence.on")).to_have_count(2)
        page.evaluate(WATCH)
    scores = [int(score) for score in embedded.shell(FINISH.format(match_id)).split()]

    for page in (moving, still):
        expect(page.locator(".outcome")).to_be_visible()
        expect(page.locator("#result [id^=score-]")).to_have_text([*map(str, scores)])
        expect(page.locator(".next-step .primary")).to_be_in_viewport()
    counted = moving.evaluate("shown")
    assert [[0, 0, 0], True] in counted
    assert counted[-1][0] == scores
    assert all(shown == [scores, False] for shown in still.evaluate("shown"))
    has_lost = moving.get_attribute(".outcome", "data-mood") == "lose"
    moving.wait_for_function("hasLost => confetti > 0 !== hasLost", arg=has_lost)
    assert still.evaluate("confetti") == 0

    moving.reload()
    assert moving.locator("#result [id^=score-]").all_inner_texts() == [*map(str, scores)]
