import json

import pytest

from games.catalog import current_games
from tests.browser.conftest import PHONE
from tests.browser.weight import seated_visit

TICK = """async () => {
  document.getElementById("clock").textContent = "0:42";
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
}"""
SETTLED = "document.fonts.ready.then(() => new Promise(requestAnimationFrame))"


@pytest.mark.parametrize("slug", current_games())
def test_a_tick_of_the_clock_does_not_restyle_the_pieces(browser, embedded, slug):
    """One :has() on an ancestor of the board is enough for that, and a slow phone then stutters."""
    ((table, sessions),) = embedded.tables(1, max(current_games()[slug].seat_counts), game=slug)
    with seated_visit(browser, embedded, sessions[0], **PHONE) as (page, meter):
        page.goto(f"{meter.url}/t/{table}/", wait_until="networkidle")
        page.wait_for_selector("#table .presence.on")
        page.evaluate(SETTLED)
        browser.start_tracing(page=page, categories=["devtools.timeline"])
        page.evaluate(TICK)
        events = json.loads(browser.stop_tracing())["traceEvents"]
        restyled = [e["args"]["elementCount"] for e in events if e["name"] == "UpdateLayoutTree"]
        assert max(restyled) < page.locator("#board *").count()
