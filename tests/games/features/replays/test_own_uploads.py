"""Removing an uploaded record, and what an account's fate does to one."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from accounts.models import StaffAction, User
from games.features.moderation.names import choose_name
from games.features.replays.models import Upload
from games.matches.store.log import unpack
from tests.accounts.steps import sign_up
from tests.harness.records import as_file, example
from tests.harness.tables import played_out

pytestmark = pytest.mark.django_db
FOREIGN = as_file(example("mana-mana-3p"))


def upload(browser, record=FOREIGN):
    return browser.post("/replays/new/", {"record": SimpleUploadedFile("m.json", record)}).url


@pytest.mark.parametrize("uploader", ["a visitor", "an account"])
def test_only_its_uploader_removes_a_record_and_is_asked_first(ann, ben, client_of, uploader):
    own = Client() if uploader == "a visitor" else client_of(ann)
    address = upload(own)
    remove = f"{address}remove/"
    for stranger in (Client(), client_of(ben)):
        assert remove not in stranger.get(address).text + stranger.get("/replays/new/").text
        assert stranger.post(remove).status_code == 403
    assert all(remove in own.get(path).text for path in (address, "/replays/new/"))
    assert "Remove this record?" in own.get(remove).text
    assert "The record is removed" in own.post(remove, follow=True).text
    assert (own.get(address).status_code, StaffAction.objects.count()) == (404, 0)


def test_a_moderator_removes_any_record_and_that_is_logged(ann, moderator, client_of):
    client_of(moderator).post(f"{upload(client_of(ann))}remove/")
    assert (Upload.objects.count(), StaffAction.objects.get().subject) == (0, ann)


def test_uploads_follow_a_visitor_to_a_guest_and_an_account_and_go_with_that(client):
    upload(client)
    client.post("/games/mana-mana/play/")
    upload(client)
    sign_up(client, "Ann")
    assert User.objects.get().uploads.count() == 2
    User.objects.get().delete()
    assert not Upload.objects.exists()


def test_a_deleted_name_leaves_every_copy_of_its_matches_and_no_other_record(ann, ben, client):
    zed = User.objects.create_user("Zebedee")
    record = client.get(f"/t/{played_out(ann, zed, ben)}/record.json").content
    players = [{"name": name} for name in ("Al", "Zebedee", "Cy")]
    foreign = upload(client, as_file({**example("mana-mana-3p"), "players": players}))
    before = upload(client, record)
    assert "Zebedee" in client.get(before).text
    choose_name(zed, "Zed")
    zed.delete()
    for address in (before, upload(client, record)):
        page = client.get(address).text
        assert ("Zebedee" in page, "Former player" in page) == (False, True)
        kept = unpack(Upload.objects.get(pk=address.split("/")[2]).record)
        assert [player.name for player in kept.players] == ["Ann", "", "Ben"]
    assert "Zebedee" in client.get(foreign).text
