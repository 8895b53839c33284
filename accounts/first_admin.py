"""The link that makes the first admin, and stops working once there is one."""

from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac

from accounts.models import User


def first_admin_path() -> str | None:
    if User.objects.filter(is_superuser=True).exists():
        return None
    return reverse("first-admin", args=[_key()])


def opens_first_admin(key: str) -> bool:
    return constant_time_compare(key, _key()) and first_admin_path() is not None


def _key() -> str:
    return salted_hmac("accounts.first-admin", "", algorithm="sha256").hexdigest()[:32]
