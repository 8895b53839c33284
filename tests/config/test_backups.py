import json
import stat
from io import StringIO
from zipfile import ZipFile

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from accounts.models import User
from config.backups import writing
from games.matches.clocks.uptime import Heartbeat
from games.matches.store.archiving import archive_match
from tests.access.world import World
from tests.harness.tables import begun, in_another_thread, person, stored

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def file(settings, tmp_path):
    settings.TAFEL_DATA = tmp_path
    return tmp_path / "site.zip"


def tafel(*arguments):
    call_command(*arguments, stdout=(printed := StringIO()))
    return printed.getvalue()


def everything():
    models = [m for m in apps.get_models(include_auto_created=True) if m is not Heartbeat]
    return {model: list(model._base_manager.order_by("pk").values_list()) for model in models}


def repacked(file, change, folder=""):
    with ZipFile(file) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    manifest = json.loads(members["manifest.json"])
    change(manifest)
    with ZipFile(file, "w") as archive:
        for name, data in (members | {"manifest.json": json.dumps(manifest)}).items():
            archive.writestr(folder + name, data)


@pytest.mark.slow
def test_every_row_comes_back_and_what_was_replaced_is_kept(file):
    archive_match(World().names["over"])
    before = everything()
    tafel("backup", file)
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    person("Latecomer")
    with pytest.raises(CommandError, match="--replace"):
        tafel("restore", file)
    repacked(file, lambda manifest: None, folder="unpacked and packed again/")
    tafel("restore", file, "--replace")
    assert everything() == before
    assert person("Newcomer").pk > max(row[0] for row in before[User])
    tafel("restore", next(file.parent.glob("replaced-*.zip")), "--replace")
    assert User.objects.named("Latecomer")


def test_a_backup_is_of_one_moment_and_holds_up_no_writer(ann, file, monkeypatch):
    def write_table(archive, model, check_size, write=writing._write_table):
        if model._meta.db_table == "accounts_user":
            in_another_thread(lambda: begun(person("Latecomer")))
        return write(archive, model, check_size)

    with monkeypatch.context() as patched:
        patched.setattr(writing, "_write_table", write_table)
        tafel("backup", file)
    assert User.objects.count() == 2
    tafel("restore", file, "--replace")
    assert list(User.objects.all()) == [ann]


def test_the_clocks_get_back_the_time_since_the_backup(ann, ben, cy, file, wait, frozen):
    match_id = begun(ann, ben, cy, turn_seconds=60)
    wait(1)
    due_at = stored(match_id).due_at
    tafel("backup", file)
    frozen.shift(86_400)
    tafel("restore", file, "--replace")
    assert (stored(match_id).due_at - due_at).total_seconds() == pytest.approx(86_400)


@pytest.mark.slow
def test_a_backup_from_before_a_migration_is_migrated(ann, file):
    MigrationExecutor(connection).migrate([("usersessions", None)])
    tafel("backup", file)
    call_command("migrate", verbosity=0)
    tafel("restore", file, "--replace")
    assert User.objects.get() == ann
    assert "usersessions_usersession" in connection.introspection.table_names()


def test_a_bad_backup_is_refused_with_its_cause_and_changes_nothing(ann, file):
    damages = {
        "cut short": lambda: file.write_bytes(good[:-200]),
        "damaged": lambda: file.write_bytes(good[:900] + bytes(300) + good[1200:]),
        "No such file": file.unlink,
        "did not make it": lambda: ZipFile(file, "w").close(),
        "format needs a later": lambda: repacked(file, lambda m: m.update(tafel_backup=2)),
        "games.0999": lambda: repacked(file, lambda m: m["migrations"].append(["games", "0999"])),
        "rows of accounts_user": lambda: repacked(
            file, lambda manifest: manifest["tables"]["accounts_user"].update(rows=2)
        ),
    }
    tafel("backup", file)
    good, before = file.read_bytes(), everything()
    with pytest.raises(CommandError, match="exists already"):
        tafel("backup", file)
    for cause, damage in damages.items():
        file.write_bytes(good)
        damage()
        with pytest.raises(CommandError, match=cause):
            tafel("restore", file, "--replace")
    assert everything() == before
