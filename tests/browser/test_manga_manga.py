from playwright.sync_api import expect

from tests.browser.people import friends_at_table, in_a_match

RACE = {"game": "manga-manga"}
SEEN = """() => ({
  version: document.getElementById("table").dataset.version,
  over: Boolean(document.getElementById("result")),
  discs: Boolean(document.getElementById("go")),
  wanted: document.getElementById("arena")?.dataset.wanted,
  slots: [...document.querySelectorAll(".slot:has(button:enabled)")].map((slot) => {
    const { x, y, width, height } = slot.getBoundingClientRect();
    return { ...slot.dataset, id: slot.id, x: x + width / 2, y: y + height / 2 };
  }),
})"""


def playable(seen):
    fitting = (s for s in seen["slots"] if s["card"].split("/")[0] in {seen["wanted"], "dragon"})
    return next(fitting, None) if seen["wanted"] else None


def by_touch(page, slot):
    if slot["card"] != "dragon":
        page.touchscreen.tap(slot["x"], slot["y"])
        return
    touch = page.context.new_cdp_session(page)
    touch.send(
        "Input.dispatchTouchEvent",
        {"type": "touchStart", "touchPoints": [{"x": slot["x"], "y": slot["y"]}]},
    )
    box = page.locator("#wheel .red").bounding_box()
    aim = {"x": box["x"] + box["width"] / 2, "y": box["y"]}
    touch.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [aim]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def by_keyboard(page, slot):
    page.keyboard.press("b" if slot["card"] == "dragon" else f"Digit{slot['key']}")


def wait_past(page, seen):
    page.wait_for_selector(f'#table:not([data-version="{seen["version"]}"])')


def test_a_match_is_played_by_touch_and_by_keyboard(hurried, new_page):
    pages = friends_at_table(new_page, hurried.url, "3", "3 rounds", **RACE)
    hands = list(zip(pages, (by_touch, by_keyboard, by_touch), strict=True))
    discs_played = 0
    while not (latest := pages[0].evaluate(SEEN))["over"]:
        hands.append(hands.pop(0))
        for page, press in hands:
            seen = page.evaluate(SEEN)
            if seen["discs"]:
                press(page, {**seen["slots"][0], "card": "any"})
                button = page.locator("#go button:enabled").first
                discs_played += button.get_attribute("value") != "done"
                button.press("Enter") if press is by_keyboard else button.tap()
            elif slot := playable(seen):
                press(page, slot)
            else:
                continue
            for each in pages:
                wait_past(each, seen)
            break
        else:
            wait_past(pages[0], latest)
    assert discs_played
    for page in pages:
        expect(page.locator(".final-scores li", has_text="median")).to_have_count(3)


ARRANGE = """
from datetime import timedelta
from msgspec import json, structs
from games.matches.store.editing import edit_match
from games.matches.clocks.plan_deadlines import set_deadlines
with edit_match({match_id!r}) as table:
    state = table.state.with_round(top=structs.replace(table.state.round.top, wanted="blue"))
    hand = ("blue/green", "red/blue", "blue/green", "yellow/red", "red/blue", "red/blue")
    table.state = state.with_player(0, hand=hand).with_player(1, hand=hand)
    table.match.snapshot = json.encode(table.state).decode()
    table.seats[1].head_start_ms = 30_000
    set_deadlines(table)
    table.deadlines = [d.later_by(timedelta(minutes=5)) for d in table.deadlines]
"""


def test_cards_leave_at_once_come_back_when_beaten_and_never_shift(embedded, new_page):
    """Both hold the same known hand, and the second has a head start that nobody can beat."""
    first, second = in_a_match(new_page, embedded, 2, RACE)
    first.wait_for_selector(".wanted")
    embedded.shell(ARRANGE.format(match_id=first.url.split("/")[-2]))
    for page in (first, second):
        page.reload()
    expect(first.locator(".signal")).to_have_count(2)
    before = second.evaluate(SEEN)["slots"]

    by_touch(first, before[3])
    expect(first.get_by_text("Wrong colour!")).to_be_visible()
    expect(first.get_by_text("Wrong colour!")).to_be_hidden()
    by_touch(first, before[0])
    expect(first.locator("#slot-0 button")).to_be_hidden()
    by_touch(second, before[2])
    expect(first.locator("#refusal")).to_contain_text("ms quicker")
    expect(first.locator("#slot-0 button")).to_be_visible()

    expect(second.locator(".slot button")).to_have_count(5)
    places = {(slot["x"], slot["y"]): slot["card"] for slot in second.evaluate(SEEN)["slots"]}
    assert places == {(s["x"], s["y"]): s["card"] for s in before if s is not before[2]}


def test_a_round_ends_by_time_through_a_real_worker(production, new_page):
    page, _ = friends_at_table(new_page, production.url, names=["Ben"], **RACE)
    page.wait_for_selector("#call:not([hidden])")
    page.wait_for_selector(".wanted")
    production.shell(
        "from datetime import timedelta\n"
        "from games.matches.store.editing import edit_match\n"
        f"with edit_match({page.url.split('/')[-2]!r}) as table:\n"
        "    table.deadlines = [d.later_by(timedelta(seconds=-117)) for d in table.deadlines]\n"
    )
    expect(page.locator("#arena")).to_contain_text("Time was up")
    expect(page.locator("#status")).to_contain_text("Round 2 of 9")
