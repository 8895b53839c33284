"""`make translations`: brings the catalogues up to date with the source, and says what they lack.

It needs no gettext. docs/hosting.md says how to correct a translation or add a language.
"""

import re
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.pofile import read_po, write_po
from django.utils.translation.template import templatize

from hatch_build import compile_catalogues

ROOT = Path(__file__).parents[1]
CATALOGUES = sorted(ROOT.glob("config/locale/*/LC_MESSAGES/django.po"))
KEYWORDS = DEFAULT_KEYWORDS | {
    "gettext_noop": None,
    **{f"{name}_lazy": DEFAULT_KEYWORDS[name] for name in ("gettext", "ngettext", "pgettext")},
}
JINJA_OPTIONS = {"trimmed": "true", "silent": "false"}
# What a translation must carry over: placeholders, escaped percent signs and tags.
FIXED_PARTS = re.compile(r"%(?:\(\w+\))?[.\d]*[a-z%]|\{\w+\}|<[^>]+>")


def source_messages() -> Catalog:
    found = Catalog()
    for path, code in _sources():
        method = "jinja2.ext:babel_extract" if path.suffix == ".jinja" else "python"
        marked = extract(method, BytesIO(code.encode()), KEYWORDS, ["Translators:"], JINJA_OPTIONS)
        for _line, text, comments, context in marked:
            place = (str(path.relative_to(ROOT)), 0)
            found.add(text, locations=[place], auto_comments=comments, context=context)
    return found


def read(path: Path) -> Catalog:
    with path.open("rb") as text:
        return read_po(text, abort_invalid=True)


def faults(catalogue: Catalog, source: Catalog) -> Iterator[str]:
    for wanted in filter(lambda message: message.id, source):
        message = catalogue.get(wanted.id, wanted.context)
        if message is None or message.fuzzy or not all(_forms(message.string)):
            yield f"missing: {wanted.id!r}"
        elif not _keeps_fixed_parts(wanted, message):
            yield f"placeholders or tags differ: {wanted.id!r}"
    for message in catalogue:
        if message.id and source.get(message.id, message.context) is None:
            yield f"no longer used: {message.id!r}"


def _sources() -> Iterator[tuple[Path, str]]:
    for package in ("accounts", "config", "games"):
        for path in sorted((ROOT / package).rglob("*.py")):
            yield path, path.read_text("utf-8")
    for path in sorted(filter(Path.is_file, (ROOT / "templates").rglob("*"))):
        source = path.read_text("utf-8")
        # What is left of Django's markup is no Python, and its indentation would be an error.
        yield (
            path,
            source if path.suffix == ".jinja" else re.sub(r"(?m)^[ \t]+", "", templatize(source)),
        )


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text or ""] if isinstance(text, str | None) else list(text)


def _keeps_fixed_parts(wanted: Message, message: Message) -> bool:
    """A singular may have the placeholders of either English form, since it may spell out "one"."""
    originals = [sorted(FIXED_PARTS.findall(form)) for form in _forms(wanted.id)]
    first, *plurals = (sorted(FIXED_PARTS.findall(form)) for form in _forms(message.string))
    as_many = bool(plurals) == wanted.pluralizable
    return as_many and first in originals and all(parts == originals[-1] for parts in plurals)


def main() -> None:
    source, found = source_messages(), []
    for path in CATALOGUES:
        catalogue = read(path)
        catalogue.update(source, no_fuzzy_matching=True, update_creation_date=False)
        with path.open("wb") as text:
            write_po(text, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
        found += [f"{catalogue.locale}, {fault}" for fault in faults(catalogue, source)]
    compile_catalogues(ROOT)
    sys.exit("\n".join(found) or None)


if __name__ == "__main__":
    main()
