from playwright.sync_api import expect

DARK_PAPER = "rgb(25, 23, 21)"


def test_the_time_zone_is_guessed_and_a_chosen_theme_beats_the_phones(embedded, new_page):
    page = new_page(f"{embedded.url}/accounts/signup/", timezone_id="Asia/Tokyo")
    page.get_by_label("Name").fill("Night owl")
    for field in page.get_by_label("Password").all():
        field.fill("a table for three")
    page.get_by_role("button", name="Sign up").click()
    expect(page.get_by_text("You are logged in")).to_be_visible()
    page.goto(f"{embedded.url}/accounts/settings/")
    expect(page.get_by_label("Time zone")).to_have_value("Asia/Tokyo")
    expect(page.locator("body")).not_to_have_css("background-color", DARK_PAPER)
    page.get_by_label("Dark").check()
    page.get_by_role("button", name="Save").click()
    expect(page.locator("body")).to_have_css("background-color", DARK_PAPER)
