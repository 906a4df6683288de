"""Reading aloud: what is spoken, by which voice, and what happens when the browser misbehaves."""

import re
from types import SimpleNamespace

from playwright.sync_api import expect

from tests.support.browser import PHONE, Device, check_axe, launch, no_sideways_scroll
from tests.support.pages import ANA, BEN, BOT, button, press, throw
from tests.support.speech import ENGLISH, ONLINE, SPANISH, ScriptedVoice, speech_dispatcher
from tests.web.hotshots.driver import PICK, deal, record_announcements
from tests.web.impact_zone.desert import HIDDEN, Desert

READING = {"readToMe": True, "muted": False}
SLOW = "A line is given time by its length, and this one must outlast a busy machine's delays."
AN_IPAD = """Object.defineProperties(navigator, {
    vendor: { value: "Apple Computer, Inc." }, maxTouchPoints: { value: 5 },
})"""
NOTHING_WAITS = "async () => { await (await import('./web/core/announce.js')).whenSpoken(); }"


def call(page, name, *arguments):
    page.evaluate(
        "async ([name, all]) => { (await import('./web/core/announce.js'))[name](...all); }",
        [name, arguments],
    )


def expect_state(page, state):
    expect(page.locator("html")).to_have_attribute("data-voice", state)


def expect_hand_at(target):
    target.page.wait_for_function(
        """(target) => [...document.querySelectorAll(".pointing-hand")].some((hand) => {
            if (hand.hidden) return false;
            const [tip, box] = [hand, target].map((one) => one.getBoundingClientRect());
            return tip.x > box.left && tip.x < box.right && tip.y > box.top && tip.y < box.bottom;
        })""",
        arg=target.element_handle(),
        polling=50,
    )


def test_a_child_turns_it_on_alone_and_it_becomes_theirs(new_page, server):
    page = new_page(first_visit=True)
    voice, requests = ScriptedVoice(page), []
    page.on("request", lambda request: requests.append(request.url))
    page.add_init_script(AN_IPAD)
    page.goto(server.url)
    button(page, "Pick your alien").wait_for()
    assert not [url for url in requests if "narrator" in url]
    halo = page.locator(".listen.inviting")
    expect(halo).to_be_visible()
    press(page, "Read it to me")
    assert voice.hear("three aliens")[0].startswith("I will read to you!")
    expect(halo).to_have_count(0)
    assert page.evaluate("speechSynthesis.firstAskedIn") == "click"

    press(page, "Pick your alien")
    voice.hear("Pick your alien!")
    page.get_by_role("radio", name="Jelly").check()
    assert voice.hear("Jelly") == ["Jelly."]
    press(page.get_by_role("dialog"), "Hear it again")
    voice.hear("Pick your alien!")
    press(page, "That's me!")
    voice.hear("Hello, Jelly!")

    press(page, "New player")
    expect(page.get_by_label("Read to me")).not_to_be_checked()
    press(page, "That's me!")
    button(page, "Read it to me").wait_for()
    expect(halo).to_have_count(0)

    # A sibling is shown the bubble in their first missions, and only there.
    page.locator('a[href="#/missions"]').click()
    page.locator(".map-dock").wait_for()
    expect(halo).to_be_visible()
    page.go_back()
    expect(halo).to_have_count(0)
    press(page, "Jelly")
    voice.hear("Hello, Jelly!")


