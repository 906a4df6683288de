"""The guided first game."""

import re

from playwright.sync_api import expect

from tests.support.browser import PHONE, check_axe
from tests.web.impact_zone.desert import LOOSE_PIECE, OPEN_ZONE, build_and_launch

GOT_IT = ".guide button:visible"


def start(page, server):
    page.goto(server.url)
    page.get_by_role("region", name="Impact Zone").get_by_role("button", name="Show me how").click()
    expect(page.locator(".guide")).to_contain_text("Two UFOs crashed")


def play(page, choose):
    """Reads all that the guide says, calling the zones that `choose` selects, up to the end."""
    said = []
    while True:
        control = page.locator(f"{GOT_IT}, {choose}, {LOOSE_PIECE}, .end").first
        kind = control.get_attribute("class").split()
        said.append(page.locator(".guide-words").text_content())
        if "end" in kind:
            return " ".join(said)
        if "loose" in kind:
            build_and_launch(page)
            page.locator(".end").wait_for()
        else:
            control.click()


def test_a_child_who_follows_the_guide_meets_every_rule_and_wins(page, server):
    start(page, server)
    check_axe(page)
    page.locator(GOT_IT).click()
    page.locator(".zone[data-zone='3']").click()
    expect(page.locator(".guide-target")).to_have_text("Scatter")
    page.locator(".guide-target").click()
    expect(page.locator(".guide-target")).to_have_text("Ready!")
    page.locator(".guide-target").click()

    said = play(page, f"{OPEN_ZONE}.guide-target")
    rules = [
        "Only sand, so that guess is used up",
        "ran into a hazard on your side. Now you get two guesses",
        "It goes to your Recovery Zone, and you call again",
        "but you had two",
        "A coyote is a hazard",
        "found a piece that you hid",
        "The control module! It waits",
        "A rattlesnake is a hazard",
        "An abandoned mine is a hazard",
        "Tap each piece to build your UFO",
        "You did it",
    ]
    assert re.findall("|".join(rules), said) == rules


def test_a_child_who_ignores_the_guide_and_reloads_still_gets_to_the_end(new_page, server):
    page = new_page(size=PHONE)
    start(page, server)
    for name in ("Start again", "Scatter", "Ready!"):
        page.get_by_role("button", name=name).click()
    page.locator(GOT_IT).click()
    page.locator(f"{OPEN_ZONE}[data-zone='13']").click()
    expect(page.locator(".guide")).to_contain_text("A coyote is a hazard")
    page.reload()

    own_ideas = ", ".join(f"[data-zone='{zone}']" for zone in (1, 2, 5, 7, 15, 19, 25, 34, 40))
    said = play(page, f"{OPEN_ZONE}:is({own_ideas})")
    assert "A coyote is a hazard" not in said
    assert "howling" not in said
    assert said.count("It goes to your Recovery Zone") == 1
    assert "An abandoned mine is a hazard" in said
    assert "You did it" in said
