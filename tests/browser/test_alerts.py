from playwright.sync_api import expect

from tests.browser.people import in_a_match, tap


def test_alerts_reach_a_table_and_a_plain_page_and_take_the_page_along(production, new_page):
    [page] = in_a_match(new_page, production, people=1, setup={"seats": 3})
    match_id = page.url.split("/")[-2]

    def as_a_feature(call):
        production.shell(
            "from games.features.alerts.actions import *\n"
            "from games.matches.models import Seat\n"
            f"who = [Seat.objects.get(match='{match_id}', bot='').user_id]\n{call}"
        )

    alerts = page.get_by_role("log", name="Alerts")
    as_a_feature("show_alert(who, 'one', 'alerts/begun.html', {'game': 'Go'})")
    expect(alerts).to_contain_text("Your match of Go has begun.")
    page.goto(f"{production.url}/help/")
    expect(alerts).to_contain_text("Your match of Go has begun.")
    as_a_feature("withdraw_alert('one')")
    expect(alerts).to_be_empty()

    # Without a push, the page's process finds the alert by itself.
    as_a_feature(
        "Alert.objects.create(user_id=who[0], key='two', template='alerts/begun.html',"
        " expires_at=timezone.now() + USUALLY_LASTS)"
    )
    expect(alerts).to_contain_text("has begun")
    tap(alerts, "[aria-label=Close]")
    expect(alerts).to_be_empty()

    as_a_feature(f"take_to(who, '/t/{match_id}/')")
    expect(page).to_have_url(f"{production.url}/t/{match_id}/")
