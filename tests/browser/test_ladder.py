from django.utils import translation
from playwright.sync_api import expect

from games.catalog import current_games, tutorial_of
from tests.browser.people import press, seated, visit

WIN = """
from games.matches.models import Match
from tests.harness.ladder import won_by
won_by("{0}", Match.objects.get(pk="{0}").host)
"""
# Each text with which the tip would lie on one of these elements.
COVERING = """([texts, selector]) => texts.filter((text) => {
  const tip = Object.assign(document.querySelector("#tip"), { textContent: text, hidden: false });
  const a = tip.getBoundingClientRect();
  return [...document.querySelectorAll(selector)].some((other) => {
    const b = other.getBoundingClientRect();
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  });
})"""


def test_a_win_at_a_chosen_level_leads_to_the_next(embedded, new_page):
    page = new_page(embedded.url)
    box = page.locator('[action="/games/mana-mana/play/"]')
    expect(box.locator(".primary")).to_have_text("Learn by playing")
    box.get_by_label("Level of the bots").select_option("Normal")
    box.get_by_role("button", name="Play bots").tap()
    page.wait_for_selector("#table .presence.on")
    embedded.shell(WIN.format(page.url.split("/")[-2]))
    press(page, "Next level: Strong")
    expect(page.locator('#table[data-status="playing"]')).to_contain_text("strong")
    page.goto(embedded.url)
    expect(box.locator(".primary")).to_have_text("Play bots")
    expect(box.get_by_label("Level of the bots")).to_have_value("strong")


def test_a_tip_is_shown_once_and_makes_way_for_the_menu(embedded, new_page):
    setup = {"game": "battle-royale", "turn_seconds": None}
    [(match_id, sessions)] = embedded.tables(1, 2, **setup)
    page = new_page("about:blank", service_workers="block")
    # The tip then stays for as long as the test takes.
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    with page.expect_response("**/tips/") as reported:
        visit(page, embedded, match_id, sessions[0])
    assert reported.value.ok
    expect(page.locator("#tip")).to_be_visible()
    expect(page.locator("#tip")).to_contain_text("a neutral army")
    page.get_by_label("Menu").tap()
    expect(page.locator("#tip")).to_be_hidden()
    page.reload()
    expect(page.locator("#table")).to_have_attribute("data-tips", "neutrals")
    expect(page.locator("#tip")).to_be_hidden()


def test_no_tip_covers_the_table_in_any_language(embedded, new_page):
    texts = []
    for language in ("en", "nl", "de"):
        with translation.override(language):
            for game in current_games().values():
                texts += map(translation.gettext, tutorial_of(game).tips.texts.values())
    [(match_id, sessions)] = embedded.tables(1, 3, turn_seconds=None)
    page = seated(new_page, embedded, match_id, sessions[0], locale="de-DE")
    expect(page.locator("#table .presence.on")).to_have_count(1)
    page.evaluate("document.fonts.ready.then(() => true)")
    for width, height in [(320, 568), (390, 844), (844, 390), (1200, 800)]:
        page.set_viewport_size({"width": width, "height": height})
        needed = "#table, .masthead .account" if width > height else "#table"
        assert page.evaluate(COVERING, [texts, needed]) == [], width
