import re
import signal
import stat
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from tests.harness.programs import free_port
from tests.harness.site import ROOT, Site
from tests.harness.visitor import Visitor


def one_line(done):
    assert done.returncode != 0
    assert len(done.stderr.splitlines()) == 1, done.stderr
    return done.stderr


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_stops_cleanly_in_mid_match(tmp_path, stop):
    with Site(tmp_path) as site:
        visitor = Visitor(site.url)
        with visitor.socket(visitor.post("/games/mana-mana/play/").headers["location"]) as socket:
            socket.until()
            site.processes[0].send_signal(stop)
            assert site.processes[0].wait(20) == 0
        assert site.output.endswith("Ctrl-C stops it.\n")
        assert {path.name for path in tmp_path.iterdir()} == {"data", "output"}


TASK_AFTER_THE_STOP = """
from threading import Event
from celery.signals import task_received
from config import embedded
from config.celery import app
received = Event()
with embedded.worker_and_beat():
    pass
task_received.connect(lambda request, **_: request.id == "last" and received.set(), weak=False)
app.send_task("games.sweep", task_id="late")
app.send_task("games.sweep", task_id="last")
print(received.wait(10))
"""


def test_a_task_that_comes_during_the_stop_is_dropped_quietly(tmp_path):
    site = Site(tmp_path)
    site.run("migrate")
    done = site.run("shell", "--no-imports", "-c", TASK_AFTER_THE_STOP)
    assert (done.stdout, done.stderr) == ("True\n", "")


def test_the_first_start_is_safe(embedded):
    assert stat.S_IMODE((embedded.folder / "data/secret-key").stat().st_mode) == 0o600
    link = re.search(r"first admin, once, at (\S+)", embedded.output)[1]
    assert "Make the first admin" in Visitor(embedded.url).get(link).text
    assert "URLconf" not in Visitor(embedded.url).get("/nowhere").text


def test_a_port_or_a_data_folder_in_use_is_one_line(embedded):
    assert "is in use" in one_line(embedded.run("serve", f"--port={embedded.port}"))
    assert "Another server" in one_line(embedded.run("serve", f"--port={free_port()}"))


@pytest.mark.parametrize(
    ("variables", "arguments", "cause"),
    [
        ({"DATABASE_URL": "postgres://u:hush@127.0.0.1:{closed}/db"}, ["serve"], "refused"),
        ({"DATABASE_URL": "postgres://u:hush@127.0.0.1:{closed}/db"}, ["token", "a"], "refused"),
        ({"DATABASE_URL": "postgres://u:hush@127.0.0.1:port/db"}, ["serve"], "DATABASE_URL"),
        ({"REDIS_URL": "redis://:hush@127.0.0.1:{closed}"}, ["serve"], "Redis"),
        ({"TAFEL_URL": "games.example"}, ["serve"], "TAFEL_URL"),
        ({"TAFEL_DATA": "/dev/null/data"}, ["serve"], "TAFEL_DATA"),
        ({}, ["serve", "--port=eighty"], "eighty"),
        ({}, ["worker"], "REDIS_URL"),
    ],
)
def test_a_wrong_start_is_one_line(tmp_path, variables, arguments, cause):
    variables = {name: value.format(closed=free_port()) for name, value in variables.items()}
    port = ["--port=0"] if arguments == ["serve"] else []
    line = one_line(Site(tmp_path, **variables).run(*arguments, *port))
    assert cause in line
    assert "hush" not in line


def test_on_the_local_network_the_printed_address_is_the_one_that_links_use(tmp_path):
    # The machine is given an address from the range kept for documentation. Nothing is sent to it.
    program = (
        "from config import addresses, cli\n"
        "addresses.network_addresses = lambda: ['192.0.2.7']\n"
        "cli.main()"
    )
    site = Site(tmp_path, tafel=[sys.executable, "-c", program], PYTHONPATH=str(ROOT))
    try:
        site.start("--host=0.0.0.0")
        address, host, phone = f"192.0.2.7:{site.port}", Visitor(site.url), Visitor(site.url)
        assert f"Tafel is at http://{address}/" in site.output
        assert "█" in site.output
        table = host.open_table()
        assert f'value="http://{address}{table}"' in host.get(table).text
        phone.http.headers.update({"Host": address, "Origin": f"http://{address}"})
        assert "Phone" in phone.join(table, "Phone").get(table).text
    finally:
        site.kill()


def test_the_wheel_serves_without_the_checkout(tmp_path):
    def run(*command):
        subprocess.run(command, check=True, capture_output=True)

    # By way of the source archive, which like a fresh clone has no compiled translations.
    run(sys.executable, "-m", "build", "--no-isolation", "-o", tmp_path, ROOT)
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv")
    python, (wheel,) = tmp_path / "venv/bin/python", tmp_path.glob("*.whl")
    run(
        sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", "--no-index", wheel
    )
    # A path file lends the dependencies, but does not follow their own link to the checkout.
    (packages,) = tmp_path.glob("venv/lib/*/site-packages")
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    with Site(tmp_path, tafel=[tmp_path / "venv/bin/tafel"]) as site:
        assert Path(site.shell("import games; print(games.__file__)")).is_relative_to(packages)
        visitor = Visitor(site.url)
        page = visitor.get(visitor.post("/games/mana-mana/play/").headers["location"]).text
        files = set(re.findall(r'"(/static/[^"#]+)', page))
        assert len(files) > 10
        assert "Gegen Bots" in visitor.http.get("/", headers={"Accept-Language": "de"}).text
        assert "Urlaub" in visitor.http.get("/help/", headers={"Accept-Language": "de"}).text
        assert {visitor.get(path).status_code for path in files} == {200}
