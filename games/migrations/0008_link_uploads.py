import bz2
import json
from typing import Any

from django.db import migrations


def link_copies(apps: Any, schema_editor: Any) -> None:
    """And take out the names of the accounts that were deleted before this upgrade."""
    uploads = apps.get_model("games", "Upload").objects
    matches = apps.get_model("games", "Match").objects
    for pk in list(uploads.values_list("pk", flat=True)):
        upload = uploads.get(pk=pk)
        record = json.loads(bz2.decompress(upload.record))
        secret = (record.get("fairness") or {}).get("secret")
        if not (original := matches.filter(secret=secret or "", game=record["game"]).first()):
            continue
        former = set(original.seats.filter(name="").values_list("position", flat=True))
        for seat, player in enumerate(record["players"]):
            if seat in former:
                player["name"] = ""
        upload.original, upload.record = original, bz2.compress(json.dumps(record).encode(), 1)
        upload.save()


class Migration(migrations.Migration):
    dependencies = [("games", "0007_own_uploads")]
    operations = [migrations.RunPython(link_copies, migrations.RunPython.noop)]
