"""What the table and the guide say is true."""

import random

from playwright.sync_api import expect

import saucer
from saucer.games.impact_zone.rules.pieces import UFO
from tests.support.pages import ANA, BEN, choose_from_menu, confirm, link, press
from tests.support.rooms import stacked_room
from tests.web.impact_zone.desert import HIDDEN, OPEN_ZONE, Desert
from tests.web.impact_zone.test_lesson import GOT_IT, start

NAMES = ["Ana", "Ben"]
EVERY_STEP = """async () => {
    const slider = document.querySelector("[type=range]");
    const texts = (kind) => [...document.querySelectorAll(kind)].map((it) => it.textContent);
    const steps = [];
    for (let step = slider.max; step >= 0; step--) {
        slider.value = step;
        slider.dispatchEvent(new Event("input"));
        await new Promise((shown) => setTimeout(shown));
        steps.unshift([texts(".story-now")[0], texts(".camp-status"), texts(".recovery b")]);
    }
    return steps;
}"""


def test_every_call_of_a_random_game_is_told_as_it_happened(page, server):
    match, choices = saucer.new("impact-zone", zones=20), random.Random(3)
    played, calls = [], []
    while not match.over:
        seat = match.to_act[0]
        played.append((seat, choices.choice(match.legal(seat))))
        match.play(*played[-1])
        if played[-1][1].startswith("call"):
            calls.append((seat, match.view(None)))
    room = stacked_room(server.db, "impact-zone", {"zones": 20}, [ANA, BEN], "t" * 32, 1, played)
    page.goto(f"{server.url}#/replay/{room}/1")
    expect(page.locator(".story-now")).to_have_text("Ana and Ben are hiding things…")

    steps = page.evaluate(EVERY_STEP)[-len(calls) - 1 : -1]
    for (seat, view), (story, statuses, counts) in zip(calls[:-1], steps, strict=False):
        zone, found = view["seats"][seat]["called"][-1]
        [caller], guesses = view["to_act"], view["guesses"]
        then = {1: "has one guess", 2: "gets two guesses"}[guesses]
        assert story.startswith(f"{NAMES[seat]} calls {zone}")
        assert {"empty": "sand"}.get(found, found.partition("-")[0]) in story
        assert story.endswith(f"{NAMES[caller]} {'calls again' if found in UFO else then}.")
        assert statuses[caller].startswith(str(guesses))
        assert "guess" not in statuses[1 - caller]
        pieces = [sum(it in UFO for _, it in side["called"]) for side in view["seats"]]
        assert counts == [f"{count}/7" for count in pieces]
    assert steps[-1][0].startswith(f"{NAMES[match.winners[0]]} has all seven pieces")


def test_the_replay_of_a_game_given_up_ends_with_its_winner(page, server):
    Desert(page, server, played=HIDDEN)
    choose_from_menu(page, "Give up this game")
    confirm(page, "Give up")
    link(page, "Replay").click()
    press(page, "Go to the end")
    expect(page.locator(".camp-status")).to_have_text(["Flies gold", "Winner!"])


def test_the_guide_gives_the_tables_reasons_and_promises_no_call_after_the_last(page, server):
    start(page, server)
    guide = page.locator(".guide-words")
    press(page, "Ready!")
    expect(guide).to_be_visible()
    expect(guide).to_contain_text("11 more things to hide first")
    page.locator(".zone[data-zone='17']").click()
    expect(guide).to_contain_text("You picked up a coyote")
    press(page, "Start again")
    for zone in (1, 2):
        page.locator(f".zone[data-zone='{zone}']").click()
    expect(guide).to_contain_text("Hide the rest")
    press(page, "Scatter")
    press(page, "Ready!")
    page.locator(GOT_IT).click()

    page.locator(f"{OPEN_ZONE}[data-zone='19']").click()
    page.locator(GOT_IT).click()
    expect(guide).to_contain_text("Try zone 10")
    page.locator(".board[data-seat='0'] [data-zone='19']").click(force=True)
    expect(guide).to_contain_text("Zone 19 has its cactus already")
    for zone in (2, 7, 40, 34, 15, 25):
        page.locator(f"{OPEN_ZONE}[data-zone='{zone}']").click()
    expect(guide).to_contain_text("that makes all seven")
