from playwright.sync_api import expect

from tests.browser.decisions import ENDGAMES, endgame, seated
from tests.harness.rehearsals import staged

# For each game, some pieces that do nothing else, and a part of what each means.
MEANINGS = {
    "mana-mana": {".row:has(.fan)": "Six cards close it", ".pickable": "its own picture"},
    "manga-manga": {".slot .card:has(use + use)": "calls the next", ".rivals .disc": "face down"},
    "battle-royale": {
        "#hand button": "how many steps each",
        ".mined": "the next explosion",
        '[data-tile="c3"]': "never launched",
    },
}


def test_a_tap_says_what_a_piece_means_and_another_opens_the_rules(embedded, new_page):
    decisions = [endgame(script)[0] for script in ENDGAMES]
    tables = staged(embedded, *zip(ENDGAMES, (entry.number for entry in decisions), strict=True))
    for script, decision, (match_id, sessions) in zip(ENDGAMES, decisions, tables, strict=True):
        page = seated(new_page, embedded, match_id, sessions[decision.actor - 1])
        for piece, words in MEANINGS[script.game].items():
            page.locator(f"#board {piece}").first.tap(force=True)
            expect(page.locator("#meaning")).to_contain_text(words)
            page.locator("#meaning").tap()
            expect(page.locator("#meaning")).to_be_hidden()
        page.get_by_role("button", name="Rules").tap()
        expect(page.get_by_role("dialog")).to_contain_text(words)
