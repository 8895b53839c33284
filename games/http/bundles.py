"""Several static files as one, joined on first use so that there is no build step.

A table has some fifty small stylesheets and modules. On a slow network, their round trips and
headers would take longer than their bytes.
"""

import hashlib
import posixpath
import re
from base64 import b64encode
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.urls import reverse
from msgspec import Struct

from games.http.template_strings import template_texts

CACHE_FOR_EVER = "public, max-age=31536000, immutable"
CONTENT_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
MOST_NAMES = 16
NAME = re.compile(r"[\w-]+(/[\w-]+)+(\.min)?\.(css|js|svg)", re.ASCII)

CSS_IMPORT = re.compile(r'^@import url\("(.+)"\);$', re.MULTILINE)
CSS_LINE_BREAK = re.compile(r"(?<=[{;,])\n")
CSS_URL = re.compile(r'url\("([\w./-]+)"\)')
JS_IMPORT = re.compile(r'^import (?:(\{ \w+(?:, \w+)* \}) from )?"(\.[\w./-]+)";$', re.MULTILINE)
JS_EXPORT = re.compile(r"^export ((?:const|class|function|async function) (\w+))", re.MULTILINE)
# After a backslash, a line goes on with a quoted string.
LAYOUT = re.compile(r"^(?<!\\\n)\s*(?://.*\n|/\*(?:[^*]|\*(?!/))*\*/\n)?", re.MULTILINE)
# Stands for a line break in a template string, so that nothing above takes its text for code.
HELD_BREAK = "\0"
EMBEDDED_TYPES = {".svg": "image/svg+xml", ".woff2": "font/woff2"}
# The site's own words need no letter beyond the first font's.
FONT_FOR_NAMES = re.compile(r"@font-face \{[^}]*-latin-ext-[^}]*\}")


class Bundle(Struct, frozen=True):
    content: bytes
    content_type: str
    digest: str


def bundle_url(*names: str) -> str:
    """It changes with the content, so a browser may keep what it got for good."""
    return _url(bundle_of(names).digest, names)


@cache
def digest_of_all() -> str:
    """It changes with any script or stylesheet, and is the same on every machine."""
    files = (
        Path(storage.path(name)) for f in finders.get_finders() for name, storage in f.list([])
    )
    texts = sorted(path.read_bytes() for path in files if path.suffix in CONTENT_TYPES)
    return hashlib.sha256(b"".join(texts)).hexdigest()[:12]


@lru_cache(64)
def _url(digest: str, names: tuple[str, ...]) -> str:
    return reverse("bundle", args=[digest, ",".join(names)])


@lru_cache(64)
def bundle_of(names: tuple[str, ...]) -> Bundle:
    """Or a LookupError, unless these are a few static files of one kind."""
    kind, *other_kinds = {posixpath.splitext(name)[1] for name in names}
    if other_kinds or len(names) > MOST_NAMES or not all(map(NAME.fullmatch, names)):
        raise LookupError(names)
    joined: set[str] = set()
    if kind == ".css":
        parts = [_stylesheet(name) for name in names]
    elif kind == ".js":
        parts = [module for name in names for module in _modules(name, joined)]
    else:
        parts = [_text(name) for name in names]
    content = "\n".join(parts).encode()
    content_type = f"{CONTENT_TYPES[kind]}; charset=utf-8"
    return Bundle(content, content_type, hashlib.sha256(content).hexdigest()[:12])


def _stylesheet(name: str) -> str:
    text = LAYOUT.sub("", _text(name))
    imported = [_stylesheet(_beside(name, path)) for path in CSS_IMPORT.findall(text)]
    own = CSS_LINE_BREAK.sub("", CSS_IMPORT.sub("", text))
    return "".join([*imported, CSS_URL.sub(lambda m: f'url("{static(_beside(name, m[1]))}")', own)])


def _modules(name: str, joined: set[str]) -> Iterator[str]:
    """A module after those that it imports, each once and in a scope of its own."""
    if name in joined:
        return
    joined.add(name)
    if name.endswith(".min.js"):
        yield _text(name) + ";"
        return
    text = LAYOUT.sub("", _with_held_breaks(name))
    for _names, path in JS_IMPORT.findall(text):
        yield from _modules(_beside(name, path), joined)
    exports = ", ".join(export[2] for export in JS_EXPORT.finditer(text))
    text = JS_IMPORT.sub(
        lambda m: f"const {m[1]} = {_variable(_beside(name, m[2]))};" if m[1] else "",
        JS_EXPORT.sub(r"\1", text),
    )
    if other := re.search(r"^(import|export)\b.*", text, re.MULTILINE):
        raise ValueError(f"{name} has a form that can't be bundled: {other[0]}")
    text = text.replace(HELD_BREAK, "\n")
    yield f"const {_variable(name)} = (() => {{\n{text}\nreturn {{ {exports} }};\n}})();"


def _with_held_breaks(name: str) -> str:
    text = _text(name)
    try:
        stretches = list(template_texts(text))
    except ValueError as error:
        raise ValueError(f"{name} has a template string that never ends: {error}") from None
    for at in stretches:
        text = text[: at.start] + text[at].replace("\n", HELD_BREAK) + text[at.stop :]
    return text


def _text(name: str) -> str:
    if not (path := finders.find(name)):
        raise LookupError(name)
    return Path(path).read_text("utf-8")


def _beside(name: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), path))


def _variable(name: str) -> str:
    return re.sub(r"\W", "_", name)


@cache
def data_url(name: str) -> str:
    path = Path(str(finders.find(name)))
    return f"data:{EMBEDDED_TYPES[path.suffix]};base64,{b64encode(path.read_bytes()).decode()}"


@cache
def whole_stylesheet(*names: str) -> str:
    text = FONT_FOR_NAMES.sub("", bundle_of(names).content.decode())
    return re.sub(f'(?<=url\\("){settings.STATIC_URL}([^"]+)', lambda url: data_url(url[1]), text)
