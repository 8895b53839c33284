import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.features.replays.uploads import store_upload
from games.matches.refusals import Invalid
from tests.fuzz.junk import JSON
from tests.harness.records import RECORDS

FILES = [min(RECORDS.glob(f"finished/{game}*.json")) for game in ("mana", "manga", "battle")]


def is_refused_or_can_be_watched(client, data):
    try:
        upload = store_upload(data)
    except Invalid as refusal:
        return bool(str(refusal).encode())
    return client.get(f"/replays/{upload.pk}/").status_code == 200


@pytest.mark.slow
def test_any_value_anywhere_in_a_record(db, client, budget):
    @budget
    @given(st.sampled_from(FILES), st.data(), JSON)
    def holds(file, data, value):
        record = inner = json.loads(file.read_text())
        while True:
            key = data.draw(st.sampled_from([*inner] if type(inner) is dict else range(len(inner))))
            if not (
                inner[key] and isinstance(inner[key], dict | list) and data.draw(st.booleans())
            ):
                break
            inner = inner[key]
        inner[key] = value
        assert is_refused_or_can_be_watched(client, json.dumps(record).encode())

    holds()


def test_any_bytes_anywhere_in_a_record(db, client, budget):
    @budget
    @given(st.sampled_from(FILES), st.integers(0, 10**5), st.integers(0, 9), st.binary(max_size=6))
    def holds(file, at, length, noise):
        data = bytearray(file.read_bytes())
        data[at % len(data) : at % len(data) + length] = noise
        assert is_refused_or_can_be_watched(client, bytes(data))

    holds()
