import pytest

from accounts import hooks
from accounts.deletion import delete_user
from accounts.models import StaffAction
from games.features.house_numbers.actions import MOST_SETS
from games.features.house_numbers.finding import sets_of
from games.features.house_numbers.models import NumberSet
from games.features.moderation.models import Complaint
from games.features.moderation.sanctions import impose
from games.features.site_settings.models import Configuration
from tests.games.features.house_numbers.steps import RICH_FIVES, saved_set, site_default
from tests.harness.forms import labels, press
from tests.harness.tables import begun, guest, stored

NEW = "/games/mana-mana/new/"


@pytest.fixture
def ours(ann):
    return saved_set(ann)


def test_someone_keeps_a_shared_set_until_they_drop_it_or_block_its_author(
    ours, ann, ben, client_of
):
    browser, path = client_of(ben), ours.get_absolute_url()
    for _twice in range(2):
        browser.post(path, {"deed": "keep"})
    assert "Our box" in browser.get(NEW).text
    block = ben.blocks.create(target=ann)
    assert "Our box" not in browser.get("/numbers/").text
    block.delete()
    press(browser, path, "Take it off my list")
    assert "Our box" not in browser.get(NEW).text


def test_a_removed_sets_link_says_so(ours, ann, client_of, client):
    press(client_of(ann), ours.get_absolute_url(), "Yes, remove it")
    page = client.get(ours.get_absolute_url())
    assert (page.status_code, "has been removed" in page.text) == (404, True)


@pytest.mark.parametrize(
    ("name", "reason"),
    [(" \u200b", "required"), ("x" * 41, "at most 40"), ("OUR BOX", "of that name already")],
)
def test_a_name_is_refused_with_the_reason(ours, ann, client_of, name, reason):
    draft = saved_set(ann, "", is_draft=True)
    page = client_of(ann).post(draft.get_absolute_url(), {"name": name})
    assert (page.status_code, reason in page.text) == (422, True)


def test_a_persons_list_has_a_limit(ours, ben, client_of):
    draft = saved_set(ben, "", is_draft=True)
    for number in range(MOST_SETS):
        saved_set(ben, f"Set {number}")
    for path, fields in [
        (ours.get_absolute_url(), {"deed": "keep"}),
        (draft.get_absolute_url(), {"name": "One more"}),
        ("/games/mana-mana/numbers/", RICH_FIVES),
    ]:
        assert "Remove one of them first" in client_of(ben).post(path, fields).text
    assert sets_of(ben).count() == MOST_SETS


def test_someone_who_is_muted_names_no_set(ours, ann, moderator, client_of):
    impose(moderator, ann, "mute", "Rude", 1)
    assert client_of(ann).post(ours.get_absolute_url(), {"name": "Rude"}).status_code == 403
    assert client_of(ann).post("/games/mana-mana/numbers/", RICH_FIVES).status_code == 403


def test_a_listed_word_is_reported_and_a_moderator_takes_the_name_off_every_table(
    ours, ann, moderator, client_of
):
    Configuration.objects.update_or_create(pk=1, defaults={"word_list": "rude"})
    client_of(ann).post(ours.get_absolute_url(), {"name": "Rud3 box"})
    match_id, desk = begun(ann, numbers=NumberSet.objects.get().numbers), client_of(moderator)
    report = desk.get(f"/admin/reports/{Complaint.objects.get().report_id}/").text
    assert f"/admin/numbers/{ours.pk}/" in report
    press(desk, f"/admin/numbers/{ours.pk}/", "Take it down", reason="Rude")
    assert (stored(match_id).set_name, stored(match_id).options["payouts"]) == ("", "0,1,2,3,5,6")
    assert "Rud3 box" in desk.get("/admin/log/").text
    assert desk.get(ours.get_absolute_url()).status_code == 404


def test_a_report_from_a_table_keeps_the_name_that_the_table_shows(ours, ann, ben, client_of):
    match_id, browser = begun(ann, numbers=ours.numbers), client_of(ben)
    client_of(ann).post(ours.get_absolute_url(), {"name": "Harmless"})
    path = f"/numbers/{ours.pk}/report/?table={match_id}"
    assert path in browser.get(f"/t/{match_id}/numbers/").text
    browser.post(path, {"topic": "numbers", "ground": "insult"})
    assert Complaint.objects.get().evidence["set_name"] == "Our box"


def test_an_admin_adopts_a_set_and_its_author_can_then_no_longer_change_it(
    ours, ann, admin, client_of
):
    path, desk = ours.get_absolute_url(), client_of(admin)
    earlier = site_default(admin, options={"payouts": "1,1,1,1,1,1"})
    press(desk, path, "Make it the site’s default")
    assert NumberSet.objects.get(is_default=True) == ours != earlier
    assert not {"Save", "Yes, remove it"} & set(labels(client_of(ann), path))
    for fields in ({"name": "Mine"}, {"deed": "remove"}):
        assert client_of(ann).post(path, fields).status_code == 409
    press(desk, "/admin/site/numbers/", "Save", **{"mana-mana": "standard"})
    assert not NumberSet.objects.filter(is_default=True).exists()
    assert StaffAction.objects.count() == 3


def test_sets_follow_a_guest_to_their_account_and_are_exported(ours, ben):
    gus = guest("Gus")
    own = saved_set(gus, "At home")
    for user in (gus, ben):
        user.kept_sets.create(number_set=ours)
    hooks.run(hooks.merge, gus, ben)
    exported = {key: value for part in hooks.export_profile for key, value in part(ben).items()}
    assert [(one["id"], one["options"]) for one in exported["number_sets"]] == [
        (own.pk, RICH_FIVES)
    ]
    assert exported["kept_number_sets"] == [ours.pk]


def test_deleting_an_account_erases_its_sets_names_but_not_the_sites_default(ours, ann, ben, admin):
    adopted = site_default(admin, game="battle-royale", options={"holes": "a1"})
    NumberSet.objects.update(author=ann)
    match_id = begun(ben, numbers=ours.numbers)
    delete_user(ann)
    assert (stored(match_id).set_name, stored(match_id).options["payouts"]) == ("", "0,1,2,3,5,6")
    assert {one.pk: (one.name, one.author) for one in NumberSet.objects.all()} == {
        ours.pk: ("", None),
        adopted.pk: ("Club rules", None),
    }
