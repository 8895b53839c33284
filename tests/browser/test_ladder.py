from playwright.sync_api import expect

from tests.browser.people import press, visit

WIN = """
from games.matches.models import Match
from tests.harness.ladder import won_by
won_by("{0}", Match.objects.get(pk="{0}").host)
"""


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
