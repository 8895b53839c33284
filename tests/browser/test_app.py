"""The service worker, and the page that turns pushes on. No browser subscribes anywhere."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.people import host_table, press
from tests.harness.programs import eventually
from tests.harness.push import push_service
from tests.harness.site import Site

SUBSCRIBING = """
const { endpoint, ...keys } = %s;
const subscription = { endpoint, toJSON: () => ({ endpoint, keys }), unsubscribe: async () => localStorage.clear() };
PushManager.prototype.subscribe = async () => (localStorage.subscribed = true) && subscription;
PushManager.prototype.getSubscription = async () => localStorage.subscribed ? subscription : null;
Object.defineProperty(Notification, "permission", { value: "default", configurable: true });
Notification.requestPermission = async () => "granted";
"""  # noqa: E501
# In the worker. Like a browser's, `subscribe` gives the present subscription if there is one.
WITH_SUBSCRIPTIONS = """([present, next]) => {
  const real = ({ endpoint, ...keys }) => ({ endpoint, toJSON: () => ({ endpoint, keys }), unsubscribe: async () => (present = null) });
  PushManager.prototype.permissionState = async () => "granted";
  PushManager.prototype.getSubscription = async () => present && real(present);
  PushManager.prototype.subscribe = async () => real(present ??= next);
}"""  # noqa: E501
SAY_CHANGED = """() => {
  const event = new Event("pushsubscriptionchange");
  self.dispatchEvent(Object.assign(event, { waitUntil: (work) => (event.work = work) }));
  return event.work;
}"""
LAPSE = "Subscription.objects.update(has_lapsed=True)"
CANNOT = {
    "Push is blocked": 'Object.defineProperty(Notification, "permission", { value: "denied" })',
    "No push in this browser": "delete window.PushManager",
    "For push, install Tafel first": "navigator.standalone = false",
}
# The headless browser has no notifications, so this notes what the worker asks of it.
PUSH_AND_CLICK = """async (message) => {
  const asked = {};
  const dispatch = (event) => new Promise((waitUntil) => self.dispatchEvent(Object.assign(event, { waitUntil })));
  self.registration.showNotification = async (title, options) => Object.assign(asked, { title, ...options });
  navigator.setAppBadge = async (count) => Object.assign(asked, { count });
  self.clients.openWindow = async (opened) => Object.assign(asked, { opened });
  await dispatch(new PushEvent("push", { data: JSON.stringify(message) }));
  await dispatch(Object.assign(new Event("notificationclick"), { notification: { ...asked, close() {} } }));
  return asked;
}"""  # noqa: E501


@pytest.fixture(scope="module")
def service():
    with push_service() as running:
        yield running


@pytest.fixture(scope="module")
def pushing_site(service, tmp_path_factory):
    with Site(tmp_path_factory.mktemp("pushing"), TAFEL_PUSH_SERVICES=service.origin) as site:
        yield site


def test_a_subscription_renews_itself_until_it_is_turned_off(pushing_site, service, new_page):
    first, second, third = (service.new_device().subscription for _ in range(3))
    page = host_table(new_page, pushing_site.url)
    page.add_init_script(SUBSCRIBING % json.dumps(first))
    page.goto(f"{pushing_site.url}/notices/")
    press(page, "Turn on")
    expect(page.get_by_text("Push is on")).to_be_visible()
    (worker,) = page.context.service_workers

    def known():
        answer = page.request.get(f"{pushing_site.url}/notices/pushes/")
        return answer.json()["endpoint"] if answer.status == 200 else None

    worker.evaluate(WITH_SUBSCRIPTIONS, [second, None])
    worker.evaluate(SAY_CHANGED)
    assert known() == second["endpoint"]

    pushing_site.run("shell", "-c", LAPSE)
    worker.evaluate(WITH_SUBSCRIPTIONS, [second, third])
    # As when the browser starts the worker anew.
    worker.evaluate("renewal = null")
    page.reload()
    assert eventually(lambda: known() == third["endpoint"])

    page.evaluate("document.querySelector('#device [value=off]').click()")
    assert eventually(lambda: known() is None)
    worker.evaluate(SAY_CHANGED)
    assert known() is None


def test_a_guest_turns_pushes_on_and_off_or_is_told_why_not(pushing_site, service, new_page):
    page = host_table(new_page, pushing_site.url)
    page.add_init_script(SUBSCRIBING % json.dumps(service.new_device().subscription))
    page.goto(f"{pushing_site.url}/notices/")
    for button, state in [("Turn on", "Push is on"), ("Turn off", "Push is off")]:
        press(page, button)
        expect(page.get_by_text(state)).to_be_visible()
        page.reload()
        expect(page.get_by_text(state)).to_be_visible()
    for reason, script in CANNOT.items():
        page.add_init_script(script)
        page.reload()
        expect(page.get_by_text(reason)).to_be_visible()


def test_the_offline_page_stands_in_until_the_site_is_back(embedded, new_page):
    page = new_page(embedded.url)
    eventually(lambda: page.evaluate("Boolean(navigator.serviceWorker.controller)"))
    page.context.set_offline(True)
    page.goto(f"{embedded.url}/games/mana-mana/rules/")
    expect(page.get_by_role("heading", name="No connection")).to_be_visible()
    expect(page.locator("body")).to_have_css("background-color", "rgb(247, 242, 232)")
    page.context.set_offline(False)
    expect(page.get_by_role("heading", name="Mana Mana").first).to_be_visible()


def test_a_push_is_shown_and_a_click_opens_its_match(embedded, new_page):
    page = new_page(embedded.url)
    eventually(lambda: page.evaluate("Boolean(navigator.serviceWorker.controller)"))
    message = {"title": "Your turn in Mana Mana", "body": "With Ben.", "tag": "turn", "count": 2}
    (worker,) = page.context.service_workers
    asked = worker.evaluate(PUSH_AND_CLICK, {**message, "path": "/t/abc/"})
    assert message.items() <= asked.items()
    assert asked["opened"] == f"{embedded.url}/t/abc/"
