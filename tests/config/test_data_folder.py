import os
import stat
from concurrent.futures import ThreadPoolExecutor

import pytest

from config import data_folder


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def test_old_files_become_private_and_others_files_are_left_alone(tmp_path):
    own = ["tafel.sqlite3", "tafel.sqlite3-wal", "secret-key", "tafel-20260101-043000.000.zip"]
    for name in [*own, "notes.txt"]:
        (tmp_path / name).touch()
        (tmp_path / name).chmod(0o644)
    data_folder.open_folder(str(tmp_path))
    assert {mode(tmp_path / name) for name in own} == {0o600}
    assert mode(tmp_path / "notes.txt") == 0o644


@pytest.mark.parametrize("left", [b"", b"\n", bytes(64)])
def test_a_key_that_a_power_cut_has_emptied_is_made_again(tmp_path, left):
    (tmp_path / "secret-key").write_bytes(left)
    key = data_folder.secret_key(tmp_path)
    assert key.isprintable()
    assert len(key) == 64
    assert data_folder.secret_key(tmp_path) == key


def test_starting_together_gives_one_key_even_without_hard_links(tmp_path, monkeypatch):
    monkeypatch.delattr(os, "link")
    with ThreadPoolExecutor(8) as threads:
        assert len(set(threads.map(data_folder.secret_key, [tmp_path] * 8))) == 1
    assert mode(tmp_path / "secret-key") == 0o600


def test_the_key_is_on_the_disk_before_it_has_its_name_and_then_its_name_is(tmp_path, monkeypatch):
    def fsync(descriptor, sync=os.fsync):
        is_folder = stat.S_ISDIR(os.fstat(descriptor).st_mode)
        synced.append(("folder" if is_folder else "file", (tmp_path / "secret-key").exists()))
        sync(descriptor)

    synced = []
    monkeypatch.setattr(os, "fsync", fsync)
    data_folder.secret_key(tmp_path)
    assert synced == [("file", False), ("folder", True)]
