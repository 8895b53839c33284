"""Everything that the site keeps about one person, as a ZIP file."""

import io
import json
from zipfile import ZIP_DEFLATED, ZipFile

from accounts import hooks
from accounts.export import profile_of
from accounts.models import User
from games.matches.store.finding import matches_of


def export_of(user: User) -> bytes:
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as files:
        files.writestr("profile.json", json.dumps(_profile(user), indent=2, ensure_ascii=False))
        for hook in hooks.export_files:
            for name, content in hook(user):
                files.writestr(name, content)
    return packed.getvalue()


def _profile(user: User) -> dict[str, object]:
    unbegun = matches_of(user).filter(started_at=None).order_by("created_at")
    tables = [{"match": m.id, "game": m.game, "status": m.status} for m in unbegun]
    profile = {**profile_of(user), "tables": tables}
    for hook in hooks.export_profile:
        profile |= hook(user)
    return profile
