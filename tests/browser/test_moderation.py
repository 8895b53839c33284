from playwright.sync_api import expect

from tests.browser.people import DESKTOP, host_table, in_a_match, press

PASSWORD = "a table for three"
LONG_WORD = "W" * 200


def open_chat(page):
    page.locator("#open-chat").tap()


def say(page, text):
    page.get_by_label("Message", exact=True).fill(text)
    press(page, "Send")


def in_new_tab(page, link):
    with page.context.expect_page() as opening:
        link.tap()
    return opening.value


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth && innerWidth == 390")


def test_from_an_insult_to_a_mute_an_appeal_and_its_reversal(own_embedded, new_page):
    own_embedded.shell(
        "from accounts.models import User\n"
        f"User.objects.create_user('Mo', password='{PASSWORD}', is_staff=True)"
    )
    victim, offender, bystander = in_a_match(new_page, own_embedded)
    open_chat(offender)
    say(offender, f"You turnip {LONG_WORD}")
    expect(victim.locator("#unread")).to_have_text("1")
    for page in (victim, bystander):
        open_chat(page)
        expect(page.locator("#chat-lines")).to_contain_text("You turnip")
    expect(victim.locator("#unread")).to_be_hidden()
    bystander.get_by_label("Message", exact=True).fill("Half a thou")

    form = in_new_tab(victim, victim.locator("#chat-lines a"))
    form.get_by_label("Insults or hate").check()
    assert fits(victim)
    assert fits(form)
    press(form, "Report")
    expect(form.get_by_text("Thank you")).to_be_visible()

    desk = new_page(f"{own_embedded.url}/admin/", **DESKTOP)
    desk.get_by_label("Name or email address").fill("Mo")
    desk.get_by_label("Password", exact=True).fill(PASSWORD)
    press(desk, "Log in")
    expect(desk.locator(".checks li")).to_have_count(4)
    expect(desk.locator(".checks .failing")).to_have_count(0)
    desk.get_by_role("link", name="1 report waits").tap()
    desk.locator(".rows-of a").tap()
    expect(desk.locator(".reported")).to_contain_text("You turnip")
    desk.get_by_label("Mute", exact=True).check()
    press(desk, "Apply and settle")

    expect(offender.get_by_text("A moderator has muted you.")).to_be_visible()
    expect(offender.get_by_label("Message", exact=True)).to_have_count(0)
    expect(victim.get_by_text("The moderators have news for you.")).to_be_visible()
    expect(bystander.locator("#chat-lines")).not_to_contain_text("You turnip")
    expect(bystander.get_by_label("Message", exact=True)).to_have_value("Half a thou")

    standing = in_new_tab(offender, offender.get_by_role("link", name="See why, or appeal"))
    mute = standing.locator(".case").first
    expect(mute).to_contain_text("Insults or hate")
    mute.get_by_text("Appeal", exact=True).tap()
    mute.get_by_role("textbox").fill(f"I am sorry. {LONG_WORD}")
    press(standing, "Send the appeal")
    expect(standing.get_by_text("Your appeal is with the moderators.")).to_be_visible()
    assert fits(standing)

    desk.reload()
    desk.locator(".rows-of a").tap()
    desk.get_by_label("Reason, which the person sees").fill("Apology accepted.")
    press(desk, "Lift the sanction")
    say(offender, "Sorry!")
    expect(victim.locator("#chat-lines")).to_contain_text("Sorry!")


def test_a_visitor_says_hello_and_then_takes_a_seat(embedded, new_page):
    visitor = new_page(host_table(new_page, embedded.url).url)
    open_chat(visitor)
    press(visitor, "Hello!")
    expect(visitor.locator("#chat-lines .own")).to_be_visible()
    press(visitor, "Close the chat")
    visitor.get_by_label("Your name").fill("Ben")
    press(visitor, "Take a seat")
    expect(visitor.locator("#table[data-inside]")).to_contain_text("Ben")
