"""What MDN says of Safari on iOS. `python -m tools.browser_support` renews the data."""

import gzip
import json
from pathlib import Path

OLDEST = 15.0
_data = json.loads(gzip.decompress((Path(__file__).parent / "mdn/safari_ios.json.gz").read_bytes()))
KNOWN = {*_data["safari_ios"]}
LACKING = {name for name, since in _data["safari_ios"].items() if not since or since > OLDEST}
