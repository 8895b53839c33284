import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.harness.kept import kept
from tests.harness.programs import chromium

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
# Animations treble what a move costs the browser, so a test asks for them with people.MOVING.
STILL = {"reduced_motion": "reduce"}
# A page that has made a sound would otherwise play its silence in a hundred pieces a second.
LAZY_SOUND = """window.AudioContext = class extends AudioContext {
  constructor() { super({ latencyHint: 0.2 }); }
};"""
PATIENCE_MS = 60_000


@contextmanager
def _launched():
    path = chromium()
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def browser():
    """While Playwright's loop runs, Django refuses this thread a query."""
    return kept.get("browser", _launched)


@pytest.fixture
def new_page(browser):
    """A phone with its own cookies. A script error, or anything blocked or missing, fails."""
    contexts, faults = [], []

    def note_message(message):
        if re.search(r"Content Security Policy|\b404\b", message.text):
            faults.append(message.text)

    def open_page(url, **options):
        contexts.append(browser.new_context(**{**PHONE, **STILL, **options}))
        contexts[-1].set_default_timeout(PATIENCE_MS)
        contexts[-1].add_init_script(LAZY_SOUND)
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("console", note_message)
        page.frames_received = []
        page.on(
            "websocket", lambda ws: ws.on("framereceived", lambda f: page.frames_received.append(f))
        )
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
