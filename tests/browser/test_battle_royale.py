from playwright.sync_api import expect

from games.catalog.battle_royale.rules.grid import TILES
from games.catalog.battle_royale.ui.armies import Armies
from tests.browser.audit import NARROWEST
from tests.browser.battle_royale import (
    GAME,
    Decision,
    hosted,
    rehearse_until,
    seed_that_deals,
    touch,
    two_friends,
)
from tests.browser.decisions import kind_of, question_of
from tests.browser.people import DESKTOP, press, start, tap, visit
from tests.harness.programs import eventually
from tests.harness.rehearsals import Script, rehearsal, staged
from tests.harness.visitor import Program

SHORT_WITH_EVERY_KIND_OF_MOVE = 181
CROWDS = """tiles => Object.fromEntries([...tiles.querySelectorAll(".cell")].map(cell => [
    cell.dataset.tile,
    [...cell.querySelectorAll(".crowd use:first-child")].map(use => use.href.baseVal.slice(8)),
]))"""
NOTE_THE_DIE = """() => new MutationObserver(() => {
    const shown = [".die-result", "#tiles"].map(selector => document.querySelector(selector));
    window.boxes ??= shown[0] && shown.map(element => element.getBoundingClientRect().toJSON());
}).observe(document.body, { subtree: true, childList: true })"""
SCREENS = [(320, 568), (390, 844), (844, 390), (768, 1024), (1440, 900)]
OUT_OF_SIGHT = """() => [...document.querySelectorAll("#tiles, #tray button, #story")]
    .filter((part) => {
        const { left, top, right, bottom, height } = part.getBoundingClientRect();
        const isOff = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
        return !part.hidden && (isOff || height < 40);
    }).map((part) => part.id || part.value)"""


def crowds(state):
    return {tile: [*map(Armies().of, state.island[tile].warriors)] for tile in TILES}


def send(program, match_id, decision):
    prompt = str(decision.before.entries)
    eventually(lambda: program.move({"id": match_id, "prompt": prompt}, decision.move).is_success)


def play_out(pages, decisions, end, programs=None):
    """`pages` and `programs` are by seat."""
    match_id = next(iter(pages.values())).url.split("/")[-2]
    for decision in decisions:
        if page := pages.get(decision.seat):
            touch(page, decision)
        else:
            send(programs[decision.seat], match_id, decision)
    if page and decision.before.phase in ("move", "push") and decision.move != "done":
        press(page, "Do it")
    result = GAME.result(end)
    by_rank = sorted(zip(result.ranks, result.scores, strict=True))
    for page in pages.values():
        expect(page.locator(".total td")).to_have_text([str(score) for _, score in by_rank])
        assert page.locator("#tiles").evaluate(CROWDS) == crowds(end)


