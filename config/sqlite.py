"""What the SQLite file needs: privacy, a write-ahead log, and checkpoints that no writer meets.

Before version 3.51.3, a write during a checkpoint can damage the database. See "The WAL-Reset Bug"
in SQLite's wal.html. SQLite's own checkpoints let writers in, so they are turned off.
"""

import sqlite3
from contextlib import closing
from pathlib import Path

from django.db import DatabaseError, OperationalError, connection

from config.data_folder import make_private

# SQLite cuts the log back to this size when it starts over, so a larger file is a full one.
FULL_LOG_BYTES = 4 * 1024 * 1024
BUSY_SECONDS = 15
PRAGMAS = (
    "PRAGMA synchronous=FULL",
    # On macOS, an ordinary sync stops at the drive's cache.
    "PRAGMA fullfsync=ON",
    "PRAGMA wal_autocheckpoint=0",
    f"PRAGMA journal_size_limit={FULL_LOG_BYTES}",
)


def database_file() -> Path:
    return Path(connection.settings_dict["NAME"])


def prepare_file() -> None:
    """Both changes last, so they are made only once the file is known to be Tafel's."""
    file = database_file()
    # SQLite gives new side files the database's own mode.
    make_private(Path(f"{file}{ending}") for ending in ("", "-wal", "-shm"))
    connection.cursor().execute("PRAGMA journal_mode=WAL")


def checkpoint_if_full(file: Path) -> None:
    """Copy the log into the database, while a second connection keeps every writer out."""
    log = Path(f"{file}-wal")
    if log.exists() and log.stat().st_size > FULL_LOG_BYTES:
        with closing(_connect(file)) as guard, closing(_connect(file)) as copier:
            guard.execute("BEGIN IMMEDIATE")
            # The other modes would wait for readers, such as a backup, and so would every move.
            copier.execute("PRAGMA wal_checkpoint(PASSIVE)")


def damage() -> list[str]:
    try:
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA quick_check(3)")
            found = cursor.fetchall()
    except OperationalError:
        raise
    except DatabaseError as error:
        return [str(error)]
    return [line for (line,) in found if line != "ok"]


def _connect(file: Path) -> sqlite3.Connection:
    opened = sqlite3.connect(file, timeout=BUSY_SECONDS, isolation_level=None)
    opened.executescript(";".join(PRAGMAS))
    return opened
