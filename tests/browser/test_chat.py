from playwright.sync_api import expect

from tests.browser.people import in_a_match, press


def open_chat(page):
    with page.expect_response("**/chat/"):
        page.locator("#open-chat").tap()


def say(page, text):
    page.get_by_label("Message", exact=True).fill(text)
    press(page, "Send")
    expect(page.locator("#chat-lines .own p").last).to_have_text(text)


def said(page):
    return page.locator("#chat-lines p")


def in_shell(site, page, code):
    """The embedded site hears no push from its shell."""
    match_id = page.url.split("/")[-2]
    site.shell(
        f"from games.models import *; lines = Message.objects.filter(match={match_id!r})\n{code}"
    )


def test_readers_ask_for_nothing_until_they_have_missed_something(embedded, new_page):
    speaker, reader, player = in_a_match(new_page, embedded)
    for page in (speaker, reader):
        open_chat(page)
    say(speaker, "One")
    expect(player.locator("#unread")).to_have_text("1")
    asked = []
    for page in (reader, player):
        page.on("request", lambda request: "/chat/" in request.url and asked.append(request.url))
    say(speaker, "Two")
    say(speaker, "Three")
    expect(said(reader)).to_have_text(["One", "Two", "Three"])
    expect(reader.locator("#chat-lines a:visible")).to_have_count(3)
    expect(speaker.locator("#chat-lines a:visible")).to_have_count(0)
    expect(player.locator("#unread")).to_have_text("3")
    expect(player.locator("#chat-preview")).to_contain_text("Three")
    assert asked == []

    in_shell(embedded, reader, "lines.filter(text='Two').delete()")
    say(speaker, "Four")
    expect(said(reader)).to_have_text(["One", "Three", "Four"])

    say(speaker, "Five")
    expect(said(reader).last).to_have_text("Five")
    with reader.expect_response("**/chat/?closed=*"):
        press(reader, "Close the chat")
    reader.reload()
    assert reader.locator("#unread").text_content() == "0"


def test_a_page_catches_up_after_a_lost_connection(embedded, new_page):
    speaker, _other = in_a_match(new_page, embedded, 2, {"seats": 3})
    reader, routes, is_away = speaker.context.new_page(), [], False

    def connect(route):
        routes.append(route)
        route.close(code=1012) if is_away else route.connect_to_server()

    reader.route_web_socket("**/socket*", connect)
    reader.goto(speaker.url)
    open_chat(speaker)
    say(speaker, "Before")
    expect(said(reader)).to_have_text(["Before"])
    is_away = True
    reader.route("**/chat/*", lambda route: route.abort() if is_away else route.continue_())
    routes[-1].close(code=1012)
    say(speaker, "During")
    expect(said(reader)).to_have_text(["Before"])
    is_away = False
    expect(said(reader)).to_have_text(["Before", "During"])


def test_a_visitor_who_became_a_guest_by_talking_can_mute(embedded, new_page):
    [(match_id, _sessions)] = embedded.tables(1, 3, turn_seconds=None)
    pest, quiet, other = (new_page(f"{embedded.url}/t/{match_id}/") for _ in range(3))
    for page in (pest, quiet, other):
        open_chat(page)
    say(pest, "Boo")
    expect(said(quiet)).to_have_text(["Boo"])
    expect(quiet.locator("#chat-lines a")).to_be_hidden()
    say(quiet, "Hush")
    with quiet.context.expect_page() as opening:
        quiet.locator("#chat-lines a:visible").tap()
    press(opening.value, "Mute")
    expect(said(quiet)).to_have_text(["Hush"])
    say(pest, "Boo again")
    say(other, "Hello")
    expect(said(quiet)).to_have_text(["Hush", "Hello"])
    assert any("Hello" in frame for frame in quiet.frames_received)
    assert not any("Boo again" in frame for frame in quiet.frames_received)
