import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from websockets.exceptions import ConnectionClosed

from tests.harness.site import ROOT
from tests.harness.visitor import Program, Visitor

JUNK = ["\x00", "\ud800", "²", "take red ²", "take red " + "9" * 5000, "x" * 100_000, ""]
JUNK += [None, True, 1, 1e400, 10**400, ["pass"], {"move": "pass"}]


@pytest.fixture(scope="module")
def tokens(embedded):
    return embedded.tokens("Example", "Junk", "Rival")


def at_move(host, other, **setup):
    """A program that is to move in a match where nothing else happens, and the match."""
    match_id = host.create("battle-royale", 2, **setup)["id"]
    other.join(match_id)
    return next((p, match) for p in (host, other) if (match := p.match(match_id))["legal"])


def test_the_example_bot_plays_every_game_to_its_end(embedded, tokens):
    [source] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text(), re.DOTALL)
    variables = {**os.environ, "TAFEL_URL": embedded.url, "TAFEL_TOKEN": tokens[0], "no_proxy": "*"}
    program = Program(embedded.url, tokens[0])

    def run(argument):
        command = [sys.executable, "-c", source, argument]
        done = subprocess.run(command, env=variables, capture_output=True, text=True, timeout=120)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)["id"]

    games = ["mana-mana", "manga-manga", "battle-royale"]
    with ThreadPoolExecutor() as pool:
        records = [program.http.get(f"/matches/{i}/record").json() for i in pool.map(run, games)]
    assert [(r["game"], r["ending"]) for r in records] == [(g, "played-out") for g in games]


def test_junk_as_a_move_is_refused_and_changes_nothing(embedded, tokens):
    mover, match = at_move(*(Program(embedded.url, token) for token in tokens[1:3]))
    bodies = [json.dumps({"move": junk, "prompt": match["prompt"]}) for junk in JUNK]
    for body in [*bodies, b"\xff\xfe\x00", '{"move": ' + "9" * 5000 + "}"]:
        answer = mover.http.post(f"/matches/{match['id']}/moves", content=body)
        assert answer.status_code == (413 if len(body) > 65_536 else 422), body[:40]
        assert answer.json()["code"] in {"too_large", "illegal", "invalid"}
    assert mover.match(match["id"]) == match


@pytest.mark.smoke
def test_one_move_sent_four_times_at_once_is_made_once(site):
    mover, match = at_move(*(Program(site.url, token) for token in site.tokens("Hasty", "Rival")))
    together = Barrier(4)

    def send(_):
        together.wait()
        return mover.move(match).status_code

    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(send, range(4))) == [200, 409, 409, 409]
    assert mover.match(match["id"])["version"] == match["version"] + 1


def test_the_stream_takes_none_of_the_pages_commands(embedded, tokens):
    mover, match = at_move(*(Program(embedded.url, token) for token in tokens[1:3]))
    with mover.stream(match["id"]) as stream:
        stream.send(command="resign")
        assert stream.until(lambda message: "code" in message)["code"] == "invalid"
    assert mover.match(match["id"])["status"] == "playing"


def test_revoking_a_token_closes_its_streams_and_no_others(site):
    owner, password = Visitor(site.url), "a table for three"
    owner.post("/accounts/signup/", username="Revoker", password1=password, password2=password)
    owner.post("/accounts/reauthenticate/", password=password)
    pages = [owner.post("/accounts/tokens/new/", label=label).text for label in ("old", "new")]
    kept, revoked = (Program(site.url, re.search(r"tafel_[\w-]{43}", page)[0]) for page in pages)
    match_id = kept.create()["id"]
    with kept.stream(match_id) as staying, revoked.stream(match_id) as closing:
        staying.until(), closing.until()
        owner.post(
            re.search(r"/accounts/tokens/\d+/revoke/", owner.get("/accounts/tokens/").text)[0]
        )
        assert closing.until(lambda message: "code" in message)["code"] == "unauthorized"
        with pytest.raises(ConnectionClosed, match="1008"):
            closing.until()
        kept.http.post(f"/matches/{match_id}/close")
        staying.until(lambda match: match["status"] == "aborted")
    assert revoked.http.get("/games").status_code == 401
