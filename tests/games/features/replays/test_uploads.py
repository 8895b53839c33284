from datetime import timedelta
from random import Random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from msgspec import to_builtins

from games import tasks
from games.catalog import find_game
from games.catalog.simulation import play
from games.features.replays.models import Upload
from games.features.replays.uploads import MOST_ENTRIES
from games.http.limits import UPLOADS_OF_AN_ADDRESS
from games.matches.models import Match
from tests.harness.records import RECORDS, as_file, example
from tests.harness.visitor import attribute

pytestmark = pytest.mark.django_db

FAIR = to_builtins(play(find_game("mana-mana"), ["easy"] * 3, {}, Random(1)))
LOG = FAIR["log"]
WRONG_SCORE = f"a score of {FAIR['result']['scores'][0]}, not 999"


def upload(client, record):
    return client.post("/replays/new/", {"record": SimpleUploadedFile("m.json", as_file(record))})


def watch(client, record, **query):
    return client.get(upload(client, record)["Location"], query).text


@pytest.mark.parametrize("path", sorted(RECORDS.glob("endings/*.json")), ids=lambda path: path.stem)
def test_every_ending_can_be_watched_from_start_to_end(client, path):
    address = upload(client, path.read_bytes())["Location"]
    moves = attribute(client.get(address).text, "data-moves").split()
    for move in [*moves[:: len(moves) // 4], *moves[-2:]]:
        for perspective in ("all", 1):
            step = client.get(
                address, {"move": move, "eyes": perspective}, headers={"HX-Request": "true"}
            )
            assert attribute(step.text, "data-version") == move
            assert ('id="result"' in step.text) == (move == moves[-1])


def test_it_says_what_it_is_and_counts_for_nothing(client):
    page = watch(client, FAIR)
    assert "This is an uploaded record" in page
    assert "Every shuffle and roll matches the secret" in page
    assert not Match.objects.exists()


def test_without_a_secret_no_fairness_is_claimed(client):
    page = watch(client, {**FAIR, "fairness": {"hash": FAIR["fairness"]["hash"]}})
    assert "No fairness secret" in page
    assert "matches the secret" not in page


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_an_editors_way_of_saving_changes_nothing(client, encoding):
    text = as_file(FAIR).decode().replace("Bot 0", "Zoë")
    saved = text.replace("\n", "\r\n\r\n").replace('"take ', '" TAKE  ').encode(encoding)
    addresses = [upload(client, file)["Location"] for file in (text.encode(), saved)]
    assert len(set(addresses)) == 2
    assert len({bytes(kept.record) for kept in Upload.objects.all()}) == 1


@pytest.mark.parametrize(
    ("record", "reason"),
    [
        (b"", "The file is empty."),
        (b"\x89PNG\r\n", "Line 1: this is not JSON."),
        (b"\n".join(as_file(FAIR).split(b"\n")[:30]), "Line 30: the record is cut short."),
        (b"[" * 100_000, "nested at most 64 levels"),
        ({**FAIR, "format": 2}, "The record has format 2"),
        ({**FAIR, "game": "<chess>"}, "There is no game &#x27;&lt;chess&gt;&#x27;"),
        ({**FAIR, "players": FAIR["players"][:2]}, "for 3 to 4 players, not 2"),
        ({**FAIR, "log": [*LOG[:2], *LOG[3:]]}, f"Entry 2, “{LOG[3]['move']}”, is against the"),
        ({**FAIR, "log": [LOG[0], {"by": 0, "move": "<b>"}]}, "Entry 1, “&lt;b&gt;”"),
        ({**FAIR, "log": LOG[:9]}, "its log stops before the end"),
        ({**FAIR, "log": [], "result": None}, "nothing to watch"),
        ({**FAIR, "log": LOG[1:2] * (MOST_ENTRIES + 1)}, f"at most {MOST_ENTRIES}"),
        ({**FAIR, "result": {**FAIR["result"], "scores": [999, 0, 0]}}, WRONG_SCORE),
        ({**FAIR, "fairness": {**FAIR["fairness"], "secret": "00"}}, "does not match its hash"),
        ({**FAIR, "fairness": {"secret": "00"}}, "Entry 0 is not what the fairness secret gives"),
        ({**FAIR, "fairness": {"secret": "00" * 999}}, "too long"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_faulty_record_gets_its_reason_and_is_not_kept(client, record, reason):
    page = upload(client, record)
    assert page.status_code == 422
    assert reason in page.text
    assert not Upload.objects.exists()


def test_no_file_and_too_large_a_file_get_a_reason(client):
    assert "Choose a file first." in client.post("/replays/new/").text
    page = upload(client, as_file(FAIR).ljust(2_000_001))
    assert page.status_code == 413
    assert "A record is at most 2 MB." in page.text


def test_names_are_tidied_cut_and_told_apart(client):
    names = [" <i>\u202e Al ", "<I> al", "\u200b", "W" * 100_000]
    players = [{"name": name, "bot": "grandmaster"} for name in names]
    page = watch(client, {**example("mana-mana-4p"), "players": players})
    for shown in ["&lt;i&gt; Al", "&lt;I&gt; al (2)", "Player 3", "W" * 24]:
        assert f"<bdi>{shown}</bdi>" in page
    assert "grandmaster" not in page


def test_standings_that_the_log_does_not_give_are_not_shown(client):
    claims = {"standings": {"ranks": [1, 1, 1], "scores": [777] * 3}, "ending": "resigned"}
    players = [{"name": "Ann", "resigned": True}, *FAIR["players"][1:]]
    record = {**FAIR, **claims, "players": players, "log": LOG[:9], "result": None}
    page = watch(client, record, move=99)
    assert "The record stops here" in page
    assert not any(claim in page for claim in ('id="result"', ">777<", "resigned"))


@pytest.mark.parametrize("ms", [-1, 10**9, 10**400, 1.5, "soon", None])
def test_absurd_times_still_give_waits_that_can_be_sat_through(client, ms):
    record = example("manga-manga-3p")
    record["log"][10]["ms"] = ms
    waits = attribute(watch(client, record), "data-waits").split()
    assert all(0 <= int(wait) <= 8000 for wait in waits)


def test_the_story_marks_forced_moves_and_stand_ins(client):
    record = example("manga-manga-3p-turns-3")
    first, second, *_ = (n for n, entry in enumerate(record["log"]) if "play" in entry["move"])
    record["log"][first]["forced"] = record["log"][second]["stand_in"] = True
    page = watch(client, record, move=second + 1)
    assert "(the only play)" in page
    assert "(stand-in)" in page


def test_one_address_can_upload_only_so_many(client, frozen):
    answers = [upload(client, b"{}").status_code for _ in range(UPLOADS_OF_AN_ADDRESS.most + 1)]
    assert answers[-2:] == [422, 429]


def test_an_upload_goes_after_thirty_days(client, frozen):
    address = upload(client, FAIR)["Location"]
    frozen.shift(timedelta(days=29))
    tasks.tidy()
    assert client.get(address).status_code == 200
    frozen.shift(timedelta(days=2))
    assert "kept for 30 days" in client.get(address).text
    tasks.tidy()
    assert not Upload.objects.exists()
