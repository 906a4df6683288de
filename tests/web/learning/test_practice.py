"""Puzzles without end, a player's answers, and what a parent sees of them."""

from playwright.sync_api import expect

from saucer.learning import tasks
from saucer.learning.tasks import TaskId
from tests.support.browser import PHONE, check_axe, no_sideways_scroll
from tests.support.fingers import Hands
from tests.support.pages import button, link, press
from tests.web.learning.asking import (
    STAGE_ONE,
    STAGE_TWO,
    add_player,
    caption,
    choice,
    question,
    right_at,
    scores,
    stored,
)

THIRTEEN = question("odd-even", 8, number=13)

KEEP = """async () => {
    const { addAnswer, historyOf } = await import("./web/learning/history.js");
    const { merged } = await import("./web/players/merge.js");
    const { currentPlayer, updateProgress } = await import("./web/core/players.js");
    const player = currentPlayer();
    const here = { comparing: 7, adding: [[5, 2, 0, "b"], null, [6, 11, 1, "x"], [7, 1, 2, "y"]] };
    const there = { adding: [[9, 3, 0.5, "c"], [8, 2, 1, "b"], [1, 1, 1, "a"], "?"] };
    updateProgress(player, "skills", () => merged(merged(here, there), there));
    const joined = historyOf(player);
    for (let id = 0; id < 210; id++) addAnswer(player, { id, skill: "adding", level: 4 }, 1);
    return joined;
}"""


def open_task(page, mode):
    return stored(page, "puzzles")[mode]["id"]


def test_a_reload_or_a_second_tab_neither_dodges_a_question_nor_counts_it_twice(page, server):
    add_player(page, "Ana", puzzles={"odd-even": {"id": THIRTEEN, "solved": 3}})
    page.goto(f"{server.url}#/puzzles")
    page.get_by_role("link", name="Odd and even").click()
    press(page, "Hint")
    other = page.context.new_page()
    other.goto(page.url)
    expect(caption(other)).to_contain_text("Is one left over?")

    choice(page, "even").click()
    button(page, "Try again").wait_for()
    page.reload()
    choice(page, "odd").click()
    press(page, "Next")
    page.locator('.task[data-state="asking"]').wait_for()
    second = open_task(page, "odd-even")
    choice(other, "odd").click()
    button(other, "Next").wait_for()
    assert (scores(other, "odd-even"), open_task(other, "odd-even")) == ([0], second)
    assert second != THIRTEEN
    other.close()

    # The fifth, with a hint, and the connection lost on the way.
    expect(page.get_by_role("img", name="4 of 5 puzzles solved")).to_be_visible()
    press(page, "Hint")
    page.route("**/api/*", lambda route: route.abort())
    choice(page, tasks.make(TaskId(**second)).answers[0]).click()
    expect(caption(page)).to_contain_text("Your answer is safe.")
    page.unroute("**/api/*")
    press(page, "Try again")
    press(page, "Next")
    assert scores(page, "odd-even") == [0, 0.5]
    expect(link(page, "All done")).to_be_visible()
    check_axe(page)
    page.route("**/api/*", lambda route: route.abort())
    press(page, "More")
    expect(page.locator(".bubble")).to_contain_text("not answering")
    page.unroute("**/api/*")
    press(page, "Try again")
    expect(page.get_by_role("img", name="0 of 5 puzzles solved")).to_be_visible()

    joined = page.evaluate(KEEP)
    assert (joined["adding"], joined["comparing"]) == ([[1, 1], [2, 0], [3, 0.5]], [])
    assert scores(page, "adding") == [1] * 200


def test_the_rest_of_a_double_tap_does_nothing(new_page, server):
    page = new_page(size=PHONE, hasty=True, has_touch=True, locale="es")
    add_player(page, "Ana", puzzles={"adding": {"id": {"skill": "flying"}, "solved": "x"}})
    page.goto(f"{server.url}#/puzzles/adding")
    page.locator(".task").wait_for()
    hands = Hands(page)
    hands.tap(choice(page, tasks.make(TaskId(**open_task(page, "adding"))).answers[0]), times=2)
    hands.tap(button(page, "Seguir"))
    # The hint button comes to lie where the finger is.
    hands.tap_after(200, button(page, "Pista"))
    expect(page.locator(".task-pips .used")).to_have_count(0)
    hands.tap(button(page, "Pista"))
    expect(page.locator(".task-pips .used")).to_have_count(1)
    assert scores(page, "adding") == [1]


def test_a_parent_sees_what_is_learned_and_what_is_not_yet_known(new_page, server):
    page = new_page(size=PHONE)
    add_player(page, "Ana", skills={"odd-even": right_at(STAGE_ONE), "adding": right_at([1, 2])})
    add_player(page, "Ben", skills={"odd-even": right_at(STAGE_TWO)})
    page.goto(f"{server.url}#/progress")
    ana, ben = (page.get_by_role("region", name=name) for name in ("Ana", "Ben"))
    for report, skill, words in [
        (ana, "odd-even", "That may be only matching colours."),
        (ana, "adding", "Too few answers to tell: 2 so far."),
        (ana, "deducing", "Not tried yet."),
        (ben, "odd-even", "without colours, with dots to pair"),
        (ben, "odd-even", "Knowing from the last digit"),
    ]:
        expect(report.locator(f'[data-skill="{skill}"]')).to_contain_text(words)
    expect(ana).to_contain_text("Missions done: 0 of")
    needed = [stored(page, "cues", name)["needed"]["cues"] for name in ("ana", "ben")]
    assert needed == [["colour", "dots"], ["dots"]]
    no_sideways_scroll(page)
    check_axe(page)
