"""Empty databases, migrated once for all the sites and test runs that need one."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from filelock import FileLock

ROOT = Path(__file__).parents[2]
KEPT = ROOT / ".pytest_cache/migrated"


def copy_migrated_sqlite(target):
    def make(folder):
        _migrate(folder, "")
        return folder / "tafel.sqlite3"

    shutil.copyfile(_made_once("sqlite", make), target)


def migrated_postgresql(server):
    """The address of a new database on this server."""

    def make(folder):
        _migrate(folder, source := server.new_database())
        subprocess.run(
            [server.programs / "pg_dump", "-Fc", "-f", folder / "dump", source], check=True
        )
        return folder / "dump"

    dump, url = _made_once(f"postgresql-{server.version}", make), server.new_database()
    subprocess.run([server.programs / "pg_restore", "-1", "-d", url, dump], check=True)
    return url


def _made_once(kind, make):
    KEPT.mkdir(parents=True, exist_ok=True)
    file = KEPT / f"{_digest()}.{kind}"
    with FileLock(KEPT / f"{kind}.lock"):
        if not file.exists():
            for outdated in KEPT.glob(f"*.{kind}"):
                outdated.unlink()
            with tempfile.TemporaryDirectory(dir=KEPT) as folder:
                make(Path(folder)).replace(file)
    return file


def _digest():
    """The pins stand for the libraries' own migrations."""
    sources = [*sorted(ROOT.glob("*/migrations/*.py")), ROOT / "requirements/base.txt"]
    return hashlib.sha256(b"".join(p.name.encode() + p.read_bytes() for p in sources)).hexdigest()


def _migrate(folder, url):
    own = {"TAFEL_DATA": folder, "DATABASE_URL": url, "DJANGO_SETTINGS_MODULE": "config.settings"}
    command = [sys.executable, ROOT / "manage.py", "migrate", "--verbosity=0", "--skip-checks"]
    subprocess.run(command, env=os.environ | own, check=True)
