import sqlite3
from contextlib import closing

import pytest

from config import environment, sqlite


def connect(file):
    """With the options that the site gives Django."""
    opened = sqlite3.connect(file, timeout=0, isolation_level=None)
    opened.executescript(environment.database(file.parent)["OPTIONS"]["init_command"])
    return opened


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "")
    return tmp_path / "tafel.sqlite3"


@pytest.fixture
def writer(file):
    with closing(connect(file)) as opened:
        opened.executescript("PRAGMA journal_mode=WAL; CREATE TABLE moves (move)")
        for _ in range(6):
            opened.execute("INSERT INTO moves VALUES (zeroblob(1000000))")
        yield opened


def test_a_commit_is_synced_and_makes_no_checkpoint(file, writer):
    assert writer.execute("PRAGMA synchronous").fetchone() == (2,)
    assert file.stat().st_size < 10_000


def test_a_checkpoint_empties_the_log_and_no_writer_gets_in_meanwhile(file, writer, monkeypatch):
    def try_to_write(statement):
        if "wal_checkpoint" in statement:
            try:
                writer.execute("INSERT INTO moves VALUES (1)")
            except sqlite3.OperationalError as error:
                refusals.append(str(error))

    def traced(file, connect=sqlite._connect):
        (opened := connect(file)).set_trace_callback(try_to_write)
        return opened

    refusals = []
    monkeypatch.setattr(sqlite, "_connect", traced)
    sqlite.checkpoint_if_full(file)
    assert refusals == ["database is locked"]
    assert file.stat().st_size > 6_000_000
    writer.execute("INSERT INTO moves VALUES (1)")
    assert file.with_name("tafel.sqlite3-wal").stat().st_size <= sqlite.FULL_LOG_BYTES


def test_a_checkpoint_does_not_begin_during_a_write(file, writer, monkeypatch):
    monkeypatch.setattr(sqlite, "BUSY_SECONDS", 0)
    writer.execute("BEGIN IMMEDIATE")
    with pytest.raises(sqlite3.OperationalError, match="locked"):
        sqlite.checkpoint_if_full(file)
    assert file.stat().st_size < 10_000
