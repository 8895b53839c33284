import re
from html import escape
from io import BytesIO
from urllib.parse import parse_qs, urlsplit

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from PIL import Image

from accounts.changes import Change, tell_owner
from accounts.links import first_admin_path
from accounts.models import User
from games.features.announcements.chats import add_chat, send_test
from games.features.site_settings.models import Logo, current_look
from games.http.process import process
from tests.accounts.steps import ACTIVATE, PASSWORD, log_in, reauthenticate, sign_up, twice
from tests.harness.chat_services import chat_services
from tests.harness.notices import give_address
from tests.harness.pages import Album
from tests.harness.pictures import BLUE, RED, halves, is_near, saved
from tests.harness.tables import begun, opened

PAGE = "/admin/site/look/"
NAME = 'Zoë & "Co", <b> 100%'
CLUB = {"name": NAME, "accent": "#A01830", "welcome": "Tuesdays at <eight>.\r\nBring cake."}


@pytest.fixture
def desk(client_of, admin):
    return client_of(admin)


@pytest.fixture
def club(desk):
    assert desk.post(PAGE, {**CLUB, "logo": saved(halves())}).status_code == 302
    return current_look()


def picture_at(client, address):
    return Image.open(BytesIO(client.get(address, follow=True).content)).convert("RGB")


def has_colour(picture, colour):
    return any(is_near(pixel, colour) for _count, pixel in picture.getcolors(10**6))


def test_the_front_page_is_the_clubs(club, client):
    page = client.get("/").text
    assert f" · {escape(NAME)}</title>" in page
    assert "Tuesdays at &lt;eight&gt;.<br>Bring cake." in page
    styles = client.get(re.search(r'href="(/static/accent/[^"]+)', page)[1])
    assert "--light-accent: #a01830;" in styles.text
    assert "immutable" in styles["Cache-Control"]
    assert has_colour(picture_at(client, re.search(r'<img src="([^"]+)', page)[1]), BLUE)


@pytest.mark.slow
def test_no_page_says_tafel_any_more(db, smtp):
    album = Album()
    album.world.browser("admin").post(PAGE, CLUB)
    pages = album.pages("en")
    naming = {name.split()[-1] for name, html in pages.items() if "Tafel" in html}
    # One is about the program, and the other is for a host name that is not the site's.
    assert naming == {"/replays/new/", "400.html"}


def test_a_page_makes_no_more_queries(desk, client, ann, ben, client_of):
    anns, match = client_of(ann), begun(ann, ben)

    def queries():
        with CaptureQueriesContext(connection) as made:
            for browser, path in [(client, "/"), (anns, "/"), (anns, f"/t/{match}/")]:
                browser.get(path)
        return [query["sql"] for query in made]

    queries()
    before = queries()
    desk.post(PAGE, {**CLUB, "logo": saved(halves())})
    assert len(queries()) == len(before)
    with CaptureQueriesContext(connection) as made:
        client.get("/help/")
    assert len(made) == 1


def test_the_installed_app_is_the_clubs(desk, client):
    worker_before = client.get("/service-worker.js").text
    desk.post(PAGE, {**CLUB, "logo": saved(halves())})
    manifest, look = client.get("/manifest.webmanifest").json(), current_look()
    assert manifest["name"] == NAME
    for icon in manifest["icons"]:
        picture = picture_at(client, icon["src"])
        assert f"{picture.width}x{picture.height}" == icon["sizes"]
        assert has_colour(picture, BLUE)
    assert has_colour(picture_at(client, "/favicon.ico"), BLUE)
    worker, offline = client.get("/service-worker.js").text, client.get("/offline/").text
    version = re.compile(r'"version": "\w+"')
    assert version.search(worker)[0] != version.search(worker_before)[0]
    assert f'"icon": "{look.icons["medium"]}"' in worker
    assert all(path in worker for path in re.findall(r'"(/static/[^"]+)', offline))
    assert f"{escape(NAME)} can’t be reached" in offline


def test_the_page_for_an_outage_keeps_the_name_without_a_query(
    club, client, monkeypatch, django_assert_num_queries
):
    monkeypatch.setattr(process, "is_cut_off", True)
    with django_assert_num_queries(0):
        assert f"{escape(NAME)} will be back" in client.get("/").text


