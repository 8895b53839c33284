import re
from itertools import combinations
from math import dist
from pathlib import Path

import pytest
from playwright.sync_api import expect

from games.catalog import current_games
from games.http.bundles import bundle_of
from tests.browser.people import at_version, in_a_match, take_a_card

GAMES = Path(__file__).parents[2] / "games"
TUNES = {"win", "lose", "end", "prize", "alert"}
# The shape of a sound is its strength in six octaves, in each of eight ever longer stretches.
MEASURE = """async (script) => {
  const sounds = {}, RATE = 32000, measured = {};
  document.addEventListener("sounds", ({ detail }) => Object.assign(sounds, detail));
  new Function(script)();
  const rms = (samples, from, to) => {
    const part = samples.subarray(Math.round(from * RATE), Math.round(to * RATE));
    return Math.sqrt(part.reduce((sum, sample) => sum + sample * sample, 0) / part.length);
  };
  const OCTAVES = [160, 320, 640, 1280, 2560, 5120];
  const MOMENTS = [0, 0.03, 0.07, 0.13, 0.22, 0.35, 0.55, 0.9, 1.5];
  const FILTERS = [
    { type: "highpass", frequency: 300 },
    ...OCTAVES.map((frequency) => ({ type: "bandpass", frequency, Q: 2 })),
  ];
  for (const [name, play] of Object.entries(sounds)) {
    const context = new OfflineAudioContext(1 + FILTERS.length, 3 * RATE, RATE);
    const output = new GainNode(context);
    const channels = new ChannelMergerNode(context, { numberOfInputs: 1 + FILTERS.length });
    output.connect(channels, 0, 0).connect(context.destination);
    FILTERS.forEach((filter, index) => {
      output.connect(new BiquadFilterNode(context, filter)).connect(channels, 0, 1 + index);
    });
    play(output, 0);
    const rendered = await context.startRendering();
    const [whole, onPhone] = [rendered.getChannelData(0), rendered.getChannelData(1)];
    const windows = Array.from({ length: 200 }, (_, at) => rms(onPhone, at / 100, at / 100 + 0.05));
    const shape = OCTAVES.flatMap((_, octave) => MOMENTS.slice(1).map(
      (to, at) => rms(rendered.getChannelData(2 + octave), MOMENTS[at], to),
    ));
    measured[name] = {
      starts: whole.findIndex((sample) => Math.abs(sample) > 0.002) / RATE,
      seconds: whole.findLastIndex((sample) => Math.abs(sample) > 0.002) / RATE,
      peak: whole.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0),
      decibels: 20 * Math.log10(Math.max(...windows)),
      shape: shape.map((strength) => strength / Math.hypot(...shape)),
    };
  }
  return measured;
}"""
LISTEN = """() => {
  window.heard = [];
  window.felt = [];
  navigator.vibrate = (pattern) => felt.push(pattern);
  document.addEventListener("sounds", ({ detail }) => {
    for (const name in detail) detail[name] = (output) => heard.push([name, output.gain.value]);
  }, { capture: true });
}"""
FETCHED = "performance.getEntriesByType('resource').filter((r) => /sounds/.test(r.name)).length"


def measured(page, package):
    script = bundle_of(("site/sounds.js", f"{package}/sounds.js")).content.decode()
    return page.evaluate(MEASURE, script)


def named_in_calls(*folders):
    scripts = (path.read_text() for folder in folders for path in GAMES.glob(f"{folder}/*.js"))
    calls = (
        call for text in scripts for call in re.findall(r"\bplay\((.*?)\)|SOUNDS\w* = (.*)", text)
    )
    return {name for call in calls for name in re.findall(r'"(\w+)"', "".join(call))}


@pytest.mark.parametrize("slug", current_games())
def test_every_sound_is_short_soft_unclipped_and_unlike_the_others(new_page, slug):
    package = current_games()[slug].package
    sounds = measured(new_page("about:blank"), package)
    asked_for = named_in_calls("static/site", "features/*/static", f"catalog/{package}/static")
    assert {"turn", "hurry", "chat"} < asked_for <= sounds.keys()

    for name, sound in sounds.items():
        assert sound["starts"] < 0.04, name
        assert 0.03 < sound["seconds"] < (2.2 if name in TUNES else 0.9), name
        assert -36 < sound["decibels"] < -17, name
        # So three at once don't clip either, at full volume.
        assert sound["peak"] < 1 / 3, name
    for one, other in combinations(sounds, 2):
        assert dist(sounds[one]["shape"], sounds[other]["shape"]) > 0.3, (one, other)


def test_sounds_come_after_a_touch_and_follow_the_switch_and_the_volume(embedded, new_page):
    first, second, third = pages = in_a_match(new_page, embedded)
    for page in pages:
        page.evaluate(LISTEN)
        assert page.evaluate(FETCHED) == 0

    third.locator("#sound").dispatch_event("click")
    third.get_by_label("Menu").tap()
    expect(third.get_by_label("Volume")).to_be_disabled()
    second.get_by_label("Menu").tap()
    second.get_by_label("Volume").fill("5")
    second.wait_for_function("() => heard.length")
    second.keyboard.press("Escape")

    take_a_card(first)
    at_version(second, 2)
    second.wait_for_function("() => heard.length === 3")
    assert sorted(second.evaluate("heard")) == [["take", 0.25], ["turn", 0.25], ["volume", 0.25]]
    assert second.evaluate("felt") == [[40]]

    take_a_card(second)
    third.wait_for_selector("[data-your-turn]")
    assert third.evaluate(f"[{FETCHED}, heard, felt]") == [0, [], []]
    second.reload()
    expect(second.locator("#volume")).to_have_value("5")
