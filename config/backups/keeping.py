"""The backups in the data folder: making one, and deleting those that are no longer needed."""

import re
import shutil
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import groupby
from pathlib import Path

from django.conf import settings
from django.utils import timezone
from filelock import FileLock
from msgspec import Struct

from config import data_folder
from config.backups.format import Unusable
from config.backups.writing import write_backup

DAILY, BEFORE_MIGRATION, REPLACED, ON_REQUEST = "daily", "before-migration", "replaced", "tafel"
MOST_KEPT = {DAILY: 7, BEFORE_MIGRATION: 3, REPLACED: 3, ON_REQUEST: 14}
AUTOMATIC = (DAILY, BEFORE_MIGRATION, REPLACED)
# The privacy page states this.
LONGEST_KEPT = timedelta(days=30)
MOMENT = "%Y%m%d-%H%M%S.%f"
NAME = re.compile(rf"({'|'.join(MOST_KEPT)})-(\d{{8}}-\d{{6}}\.\d{{3}})\.zip")


class Kept(Struct, frozen=True, order=True):
    made_at: datetime
    kind: str
    path: Path

    @property
    def age(self) -> timedelta:
        return timezone.now() - self.made_at


def dated_name(kind: str) -> str:
    return f"{kind}-{timezone.now():{MOMENT}}"[:-3] + ".zip"


def kept_backups() -> list[Kept]:
    """The oldest first. A file that the host has renamed is theirs, and is not among them."""
    matches = ((NAME.fullmatch(path.name), path) for path in settings.TAFEL_DATA.iterdir())
    return sorted(
        Kept(datetime.strptime(name[2], MOMENT).replace(tzinfo=UTC), name[1], path)
        for name, path in matches
        if name
    )


def daily_is_due() -> bool:
    # A backup from the future was made while the clock was wrong, and doesn't count.
    ages = (kept.age for kept in kept_backups() if kept.kind == DAILY)
    return not any(timedelta(0) <= age < timedelta(days=1) for age in ages)


def one_at_a_time() -> FileLock:
    return data_folder.lock(settings.TAFEL_DATA / "backup.lock")


def back_up(kind: str) -> Path:
    """A backup may take half of the room that is left, and the site keeps the other half."""
    try:
        with one_at_a_time():
            prune()
            path = settings.TAFEL_DATA / dated_name(kind)
            write_backup(path, most_bytes=_free_bytes() // 2)
            prune()
    except OSError as error:
        raise Unusable(f"{settings.TAFEL_DATA} can't be written: {error.strerror}.") from error
    return path


def prune() -> None:
    """Delete old and unfinished backups. The newest backup always stays."""
    with one_at_a_time():
        for kind in AUTOMATIC:
            for cut_short in settings.TAFEL_DATA.glob(f".{kind}-*.zip.*"):
                cut_short.unlink()
        backups = kept_backups()
        wanted = backups[-1:]
        for kind, most in MOST_KEPT.items():
            wanted += [*_worth_keeping(kind, backups)][-most:]
        for kept in backups:
            if kept not in wanted:
                kept.path.unlink()
        _make_room()


def _worth_keeping(kind: str, backups: list[Kept]) -> Iterator[Kept]:
    of_kind = [kept for kept in backups if kept.kind == kind]
    if kind == ON_REQUEST:
        yield from of_kind
        return
    young = (kept for kept in of_kind if kept.age < LONGEST_KEPT)
    # A migration or a restore that is tried again and again must not push out the day's first.
    for _day, same_day in groupby(young, lambda kept: kept.made_at.date()):
        first, *later = same_day
        yield from [first, *later[-1:]]


def _make_room() -> None:
    """Together, the site's own backups take no more room than they leave."""
    own = [kept for kept in kept_backups() if kept.kind in AUTOMATIC]
    sizes = {kept: kept.path.stat().st_size for kept in own}
    for kept in own[:-1]:
        if sum(sizes.values()) > _free_bytes():
            kept.path.unlink()
            del sizes[kept]


def _free_bytes() -> int:
    return shutil.disk_usage(settings.TAFEL_DATA).free
