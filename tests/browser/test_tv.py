import pytest
from playwright.sync_api import expect

from tests.browser.people import MOVING, from_menu, host_table, in_a_match, press, tap

SIZES = [{"width": 1280, "height": 720}, {"width": 1920, "height": 1080}]
TV = {"viewport": SIZES[-1], "is_mobile": False, "has_touch": False}
TABLET = {"viewport": {"width": 1024, "height": 768}}
# What a family would complain of from the sofa.
FAULTS = """() => {
  const shown = (parts) => [...document.querySelectorAll(parts)].filter((p) => p.checkVisibility());
  const overflows = (part) => part.scrollHeight > part.clientHeight
    || part.scrollWidth > part.clientWidth;
  const isSmall = (name) => parseFloat(getComputedStyle(name).fontSize) < 28 * innerHeight / 1080;
  const isOff = (part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
  };
  return [
    ...shown("html, .tv-panel").filter(overflows).map((part) => `${part.className} overflows`),
    ...(shown("bdi").length ? [] : ["it shows no name"]),
    ...shown("bdi").filter(isSmall).map((name) => `${name.textContent} is small`),
    ...shown(".place, .fighter, .arena, .market, .island, .tv-panel").filter(isOff)
      .map((part) => `${part.className} is off the screen`),
    ...shown("#hand, #tray, .side").map(() => "it shows a hand"),
  ];
}"""
# Plays for everyone on a device, through the page's own buttons.
PLAY_ON = """() => setInterval(() => {
  const table = document.getElementById("table");
  const find = (...selectors) => selectors.map((one) => table.querySelector(one)).find(Boolean);
  const held = (card) => `:is(.side, .hand):not(.barred) :is(button${card}, .slot${card} button)`;
  if ("racing" in table.dataset) {
    const fits = held(`[data-card^="${find("#arena").dataset.wanted}/"]`);
    const colour = ":is(.colours, .wheel):not([hidden]) button";
    return find(colour, fits, held('[data-card="dragon"]'))?.click();
  }
  if (find(".side [value=done]")) return find(".side [value=done]").click();
  const first = ["done", "confirm", "choose explosion", "lay"].map((move) => `[value^="${move}"]`);
  const move = table.dataset.yourTurn && find(...first, ".take:last-of-type", "[name=move][value]");
  const button = find("#lift") ?? move;
  if (button) button.form.requestSubmit(button);
}, 100)"""
HAS_REACHED = "(version) => document.getElementById('table').dataset.version >= version"
OPENING_ENTRIES = 10


def by_code(new_page, site, code, button, **options):
    page = new_page(f"{site.url}/join/", **options)
    page.get_by_role("textbox", name="Room code").fill(code.lower())
    page.get_by_role("button", name=button).click()
    return page


def look_at(tv):
    for size in SIZES:
        tv.set_viewport_size(size)
        assert tv.evaluate(FAULTS) == []


def play(site, tv, board, *devices):
    """The opening is played in the browsers, and the rest on the server, which is far quicker."""
    for page in (tv, *devices):
        page.wait_for_selector(f"[data-status=playing] {board}")
    expect(tv.locator("#table .presence.off")).to_have_count(0)
    look_at(tv)
    version = int(tv.get_attribute("#table", "data-version"))
    timers = [page.evaluate(PLAY_ON) for page in devices]
    tv.wait_for_function(HAS_REACHED, arg=version + OPENING_ENTRIES, polling=100)
    for page, timer in zip(devices, timers, strict=True):
        page.evaluate("(timer) => clearInterval(timer)", timer)
    site.shell(f"from tests.harness.rehearsals import finish\nfinish({tv.url.split('/')[-3]!r})")
    tv.wait_for_selector(".tv-score")
    look_at(tv)


def go_on_to(game, page, other, *sitting_out):
    """The other device looks away meanwhile, so that its page doesn't follow by itself."""
    result = other.url
    other.goto("about:blank")
    page.get_by_role("link", name="Another game").tap()
    page.get_by_label(game).check()
    for name in sitting_out:
        page.get_by_label(name, exact=True).uncheck()
    press(page, "Open the table")
    page.wait_for_selector("[data-inside]")
    other.goto(result)
    press(other, "Join the next game")


def test_five_people_spend_an_evening_with_two_phones_a_tablet_and_a_tv(hurried, new_page):
    tablet = host_table(new_page, hurried.url, "5", "3 rounds", game="manga-manga", **TABLET)
    for name in ("Mia", "Tom"):
        tablet.get_by_role("link", name="Add a player on this device").tap()
        tablet.get_by_label("Their name").fill(name)
        press(tablet, "Add")
    press(tablet, "Room code for a TV or a phone")
    code = tablet.inner_text(".room-code")
    tv = by_code(new_page, hurried, code, "Use this screen as the TV", **TV)
    expect(tv.locator(".tv-code")).to_contain_text(code)
    ben, cy = (by_code(new_page, hurried, code, "Take a seat") for _phone in range(2))
    for phone, name in [(ben, "Ben"), (cy, "Cy")]:
        phone.get_by_label("Your name").fill(name)
        press(phone, "Take a seat")
    expect(tv.locator(".name")).to_have_text(["Ann", "Mia", "Tom", "Ben", "Cy"])
    look_at(tv)
    expect(tv.locator("#table .presence.on")).to_have_count(5)
    tap(tablet, "#start")
    play(hurried, tv, ".manga", tablet, ben, cy)

    go_on_to("Mana Mana", tablet, ben, "Cy")
    expect(cy.get_by_role("link", name="Watch the next game")).to_be_visible()
    play(hurried, tv, ".mana", tablet, ben)

    go_on_to("Battle Royale", ben, tablet)
    play(hurried, tv, ".royale", tablet, ben)
    points = [float(text) for text in tv.locator(".points-won").all_inner_texts()]
    # A seat is worth 3 points on average, and there were 13 seats. Each total is rounded.
    assert (len(points), sum(points)) == (5, pytest.approx(39, abs=0.3))
    expect(tv.locator(".tv-code")).to_contain_text(code)


def test_a_phone_leaves_the_table_to_a_tv_for_as_long_as_that_is_paired(embedded, new_page):
    mover, *_others = in_a_match(new_page, embedded)
    with mover.context.expect_page() as opened:
        from_menu(mover, "Show it on a TV")
    press(codes := opened.value, "Room code for a TV or a phone")
    code = codes.inner_text(".room-code")
    tv = by_code(new_page, embedded, code, "Use this screen as the TV", **TV, **MOVING)
    tv.wait_for_selector(".on-tv .mana")
    tv.keyboard.press("Enter")
    expect(tv.locator("#sound")).to_be_hidden()

    mover.reload()
    from_menu(mover, "Show only my hand")
    expect(mover.locator("#deck")).to_be_hidden()
    mover.reload()
    expect(mover.locator("#deck")).to_be_hidden()
    mover.wait_for_selector(".mine .presence.on")
    mover.locator(".display .pickable:enabled").first.tap()
    mover.get_by_role("button", name="Take 1").tap()
    expect(tv.locator("#status")).to_contain_text("took")

    press(codes, "End the code and unpair the TV")
    expect(mover.locator("#deck")).to_be_visible()
    expect(mover.locator("#only-hand")).to_have_count(0)
