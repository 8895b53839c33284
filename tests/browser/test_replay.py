import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import DESKTOP, MOVING, at_version, press
from tests.harness.records import as_file, example

FITS = """document.querySelector("#moves").getBoundingClientRect().bottom
    <= document.querySelector("#controls").getBoundingClientRect().top + 1"""


def upload(new_page, site, record, **options):
    page = new_page(f"{site.url}/replays/new/", **options)
    file = {"name": "match.json", "mimeType": "application/json", "buffer": as_file(record)}
    page.get_by_label("The record").set_input_files(file)
    press(page, "Upload and watch")
    return page


def steps_of(page):
    return page.get_attribute("#controls", "data-moves").split()


@pytest.mark.parametrize("name", ["mana-mana-4p", "manga-manga-6p", "battle-royale-4p-full"])
def test_stepping_scrubbing_and_changing_eyes_on_a_phone(new_page, embedded, name):
    page = upload(new_page, embedded, example(name), **MOVING)
    steps = steps_of(page)
    page.get_by_label("Next move").tap()
    at_version(page, steps[1])
    page.get_by_role("slider").fill(steps[40])
    at_version(page, steps[40])
    assert page.evaluate(FITS)
    page.get_by_label("Whose eyes").select_option("1")
    expect(page.locator("#table")).to_have_attribute("data-seat", "1")
    assert page.evaluate(FITS)
    link = re.compile(rf"\?move={steps[40]}&eyes=1$")
    expect(page).to_have_url(link)
    expect(page.get_by_label("A link to this move")).to_have_value(link)
    page.get_by_label("To the end").tap()
    expect(page.locator("#result")).to_be_visible()


def test_keys_and_playing_to_the_end(new_page, embedded):
    page = upload(new_page, embedded, example("manga-manga-3p"), **DESKTOP, **MOVING)
    steps = steps_of(page)
    page.wait_for_load_state()
    for key in ["End", "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowRight"]:
        page.keyboard.press(key)
    at_version(page, steps[-3])
    page.keyboard.press("Space")
    at_version(page, steps[-1])
    expect(page.locator("#play")).to_have_attribute("aria-pressed", "false")


def test_a_step_that_cannot_be_loaded_says_so_and_can_be_tried_again(new_page, embedded):
    page = upload(new_page, embedded, example("mana-mana-3p"))
    page.wait_for_url(re.compile(r"/replays/\w{16}/"))
    page.context.set_offline(True)
    page.get_by_label("Next move").tap()
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    page.context.set_offline(False)
    page.get_by_label("Next move").tap()
    at_version(page, 2)


def test_without_scripts(new_page, embedded):
    page = upload(new_page, embedded, example("mana-mana-3p"), java_script_enabled=False)
    page.get_by_label("Next move").tap()
    at_version(page, 2)
    page.get_by_label("Whose eyes").select_option("2")
    press(page, "Go")
    page.wait_for_selector('#table[data-version="2"][data-seat="2"]')


def test_two_megabytes_are_taken_and_more_get_a_page(new_page, embedded, tmp_path):
    page, file = new_page("about:blank"), tmp_path / "match.json"
    for size, answer in [(2_000_000, "The cards are dealt."), (6_000_000, "at most 2 MB.")]:
        file.write_bytes(as_file(example("mana-mana-3p")).ljust(size))
        page.goto(f"{embedded.url}/replays/new/")
        page.get_by_label("The record").set_input_files(file)
        press(page, "Upload and watch")
        expect(page.get_by_text(answer)).to_be_visible()
