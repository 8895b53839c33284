"""The places where games and features follow an account. `games/hooks.py` fills these lists."""

from collections.abc import Callable, Iterable

from django.db.models import Exists, Model, OuterRef
from django.http import HttpRequest

from accounts.models import User

# Merging a guest into the user whom they turn out to be, with the guest as the first argument.
# `merge` runs in one transaction, so slow work belongs in `before_merging`, which runs outside it.
before_merging: list[Callable[[User, User], None]] = []
merge: list[Callable[[User, User], None]] = []
# Whether something could not be handed over, so that the guest has to stay.
keeps_guest: list[Callable[[User], bool]] = []

# Deleting. `delete` runs in one transaction, so slow work belongs in `before_deleting`.
before_deleting: list[Callable[[User], None]] = []
delete: list[Callable[[User], None]] = []

# Exporting: more keys for `profile.json`, and more files with their names.
export_profile: list[Callable[[User], dict[str, object]]] = []
export_files: list[Callable[[User], Iterable[tuple[str, bytes]]]] = []

# The HTML of more sections for three of the pages of settings.
preference_sections: list[Callable[[HttpRequest], str]] = []
account_sections: list[Callable[[HttpRequest], str]] = []
privacy_sections: list[Callable[[HttpRequest], str]] = []

renamed_by_admin: list[Callable[[User], None]] = []
logins_ended: list[Callable[[User], None]] = []
token_revoked: list[Callable[[User], None]] = []
link_replaced: list[Callable[[HttpRequest, User], None]] = []
# `changes.tell_owner` calls these with its own arguments.
account_changed: list[Callable[..., None]] = []

# What the admin has called the site.
site_name: Callable[[], str]


def run(hooks: Iterable[Callable[..., object]], *args: object) -> None:
    for hook in hooks:
        hook(*args)


def hand_over_rows(model: type[Model], guest: User, heir: User, *key: str) -> None:
    """For a model that is unique by `user` and `key`. Where both have a row, the heir's stays."""
    rows = model._default_manager
    heirs = rows.filter(user=heir, **{name: OuterRef(name) for name in key})
    rows.filter(~Exists(heirs), user=guest).update(user=heir)
