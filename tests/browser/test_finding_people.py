from playwright.sync_api import expect

from tests.browser.people import host_table, tap
from tests.harness.cookies import SESSION_COOKIE
from tests.harness.programs import eventually


def logged_in(new_page, site, name, url, **options):
    session = site.shell(
        "from tests.harness.seating import session_of\n"
        "from tests.harness.tables import person\n"
        f"print(session_of(person({name!r})))"
    )
    page = new_page("about:blank", **options)
    page.context.add_cookies([{"name": SESSION_COOKIE, "value": session, "url": site.url}])
    page.goto(url)
    return page


def test_a_challenge_reaches_the_rules_page_on_another_process(production, second_web, new_page):
    rules = f"{second_web}/games/battle-royale/rules/"
    rosa = logged_in(new_page, production, "Rosa", production.url)
    theo = logged_in(new_page, production, "Theo", rules, locale="nl")
    expect(rosa.locator("#player-Theo")).to_contain_text("Available")
    rosa.get_by_role("link", name="Challenge: Theo").tap()
    expect(rosa.get_by_role("checkbox", name="Theo")).to_be_checked()
    tap(rosa, "[name=send]")

    alerts = theo.locator("#alerts")
    expect(alerts).to_contain_text("Rosa nodigt je uit voor Mana Mana.")
    alerts.locator("form[data-stay] button").first.press("Enter")
    expect(rosa.locator("#table")).to_contain_text("Declined: Theo")
    expect(alerts).to_be_empty()
    assert theo.url == rules

    rosa.get_by_role("button", name="Invite again").press("Enter")
    expect(alerts).to_contain_text("Rosa nodigt je uit")
    table = rosa.url
    rosa.goto(f"{production.url}/help/")
    alerts.locator("[value=accept]").press("Enter")
    expect(theo.locator("#table")).to_have_attribute("data-status", "playing")
    expect(rosa.locator("#alerts")).to_contain_text("Your match of Mana Mana has begun.")
    tap(rosa, "#alerts a")
    expect(rosa).to_have_url(table)
    expect(rosa.locator("#table .presence.on")).to_have_count(2)


def test_a_host_who_plays_bots_meanwhile_meets_a_later_visitor(hurried, new_page):
    host = host_table(new_page, hurried.url, "Anyone in the lobby")
    path = host.url.removeprefix(hurried.url)
    host.goto(hurried.url)
    host.get_by_role("button", name="Play bots").first.press("Enter")
    host.wait_for_selector(".match")
    has_left = (
        "from games.matches.models import Match\n"
        f"print(Match.objects.get(pk={path.split('/')[-2]!r}).host_gone)"
    )
    eventually(lambda: hurried.shell(has_left) == "True", seconds=60)

    visitor = new_page(hurried.url)
    visitor.locator(f"#lobby a[href='{path}']").press("Enter")
    visitor.get_by_label("Your name").fill("Ben")
    visitor.get_by_role("button", name="Take a seat").press("Enter")
    expect(host.locator("#alerts")).to_contain_text("Ben has sat down at your table of Mana Mana.")
    tap(host, "#alerts a")
    expect(host).to_have_url(hurried.url + path)
    expect(host.locator(".waiting-seats .presence.on")).to_have_count(2)
    host.locator("#start").press("Enter")
    for page in (host, visitor):
        expect(page.locator("#table")).to_have_attribute("data-status", "playing")
