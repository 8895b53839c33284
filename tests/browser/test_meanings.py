from playwright.sync_api import expect

from tests.browser.decisions import endgame, staged_endgames
from tests.browser.people import seated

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
    for script, (match_id, sessions) in staged_endgames(embedded).items():
        page = seated(new_page, embedded, match_id, sessions[endgame(script)[0].actor - 1])
        for piece, words in MEANINGS[script.game].items():
            page.locator(f"#board {piece}").first.tap(force=True)
            expect(page.locator("#piece-help")).to_contain_text(words)
            page.locator("#piece-help").tap()
            expect(page.locator("#piece-help")).to_be_hidden()
        page.get_by_role("button", name="Rules").tap()
        expect(page.get_by_role("dialog")).to_contain_text(words)
