from pathlib import Path

from playwright.sync_api import expect

from games.catalog import find_game
from games.engine.reader import read_record
from games.engine.replay import check, states
from tests.browser.people import from_menu, press
from tests.harness.cookies import SESSION_COOKIE
from tests.harness.site import Site

STEPS = "tests.games.features.house_numbers.steps"
FIVES_PAY_FIVE = (0, 0, 1, 2, 3, 5, 6)


def make_default(page, name):
    press(page, "Let bots try it")
    page.get_by_label("Name of the set").fill(name)
    expect(page.get_by_text("The bots have finished.")).to_be_visible(timeout=120_000)
    press(page, "Save the set")
    press(page, "Make it the site’s default")
    expect(page.locator("option:checked", has_text=name)).to_be_attached()


def open_table(page, site, slug):
    page.goto(f"{site.url}/games/{slug}/new/")
    page.get_by_label("No clock", exact=True).check()
    press(page, "Open the table")
    page.wait_for_selector("[data-inside]")
    return page.url.split("/")[-2]


def play(site, match_id, to_the_end):
    site.shell(f"from {STEPS} import play_like_bots; play_like_bots({match_id!r}, {to_the_end})")


def finished_record(page, site, match_id):
    play(site, match_id, to_the_end=True)
    page.goto(f"{site.url}/t/{match_id}/replay/")
    with page.expect_download() as download:
        page.get_by_role("link", name="Record", exact=True).tap()
    record = read_record(Path(download.value.path()).read_bytes())
    assert check(find_game(record.game), record).status == "finished"
    page.goto(f"{site.url}/t/{match_id}/")
    return record


def assert_scored_by_the_clubs_numbers(page, site, mana, royale):
    page.goto(f"{site.url}/t/{mana}/")
    expect(page.locator("#table")).to_have_attribute("data-status", "playing")
    assert "The Corner Club" in page.title()
    from_menu(page, "Rich fives")
    expect(page.get_by_text("A row of 5 pays 5 instead of 4.")).to_be_visible()
    record = finished_record(page, site, mana)
    *_, last = states(find_game(record.game), 3, record.options, record.log)
    rows = [[player.rows.count(colour) for colour in set(player.rows)] for player in last.players]
    assert any(5 in lengths for lengths in rows)
    scores = [
        player.mana + sum(FIVES_PAY_FIVE[length] for length in lengths)
        for player, lengths in zip(last.players, rows, strict=True)
    ]
    expect(page.locator(".total td")).to_have_text([str(n) for n in sorted(scores, reverse=True)])

    record = finished_record(page, site, royale)
    rolls = {entry.move for entry in record.log if entry.move.startswith("roll")}
    assert rolls == {"roll shift", "roll explosion", "roll choice"}
    expect(page.locator("#result")).to_be_visible()
    page.goto(f"{site.url}/games/battle-royale/new/")
    expect(page.get_by_label("No battles", exact=True)).to_be_checked()


def test_an_admin_makes_the_site_their_own_and_it_lasts(tmp_path, new_page):
    with Site(tmp_path) as site:
        session = site.shell(f"from {STEPS} import admins_session; print(admins_session())")
        page = new_page("about:blank", service_workers="block")
        page.context.add_cookies([{"name": SESSION_COOKIE, "value": session, "url": site.url}])
        page.goto(f"{site.url}/admin/site/look/")
        page.get_by_label("The site’s name").fill("The Corner Club")
        press(page, "Save")
        expect(page.locator(".brand")).to_have_text("The Corner Club")

        page.goto(f"{site.url}/games/mana-mana/new/")
        page.get_by_role("link", name="Other numbers in your box?").tap()
        page.get_by_role("link", name="Make a set Mana Mana").tap()
        press(page, "A row of 5 pays more")
        make_default(page, "Rich fives")
        page.goto(f"{site.url}/games/battle-royale/numbers/")
        page.locator("#die").get_by_role("button", name="Battle").tap()
        make_default(page, "No battles")

        mana, royale = (open_table(page, site, slug) for slug in ("mana-mana", "battle-royale"))
        expect(page.get_by_text("The die: Shift instead of Battle.")).to_be_visible()
        page.goto("about:blank")
        for match_id in (mana, royale):
            play(site, match_id, to_the_end=False)
        assert site.run("backup", tmp_path / "club.zip").returncode == 0
        site.kill()
        site.start()
        assert_scored_by_the_clubs_numbers(page, site, mana, royale)

    (elsewhere := tmp_path / "elsewhere").mkdir()
    restored = Site(elsewhere)
    assert restored.run("restore", tmp_path / "club.zip").returncode == 0
    with restored:
        assert_scored_by_the_clubs_numbers(page, restored, mana, royale)


def test_the_editor_loses_no_touch_to_a_slow_or_lost_network(embedded, new_page):
    page = new_page(f"{embedded.url}/games/mana-mana/numbers/", service_workers="block")
    held = []
    page.route("**/numbers/?*", lambda route: held.append(route), times=1)
    with page.expect_request("**/numbers/?*"):
        press(page, "A row of 6 pays more")
    for _more in range(2):
        press(page, "A row of 6 pays more")
    held[0].continue_()
    told = page.get_by_text("A row of 6 pays 9 instead of 6.")
    expect(told).to_be_visible()
    page.wait_for_url("**payouts=0,1,2,3,4,9")
    page.reload()
    expect(told).to_be_visible()

    page.context.set_offline(True)
    press(page, "A row of 1 pays more")
    expect(page.get_by_text("That change didn’t reach the site.")).to_be_visible()
    page.context.set_offline(False)
    page.get_by_role("button", name="A row of 1 pays less").press("Enter")
    expect(page.get_by_text("A row pays a whole number from 0 to 20")).to_be_visible()
    expect(page.get_by_role("button", name="A row of 1 pays less")).to_be_focused()
    expect(page.get_by_text("That change didn’t reach the site.")).to_be_hidden()


def test_the_deck_and_the_island_can_be_changed_without_scripts(embedded, new_page):
    page = new_page(f"{embedded.url}/games/battle-royale/numbers/", java_script_enabled=False)
    press(page, "3 warriors, 2 steps")
    expect(page.get_by_role("group", name="3 warriors, 2 steps")).to_be_visible()
    press(page, "More steps")
    expect(page.get_by_text("Cards: 3×3 instead of 3×2.")).to_be_attached()
    press(page, "A hole at b1")
    expect(page.locator("#differences li")).to_have_text(
        ["Cards: 3×3 instead of 3×2.", "Holes: without b1."]
    )
    expect(page.locator("#holes")).to_be_in_viewport()
