"""The same pages in three languages, side by side."""

import re
from html.parser import HTMLParser

import pytest
from django.conf import settings

from games.catalog import current_games
from tests.harness.pages import Album

READ_ALOUD = {"aria-label", "alt", "title", "placeholder"}
NOT_PROSE = {"bdi", "code", "pre", "textarea", "kbd", "style"}
TIME_ZONE = r"^[A-Z]\w+/.*"
NAMES = [game.name for game in current_games().values()]


class Page(HTMLParser):
    """`phrases` has each text of two words or more, except what is marked as in some language."""

    def __init__(self, html):
        super().__init__()
        self.phrases, self.numbers, self.skipping = set(), set(), []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        if self.skipping and tag == self.skipping[-1]:
            self.skipping.append(tag)
        elif not self.skipping and (
            tag in NOT_PROSE or (tag != "html" and "lang" in dict(attributes))
        ):
            self.skipping = [tag]
        for name, value in attributes:
            if name in READ_ALOUD:
                self.handle_data(value or "")
            elif re.search(r"\d,\d", value or ""):
                self.numbers.add((tag, name))

    def handle_endtag(self, tag):
        if self.skipping and tag == self.skipping[-1]:
            self.skipping.pop()

    def handle_data(self, text):
        words = re.sub("|".join([*NAMES, TIME_ZONE]), "", text)
        if not self.skipping and re.search(r"[A-Za-z]{2} [a-z]{2}", words):
            self.phrases.add(" ".join(text.split()))


@pytest.mark.slow
def test_no_english_is_left_and_no_coordinate_gets_a_decimal_comma(db, smtp):
    album = Album()
    english, *others = (
        {name: Page(html) for name, html in album.pages(code).items()}
        for code, _ in settings.LANGUAGES
    )
    for pages in others:
        assert pages.keys() == english.keys()
        left = {
            text for name, page in pages.items() for text in page.phrases & english[name].phrases
        }
        commas = {
            (name, at) for name in pages for at in pages[name].numbers - english[name].numbers
        }
        assert (left, commas) == (set(), set())
