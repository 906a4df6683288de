"""Both games' puzzles on the page, in the real task runner and with the engine's marks."""

from random import Random

import pytest
from playwright.sync_api import expect

from saucer.learning.tasks import PuzzleTask, puzzles_of
from tests.support.browser import PHONE, SIDEWAYS, TABLET, check_axe
from tests.support.geometry import check_fit

SIZES = [PHONE, (360, 560), SIDEWAYS, TABLET]

RUN = """async ({ task, marks }) => {
    const { runTask } = await import("./web/learning/task.js");
    const main = document.querySelector("main");
    window.running?.destroy();
    main.classList.add("practising");
    main.replaceChildren();
    window.running = runTask(main, task, { mark: async (choice) => marks[choice] });
}"""


@pytest.fixture
def page(new_page, server):
    page = new_page(size=PHONE, reduced_motion="reduce")
    page.goto(f"{server.url}#/puzzles")
    page.locator(".puzzle-menu").wait_for()
    return page


def show(page, puzzle, level):
    task = PuzzleTask(puzzle, level)
    marks = {choice: task.mark(choice) for choice in task.choices}
    page.evaluate(RUN, {"task": task.pose() | {"id": {}}, "marks": marks})
    expect(page.locator("[data-choice]")).to_have_count(len(task.choices))
    return task


def written(page, game, position, level=7):
    return show(page, puzzles_of(game).written(position, Random(0), "comparing"), level)


def choose(page, choice):
    page.locator(f'[data-choice="{choice}"]').press("Enter")


def told(page, text):
    expect(page.locator(".task-caption")).to_have_text(text)


def facing(own, **rival):
    return {"hand": own, "rivals": [rival]}


def test_hotshots_plays_each_throw_out_and_says_why(page):
    for position, choice, reason in [
        (facing("3 8", shows="5"), "throw 3", "5 is bigger than 3. A robot wins."),
        (facing("5 8", shows="5"), "throw 5", "5 and 5 are the same. Nobody wins yet."),
        (
            facing("13 4", shows="odd-eater"),
            "throw 4",
            "4 is even. The Odd Eater cannot eat it. You win!",
        ),
        (
            facing("odd-eater even-eater", shows="6"),
            "throw even-eater",
            "6 is even. The Even Eater eats it! You win!",
        ),
        (facing("2 8", shows="even-eater"), "throw 2", "Yuck! No Eater will eat the 2. You win!"),
        (
            facing("4 9", shows="germ"),
            "throw 9",
            "Achoo! The Space Germ makes the cards sick. Nobody wins yet.",
        ),
        (
            facing("9 black-hole", shows="7"),
            "throw black-hole",
            "Oh no! The Black Hole swallows your own cards too.",
        ),
        (
            {"shows": "5", "orbit": "-3", "rivals": [{"shows": "7"}]},
            "use -3 on 1",
            "5 is bigger than 4. You win!",
        ),
        (
            facing("14 9 13", hand="odd-eater 8", orbit="+2"),
            "throw 13",
            "13 is odd. The Odd Eater eats it! A robot wins.",
        ),
    ]:
        written(page, "hotshots", position)
        choose(page, choice)
        told(page, reason)

    expect(page.locator("[data-fate=eaten]")).to_have_attribute("data-card", "13")
    page.locator(".task-again").click()
    expect(page.locator("[data-hint=not]")).to_have_attribute("data-card", "13")
    expect(page.locator(".task-pips > .used")).to_have_count(0)
    choose(page, "throw 9")
    expect(page.locator("#announcements")).to_contain_text("The robot throws the Odd Eater.")
    page.locator(".task-again").click()
    expect(page.locator(".task-pips > .used")).to_have_count(1)
    for _ in range(page.locator(".task-pips > i").count()):
        page.locator(".task-hint").click()
    told(page, "Throw the 14!")
    expect(page.locator("[data-hint=answer]")).to_have_attribute("data-card", "14")
    check_axe(page)
    choose(page, "throw 14")
    told(page, "14 is even. The Odd Eater cannot eat it. You win!")


def test_cues_fade_and_crowded_puzzles_fit(page):
    looks = """() => [...document.querySelectorAll(".hs-card")].map((card) => [
        card.dataset.card,
        card.querySelector(".card-ground path").getAttribute("fill"),
        [...card.querySelectorAll('.dots [fill="#1a1238"]')]
            .reduce((sum, path) => sum + path.getAttribute("d").split("M").length - 1, 0),
    ])"""
    for level, grounds, has_dots in [(1, 2, True), (4, 1, True), (7, 1, False)]:
        written(page, "hotshots", facing("3 6 19 20", hand="odd-eater 9"), level)
        aliens = [look for look in page.evaluate(looks) if look[0].isdigit()]
        assert len({ground for _, ground, _ in aliens}) == grounds
        assert [dots for *_, dots in aliens] == [int(card) * has_dots for card, *_ in aliens]
        assert page.get_by_role("button", name="19", exact=True).count() == 1

    for skill, level in [("comparing", 10), ("adding", 9), ("adding", 10)]:
        show(page, puzzles_of("hotshots").make(level, Random(1), skill), level)
        check_fit(page, ".task", whole=[".hs-open-card", ".hs-owner-face"], sizes=SIZES)
    show(page, puzzles_of("impact-zone").make(10, Random(1)), 10)
    check_fit(page, ".task", whole=[".iz-tray"], sizes=SIZES)


def test_impact_zone_answers_a_wrong_call_with_a_layout_and_a_right_one_with_its_reason(page):
    task = show(page, puzzles_of("impact-zone").make(8, Random(1)), 8)
    [answer] = task.answers
    wrong, other, *_ = (choice for choice in task.choices if choice != answer)

    def zones(selector):
        return page.locator(selector).evaluate_all("all => all.map((one) => +one.dataset.zone)")

    page.get_by_role("button", name="Pencil").click()
    choose(page, wrong)
    assert zones(".zone:has([data-mark=piece])") == [int(wrong[5:])]
    page.get_by_role("button", name="Pencil").click()
    choose(page, wrong)
    page.locator(".task-again").wait_for()
    assert zones(".zone:has(.zone-piece)") == task.mark(wrong)["why"]["layout"]

    # A tap on another zone is a new try, and the second miss brings a hint.
    page.locator(f'[data-choice="{other}"]').click()
    expect(page.locator(".zone.aimed")).to_have_attribute("data-choice", other)
    page.locator(".task-again").wait_for()
    assert zones(".zone:has(.zone-piece)") == task.mark(other)["why"]["layout"]
    page.locator(".task-again").click()
    assert zones(".zone:has(.zone-piece)") == []
    hints = [hint["facts"] for hint in task.pose()["hints"]]
    for _ in hints[1:]:
        page.locator(".task-hint").click()
    assert zones(".advised") == [int(answer[5:])]
    assert zones(".zone:has([data-mark=nothing])") == sorted(z for h in hints for z in h["empty"])
    expect(page.locator("#announcements")).to_contain_text(f"Zones with a piece: {answer[5:]}.")
    check_axe(page)
    choose(page, answer)
    expect(page.locator(".task-caption")).to_contain_text("must be here!")
    assert zones(".zone:has(.zone-piece)") == [int(answer[5:])]
