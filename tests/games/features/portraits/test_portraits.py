from pathlib import Path

import pytest

from accounts.deletion import delete_user
from accounts.guests import merge_guest
from accounts.models import User
from games.features import portraits
from games.features.portraits.actions import PORTRAITS, choose_portrait, export_portrait
from games.http.limits import PORTRAITS_OF_A_USER
from tests.harness.tables import begun, conceded, guest, opened, seen_by, stored

PAGE = "/accounts/portrait/"


def faces_at(match_id):
    return [seat.portrait for seat in seen_by(match_id, None).public.seats]


def test_every_portrait_is_a_small_picture_of_its_own():
    files = {path.stem: path for path in Path(portraits.__file__).parent.glob("static/*.svg")}
    assert files.keys() == PORTRAITS.keys()
    assert len({path.read_text() for path in files.values()}) == len(PORTRAITS)
    assert max(path.stat().st_size for path in files.values()) < 2000


def test_a_guest_picks_one_from_a_table_and_everyone_sees_it(ann, client_of):
    client, table = client_of(gus := guest("Gus")), begun(gus, ann)
    path = f"/t/{table}/"
    assert f'href="{PAGE}?next={path}"' in client.get(path).text
    assert f'name="next" value="{path}"' in client.get(PAGE, {"next": path}).text

    revision = stored(table).revision
    assert client.post(PAGE, {"portrait": "fox", "next": path}).url == path
    assert stored(table).revision > revision
    for page in (path, f"{path}tv/"):
        assert "portraits/fox" in client_of(ann).get(page).text

    client.post(PAGE, {"portrait": ""})
    assert "portraits/fox" not in client_of(ann).get(path).text


def test_it_shows_at_new_tables_on_the_profile_and_over_a_win(ann, ben, cy, client_of):
    choose_portrait(ann, "owl")
    assert faces_at(opened(ben, ann)) == ["", "owl"]
    assert "portraits/owl" in client_of(ben).get("/@Ann/").text
    page = client_of(ben).get(f"/t/{conceded(ann, ben, cy)}/").text
    assert "portraits/owl" in page.partition('class="laurels"')[2].partition("<h2")[0]


@pytest.mark.parametrize("name", ["unicorn", "../site/icon"])
def test_only_the_sites_own_pictures_can_be_picked(ann, client_of, name):
    answer = client_of(ann).post(PAGE, {"portrait": name})
    assert answer.status_code == 422
    assert "There is no such portrait." in answer.text
    assert User.objects.get(pk=ann.pk).portrait == ""


def test_changes_are_limited(ann, client_of, frozen):
    client = client_of(ann)
    tries = [client.post(PAGE, {"portrait": "cat"}) for _ in range(PORTRAITS_OF_A_USER.most + 1)]
    assert [answer.status_code for answer in tries[-2:]] == [302, 429]


@pytest.mark.parametrize(("own", "kept"), [("", "crab"), ("owl", "owl")])
def test_an_account_takes_a_guests_portrait_unless_it_has_one(ann, ben, cy, own, kept):
    choose_portrait(ann, own)
    choose_portrait(gus := guest("Gus"), "crab")
    tables = [conceded(gus, ben, cy), begun(gus, ben), begun(ann, ben)]
    merge_guest(gus, ann)
    assert [faces_at(table)[0] for table in tables] == [kept] * 3
    assert export_portrait(User.objects.get(pk=ann.pk)) == {"portrait": kept}


def test_it_goes_with_the_account(ann, ben, cy):
    choose_portrait(ann, "owl")
    tables = [conceded(ann, ben, cy), begun(ann, ben, cy)]
    delete_user(ann)
    assert [faces_at(table) for table in tables] == [["", "", ""]] * 2
