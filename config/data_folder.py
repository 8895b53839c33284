"""The data folder and its key. Only their owner can read what Tafel keeps there."""

import os
import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import IO

import platformdirs
from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock

KEY_FILE, DATABASE_FILE = "secret-key", "tafel.sqlite3"
PRIVATE = 0o600
# The folder may be one that holds other things too, such as a home folder.
OWN_FILES = (f"{KEY_FILE}*", f"{DATABASE_FILE}*", "serve.lock", "tafel-2*.zip", "replaced-2*.zip")


def open_folder(chosen: str) -> Path:
    folder = Path(chosen or platformdirs.user_data_path("tafel", appauthor=False))
    folder = folder.expanduser().absolute()
    with _explaining_errors(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        make_private(path for pattern in OWN_FILES for path in folder.glob(pattern))
    return folder


def make_private(paths: Iterable[Path]) -> None:
    for path in paths:
        # SQLite's side files come and go, and some file systems have no modes.
        with suppress(OSError):
            if (mode := path.stat().st_mode) & 0o077:
                path.chmod(mode & 0o700)


def lock(path: Path) -> FileLock:
    """The lock is re-entrant: whoever holds it can take it again."""
    return FileLock(path, mode=PRIVATE, is_singleton=True)


def secret_key(folder: Path) -> str:
    """The key in the data folder. Processes that start together agree on a new one."""
    with _explaining_errors(folder):
        if not _stored_key(folder):
            with lock(folder / f"{KEY_FILE}.lock"):
                if not _stored_key(folder):
                    replace_secret_key(folder, secrets.token_urlsafe(48))
        return _stored_key(folder)


def replace_secret_key(folder: Path, key: str) -> Path:
    with whole_file(folder / KEY_FILE) as file:
        file.write(key.encode())
    return folder / KEY_FILE


@contextmanager
def whole_file(path: Path) -> Iterator[IO[bytes]]:
    """A private file that is there whole or not at all, even after a power cut."""
    draft = NamedTemporaryFile(dir=path.parent, prefix=f".{path.name}.", delete=False)  # noqa: SIM115
    try:
        with draft:
            yield draft
            draft.flush()
            os.fsync(draft.fileno())
        Path(draft.name).replace(path)
    finally:
        Path(draft.name).unlink(missing_ok=True)
    _sync_folder(path.parent)


def _sync_folder(folder: Path) -> None:
    # Windows, and some file systems elsewhere, can't sync a folder.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _stored_key(folder: Path) -> str:
    """A power cut can leave a file empty, or filled with zeros."""
    path = folder / KEY_FILE
    return path.read_text().strip().strip("\0") if path.exists() else ""


@contextmanager
def _explaining_errors(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ImproperlyConfigured(
            f"The data folder {folder} can't be used: {error.strerror}. Set TAFEL_DATA to another."
        ) from error
