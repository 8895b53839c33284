"""The example records, as files to upload."""

import json
from pathlib import Path

RECORDS = Path(__file__).parents[1] / "records"


def example(name, folder="finished"):
    return json.loads((RECORDS / folder / f"{name}.json").read_text())


def as_file(record):
    return record if isinstance(record, bytes) else json.dumps(record, indent=1).encode()
