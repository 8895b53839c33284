import json

from playwright.sync_api import expect

from tests.browser.people import join, press, take_a_card, tap

TABLET = {"viewport": {"width": 1024, "height": 768}}
# The middle of a card on each side.
CARDS = """() => [...document.querySelectorAll(".side")].map((side) => {
  const { x, y, width, height } = side.querySelector('[data-card*="/"]').getBoundingClientRect();
  return { id: Number(side.dataset.side), x: x + width / 2, y: y + height / 2 };
})"""
COUNT_REFUSALS = """() => {
  window.refusals = 0;
  document.addEventListener("htmx:wsBeforeMessage", ({ detail }) => {
    window.refusals += detail.message.includes('id="refusal"');
  });
}"""
# The keys that pick a card for a disc, play one that fits, or draw. A dragon needs a colour too.
NEXT_KEYS = """() => {
  const { version, status } = document.getElementById("table").dataset;
  const wanted = document.getElementById("arena")?.dataset.wanted || "nobody";
  const picked = document.querySelector(".choosing [data-card]");
  const fitting = `[data-card^="${wanted}/"]:enabled, [data-card="dragon"]:enabled`;
  const find = (selector) => document.querySelector(selector);
  const card = picked ?? find(fitting) ?? find(".stock :enabled");
  const isDragon = !picked && card?.dataset.card === "dragon";
  const buttons = [card, isDragon && card.closest(".side").querySelector(".colours button")];
  const keys = buttons.filter(Boolean).map((button) => button.getAttribute("aria-keyshortcuts"));
  return { version, status, keys, discs: Boolean(picked) };
}"""
BOXES = """() => [...document.querySelectorAll(".side, #arena")]
  .map((part) => part.getBoundingClientRect().toJSON())"""


def on_one_device(new_page, url, game, *names, **options):
    page = new_page(url, **options)
    page.get_by_role("link", name="Play on this device").tap()
    page.get_by_label(game, exact=True).check()
    page.get_by_label("Your name").fill("Ann")
    for number, name in enumerate(names, 2):
        page.get_by_label(f"Player {number}").fill(name)
    press(page, "Open the table")
    page.wait_for_selector("#table .presence.on")
    return page


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    return min(across, min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])) > 1


def test_two_on_a_tablet_and_one_on_a_phone_take_turns(embedded, new_page):
    tablet = on_one_device(new_page, embedded.url, "Mana Mana", "Mia", **TABLET)
    press(tablet, "Remove Mia")
    tablet.get_by_role("link", name="Add a player on this device").tap()
    tablet.get_by_label("Their name").fill("Tom")
    press(tablet, "Add")
    phone = join(new_page, tablet, "Ben")
    expect(phone.get_by_text("Shared device")).to_be_visible()
    press(tablet, "Seat Ben earlier")
    expect(tablet.get_by_text("Seats in this order")).to_be_visible()
    tap(tablet, "#start")

    expect(tablet.locator("#status")).to_contain_text("Pass the device to Ann")
    tap(tablet, "#lift")
    take_a_card(tablet)
    expect(tablet.locator("#status")).to_contain_text("Waiting for Ben")
    expect(tablet.locator("#hand")).to_have_count(0)
    take_a_card(phone)
    expect(tablet.locator("#curtain li")).to_contain_text(["Ann took", "Ben took"])
    tap(tablet, "#lift")
    expect(tablet.locator("#holder")).to_have_text("Tom")
    assert 'id="hand"' not in tablet.reload().text()
    tablet.wait_for_selector("#table .presence.on")
    tap(tablet, "#lift")
    take_a_card(tablet)
    expect(tablet.locator("#curtain h2")).to_have_text("Ann, it’s your turn")


def test_four_race_around_one_tablet(embedded, new_page):
    page = on_one_device(new_page, embedded.url, "Manga Manga", "Mia", "Tom", "Zoe", **TABLET)
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text)))
    page.reload()
    tap(page, "#start")
    expect(page.locator(".side")).to_have_count(4)
    for width, height in [(768, 1024), (1024, 768)]:
        page.set_viewport_size({"width": width, "height": height})
        boxes = page.evaluate(BOXES)
        assert all(0 <= b["left"] < b["right"] <= width and b["bottom"] <= height for b in boxes)
        assert not any(overlap(one, other) for n, one in enumerate(boxes) for other in boxes[:n])

    page.wait_for_selector("[data-racing]")
    page.evaluate(COUNT_REFUSALS)
    touch = page.context.new_cdp_session(page)
    fingers = page.evaluate(CARDS)
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    # At most one of the four cards wins, so the judge answers at least three.
    page.wait_for_function("() => window.refusals >= 3")
    moves = [fields for fields in map(json.loads, sent) if "move" in fields]
    assert sorted(move["seat"] for move in moves) == ["0", "1", "2", "3"]


def test_three_play_a_whole_race_on_one_keyboard(hurried, new_page):
    page = on_one_device(new_page, hurried.url, "Manga Manga", "Mia", "Tom", **TABLET)
    page.get_by_role("link", name="Table settings").tap()
    page.get_by_label("3 rounds", exact=True).check()
    page.locator("main .primary").tap()
    page.wait_for_selector("#table .presence.on")
    tap(page, "#start")
    page.wait_for_selector(".side")
    while (seen := page.evaluate(NEXT_KEYS))["status"] == "playing":
        for key in seen["keys"]:
            page.keyboard.press(key.lower())
        if seen["discs"]:
            page.locator(".go button:enabled").first.press("Enter")
        page.wait_for_selector(f'#table:not([data-version="{seen["version"]}"])')
    expect(page.locator(".final-scores li", has_text="median")).not_to_have_count(0)
    expect(page.locator(".outcome h2")).not_to_contain_text("You")
