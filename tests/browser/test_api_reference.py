from playwright.sync_api import expect

from games.catalog import current_games
from tests.browser.people import DESKTOP


def test_the_reference_shows_every_call_and_each_games_view_from_local_files(embedded, new_page):
    page, fetched = new_page("about:blank", **DESKTOP), []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(f"{embedded.url}/docs/api/")
    paths = page.request.get(f"{embedded.url}/api/v1/openapi.json").json()["paths"]
    calls = [f"{method.upper()} {path}" for path in paths for method in paths[path]]
    expect(page.locator(".opblock")).to_have_count(len(calls))
    methods = page.locator(".opblock-summary-method").all_inner_texts()
    shown = page.locator(".opblock-summary-path").all_inner_texts()
    assert sorted(map(" ".join, zip(methods, shown, strict=True))) == sorted(calls)
    expect(page.get_by_text("It closes with code 1008")).to_be_visible()

    page.get_by_text("Make a move", exact=True).click()
    expect(page.locator(".opblock.is-open")).to_contain_text("take red 1")
    for slug, game in current_games().items():
        view = page.locator(".models article").filter(has_text=f"{slug}.View").last
        view.get_by_role("button", name=f"{slug}.View").click()
        for field in game.view_type.__struct_encode_fields__:
            expect(view.get_by_text(field, exact=True).first).to_be_visible()
    assert [url for url in fetched if not url.startswith((embedded.url, "data:"))] == []