def test_links_and_the_tv_show_the_club(desk, client, ann):
    table = f"/t/{opened(ann)}/"

    def previews():
        pages = (client.get(path).text for path in ("/", table))
        return [re.search(r'og:image" content="([^"]+)', page)[1] for page in pages]

    before = previews()
    desk.post(PAGE, {**CLUB, "logo": saved(Image.new("RGB", (9, 9), BLUE))})
    assert not set(before) & set(previews())
    site, invitation = (picture_at(client, address) for address in previews())
    assert has_colour(site.crop((0, 0, 1200, 240)), BLUE)
    assert is_near(site.getpixel((600, 620)), (0xA0, 0x18, 0x30))
    assert is_near(invitation.getpixel((640, 570)), BLUE)
    assert f"<bdi>{escape(NAME)}</bdi>" in client.get(f"{table}tv/").text


def test_every_kind_of_mail_is_the_clubs(
    club, smtp, client, ann, ben, wait_and_notify, django_capture_on_commit_callbacks
):
    sign_up(client, "Zoe", email="zoe@example.org")
    Client().post("/accounts/password/reset/", {"email": give_address(ann)})
    with django_capture_on_commit_callbacks(execute=True):
        tell_owner(ann, Change.PASSWORD)
    give_address(ben)
    begun(ann, ben, speed="async", turn_seconds=86400)
    wait_and_notify(hours=1)
    assert [NAME in mail["Subject"] for mail in smtp.messages][:4] == [True, True, True, False]
    for mail in smtp.messages:
        text, html = (mail.get_body([kind]).get_content() for kind in ("plain", "html"))
        assert mail["From"].addresses[0].display_name == NAME
        assert NAME in text
        assert all(part in html for part in (escape(NAME), "#a01830", club.icons["small"]))
        assert NAME not in html
        assert "Tafel" not in text + html


def test_a_sender_that_the_host_has_named_stays(club, smtp, client, settings):
    settings.DEFAULT_FROM_EMAIL = "The board <board@example.org>"
    sign_up(client, "Zoe", email="zoe@example.org")
    assert smtp.messages[0]["From"] == "The board <board@example.org>"


def test_an_authenticator_app_gets_the_name(club, client):
    log_in(client, User.objects.create_user("Zoe", password=PASSWORD).name)
    reauthenticate(client)
    assert parse_qs(urlsplit(client.get(ACTIVATE).context["totp_url"]).query)["issuer"] == [NAME]


@pytest.mark.slow
def test_a_group_chat_gets_the_name_and_is_not_pinged_by_it(desk, admin):
    desk.post(PAGE, {"name": "Клуб @everyone"})
    with chat_services() as services:
        assert send_test(add_chat(admin, f"json://{services.host}/hook")) is None
    assert services.messages[0]["title"] == "Клуб \N{FULLWIDTH COMMERCIAL AT}everyone"
    assert "@" not in services.texts[0]


def test_a_logo_is_kept_replaced_and_removed(club, desk, client):
    desk.post(PAGE, CLUB)
    assert current_look() == club
    desk.post(PAGE, {**CLUB, "logo": saved(Image.new("RGB", (9, 9), RED))})
    assert Logo.objects.count() == 1
    assert not has_colour(picture_at(client, club.icons["small"]), BLUE)
    desk.post(PAGE, {"name": "Tafel", "accent": "#0f6b66", "remove_logo": "on"})
    assert not Logo.objects.exists()
    assert client.get(club.icons["small"]).url == "/static/site/icon.svg"
    assert "/static/accent/" not in client.get("/").text
    assert "The site’s name, Accent colour, Welcome text, Logo" in desk.get("/admin/log/").text


@pytest.mark.parametrize(
    ("wrong", "reason"),
    [
        ({"accent": "red;}"}, "six digits"),
        ({"name": "x" * 31}, "at most 30"),
        ({"logo": BytesIO(b"<svg/>")}, "Export it as a PNG"),
    ],
)
def test_a_refusal_saves_nothing_and_keeps_what_was_typed(desk, wrong, reason):
    answer = desk.post(PAGE, {**CLUB, **wrong})
    assert answer.status_code == 422
    assert reason in answer.text
    assert "Bring cake.</textarea>" in answer.text
    assert current_look().welcome == ""


def test_the_first_admin_is_asked_for_the_look_and_told_of_faults(db, client):
    page = client.post(first_admin_path(), {"username": "root", **twice(PASSWORD)}, follow=True)
    assert '<a class="button" href="/">Skip</a>' in page.text
    # No web process runs in this test.
    assert "No web process has a heartbeat. <b>Start `tafel serve`" in page.text
    assert "fully migrated" in page.text
    assert escape(NAME) in client.post("/admin/setup/", CLUB, follow=True).text
