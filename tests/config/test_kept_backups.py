import secrets
from datetime import UTC, datetime, timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from accounts.models import User
from config import doctor
from config.backups import keeping
from config.backups.format import Unusable
from config.backups.reading import open_backup
from games.features.site_settings.models import Page


@pytest.fixture(autouse=True)
def folder(settings, tmp_path, frozen):
    frozen.move_to(datetime(2030, 6, 1, 8, tzinfo=UTC))
    settings.TAFEL_DATA = tmp_path
    return tmp_path


@pytest.fixture
def made(folder, frozen):
    def make(kind, count=1, every=timedelta(days=1), size=0):
        paths = []
        for _ in range(count):
            frozen.shift(every)
            paths.append(folder / keeping.dated_name(kind))
            paths[-1].write_bytes(bytes(size))
        return paths

    return make


def disk_of(size, folder, monkeypatch):
    used = lambda: sum(file.stat().st_size for file in folder.iterdir())  # noqa: E731
    monkeypatch.setattr(keeping, "_free_bytes", lambda: size - used())


def after_pruning(folder):
    keeping.prune()
    return sorted(folder.glob("*.zip*"))


@pytest.mark.parametrize(("kind", "most"), [("daily", 7), ("replaced", 3), ("tafel", 14)])
def test_only_the_latest_few_are_kept(folder, made, kind, most):
    paths = made(kind, 20)
    assert after_pruning(folder) == paths[-most:]


def test_the_hosts_own_files_stay_and_a_draft_that_was_cut_short_goes(folder, made):
    own = [folder / "before-the-party.zip", folder / "daily-to-keep.zip"]
    for path in [*own, folder / ".daily-20300101-000000.000.zip.x1"]:
        path.touch()
    made("daily", 9)
    left = after_pruning(folder)
    assert (len(left), set(own) <= set(left)) == (9, True)


def test_none_outlives_thirty_days_but_the_newest(folder, made, frozen):
    made("before-migration")
    *_, newest = made("daily", 3)
    frozen.shift(timedelta(days=31))
    assert after_pruning(folder) == [newest]


def test_trying_again_and_again_does_not_push_out_the_first(folder, made):
    first, *_, last = made("before-migration", 10, every=timedelta(seconds=5))
    assert after_pruning(folder) == [first, last]


def test_they_take_no_more_room_than_they_leave(folder, made, monkeypatch):
    paths = made("daily", 7, size=100)
    disk_of(750, folder, monkeypatch)
    assert after_pruning(folder) == paths[-3:]
    disk_of(301, folder, monkeypatch)
    assert after_pruning(folder) == paths[-1:]


def test_one_is_due_each_day_even_after_the_clock_was_wrong(made, frozen):
    assert keeping.daily_is_due()
    made("daily")
    frozen.shift(timedelta(hours=23))
    assert not keeping.daily_is_due()
    frozen.shift(timedelta(hours=1))
    assert keeping.daily_is_due()
    frozen.shift(timedelta(days=-400))
    assert keeping.daily_is_due()


def test_one_that_would_fill_the_disk_is_given_up(transactional_db, folder, made, monkeypatch):
    Page.objects.create(slug="conduct", text=secrets.token_hex(300_000))
    earlier = made("replaced")
    disk_of(400_000, folder, monkeypatch)
    with pytest.raises(Unusable, match="too little room"):
        keeping.back_up("daily")
    assert sorted(folder.glob("*.zip*")) == earlier


def test_a_migration_waits_for_its_backup(transactional_db, ann, folder, monkeypatch):
    def migrate():
        call_command("migrate", verbosity=0, stdout=StringIO())

    migrate()
    assert keeping.kept_backups() == []
    MigrationExecutor(connection).migrate([("usersessions", None)])
    with monkeypatch.context() as patched:
        disk_of(0, folder, patched)
        with pytest.raises(CommandError, match=r"Nothing is migrated.*too little room"):
            migrate()
    migrate()
    (kept,) = keeping.kept_backups()
    with open_backup(kept.path) as backup:
        assert "usersessions_usersession" not in backup.models
        assert list(backup.instances(User)) == [ann]


def test_the_doctor_gives_the_latest_ones_age_and_minds_an_old_one(ann, made, frozen):
    assert "None yet" in doctor._backup()
    frozen.shift(timedelta(hours=2))
    with pytest.raises(doctor.Fault, match="There is none"):
        doctor._backup()
    made("daily")
    frozen.shift(timedelta(hours=3))
    assert "3\xa0hours old" in doctor._backup()
    frozen.shift(timedelta(days=2))
    with pytest.raises(doctor.Fault, match="2 days"):
        doctor._backup()
