"""`make dev`, in a copy of the checkout."""

import os
import re
import shutil
import signal
from contextlib import suppress

import httpx
import psutil
import pytest

from tests.harness.programs import eventually
from tests.harness.site import ROOT, Site
from tests.harness.visitor import Visitor

PARTS = ["accounts", "config", "games", "templates", "tools"]


@pytest.fixture
def dev(tmp_path):
    for name in PARTS:
        shutil.copytree(ROOT / name, tmp_path / name)
    for name in ("Makefile", "manage.py", "hatch_build.py"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / ".venv").symlink_to(ROOT / ".venv")
    site = Site(tmp_path, tafel=["make", "--assume-old=.venv/installed-dev"], MAKEFLAGS="")
    make = site.spawn("dev", f"PORT={site.port}")
    yield site
    make.terminate()
    make.wait(30)


def save(site, path, old, new):
    file = site.folder / path
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


def shown(site, path="/"):
    with suppress(httpx.TransportError):
        return Visitor(site.url).http.get(path, headers={"Accept-Language": "de"}).text
    return ""


def test_saved_files_are_served_mistakes_are_survived_and_ctrl_c_ends_it_all(dev):
    catalogue = "config/locale/de/LC_MESSAGES/django.po"
    before = eventually(lambda: shown(dev), seconds=60)

    save(dev, "config/settings.py", "TIME_ZONE =", "TIME_ZONE = =")
    eventually(lambda: "SyntaxError" in dev.output)
    save(dev, catalogue, 'msgstr "Gegen Bots', 'nonsense "Wider Bots')
    eventually(lambda: "A catalogue can't be read" in dev.output)

    save(dev, catalogue, 'nonsense "Wider Bots', 'msgstr "Wider Bots')
    save(dev, "templates/base.html", "</body>", "<p>Just saved</p></body>")
    save(dev, "games/static/site/base.css", "body {", "body { --just: saved;")
    save(dev, "config/settings.py", "TIME_ZONE = =", "TIME_ZONE =")
    after = eventually(lambda: "Just saved" in (page := shown(dev)) and page, seconds=60)
    assert ("Wider Bots" in before, "Wider Bots" in after) == (False, True)
    stylesheet = re.search(r'/static/bundles/[^"]+\.css', after)[0]
    assert "--just: saved" in eventually(lambda: shown(dev, stylesheet))

    (make,), said = dev.processes, dev.output
    started = psutil.Process(make.pid).children(recursive=True)
    os.killpg(make.pid, signal.SIGINT)
    make.wait(30)
    assert [process for process in started if process.is_running()] == []
    assert "Traceback" not in dev.output.removeprefix(said)
