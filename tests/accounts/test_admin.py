import pytest
from django.contrib.auth.models import Permission

from accounts.models import User
from tests.accounts.steps import NEW_PASSWORD, choose_password, link_in, log_in, twice, who

USERS = "/admin/accounts/user/"


@pytest.fixture
def staffs(client_of):
    staff = User.objects.create_user("Sam", is_staff=True)
    staff.user_permissions.add(Permission.objects.get(codename="change_user"))
    return client_of(staff)


def issue_link(browser, user):
    action = {"action": "issue_reset_links", "_selected_action": user.pk}
    return browser.post(USERS, action, follow=True).text


def test_staff_can_issue_a_reset_link_that_works(zoe, staffs, client):
    choose_password(client, link_in(issue_link(staffs, zoe)))
    log_in(client, zoe.name, NEW_PASSWORD)
    assert who(client) == zoe


def test_only_a_superuser_gets_a_link_for_staff(staffs, client_of):
    colleague = User.objects.create_user("Kim", is_staff=True)
    assert "/reset/key/" not in issue_link(staffs, colleague)
    assert "/reset/key/" in issue_link(client_of(User.objects.create_superuser("root")), colleague)


def test_nobody_gets_a_link_for_a_guest(staffs, guests):
    assert "/reset/key/" not in issue_link(staffs, who(guests))


def test_staff_have_no_other_way_up(zoe, staffs):
    root = User.objects.create_superuser("root")
    assert staffs.post(f"{USERS}{root.pk}/password/", twice(NEW_PASSWORD)).status_code == 403
    staffs.post(f"{USERS}{zoe.pk}/change/", {"username": "Zoe", "is_superuser": "on"})
    assert not User.objects.named("zoe").is_superuser
