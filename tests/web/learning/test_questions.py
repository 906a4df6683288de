"""The plain questions: their cues, hints and explanations. One page asks them all."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import SIDEWAYS, Device, check_axe
from tests.support.geometry import check_fit
from tests.support.pages import press, tab_to
from tests.web.learning.asking import caption, choice, question

RUN = """async (id) => {
    const { runTask } = await import("./web/learning/task.js");
    const { callApi } = await import("./web/net/api.js");
    const main = document.querySelector("main");
    window.running?.destroy();
    main.replaceChildren();
    window.running = runTask(main, await callApi("task", { id }));
}"""
SMALLEST = [(360, 560), SIDEWAYS]


@pytest.fixture(scope="module")
def page(browser, server):
    device = Device(browser, reduced_motion="reduce")
    with device.context as context:
        page = context.new_page()
        page.goto(f"{server.url}#/puzzles")
        page.locator(".puzzle-mix").wait_for()
        yield page
    assert device.faults == []


def ask(page, skill, level, **shown):
    page.evaluate(RUN, question(skill, level, **shown))
    page.locator(".task").wait_for()


def cues(page):
    """Those that can be seen, which must be those that a screen reader is told."""
    told = page.locator(".question").aria_snapshot()
    colour = page.locator(".number-badge :is(.odd, .even):visible").count() > 0
    assert colour == ("spiky" in told or "round" in told)
    dots = page.locator(".question .dot:visible").count() > 0
    assert dots or "dots" not in told.lower()
    return {name for name, shows in [("colour", colour), ("dots", dots)] if shows}


def score(page):
    press(page, "Next")
    return page.evaluate("running.done")["score"]


def fits(page):
    check_fit(page, ".task", [".task-bubble", ".question > *"], [(".question",) * 2], SMALLEST)


@pytest.mark.parametrize(
    ("skill", "level", "steps"),
    [
        ("odd-even", 3, [{"colour", "dots"}]),
        ("odd-even", 4, [{"dots"}]),
        ("odd-even", 8, [set(), {"dots"}, {"dots"}, {"colour", "dots"}]),
        ("odd-even", 10, [set(), {"dots"}, {"dots"}, {"colour", "dots"}]),
        ("comparing", 6, [{"dots"}]),
        ("comparing", 10, [set(), {"dots"}, {"dots"}]),
        ("adding", 6, [{"dots"}]),
        ("adding", 10, [set(), {"dots"}, {"dots"}]),
    ],
)
def test_a_level_shows_only_its_cues_and_hints_bring_the_others_back(page, skill, level, steps):
    ask(page, skill, level)
    assert cues(page) == steps[0]
    for expected in steps[1:]:
        press(page, "Hint")
        assert cues(page) == expected
    if len(steps) > 1:
        fits(page)


def test_dots_are_paired_by_touch_and_by_keyboard_which_is_no_hint(page):
    ask(page, "odd-even", 5, number=7)
    page.locator(".pairing .dot").last.click()
    expect(page.locator(".pod.shown")).to_have_count(1)
    tab_to(page, page.locator(".pairing"))
    for _ in range(4):
        page.keyboard.press("Enter")
    expect(page.locator(".pod.shown")).to_have_count(3)
    expect(caption(page)).to_have_text("One dot is left over.")
    check_axe(page)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Next")).to_be_focused()
    assert score(page) == 1


def test_a_wrong_answer_is_shown_why_and_tried_again(page):
    ask(page, "odd-even", 8, number=13)
    choice(page, "even").click()
    expect(caption(page)).to_have_text("One dot is left over, so 13 is odd.")
    expect(page.locator(".pairing :is(.pod, .gap):visible")).to_have_count(7)
    press(page, "Try again")
    expect(choice(page, "even")).to_be_disabled()
    choice(page, "odd").click()
    assert score(page) == 0

    ask(page, "comparing", 3, numbers=[4, 7])
    choice(page, "4").click()
    expect(caption(page)).to_have_text("7 is bigger than 4. It has 3 more dots.")
    expect(choice(page, "7").locator(".lit")).to_have_count(3)
    check_axe(page)
    # Another choice is a new try, without the button.
    choice(page, "7").click()
    assert score(page) == 0


@pytest.mark.parametrize(
    ("level", "shown", "answer", "because"),
    [
        (8, {"start": 8, "change": 5}, 13, "8 plus 5 makes 13."),
        (9, {"start": 12, "change": 5}, 7, "12 take away 5 leaves 7."),
        (10, {"start": 8, "result": 12}, 4, "8 plus 4 makes 12."),
        (10, {"start": 14, "result": 8}, 6, "14 take away 6 leaves 8."),
    ],
)
def test_a_sum_is_counted_out_to_its_answer(page, level, shown, answer, because):
    ask(page, "adding", level, **shown)
    page.locator(f'[data-choice]:not([data-choice="{answer}"])').first.click()
    expect(caption(page)).to_have_text(because)
    expect(page.locator(".counted text")).to_have_text([*map(str, range(1, answer + 1))])
