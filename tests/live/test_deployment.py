"""The commands and settings of deploy/, with loopback in place of containers and systemd."""

import json
import re
import shlex
import shutil
import signal
import ssl
import subprocess
from contextlib import ExitStack

import httpx
import pytest
import yaml
from websockets.sync.client import connect

from tests.harness import servers
from tests.harness.mail import mail_server
from tests.harness.programs import docker_compose, eventually, free_port
from tests.harness.proxy import caddy
from tests.harness.site import ROOT, Site
from tests.harness.visitor import Visitor, attribute, offered, seated_friends

DEPLOY = ROOT / "deploy"
SERVICES = yaml.safe_load((DEPLOY / "compose.yaml").read_text())["services"]
IMAGE = dict(re.findall(r"(TAFEL_\w+)=(\S+)", (DEPLOY / "Dockerfile").read_text()))
ADDRESSES_SEEN = """
from types import SimpleNamespace as Request
from accounts.addresses import address_hash
from accounts.models import User
addresses = ["127.0.0.2", "127.0.0.3", "192.0.2.1"]
hashes = [address_hash(Request(META={"REMOTE_ADDR": each})) for each in addresses]
print([User.objects.filter(last_address=each).exists() for each in hashes])
"""


def unit_command(unit):
    line = re.search(r"ExecStart=(.*)", (DEPLOY / "systemd" / unit).read_text())[1]
    return shlex.split(line)[1:]


class Deployment:
    def __init__(self, folder, running, database_url):
        self.url, self.ports = f"https://localhost:{free_port()}", [free_port(), free_port()]
        self.redis = running.enter_context(servers.redis_server())
        here = {
            "TAFEL_DATA": str(folder / "data"),
            "TAFEL_URL": self.url,
            "DATABASE_URL": database_url,
            "REDIS_URL": self.redis.url,
            "EMAIL_URL": running.enter_context(mail_server()).url,
            "TAFEL_MAIL_FROM": "games@example.org",
            "TAFEL_PROXIES": "127.0.0.1",
        }
        deployed = IMAGE | SERVICES["web1"]["environment"]
        # Compose leaves an optional variable empty.
        deployed |= {name: "" for name, value in deployed.items() if value.endswith(":-}")}
        self.site = Site(
            folder, **{name: here.get(name, value) for name, value in deployed.items()}
        )
        running.callback(self.site.kill)
        upstreams = " ".join(f"127.0.0.1:{port}" for port in self.ports)
        authority = running.enter_context(caddy(folder, self.url, TAFEL_UPSTREAMS=upstreams))
        self.tls = ssl.create_default_context(cafile=authority)

    def start_web(self, number):
        """One as Compose starts it, and one as systemd does. The later options are what count."""
        unit = [word.replace("%i", "0") for word in unit_command("tafel-web@.service")]
        _serve, *options = [SERVICES["web1"]["command"][1:], unit][number]
        self.site.serve(self.ports[number], *options, "--host=127.0.0.1")

    def visitor(self, address="127.0.0.1", url=None):
        visitor = Visitor(url or self.url)
        transport = httpx.HTTPTransport(verify=self.tls, local_address=address)
        options = {"transport": transport, "trust_env": False, "headers": {"Origin": self.url}}
        visitor.http = httpx.Client(base_url=visitor.url, timeout=30, **options)
        return visitor

    def socket(self, visitor, table):
        url, headers = f"wss{self.url[5:]}{table}socket", visitor.socket_headers
        return connect(url, additional_headers=headers, ssl=self.tls, proxy=None, open_timeout=60)

    def faults(self):
        return re.findall(r"^FAULT (\w+)", self.site.run("doctor").stdout, re.MULTILINE)


@pytest.fixture
def deployment(tmp_path, postgresql):
    with ExitStack() as running:
        yield Deployment(tmp_path, running, postgresql.new_database())


def test_a_site_moves_from_one_process_to_the_deployment_in_mid_match(deployment, tmp_path):
    site, backups = deployment.site, tmp_path / "backups"
    backups.mkdir()
    with Site(backups) as small:
        table, (first, *_) = seated_friends(small.url)
        assert small.run("backup", backups).returncode == 0
    assert "key has changed" in site.run("restore", *backups.glob("tafel-*.zip")).stdout
    ann = deployment.visitor()
    assert "Reconnecting" in ann.get("/").text

    deployment.start_web(0)
    deployment.start_web(1)
    site.spawn(*SERVICES["worker"]["command"][1:])
    eventually(lambda: deployment.faults() == ["Scheduler"], seconds=90)
    site.spawn(*SERVICES["beat"]["command"][1:])

    ann.http.cookies.set(*first.cookie("session"))
    with deployment.socket(ann, table) as socket:
        socket.send(json.dumps(offered(socket.recv(30))[0]))
        assert any('data-version="2"' in message for message in socket)
    check_behind_the_proxy(deployment)

    for number, port in enumerate(deployment.ports):
        site.stop(f"--port={port}", signal.SIGTERM)
        with deployment.socket(ann, table) as socket:
            assert attribute(socket.recv(30), "data-version") == "2"
        if number == 0:
            deployment.start_web(number)
    assert deployment.faults() == []
    requests = [json.loads(line) for line in site.output.splitlines() if line.startswith("{")]
    assert {"home", "play-bots"} <= {request.get("view") for request in requests}
    assert table not in site.output + (tmp_path / "caddy/log").read_text()


