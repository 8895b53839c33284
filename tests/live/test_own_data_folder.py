"""A host who sets nothing loses nothing: the embedded site and its folder."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

from tests.harness.migrated import copy_migrated_sqlite
from tests.harness.programs import eventually
from tests.harness.site import Site
from tests.harness.visitor import Visitor, attribute

IDLE_GUEST = """
from datetime import date
from tests.harness.tables import guest
idle = guest("Idle")
idle.last_seen_on = date(2020, 1, 1)
idle.save()
"""
GUESTS = "from accounts.models import User; print(User.objects.filter(nickname='Idle').count())"
FILL_THE_LOG = """
from games.features.site_settings.models import Page
Page.objects.create(slug="imprint", text="x" * 6_000_000)
Page.objects.all().delete()
"""


def test_a_short_evening_backs_up_purges_and_checkpoints_in_private(tmp_path):
    (data := tmp_path / "data").mkdir(mode=0o755)
    copy_migrated_sqlite(data / "tafel.sqlite3")
    site = Site(tmp_path)
    site.tokens("Ann")
    site.shell(IDLE_GUEST)
    with site:
        assert f"Its data is in the SQLite file {data / 'tafel.sqlite3'}." in site.output
        eventually(lambda: site.shell(GUESTS) == "0")
        (backup,) = eventually(lambda: list(data.glob("daily-*.zip")), seconds=90)
        assert f"minutes old: {backup}" in site.run("doctor").stdout.replace("e old", "es old")
        site.shell(FILL_THE_LOG)
        eventually(lambda: (data / "tafel.sqlite3-wal").stat().st_size < 5_000_000)
        assert [file.name for file in data.iterdir() if file.stat().st_mode & 0o077] == []
        assert "Traceback" not in site.output


def test_the_doctor_finds_damage(tmp_path):
    (data := tmp_path / "data").mkdir()
    copy_migrated_sqlite(file := data / "tafel.sqlite3")
    with closing(sqlite3.connect(file)) as opened:
        (page,) = opened.execute("SELECT rootpage FROM sqlite_master WHERE name = 'games_entry'")
    with file.open("r+b") as raw:
        raw.seek((page[0] - 1) * 4096)
        raw.write(b"\xff" * 64)
    printed = Site(tmp_path).run("doctor").stdout
    assert f"FAULT Database      {file} is damaged" in printed
    assert "`tafel restore`" in printed


def test_a_start_with_the_wrong_folder_and_another_app_on_the_host_cost_no_login(
    embedded, tmp_path
):
    guest = Visitor(embedded.url)
    guest.http.cookies.set("sessionid", "ofanotherdjangoapp", "127.0.0.1")
    table = guest.post("/games/mana-mana/play/").headers["location"]
    seat = attribute(guest.get(table).text, "data-seat")
    # Even with the same key, as when only DATABASE_URL was forgotten.
    key = (embedded.folder / "data/secret-key").read_text()
    with Site(tmp_path, TAFEL_SECRET_KEY=key) as wrong:
        guest.http.base_url = wrong.url
        token = attribute(guest.get("/").text, 'name="csrfmiddlewaretoken" value')
        assert guest.http.post(
            "/games/mana-mana/play/", data={"csrfmiddlewaretoken": token}
        ).is_redirect
    guest.http.base_url = embedded.url
    assert attribute(guest.get(table).text, "data-seat") == seat != None  # noqa: E711
    assert guest.http.cookies["sessionid"] == "ofanotherdjangoapp"


def test_two_commands_can_begin_on_a_new_folder_together(tmp_path):
    with ThreadPoolExecutor(2) as threads:
        done = list(threads.map(partial(Site(tmp_path).run, "token"), ["Ann", "Ben"]))
    assert [(each.stderr, each.stdout[:6]) for each in done] == [("", "tafel_")] * 2
