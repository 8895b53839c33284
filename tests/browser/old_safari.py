"""Chromium without what Safari on iOS 15.0 lacks, so that the fallbacks have to do their work."""

import json
import re
from urllib.parse import urlsplit

from tests.compat.support import LACKING

MEMBERS = sorted(
    [found[1], found[2], bool(found[3])]
    for name in LACKING
    if (found := re.fullmatch(r"(?:api|javascript\.builtins)\.([A-Z]\w+)\.(\w+?)(_static)?", name))
)
FORGET = f"""
for (const [owner, member, isStatic] of {json.dumps(MEMBERS)}) {{
  try {{ delete (isStatic ? window[owner] : window[owner].prototype)[member]; }} catch {{}}
}}
window.FormData = class extends FormData {{ constructor(form) {{ super(form); }} }};
"""
# Misspelt, these are as unknown to Chromium as they are to Safari, in @supports too.
UNKNOWN = re.compile(
    r"(?<=\d)(dvh|cq[wh])|(?<=:)(has\(|focus-visible)|popover|(?<=<)dialog|(?<=</)dialog"
    r"|contain:|container-type|color-mix|(?<=overflow: )clip|\b(sin|cos)\(|(?<= )mask:"
    r"|\b(width|height) [<>]"
)


def make_old(page):
    def serve(route):
        response, address = route.fetch(max_redirects=0), urlsplit(route.request.url)
        headers = response.headers
        if policy := headers.get("content-security-policy"):
            # There, 'self' doesn't cover the site's own sockets.
            own = f"{address.scheme}://{address.netloc}"
            headers["content-security-policy"] = policy.replace("'self'", own)
        text = UNKNOWN.sub(lambda found: f"x{found[0]}", response.text())
        route.fulfill(status=response.status, headers=headers, body=text)

    # Chromium takes a page that was handed to it for one from the internet.
    page.context.grant_permissions(["local-network-access"])
    page.add_init_script(FORGET)
    page.route(re.compile(r"(/|\.css|\.js)(\?.*)?$"), serve)
    return page
