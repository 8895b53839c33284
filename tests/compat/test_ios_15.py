"""Nothing that a browser is sent needs more than Safari on iOS 15.0, by MDN's data."""

from fnmatch import fnmatchcase

import pytest

from tests.compat.exceptions import GUARDED, HARMLESS, NAMESAKES, SUPPLIED_BY_OLD_SAFARI_JS
from tests.compat.markup import TEMPLATE_TAG, lacking_in_markup
from tests.compat.scripts import lacking_in_script
from tests.compat.stylesheets import lacking_in_stylesheet
from tests.harness.site import ROOT

READERS = {
    ".css": lacking_in_stylesheet,
    ".js": lacking_in_script,
    ".html": lacking_in_markup,
    ".jinja": lacking_in_markup,
    ".svg": lacking_in_markup,
}


def faults(name, text):
    kind = name[name.rindex(".") :]
    allowed = {*SUPPLIED_BY_OLD_SAFARI_JS, *GUARDED.get(name, ()), *NAMESAKES.get(name, ())}
    # A selector that a stylesheet drops makes a script throw.
    allowed |= {each for each in HARMLESS if kind == ".css" or not each.startswith("css.")}
    if name.startswith("templates/") and kind == ".js":
        text = TEMPLATE_TAG.sub("null", text)
    return sorted(f for f in READERS[kind](text) if not any(fnmatchcase(f, a) for a in allowed))


def test_no_file_needs_more():
    paths = [*ROOT.glob("games/**/static/**/*"), *ROOT.glob("templates/**/*")]
    texts = {p.relative_to(ROOT).as_posix(): p.read_text() for p in paths if p.suffix in READERS}
    assert {*GUARDED, *NAMESAKES} <= {*texts}
    assert {name: found for name, text in texts.items() if (found := faults(name, text))} == {}


@pytest.mark.parametrize(
    ("name", "text", "feature"),
    [
        ("a.css", "@media (width < 9px) { a { top: 0; } }", "range_syntax"),
        ("a.css", "@container (min-width: 9px) { a { top: 0; } }", "container"),
        ("a.css", "a:has(b) { top: 0; }", "has"),
        ("a.css", "a:hover, a:focus-visible { top: 0; }", "beside other selectors"),
        ("a.css", "a { b { top: 0; } }", "nesting"),
        ("a.css", "a { text-wrap: balance; }", "text-wrap"),
        ("a.css", "a { overflow: clip; }", "clip"),
        ("a.css", "a { --a: 1vh; --a: min(1px, 1dvh); }", "units_dynamic"),
        ("a.css", "a { color: red; color: color-mix(in srgb, var(--a), red); }", "color-mix"),
        ("a.css", "@supports (contain: size) { a { top: 1cqw; } }", "length_units"),
        ("a.js", "cards.toSorted();", "toSorted"),
        ("a.js", "cards.at(-1);", "at"),
        ("a.js", "structuredClone(a);", "structuredClone"),
        ("a.js", "Object.hasOwn(a, b);", "hasOwn"),
        ("a.js", "crypto.randomUUID();", "randomUUID"),
        ("a.js", "navigator.userActivation.isActive;", "userActivation"),
        ("a.js", "sheet.showModal();", "showModal"),
        ("a.js", "new BroadcastChannel(a);", "BroadcastChannel"),
        ("a.js", "a.addEventListener('scrollend', b);", "scrollend_event"),
        ("a.js", "a.matches(':focus-visible');", "focus-visible"),
        ("a.js", "/(?<!a)b/.test(c);", "lookbehind_assertion"),
        ("a.js", "class A { static {} }", "initialization_blocks"),
        ("a.html", "<p {% if a > b %}inert{% endif %}>", "inert"),
        ("a.html", "<search></search>", "search"),
        ("a.html", '<li data-explains=".row:has(.fan)">', "has"),
    ],
)
def test_a_newer_feature_is_found(name, text, feature):
    assert [found for found in faults(name, text) if found.endswith(feature)]
