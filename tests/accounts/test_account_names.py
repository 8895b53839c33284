import pytest
from django.core.management import CommandError, call_command
from django.db import IntegrityError

from accounts.forms import SignupForm
from accounts.models import User
from tests.accounts.steps import PASSWORD, sign_up, twice, who
from tests.harness.tables import opened, person

pytestmark = pytest.mark.django_db
CYRILLIC_A = "\u0410"


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ann   Lee ", "Ann Lee"),
        ("O’Neil-Smith_2.0+", "O'Neil-Smith_2.0+"),
        ("Zoe\u0308", "Zoë"),
        ("अनुष्का", "अनुष्का"),
        ("李 明", "李 明"),
        ("علی\u200cپور", "علی\u200cپور"),
    ],
)
def test_a_name_can_be_in_any_script(client, typed, name):
    sign_up(client, typed)
    assert who(client).name == name


@pytest.mark.parametrize(
    "name", ["a@b", "a/b", "a\uff0fb", "a:b", "..", "a?", "\u0301a", "x" * 25, "Admin", "_ADMlN_"]
)
def test_a_name_that_would_mislead_or_break_a_link_is_refused(client, name):
    assert "username" in sign_up(client, name).context["form"].errors


@pytest.mark.parametrize(
    ("taken", "typed"),
    [
        ("Bill", "BiII"),
        ("Bill", "bi11"),
        ("Ann", f"{CYRILLIC_A}nn"),
        ("Ann", "A\u200dnn\ufe0f"),
        ("Tom", "Torn"),
        ("TOM", "t0rn"),
        ("Ian", "ian"),
        ("Вадим", "вадим"),
        ("Straße", "STRASSE"),
    ],
)
def test_a_look_alike_is_refused_by_the_form_and_the_database(client, taken, typed):
    person(taken)
    assert "looks too much like" in sign_up(client, typed).text
    with pytest.raises(IntegrityError):
        User.objects.bulk_create([User(username=typed)])


def test_names_that_differ_to_the_eye_live_side_by_side():
    for name in ("Ann", "Anna", "Zoe", "Zoë", "Ann Lee", "राम", "रमा", "Badminton"):
        User.objects.create_user(name)
    assert User.objects.named(" ZOË ").name == "Zoë"
    assert User.objects.named(f"{CYRILLIC_A}nn") is None


def test_the_loser_of_a_race_for_a_name_gets_a_form_error(client, monkeypatch):
    check = SignupForm.clean_username

    def lose_the_race(form):
        name = check(form)
        person("Bill")
        return name

    monkeypatch.setattr(SignupForm, "clean_username", lose_the_race)
    assert "looks too much like" in sign_up(client, "BiII").text
    assert who(client) is None


def test_commands_refuse_look_alikes_but_not_reserved_words(ann):
    superuser = {"interactive": False, "email": "a@example.org"}
    with pytest.raises(CommandError, match="looks too much like"):
        call_command("token", f"{CYRILLIC_A}nn")
    with pytest.raises(CommandError, match="looks too much like"):
        call_command("createsuperuser", username=f"{CYRILLIC_A}nn", **superuser)
    call_command("token", "bot")
    call_command("createsuperuser", username="admin", **superuser)
    assert User.objects.count() == 3


def test_the_admin_refuses_look_alikes_but_not_reserved_words(ann, client_of):
    browser = client_of(User.objects.create_superuser("root"))
    for name in (f"{CYRILLIC_A}nn", "a/b", "staff"):
        browser.post("/admin/accounts/user/add/", {"username": name, **twice(PASSWORD)})
    assert {user.name for user in User.objects.all()} == {"Ann", "root", "staff"}


def test_a_guest_may_repeat_a_name_but_not_take_a_reserved_one(ann, client):
    path = f"/t/{opened(ann)}/join/"
    assert "reserved" in client.post(path, {"name": "★ Admin ★"}).text
    client.post(path, {"name": "Ann"})
    assert who(client).name == "Ann"
    assert User.objects.named(who(client).username) is None
