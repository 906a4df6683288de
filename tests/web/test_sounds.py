"""The sounds, rendered offline; when they may be heard; and the sound board."""

import json
import math
from itertools import chain, combinations

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, SIDEWAYS, Device, check_axe, no_sideways_scroll
from tests.web.impact_zone.desert import LISTEN, hear, listen

BOARD = ["coyote", "mine", "rattlesnake", "ufo"]
OCTAVES = [125, 250, 500, 1000, 2000, 4000, 8000]

# Channel 0 is the sound, and each other one an octave of it. Loudness is measured every 50 ms.
RENDER = """async (octaves) => {
    const { Synth } = await import("./web/sound/synth.js");
    const all = {
        ...(await import("./games/hotshots/web/sounds.js")).SOUNDS,
        ...(await import("./games/impact-zone/web/sounds.js")).SOUNDS,
    };
    const [rate, step, sounds] = [44100, 2205, {}];
    for (const name of Object.keys(all)) {
        const numberOfInputs = octaves.length + 1;
        const context = new OfflineAudioContext(numberOfInputs, 5 * rate, rate);
        const input = new GainNode(context);
        const merger = new ChannelMergerNode(context, { numberOfInputs });
        input.connect(merger, 0, 0).connect(context.destination);
        octaves.forEach((frequency, index) => input
            .connect(new BiquadFilterNode(context, { type: "bandpass", frequency, Q: 3 }))
            .connect(merger, 0, index + 1));
        all[name](new Synth(input, 0.01));
        const buffer = await context.startRendering();
        const loudness = (channel) => Array.from({ length: buffer.length / step }, (_, at) =>
            Math.hypot(...buffer.getChannelData(channel).subarray(at * step, (at + 1) * step))
            / Math.sqrt(step));
        sounds[name] = {
            peak: buffer.getChannelData(0).reduce((most, x) => Math.max(most, Math.abs(x)), 0),
            loudness: loudness(0),
            octaves: octaves.map((_, index) => loudness(index + 1)),
        };
    }
    return JSON.stringify(sounds);
}"""


@pytest.fixture(scope="module")
def sounds(browser, server):
    with Device(browser).context as context:
        page = context.new_page()
        page.goto(server.url)
        return json.loads(page.evaluate(RENDER, OCTAVES))


def likeness(one, other):
    """1 for the same shape at any volume, 0 for nothing in common."""
    shared = sum(a * b for a, b in zip(one, other, strict=True))
    return shared / math.hypot(*one) / math.hypot(*other)


def test_none_is_silent_none_clips_and_all_end(sounds):
    assert len(sounds) >= len(BOARD)
    for name, sound in sounds.items():
        assert max(sound["loudness"]) > 0.02, name
        assert sound["peak"] < 0.95, name
        assert sound["loudness"][-1] < 0.001, name


def test_all_are_different(sounds):
    pictures = {name: [*chain(*sound["octaves"])] for name, sound in sounds.items()}
    for one, other in combinations(pictures, 2):
        assert likeness(pictures[one], pictures[other]) < 0.9, (one, other)


def test_the_boards_four_are_far_apart_and_about_as_loud(sounds):
    for one, other in combinations((sounds[name] for name in BOARD), 2):
        assert likeness([*chain(*one["octaves"])], [*chain(*other["octaves"])]) < 0.7
        assert 1 / 3 < max(one["loudness"]) / max(other["loudness"]) < 3


def test_a_sound_before_the_first_tap_is_dropped_for_good(loud_page, server):
    page = loud_page
    # From the page's own start-up, since whatever a test evaluates counts as a tap.
    page.add_init_script(
        f"""addEventListener("load", async () => {{
            await ({LISTEN})();
            const {{ SOUNDS }} = await import("./games/impact-zone/web/sounds.js");
            (await import("./web/sound/player.js")).playSound(SOUNDS.coyote);
            console.log("asked");
        }})"""
    )
    with page.expect_console_message(lambda message: message.text == "asked"):
        page.goto(f"{server.url}#/soundboard")
    wake_the_speaker(page)
    assert set(page.evaluate("heard")) == {"ufo"}


def wake_the_speaker(page):
    """On a busy machine it may wake too late for the first tap's sound, which is then dropped."""
    for _ in range(200):
        page.locator("[data-sound=ufo]").click()
        if page.evaluate("heard.length"):
            return
    raise AssertionError("No tap made a sound.")


def test_mute_is_remembered_and_the_sound_board_offers_to_end_it(loud_page, server):
    page = loud_page
    page.goto(f"{server.url}#/soundboard")
    page.locator(".bar [data-key=sound]").click()
    page.reload()
    expect(page.get_by_text("The sound is off.")).to_be_visible()
    listen(page)
    page.get_by_role("button", name="Coyote").click()
    page.get_by_role("button", name="Turn it on").click()
    wake_the_speaker(page)
    assert set(page.evaluate("heard")) == {"ufo"}


def test_the_sound_board_has_a_big_button_for_each_sound_and_a_light(new_page, server):
    page = new_page(size=PHONE, settings={"muted": False}, reduced_motion="no-preference")
    page.goto(f"{server.url}#/soundboard")
    listen(page)
    wake_the_speaker(page)
    check_axe(page)
    names = ["Coyote", "Abandoned mine", "Rattlesnake", "UFO", "Control module"]
    for name, sound in zip(names, [*BOARD, "launch"], strict=True):
        page.get_by_role("button", name=name).click()
        hear(page, sound)
    flashing = page.locator("[data-sound=launch]").evaluate(
        "(key) => (key.click(), key.querySelector('.glow').getAnimations().length)"
    )
    assert flashing
    for width, height in (PHONE, SIDEWAYS):
        page.set_viewport_size({"width": width, "height": height})
        no_sideways_scroll(page)
        for key in page.locator(".sound-key").all():
            expect(key).to_be_in_viewport(ratio=1)
            assert min(key.bounding_box()["width"], key.bounding_box()["height"]) >= 88