def test_it_outlasts_a_browser_that_misbehaves(new_page, server):
    page = new_page(size=PHONE, settings=READING, reduced_motion="reduce")
    voice = ScriptedVoice(page, [ONLINE, SPANISH])
    page.clock.install()
    page.goto(f"{server.url}#/new/hotshots")
    live = page.locator("#announcements")

    # No voice: nothing waits, a hand points, and the grown-up is told.
    expect_hand_at(button(page, "Start"))
    call(page, "announce", "Stale news.")
    page.evaluate(NOTHING_WAITS)
    expect(live).to_contain_text("Stale news.")
    page.clock.fast_forward(6000)
    expect(live).to_contain_text("No voice here")
    press(page, "Settings")
    expect(page.get_by_text("no English voice")).to_contain_text("speech-dispatcher")
    check_axe(page)
    no_sideways_scroll(page)

    # A late voice reads what is in front now, and a joke voice is passed over.
    voice.install(ONLINE, {**ENGLISH, "name": "Zarvox", "lang": "en-US"}, ENGLISH, SPANISH)
    assert voice.hear("Settings") == ["Settings."]
    assert page.evaluate("speechSynthesis.current.voice.name") == "Emma"
    expect(page.get_by_text("no English voice")).to_be_hidden()
    press(page, "Close")
    page.get_by_role("dialog").wait_for(state="detached")

    # Signs become words, a long line is cut up, and nothing spoken goes to a screen reader too.
    call(page, "announce", "A −3, a +2, a germ-proof 4: 7 − 3 = 4, and 5 + 1 = ?")
    assert voice.hear("what?") == [
        "A minus 3, a plus 2, a germ-proof 4: 7 minus 3 equals 4, and 5 plus 1 equals what?"
    ]
    long = "This goes " + "on and " * 40 + "ends. Done."
    call(page, "announce", long)
    pieces = voice.hear("Done.")
    assert (" ".join(pieces), max(map(len, pieces)) <= 140) == (long, True)
    expect(live).to_be_empty()

    # An `end` that never comes, from an engine that is silent or claims to go on.
    voice.behave("forgetful")
    call(page, "announce", "One.")
    call(page, "announce", "Two.")
    assert voice.hear("Two.") == ["One.", "Two."]
    voice.behave("endless")
    call(page, "announce", "Three.")
    call(page, "announce", f"Four. {SLOW}")
    voice.hear("Three.")
    page.clock.run_for(5000)
    voice.hear("Four.")

    # A prompt drops stale lines, and the old line's late error does not cut it short.
    five = f"Five? {SLOW}"
    call(page, "announce", "Never said.")
    page.clock.run_for(10)
    call(page, "ask", five)
    assert voice.hear("Five?") == [five]
    call(page, "ask", five, {"spoken": ""})
    page.clock.run_for(200)
    expect_state(page, "speaking")

    hide = """(hidden) => {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    for interrupt in (
        lambda: [page.evaluate(hide, hidden) for hidden in (True, False)],
        lambda: press(page, "Mute"),
    ):
        interrupt()
        assert not page.evaluate("speechSynthesis.speaking")
        page.evaluate(NOTHING_WAITS)
        press(page, "Hear it again")
        assert voice.hear("Five?") == [five]

    # A browser that wants a tap first, or never answers, holds nothing up. A tap tries again.
    for manner in ("locked", "dead"):
        voice.behave(manner)
        call(page, "ask", f"Is it {manner}?")
        page.clock.run_for(3200)
        expect_state(page, "waiting")
        page.evaluate(NOTHING_WAITS)
        voice.behave("endless")
        page.keyboard.press("Shift")
        assert voice.hear(manner) == [f"Is it {manner}?"]

    voice.behave("brisk")
    press(page, "Settings")
    page.get_by_label("Español").click()
    voice.hear("Ajustes")
    call(page, "announce", "7 − 9 = −2")
    assert voice.hear("menos 2")[-1] == "7 menos 9 es igual a menos 2"
    assert page.evaluate("speechSynthesis.current.voice.name") == "Sara"


def test_the_games_say_what_a_child_needs_and_keep_secrets(new_page, server):
    page = new_page(settings=READING, reduced_motion="reduce")
    voice = ScriptedVoice(page)
    deal(page, server, [ANA, BOT], "12 +2 7", "5 8 3", rounds=2)
    voice.hear("The highest number wins them all! Tap your cards, Ana.")
    told = record_announcements(page)

    # The cards lie there for as long as they are talked about. Asking again skips nothing.
    voice.behave("endless")
    throw(page)
    caption = "12 is the highest number. 12 beats 5. Ana wins the round!"
    assert voice.hear("round!") == [caption]
    page.locator(".hs-headline").click()
    voice.hear("Ana wins the round! 12")
    assert ("Ana throws 12." in told(), caption in told()) == (True, False)
    expect(page.locator(".hs-round")).to_have_text("Round 1 of 2")
    page.locator(".hs-centre").click()
    expect(page.locator(".hs-round")).to_have_text("Round 2 of 2")

    voice.behave("brisk")
    throw(page)
    voice.hear("Plustoid plus 2. In orbit!")
    throw(page)
    assert "Tap the tick to use it" in " ".join(voice.hear("7 plus 2 equals 9. Odd!"))
    expect_hand_at(button(page, "Use it!"))
    press(page, "Use it!")
    voice.hear("Ana wins! The yellow button says: Play again")

    # A throw is asked for again in a war, and at each turn with a hand.
    deal(page, server, [ANA, BOT], "8 3 12", "8 4 2")
    voice.hear("Tap your cards, Ana.")
    throw(page)
    assert "War between" in " ".join(voice.hear("Tap your cards, Ana."))
    deal(page, server, [ANA, BOT], "12 11 10 7", "5 4 3 2", hand=3)
    for _ in range(2):
        voice.hear("Pick a card, Ana.")
        page.locator(PICK).first.click()

    desert = Desert(page, server, [ANA, BEN], scanner=True, zones=25)
    voice.hear("Ben, look away.")
    press(page, "Only I can see")
    voice.hear("crossed arrows")
    desert.zone(1).click()
    voice.hear("Tap a zone to hide a piece")
    desert.zone(2).click()
    expect(page.locator(".story-now")).to_contain_text("Those pieces touch")
    press(page, "Hear it again")
    assert voice.hear("Tap a zone") == ["Tap a zone to hide a piece of the UFO."]

    desert = Desert(page, server, played=HIDDEN)
    voice.hear("Ana, tap a zone in the sand")
    page.keyboard.press("Shift")
    expect(page.locator(".pointing-hand.offering:not([hidden])")).to_have_count(1)
    press(page, "Hint")
    zone = re.search(r"Try zone (\d+)", " ".join(voice.hear("Try zone")))[1]
    expect_hand_at(desert.zone(zone, 0))
    desert.call(0, 42)
    voice.hear("Ana calls 42: only sand.")


def test_a_real_voice_reads_in_both_languages(browser, server):
    note_ends = """{
        const speak = speechSynthesis.speak.bind(speechSynthesis);
        window.ended = [];
        speechSynthesis.speak = (line) => {
            const { lang, localService } = line.voice;
            line.onend = () => ended.push([lang.slice(0, 2), localService, line.text]);
            speak(line);
        };
    }"""
    said = "(words) => ended.find(([, , text]) => text.includes(words))?.slice(0, 2)"
    with speech_dispatcher() as env:
        playwright = SimpleNamespace(chromium=browser.browser_type)
        with launch(playwright, "--enable-speech-dispatcher", env=env) as speaking:
            device = Device(speaking)
            device.context.add_init_script(note_ends)
            page = device.context.new_page()
            page.goto(server.url)
            button(page, "Pick your alien").wait_for()
            press(page, "Read it to me")
            assert page.wait_for_function(said, arg="I will read").json_value() == ["en", True]
            press(page, "Settings")
            page.get_by_label("Español").click()
            assert page.wait_for_function(said, arg="Ajustes").json_value() == ["es", True]
    assert device.faults == []
