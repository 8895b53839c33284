"""Renews tests/compat/mdn: since which iOS Safari has each feature, by MDN's browser-compat-data.

It needs npm. The tests need only the extract that it writes.
"""

import gzip
import json
import subprocess
import tarfile
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

PACKAGE = "@mdn/browser-compat-data@8.1.9"
FOLDER = Path(__file__).parents[1] / "tests/compat/mdn"
AREAS = ("api", "css", "html", "javascript", "svg")
SHORTCOMINGS = {"alternative_name", "flags", "partial_implementation", "prefix", "version_removed"}


def since(support: Any) -> float | None:
    """The first version with the whole feature under its own name."""
    versions = [
        float(".".join(statement["version_added"].lstrip("≤").split(".")[:2]))
        for statement in (support if isinstance(support, list) else [support])
        if statement["version_added"] not in (False, "preview") and not SHORTCOMINGS & {*statement}
    ]
    return min(versions, default=None)


def features(name: str, node: dict[str, Any]) -> Iterator[tuple[str, float | None]]:
    for key, child in node.items():
        if key == "__compat":
            yield name, since(child["support"]["safari_ios"])
        else:
            yield from features(f"{name}.{key}", child)


def main() -> None:
    with TemporaryDirectory() as folder:
        subprocess.run(["npm", "pack", "--silent", PACKAGE], cwd=folder, check=True)
        with tarfile.open(next(Path(folder).iterdir())) as archive:
            archive.extractall(folder, filter="data")
        whole = json.loads(Path(folder, "package/data.json").read_bytes())
        (FOLDER / "LICENSE").write_bytes(Path(folder, "package/LICENSE").read_bytes())
    extract = dict(feature for area in AREAS for feature in features(area, whole[area]))
    text = json.dumps({"source": PACKAGE, "safari_ios": extract}, indent=0)
    (FOLDER / "safari_ios.json.gz").write_bytes(gzip.compress(text.encode(), mtime=0))


if __name__ == "__main__":
    main()