def scroll_size(page):
    return page.evaluate(
        "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    )


def test_two_friends_play_a_whole_match_by_touch(embedded, new_page):
    wanted = (Decision.is_push, Decision.is_aside, Decision.follows_an_explosion)
    seed, decisions, end = rehearse_until(wanted, 2, SHORT_WITH_EVERY_KIND_OF_MOVE)
    pages = dict(enumerate(two_friends(embedded, new_page, seed)))
    card, step, *_ = decisions
    touch(pages[0], card)
    touch(pages[0], step)
    expect(pages[0].locator("#tiles .moved")).to_have_count(1)
    assert scroll_size(pages[0]) == [390, 844]
    press(pages[0], "Undo")
    expect(pages[0].locator("#tiles .moved")).to_have_count(0)
    play_out(pages, decisions[1:], end)


def test_a_small_phone_plays_three_programs_with_special_cards_and_talents(embedded, new_page):
    options = {"special_cards": True, "talents": True, "even_talents": True}
    seed, decisions, end = rehearse_until([Decision.is_command], 4, **options)
    small = {"width": 375, "height": 640}
    page = hosted(embedded, new_page, seed, 4, "Special cards", "Talents", viewport=small)
    match_id, seat = page.url.split("/")[-2], next(d.seat for d in decisions if d.is_command())
    rivals = [Program(embedded.url, token) for token in embedded.tokens("Bea", "Col", "Dov")]
    for rival in rivals:
        rival.join(match_id)
    # The browser gets the seat that has the command card to play.
    for name in ["Bea", "Col", "Dov"][:seat] or ["Dov"]:
        expect(page.locator(".waiting-seats li", has_text="Dov")).to_be_visible()
        revision = page.get_attribute("#table", "data-revision")
        page.get_by_label(f"Seat {name} earlier").tap()
        expect(page.locator("#table")).not_to_have_attribute("data-revision", revision)
    start(page)
    expect(page.locator(".talent")).to_have_count(4)
    assert scroll_size(page) == [375, 640]
    programs = {rival.match(match_id)["seat"]: rival for rival in rivals}
    play_out({seat: page}, decisions, end, programs)


def test_a_turn_by_keys_and_drag_survives_a_reload_and_is_shown_to_the_other(embedded, new_page):
    mover, other = two_friends(embedded, new_page, seed_that_deals("2x3"), **DESKTOP)
    other.emulate_media(reduced_motion="no-preference")
    moved = mover.locator("#tiles .cell:has(.moved)")
    mover.locator('[value="card 2x3"]').press("Enter")
    expect(mover.locator("#touch-a5")).to_be_focused()
    for key in ("ArrowRight", "Enter", "ArrowRight", "Enter"):
        mover.keyboard.press(key)
    expect(moved).to_have_attribute("data-tile", "c5")

    mover.locator("#touch-e1").drag_to(mover.locator("#touch-d1"))
    expect(moved).to_have_count(2)
    mover.reload()
    assert moved.evaluate_all("cells => cells.map(cell => cell.dataset.tile)") == ["c5", "d1"]
    expect(other.locator("#table .moved")).to_have_count(0)

    # The show stands still, so that only the touch can end it.
    other.context.new_cdp_session(other).send("Animation.setPlaybackRate", {"playbackRate": 0})
    press(mover, "Done")
    expect(other.locator('.overlay [data-tile="e1"] .crowd > svg')).to_have_count(2)
    expect(other.locator('#tiles [data-tile="e1"] .crowd > svg')).to_have_count(1)
    tap(other, "#status")
    expect(other.locator(".overlay")).to_have_count(0)


def test_the_die_is_rolled_beside_the_island(embedded, new_page):
    mover, other = two_friends(embedded, new_page, seed_that_deals("2x3"))
    other.emulate_media(reduced_motion="no-preference")
    other.evaluate(NOTE_THE_DIE)
    tap(mover, '[value="card 2x3"]')
    press(mover, "Done")
    die, island = eventually(lambda: other.evaluate("window.boxes"))
    assert island["bottom"] <= die["top"] < die["bottom"] <= 844


def test_the_island_the_hand_the_buttons_and_the_story_fit_every_screen(embedded, new_page):
    names = ("special_cards", "talents", "even_talents", "even_start")
    script = Script(GAME.slug, 4, 0, tuple((name, True) for name in names))
    asked_for = [entry for entry in rehearsal(script) if entry.asked]
    last_of = {kind_of(entry): entry for entry in asked_for}
    seven_cards = [
        entry
        for entry in asked_for
        if kind_of(entry) == "card" and len(entry.before.players[entry.actor].hand) == 7
    ]
    decisions = [asked_for[0], last_of["push"], last_of["choose"], last_of["done"], seven_cards[1]]
    matches = staged(embedded, *((script, decision.number) for decision in decisions))
    page = new_page("about:blank", locale="de-DE", service_workers="block")
    for decision, (match_id, sessions) in zip(decisions, matches, strict=True):
        # The first visit opens with a recap.
        for _visit in range(2):
            visit(page, embedded, match_id, sessions[decision.actor])
        page.wait_for_selector(question_of(decision), state="attached")
        for width, height in SCREENS:
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(OUT_OF_SIGHT) == [], (decision.move, width, height)

    page.set_viewport_size(NARROWEST)
    expect(page.locator(".brief")).to_have_count(3)
    page.locator("#in-brief summary").tap()
    page.locator("#turns").tap(position={"x": 4, "y": 4})
    expect(page.locator("#in-brief")).to_have_attribute("open", "")
    tap(page, "#status-text")
    expect(page.locator("#in-brief")).not_to_have_attribute("open", "")


def test_an_army_that_is_chosen_in_the_waiting_room_is_yours_in_the_match(embedded, new_page):
    page = hosted(embedded, new_page, seed_that_deals("2x3"), 2)
    press(page, "Lizards")
    expect(page.locator("#army-lizards")).to_have_attribute("aria-pressed", "true")
    start(page)
    expect(page.locator("#army")).to_be_hidden()
    expect(page.locator(".place.yours .mascot")).to_have_attribute("aria-label", "Lizards")
    expect(page.locator("#board")).to_have_attribute("data-yours", "lizards")
