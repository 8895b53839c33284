import pytest
from babel.messages import Catalog
from django.conf import settings
from django.utils import translation

from tools.translations import CATALOGUES, faults, read, source_messages

GAME_WORDS = {
    "nl": "strijder regenboogdraak schild winschijf troostschijf strijdstapel trekstapel "
    "krijger tegel vlagtegel doemdobbelsteen eliminator oorlogsbuit",
    "de": "auslage farbreihe nachziehstapel mana-steine schlusswertung",
}


def test_every_language_translates_every_message():
    source, catalogues = source_messages(), [*map(read, CATALOGUES)]
    assert {"en", *(str(one.locale) for one in catalogues)} == dict(settings.LANGUAGES).keys()
    assert {source.get(text) is None for text in ("It is not your turn.", "Play bots")} == {False}
    for catalogue in catalogues:
        assert list(faults(catalogue, source)) == [], "Run `make translations`."
        with translation.override(str(catalogue.locale)):
            plain = [m for m in catalogue if m.id and not (m.pluralizable or m.context)]
            stale = [m.id for m in plain if translation.gettext(m.id) != m.string]
        assert stale == [], "Run `make translations`."


@pytest.mark.parametrize(
    ("english", "german", "fault"),
    [
        ("Hello", "", "missing"),
        (("A card", "%(n)d cards"), ("Eine Karte", ""), "missing"),
        (("A card", "%(n)d cards"), ("Eine Karte", "Karten"), "placeholders"),
        ("%(name)s won", "%(Name)s gewinnt", "placeholders"),
        ("For {name}", "Für {Name}", "placeholders"),
        ("<b>Now</b>", "<b>Jetzt", "placeholders"),
    ],
)
def test_a_gap_or_a_broken_placeholder_is_a_fault(english, german, fault):
    source, catalogue = Catalog(), Catalog("de")
    source.add(english)
    catalogue.add(english, german)
    assert [found.split()[0].rstrip(":") for found in faults(catalogue, source)] == [fault]


@pytest.mark.parametrize("language", GAME_WORDS)
def test_the_rules_use_the_games_own_words(client, db, language):
    slugs = ["mana-mana"] if language == "de" else ["manga-manga", "battle-royale"]
    pages = (client.get(f"/games/{s}/rules/", headers={"Accept-Language": language}) for s in slugs)
    text = " ".join(page.text for page in pages).lower()
    assert [word for word in GAME_WORDS[language].split() if word not in text] == []
