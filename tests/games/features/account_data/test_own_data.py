import csv
import io
import json
from datetime import timedelta
from zipfile import ZipFile

import pytest

from accounts.models import User
from games.features.moderation.blocks import block
from games.features.moderation.reports import file_report
from games.features.moderation.sanctions import impose, lift
from games.features.moderation.staff_actions import annul
from games.features.notifications.choices import stop_mail
from games.features.replays.uploads import store_upload
from games.matches.play.interruptions import resign
from games.matches.setup.account_changes import purge_idle_guests
from games.matches.store.archiving import archive_match
from games.matches.store.loaded_match import LoadedMatch
from tests.harness.notices import give_address, keep_quiet
from tests.harness.records import as_file, example
from tests.harness.tables import begun, conceded, guest, opened, person, stored

DUEL = {"game": "battle-royale"}


def exported(client):
    return ZipFile(io.BytesIO(client.post("/accounts/data/export/").content))


def rows_of(files):
    return list(csv.DictReader(io.StringIO(files.read("matches.csv").decode("utf-8-sig"))))


def test_an_export_holds_the_profile_the_matches_and_their_records(ann, ben, client_of):
    archived, recent = conceded(ann, ben, rated=True, **DUEL), conceded(ben, ann, **DUEL)
    archive_match(archived)
    in_play = begun(ann)
    conceded(ben, person("Cy"), **DUEL)
    client = client_of(ann)
    files = exported(client)
    profile = json.loads(files.read("profile.json"))
    assert (profile["name"], profile["ratings"][0]["matches"]) == ("Ann", 1)
    rows = [(row["match"], row["rank"], row["rating_change"]) for row in rows_of(files)]
    assert rows == [(archived, "1", "79"), (recent, "2", ""), (in_play, "", "")]
    records = {name: files.read(name) for name in files.namelist() if name.startswith("records/")}
    assert records == {
        f"records/battle-royale-{match_id}.json": client.get(f"/t/{match_id}/record.json").content
        for match_id in (archived, recent)
    }


@pytest.mark.parametrize("name", ["=1+1", "+49", "-2+3", "@SUM(A1)", "\uff1d1+1"])
def test_a_name_is_no_formula(ann, client_of, name):
    odd = guest(name)
    conceded(ann, odd, **DUEL)
    assert rows_of(exported(client_of(ann)))[0]["opponents"] == f"'{name}"
    assert rows_of(exported(client_of(odd)))[0]["name"] == f"'{name}"


def test_exports_are_limited(ann, client_of, frozen):
    client = client_of(ann)
    assert [client.post("/accounts/data/export/").status_code for _ in range(6)][-2:] == [200, 429]


def test_deleting_takes_the_name_out_and_leaves_the_others_history(ann, ben, cy, client_of):
    zed = User.objects.create_user("Zebedee")
    archived = conceded(zed, ann, rated=True, **DUEL)
    archive_match(archived)
    playing = begun(ann, ben, zed, rated=True)
    hosted, joined = opened(zed, ann), opened(ann, zed)
    points = ann.ratings.get(**DUEL).points
    leaving = client_of(zed)
    assert leaving.post("/accounts/data/delete/", {"name": "Zeb"}).status_code == 422
    assert leaving.post("/accounts/data/delete/", {"name": " zebedee"}).status_code == 302

    assert not User.objects.named("Zebedee")
    assert (stored(hosted).ending, len(LoadedMatch.load(joined).seats)) == ("closed", 1)
    resign(playing, ben)
    assert LoadedMatch.load(playing).standings.ranks == (1, 2, 2)
    assert ann.ratings.get(**DUEL).points == points
    client = client_of(ann)
    tables = [f"/t/{m}/{page}" for m in (archived, playing) for page in ("", "log/", "record.json")]
    for path in ["/", "/me/", "/me/history/", "/leaderboards/?game=battle-royale", *tables]:
        assert "Zebedee" not in client.get(path).text
    assert client.get("/me/history/").text.count("Former player") == 2
    assert rows_of(exported(client))[0]["opponents"] == "Former player"


def test_deleting_asks_for_the_password_and_refuses_staff(db, client_of):
    careful = User.objects.create_user("Dee", password="a table for three")
    asked = client_of(careful).post("/accounts/data/delete/", {"name": "Dee"})
    assert asked.url.startswith("/accounts/reauthenticate/")
    admin = client_of(User.objects.create_superuser("Ida"))
    assert "off the staff" in admin.post("/accounts/data/delete/", {"name": "Ida"}).text
    assert User.objects.count() == 2


def test_only_idle_guests_with_no_matches_are_purged(ann, frozen, client_of):
    _idle, player, host, visitor = map(guest, ["Idle", "Player", "Host", "Visitor"])
    resign(begun(player), player)
    opened(host, sits=False)
    frozen.shift(timedelta(days=31))
    client_of(visitor).get("/")
    purge_idle_guests()
    assert {user.name for user in User.objects.all()} == {"Ann", "Player", "Host", "Visitor"}


def test_a_guest_can_leave_too(db, client_of):
    client_of(gus := guest("Gus")).post("/accounts/data/delete/", {"name": "Gus"})
    assert not User.objects.filter(pk=gus.pk).exists()


def test_an_export_says_that_a_match_was_annulled(ann, ben, moderator, client_of):
    annul(moderator, conceded(ann, ben, **DUEL), "Fixed")
    assert rows_of(exported(client_of(ann)))[0]["ending"] == "annulled"


def test_an_export_holds_notice_choices_and_all_else_that_is_kept(
    ann, ben, moderator, client_of, pushes
):
    browser, table = client_of(ann), opened(ann)
    stop_mail(ann)
    keep_quiet(ann, "UTC", start=23)
    endpoint = pushes.subscribe(browser).subscription["endpoint"]
    address = give_address(ann, verified=False)
    block(ann, ben, only_mutes=True)
    file_report(ann, ben, "name", "other", remark="Mine")
    file_report(ben, ann, "name", "other", remark="Bens words")
    lift(moderator, impose(moderator, ann, "mute", "Spam", 1), "A mistake")
    upload = store_upload(as_file(example("mana-mana-3p")), ann)
    files = exported(browser)
    text = files.read("profile.json").decode()
    profile = json.loads(text)
    notices = profile["notices"]
    assert (notices["mail"]["turn"], notices["push"]["turn"]) == (False, True)
    assert notices["quiet_hours"] == {"on": True, "from": "23:00", "until": "08:00"}
    assert notices["push_services"] == ["127.0.0.1"]
    assert profile["mail_addresses"] == [{"address": address, "confirmed": False}]
    assert (profile["only_muted"], profile["tables"][0]["match"]) == (["Ben"], table)
    assert (profile["reports"][0]["remark"], profile["sanctions"][0]["answer"]) == (
        "Mine",
        "A mistake",
    )
    assert not any(secret in text for secret in (endpoint, "Bens words"))
    assert store_upload(files.read(f"uploads/{upload.pk}.json")).record == upload.record
