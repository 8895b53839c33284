"""What people do in a browser."""

from playwright.sync_api import expect

from tests.harness.cookies import ANY_SESSION_COOKIE, SESSION_COOKIE

DESKTOP = {"viewport": {"width": 1366, "height": 768}, "is_mobile": False}
MOVING = {"reduced_motion": "no-preference"}
# A page decides on its shield against second taps in a timer, so this lets those go first.
FREE_SPOT = """async (target) => {
  const box = target.getBoundingClientRect();
  const spot = [box.x + box.width / 2, box.y + box.height / 2];
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  await sleep(0);
  while (document.elementFromPoint(...spot)?.matches(".tap-shield")) await sleep(50);
  return spot;
}"""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).tap()


def tap(within, selector):
    """A real touch, without the waits for stillness that would take most of a match's time."""
    target = within.locator(selector).filter(visible=True).first
    page, (x, y) = target.page, target.evaluate(FREE_SPOT)
    assert y < page.viewport_size["height"], f"{selector} is below the screen"
    page.touchscreen.tap(x, y)


def host_table(new_page, url, *choices, game="mana-mana", **options):
    page = new_page(url, **options)
    page.locator(f'a[href="/games/{game}/new/"]').tap()
    page.get_by_label("Your name").fill("Ann")
    for choice in choices:
        page.get_by_label(choice, exact=True).check()
    press(page, "Open the table")
    page.wait_for_selector("[data-inside]")
    return page


def join(new_page, host, name, **options):
    page = new_page(host.get_by_label("The table’s link").input_value(), **options)
    page.get_by_label("Your name").fill(name)
    press(page, "Take a seat")
    page.wait_for_selector("[data-inside]")
    return page


def start(host, *others):
    host.locator("#start").tap()
    pages = [host, *others]
    for page in pages:
        page.wait_for_selector(".match")
    return sorted(pages, key=lambda page: page.get_attribute("#table", "data-seat"))


def friends_at_table(new_page, url, *choices, game="mana-mana", names=("Ben", "Cy"), **options):
    """The pages of people in a match that has begun, by seat."""
    host = host_table(new_page, url, *choices, game=game, **options)
    return start(host, *(join(new_page, host, name, **options) for name in names))


def visit(page, site, match_id, session):
    """As someone at the table, or without a session as a spectator."""
    page.context.clear_cookies(name=ANY_SESSION_COOKIE)
    if session:
        page.context.add_cookies([{"name": SESSION_COOKIE, "value": session, "url": site.url}])
    page.goto(f"{site.url}/t/{match_id}/")


def seated(new_page, site, match_id, session, **options):
    page = new_page("about:blank", **{"service_workers": "block", **options})
    visit(page, site, match_id, session)
    return page


def in_a_match(new_page, site, people=3, setup=None, **options):
    """Like `friends_at_table` at a third of its cost, since they skip the waiting room."""
    [(match_id, sessions)] = site.tables(1, people, **{"turn_seconds": None, **(setup or {})})
    pages = [seated(new_page, site, match_id, session, **options) for session in sessions]
    for page in pages:
        expect(page.locator("#table .presence.on")).to_have_count(people)
    return pages


def take_a_card(page):
    page.locator(".display .pickable:enabled").first.tap()
    page.get_by_role("button", name="Take 1").tap()


def at_version(page, version):
    page.wait_for_selector(f'#table[data-version="{version}"]')


def from_menu(page, *labels):
    page.get_by_label("Menu").tap()
    for label in labels:
        page.get_by_text(label, exact=True).tap()
