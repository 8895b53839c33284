"""Schemathesis holds a running site's answers against its own OpenAPI document."""

import json
import os
import subprocess
import sys

import pytest

from games.catalog import current_games
from tests.harness.visitor import Program

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", 0))
# Not `positive_data_acceptance`: no schema can say which moves are legal.
CHECKS = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_headers_conformance",
    "response_schema_conformance",
    "unsupported_method",
]
GAMES = list(current_games())


@pytest.fixture(scope="module")
def programs(embedded):
    return [Program(embedded.url, token) for token in embedded.tokens("Fuzzer", "Fuzzed")]


@pytest.fixture(scope="module")
def contract(programs):
    # Only here, since every run would load it, and that takes over a second.
    import schemathesis

    return schemathesis.openapi.from_dict(programs[0].http.get("/openapi.json").json())


def matches_in_every_state(own, other):
    ids = [own.create()["id"], other.create()["id"]]
    for game in GAMES:
        playing, finished = (own.create(game, bots=2, speed="async")["id"] for _ in range(2))
        own.http.post(f"/matches/{finished}/resign")
        ids += [playing, finished]
    return ids


def test_generated_calls_get_no_answer_outside_the_document(embedded, programs, tmp_path):
    values = json.dumps(matches_in_every_state(*programs))
    (tmp_path / "schemathesis.toml").write_text(
        f"[dictionaries.matches]\nvalues = {values}\n"
        '[parameters]\n"path.match_id" = { dictionary = "matches", probability = 0.9 }\n'
    )
    search = (
        [f"--max-examples={EXAMPLES}"]
        if EXAMPLES
        else ["--max-examples=8", "--seed=1", "--phases=examples,fuzzing"]
    )
    command = [
        *(sys.executable, "-m", "schemathesis.cli", "run", f"{embedded.url}/api/v1/openapi.json"),
        f"--header=Authorization: {programs[0].headers['Authorization']}",
        f"--checks={','.join(CHECKS)}",
        "--report=har",
        "--report-har-path=calls.har",
        *search,
    ]
    variables = {**os.environ, "no_proxy": "*"}
    done = subprocess.run(command, cwd=tmp_path, env=variables, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    calls = json.loads((tmp_path / "calls.har").read_text())["log"]["entries"]
    assert {call["response"]["status"] for call in calls} >= {200, 201, 403, 404, 409, 422}


@pytest.mark.parametrize("game", GAMES)
def test_a_games_view_and_record_are_as_described(programs, contract, game):
    own = programs[1]
    path = f"/matches/{own.create(game, bots=2, speed='async')['id']}"
    with own.stream(path.removeprefix("/matches/")) as stream:
        for _ in range(8):
            match = stream.until(lambda match: match["legal"] or match["result"])
            if match["result"]:
                break
            answer = own.move(match)
            contract["/api/v1/matches/{match_id}/moves"]["POST"].validate_response(answer)
    own.http.post(f"{path}/resign")
    record = own.http.get(f"{path}/record")
    contract["/api/v1/matches/{match_id}/record"]["GET"].validate_response(record)
    assert record.json()["game"] == game


def test_the_refusals_that_come_before_any_call_are_as_described(programs, contract):
    http = programs[0].http
    answers = [
        http.post("/matches", headers={"Authorization": ""}),
        http.delete("/matches"),
        http.post("/matches", content="x" * 100_000),
    ]
    assert [answer.status_code for answer in answers] == [401, 405, 413]
    for answer in answers:
        contract["/api/v1/matches"]["POST"].validate_response(answer)
