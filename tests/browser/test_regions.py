"""htmx and the morph, fed with regions, build the table that the server would send whole."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import in_a_match

MOVES = 12
# Scripts write into the clock and the countdown, and set attributes of their own.
OUTLINES = """async () => {
  const outline = (table) => [...table.querySelectorAll("*")].map((each) => [
    each.tagName, each.id, each.getAttribute("href"), each.getAttribute("aria-label"),
    each.disabled, each.matches(".to-move"),
    each.children.length || each.matches("#clock, #call") ? "" : each.textContent,
  ].join(" "));
  for (;;) {
    const html = await (await fetch(location.href, { headers: { "HX-Request": "true" } })).text();
    const fresh = new DOMParser().parseFromString(html, "text/html").getElementById("table");
    const shown = document.getElementById("table");
    if (fresh.dataset.revision === shown.dataset.revision) return [outline(shown), outline(fresh)];
    await new Promise((resolve) => setTimeout(resolve, 200));
  }
}"""
ASK_THE_SERVER = """() => htmx.ajax("GET", location.href, { swap: "none" })"""
MOVE = """() => {
  const moves = document.querySelectorAll('[data-your-turn] [name=move][value]:not([value=""])');
  moves[0]?.form.requestSubmit(moves[0]);
  return moves.length > 0;
}"""


@pytest.mark.parametrize("game", ["mana-mana", "battle-royale"])
def test_a_table_that_was_patched_equals_one_that_is_loaded_afresh(embedded, new_page, game):
    pages = in_a_match(new_page, embedded, setup={"game": game})
    for _move in range(MOVES):
        for page in pages:
            shown, fresh = page.evaluate(OUTLINES)
            assert shown == fresh
        revisions = [page.get_attribute("#table", "data-revision") for page in pages]
        assert any(page.evaluate(MOVE) for page in pages)
        for page, revision in zip(pages, revisions, strict=True):
            expect(page.locator("#table")).not_to_have_attribute("data-revision", revision)
    for mark in ("data-kept", "data-same"):
        assert any(mark in frame for frame in pages[0].frames_received)


def test_an_answer_to_a_request_does_not_come_between_two_pushes(embedded, new_page):
    page, *_others = in_a_match(new_page, embedded)
    page.evaluate("document.getElementById('payouts').dataset.seen = 'yes'")
    page.evaluate(ASK_THE_SERVER)
    expect(page.locator("#payouts")).to_have_attribute("data-seen", "yes")
