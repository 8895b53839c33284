"""What the first release stored opens whole with today's code, and play goes on."""

import shutil
import signal
import stat
from types import SimpleNamespace

import pytest

from tests.harness import release, servers
from tests.harness.programs import eventually
from tests.harness.site import Site
from tests.harness.visitor import Program, Visitor, attribute

pytestmark = pytest.mark.xdist_group("upgrade")
LASTING = ("game", "options", "status", "seat", "result")
# The views have gained these fields since.
ADDED = {"payout", "numbers", "even_start", "even_talents"}


def as_the_api_shows(site, stored):
    """A race goes on by itself, so only the others' positions can be compared."""
    seen = {}
    for token in stored["tokens"]:
        program = Program(site.url, token)
        for match_id in stored["ended"][:-1] + stored["playing"]:
            match = program.match(match_id)
            still = ("view", "legal", "prompt") if match["speed"] == "async" else ()
            match["view"] = {k: v for k, v in match["view"].items() if k not in ADDED}
            seen[token, match_id] = {key: match[key] for key in LASTING + still}
    return seen


def records(site, stored):
    return [Visitor(site.url).get(f"/t/{each}/record.json").json() for each in stored["ended"]]


def browser_from_then(site, session):
    visitor = Visitor(site.url)
    visitor.http.cookies.set("sessionid", session)
    return visitor


@pytest.fixture(scope="module")
def then(tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    (folder / "data").mkdir(mode=0o755)
    with Site(folder, tafel=release.unpack(folder / "code")) as site:
        stored = release.fill(site)
        shown = {"api": as_the_api_shows(site, stored), "records": records(site, stored)}
        assert site.run("backup", folder / "backup.zip").returncode == 0
        site.stop("serve", signal.SIGTERM)
    return SimpleNamespace(folder=folder, stored=stored, **shown)


def check_everything(site, then):
    stored = then.stored
    assert as_the_api_shows(site, stored) == then.api
    assert records(site, stored) == then.records
    ann, _ben, cy, troll = (browser_from_then(site, key) for key in stored["sessions"])
    table = f"/t/{stored['playing'][0]}/"
    with cy.socket(table) as socket:
        assert attribute(socket.until(), "data-seat") == "2"
    assert "Grüße aus mana-mana" in cy.get(f"{table}chat/").text
    assert "Troll" in ann.get("/accounts/data/").text
    assert "Shouting at the table" in troll.get("/accounts/standing/").text
    assert str(stored["rating"]) in ann.get("/me/").text
    history = ann.get("/me/history/").text
    for match_id in stored["ended"]:
        assert match_id in history
        assert ann.get(f"/t/{match_id}/replay/").status_code == 200
    by_password, by_link = Visitor(site.url), Visitor(site.url)
    by_password.post("/accounts/login/", login="Бен Müller", password=release.PASSWORD)
    by_link.post(stored["link"])
    seats = [attribute(each.get(table).text, "data-seat") for each in (by_password, by_link)]
    assert seats == ["1", "2"]
    programs = [Program(site.url, token) for token in stored["tokens"]]
    for match_id in stored["playing"]:
        eventually(lambda match_id=match_id: any(moves(each, match_id) for each in programs))
    assert "Traceback" not in site.output, site.output


def moves(program, match_id):
    match = program.match(match_id)
    return bool(match["legal"]) and program.move(match).status_code == 200


def check_playing_to_the_end(site, stored):
    """A replay of the whole log must give the result that was reached from the old snapshot."""
    faults = site.shell(
        "from games.matches.store.loaded_match import LoadedMatch\n"
        "from games.matches.store.records import fault_in, record_of\n"
        "from tests.harness.rehearsals import finish\n"
        f"for each in {stored['playing']}: finish(each)\n"
        f"ended = [LoadedMatch.load(each) for each in {stored['playing'] + stored['ended']}]\n"
        "print({fault_in(record_of(each), each) for each in ended})"
    )
    assert faults == "{''}"
    ann = browser_from_then(site, stored["sessions"][0])
    for match_id in stored["playing"] + stored["ended"]:
        assert '<section id="result"' in ann.get(f"/t/{match_id}/").text
        assert ann.get(f"/t/{match_id}/replay/").status_code == 200


def test_its_data_folder_opens_and_is_backed_up_first(then, tmp_path):
    data = shutil.copytree(then.folder / "data", tmp_path / "data")
    assert (data / "tafel.sqlite3").stat().st_mode & stat.S_IROTH
    with Site(tmp_path) as site:
        check_everything(site, then)
        check_playing_to_the_end(site, then.stored)
        assert [file.name for file in data.iterdir() if file.stat().st_mode & 0o077] == []
    (backup,) = data.glob("before-migration-*.zip")
    assert str(backup) in site.output

    # That backup is the way back to the release.
    (tmp_path / "back").mkdir()
    back = Site(tmp_path / "back", tafel=release.command(then.folder / "code"))
    assert back.run("restore", backup).returncode == 0


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_its_backup_is_restored(then, tmp_path, request, kind):
    with servers.redis_server() as redis:
        variables = {}
        if kind == "postgresql":
            database = request.getfixturevalue("postgresql").new_database()
            variables = {"DATABASE_URL": database, "REDIS_URL": redis.url}
        site = Site(tmp_path, **variables)
        done = site.run("restore", then.folder / "backup.zip")
        assert done.returncode == 0, done.stderr
        with site:
            check_everything(site, then)
