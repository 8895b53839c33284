"""What a browser does with a table's pushes, in a few string operations."""

import re

MARK = ' hx-swap-oob="morph"'
PUSH = '<div hx-swap-oob="regions:#table">'
ID = re.compile(r'\sid="([\w-]+)"')
PLACEHOLDER = re.compile(r'<(\w+) id="([\w-]+)" data-kept></\1>')


def is_push(message):
    return isinstance(message, str) and message.startswith(PUSH)


def element(html, element_id):
    """Where the element with this id is, or None."""
    start = re.search(rf'<(\w+)\s[^>]*?(?<=\s)id="{element_id}"', html)
    if start is None:
        return None
    depth = 0
    for tag in re.compile(rf"<(/?){start[1]}\b[^>]*>").finditer(html, start.start()):
        depth += -1 if tag[1] else 1
        if depth == 0:
            return slice(start.start(), tag.end())
    raise AssertionError(f"#{element_id} never ends")


def regions_in(push):
    rest = push.removeprefix(PUSH).removesuffix("</div>")
    while rest:
        at = element(rest, ID.search(rest)[1])
        assert at.start == 0, f"This is no region: {rest}"
        yield rest[at]
        rest = rest[at.stop :]


class PatchedPage:
    """A table and its menu, which start empty and are changed by each push."""

    def __init__(self):
        self.html = '<div id="table"></div><div id="table-menu"></div>'

    def patch(self, push):
        for new in regions_in(push):
            at = element(self.html, ID.search(new)[1])
            assert at, f"The page has no place for {new}"
            old = self.html[at]
            start_tag, same_content, _end_tag = new.partition(" data-same>")
            filled = (
                start_tag + old[old.index(">") :] if same_content else _with_kept_regions(new, old)
            )
            self.html = self.html[: at.start] + filled + self.html[at.stop :]
        assert not PLACEHOLDER.search(self.html), "A placeholder was left empty."
        return self.html


def _with_kept_regions(new, old):
    def kept(placeholder):
        at = element(old, placeholder[2])
        return old[at] if at else placeholder[0]

    return PLACEHOLDER.sub(kept, new)
