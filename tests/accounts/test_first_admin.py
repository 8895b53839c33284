from django.test import Client

from accounts.links import first_admin_path
from accounts.models import User

PASSWORDS = {"password1": "a table for three", "password2": "a table for three"}


def test_the_link_makes_one_admin(db, client):
    path = first_admin_path()
    assert client.post(path, {"username": "root", **PASSWORDS}).url == "/admin/setup/"
    assert client.get("/admin/").status_code == 200
    assert Client().post(path, {"username": "second", **PASSWORDS}).status_code == 404
    assert first_admin_path() is None


def test_a_guessed_link_makes_none(db, client):
    client.post(f"/accounts/first-admin/{'0' * 32}/", {"username": "root", **PASSWORDS})
    assert not User.objects.exists()