def check_behind_the_proxy(deployment):
    site, forged = deployment.site, {"X-Forwarded-For": "192.0.2.1", "X-Forwarded-Proto": "https"}
    assert "no issues" in site.run("check", "--deploy", "--fail-level=WARNING").stdout
    for address in ("127.0.0.2", "127.0.0.3"):
        visitor = deployment.visitor(address)
        visitor.http.headers.update(forged)
        answer = visitor.post("/games/mana-mana/play/")
        assert "Secure" in answer.headers["set-cookie"]
        assert "max-age" in visitor.get("/").headers["strict-transport-security"]
    assert site.shell(ADDRESSES_SEEN) == "[True, True, False]"
    past_the_proxy = deployment.visitor("127.0.0.2", f"http://127.0.0.1:{deployment.ports[0]}")
    assert past_the_proxy.http.get("/", headers=forged).headers["location"] == f"{deployment.url}/"


def test_systemd_and_compose_agree_and_systemd_can_read_its_units():
    for name in ("worker", "beat"):
        assert unit_command(f"tafel-{name}.service") == SERVICES[name]["command"][1:]
    variables = re.findall(r"^(\w+)=", (DEPLOY / "systemd/tafel.env").read_text(), re.MULTILINE)
    assert {*variables, "TAFEL_PROXIES"} == {*IMAGE, *SERVICES["web1"]["environment"]}
    proxy = SERVICES["proxy"]["networks"]["default"]["ipv4_address"]
    assert SERVICES["web1"]["environment"]["TAFEL_PROXIES"] == proxy
    if shutil.which("systemd-analyze"):
        units = map(str, (DEPLOY / "systemd").glob("tafel-*"))
        done = subprocess.run(["systemd-analyze", "verify", *units], capture_output=True, text=True)
        about_ours = [line for line in done.stderr.splitlines() if "tafel-" in line]
        assert [line for line in about_ours if "is not executable" not in line] == []


def test_compose_passes_on_every_variable_that_a_public_site_can_need():
    manual = (DEPLOY.parent / "docs/hosting.md").read_text()
    rows = re.findall(r"^\| (`TAFEL_.*?) \|", manual, re.MULTILINE)
    documented = set(re.findall(r"TAFEL_\w+", " ".join(rows)))
    left_out = documented - {*IMAGE, *SERVICES["web1"]["environment"]}
    assert left_out == {"TAFEL_DEBUG", "TAFEL_SECRET_KEY", "TAFEL_TIME_SCALE"}


@pytest.fixture
def compose():
    return docker_compose()


def test_compose_accepts_its_file_once_the_example_is_filled_in(compose, tmp_path):
    def config(password):
        example = (DEPLOY / "env.example").read_text()
        (tmp_path / "env").write_text(example.replace("PASSWORD=", f"PASSWORD={password}"))
        command = [*compose, "--env-file", tmp_path / "env", "config"]
        return subprocess.run(command, cwd=DEPLOY, capture_output=True, text=True)

    done = config("hush")
    assert (done.returncode, done.stderr) == (0, "")
    assert set(yaml.safe_load(done.stdout)["services"]) == set(SERVICES)
    assert "POSTGRES_PASSWORD" in config("").stderr


def test_systemd_lets_a_migration_finish_and_a_database_client_look_for_certificates():
    units = {unit.name: unit.read_text() for unit in (DEPLOY / "systemd").glob("*.service")}
    assert "\nTimeoutStartSec=infinity\n" in units["tafel-web@.service"]
    assert all("\nProtectHome=tmpfs\n" in text for text in units.values())


def test_the_doctor_names_each_service_that_is_away_and_says_what_to_do(tmp_path):
    away = {
        "DATABASE_URL": "postgres://u:hush@{}/db",
        "REDIS_URL": "redis://:hush@{}",
        "EMAIL_URL": "smtp://u:hush@{}",
    }
    site = Site(
        tmp_path, **{name: url.format(f"127.0.0.1:{free_port()}") for name, url in away.items()}
    )
    done = site.run("doctor")
    assert (done.returncode, "hush" in done.stdout + done.stderr) == (1, False)
    assert re.findall(r"^FAULT .*\n.*?(\w+_URL)", done.stdout, re.MULTILINE) == [*away]


def test_the_doctor_finds_an_embedded_sites_worker(own_embedded):
    assert eventually(lambda: own_embedded.run("doctor").returncode == 0)
