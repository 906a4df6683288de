"""What pupils do at their device. The teacher here speaks the protocol."""

from playwright.sync_api import expect

from tests.support.browser import PHONE, check_axe, no_sideways_scroll
from tests.support.pages import ARMED, button, heading, press
from tests.support.server import until
from tests.web.classroom.pupils import WireTeacher, type_name
from tests.web.hotshots.driver import END, QUESTION, play_on, whichever

ASKING = ".task[data-state=asking]"


def join(page, server, teacher, name):
    page.goto(f"{server.url}#/join/{teacher.code}")
    expect(heading(page, "What is your name?")).to_be_visible()
    type_name(page, name)
    expect(heading(page, f"Hello, {name}!")).to_be_visible()


def call(page):
    """Answers "You call it" with the first choice, or goes on from its explanation."""
    page.locator(QUESTION).get_by_role("button").first.click()


def solve(page):
    """Tries each choice until one is right."""
    for nth in range(9):
        page.locator(f"{ASKING} [data-choice]").nth(nth).click()
        if (found := whichever(page, ".task-next", ".task-again")) == ".task-next":
            return page.locator(found).click()
        page.locator(found).click()
    raise AssertionError("No choice is right.")


def test_each_question_of_a_game_goes_to_one_named_pupil_and_is_stored_once(page, server, keep):
    teacher = keep(WireTeacher(server))
    join(page, server, teacher, "<b>Ana</b>")
    press(page, "Add a partner")
    type_name(page, "Ben")
    expect(heading(page, "Hello, <b>Ana</b> and Ben!")).to_be_visible()
    expect(button(page, "Mute")).to_be_hidden()
    options = {"deck": {"5": 20, "7": 20}}
    teacher.do("activity", activity={"kind": "game", "game": "hotshots", "options": options})
    expect(page.locator(".table-number")).to_have_text("Table 1")

    for pupil, name in enumerate(("<b>Ana</b>", "Ben")):
        play_on(page, until=".hs-calls", answer=call)
        expect(page.locator(QUESTION)).to_contain_text(f"You call it, {name}!")
        call(page)
        until(lambda pupil=pupil: teacher.answers(pupil), "the answer")
        page.reload()
        page.locator(ARMED).first.wait_for()
    for pupil in (0, 1):
        [answer] = teacher.answers(pupil)
        ours, theirs = answer["asked"]["numbers"]
        assert (answer["choice"], answer["score"]) == ("0", ours > theirs)
    assert not [key for key in page.evaluate("Object.keys(localStorage)") if ".player." in key]

    teacher.do("ending", ending=True)
    play_on(page, answer=call)
    expect(page.locator(END)).to_contain_text("That was the last round.")
    expect(button(page, "Play again")).to_have_count(0)


def test_practice_and_a_mission_with_its_game_are_marked_by_the_server(new_page, server, keep):
    page, teacher = new_page(size=PHONE), keep(WireTeacher(server))
    join(page, server, teacher, "Ana")
    teacher.do("activity", activity={"kind": "practice", "skills": ["odd-even"]})
    page.locator(ASKING).wait_for()
    teacher.do("ending", ending=True)
    page.locator(".task-hint").click()
    page.reload()
    solve(page)
    expect(heading(page, "Well done, Ana!")).to_be_visible()
    [answer] = teacher.answers(0)
    assert answer["score"] == (0.5 if answer["choice"] in answer["answers"] else 0)

    teacher.do("settings", settings={"questions": False})
    teacher.do("activity", activity={"kind": "mission", "mission": "hotshots/war"})
    page.locator(".task-next").click()
    for step in range(2, 6):
        expect(page.locator(".pupil-place")).to_have_text(f"{step} of 6")
        solve(page)
    page.locator(".mission-play").click()
    play_on(page)
    page.locator(f"{END} .button.primary").click()
    expect(page.locator(".pupil-cards .star-row")).to_be_visible()
    assert len(teacher.answers(0)) == 5
    check_axe(page)
    no_sideways_scroll(page)

    teacher.do("delete")
    expect(page.locator("main")).to_contain_text("This class is gone.")
