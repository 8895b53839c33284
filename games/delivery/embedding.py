"""Static files as part of a page, for one that can't fetch any."""

import re
from base64 import b64encode
from functools import cache
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders

from games.delivery.bundles import bundle_of

CONTENT_TYPES = {".svg": "image/svg+xml", ".woff2": "font/woff2"}
# The site's own words need no letter beyond the first font's.
FONT_FOR_NAMES = re.compile(r"@font-face \{[^}]*-latin-ext-[^}]*\}")


@cache
def data_url(name: str) -> str:
    path = Path(str(finders.find(name)))
    return f"data:{CONTENT_TYPES[path.suffix]};base64,{b64encode(path.read_bytes()).decode()}"


@cache
def whole_stylesheet(*names: str) -> str:
    text = FONT_FOR_NAMES.sub("", bundle_of(names).content.decode())
    return re.sub(f'(?<=url\\("){settings.STATIC_URL}([^"]+)', lambda url: data_url(url[1]), text)
