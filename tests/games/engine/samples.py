"""One sound record, and ways to alter it."""

import json
from pathlib import Path

SAMPLE = Path(__file__).parents[2] / "records/endings/mana-mana-last-round.json"


def document():
    return json.loads(SAMPLE.read_bytes())


def edited(**changes):
    """The sample's bytes with some keys replaced. A key set to None is left out."""
    changed = document() | changes
    return json.dumps({key: value for key, value in changed.items() if value is not None}).encode()


def log_with(index, **changes):
    log = document()["log"]
    log[index] |= changes
    return log
