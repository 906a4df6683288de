"""Replaying a finished game, saving it, and opening it again."""

import json

import pytest
from playwright.sync_api import expect

import saucer
from tests.support.browser import sit_down
from tests.support.pages import ANA, ROBOT, button, expect_won, heading, link, plate, throw, toast

THREE_ROUNDS = {"piles": [["12"] * 3, ["5"] * 3]}


def finish_a_game(page, server):
    sit_down(page, server, "hotshots", [ANA, ROBOT], THREE_ROUNDS)
    for won in (2, 4, 6):
        throw(page)
        expect_won(page, 0, won)


def choose_file(page, content):
    file = {"name": "game.json", "mimeType": "application/json", "buffer": content}
    with page.expect_file_chooser() as chooser:
        button(page, "Choose a file").click()
    chooser.value.set_files(file)


def test_a_replay_steps_slides_and_plays(page, server):
    finish_a_game(page, server)
    link(page, "Replay").click()
    slider = page.get_by_role("slider", name="Step")
    expect(page.get_by_text("0 of 6")).to_be_visible()
    button(page, "One step on").click()
    button(page, "One step on").click()
    expect_won(page, 0, 2)
    button(page, "One step back").click()
    expect_won(page, 0, 0)
    assert "Ana throws" in slider.get_attribute("aria-valuetext")
    slider.fill("4")
    expect_won(page, 0, 4)

    button(page, "Go to the start").click()
    button(page, "Play").click()
    expect(page.locator(".projector")).to_contain_text("Ana wins!")
    expect_won(page, 0, 6)
    expect(button(page, "Play")).to_be_focused()


def test_a_replay_can_be_paused(new_page, server):
    page = new_page()
    finish_a_game(page, server)
    button(page, "Settings").click()
    page.get_by_label("Slow").check()
    page.keyboard.press("Escape")
    link(page, "Replay").click()
    # Both taps are made in the page, so that no slow machine lets the replay end between them.
    labels = button(page, "Play").evaluate(
        """async (toggle) => {
            const labels = [];
            for (const _ of [1, 2]) {
                toggle.click();
                await new Promise(requestAnimationFrame);
                labels.push(toggle.title);
            }
            return labels;
        }"""
    )
    assert labels == ["Pause", "Play"]
    expect(page.locator("#announcements")).to_contain_text("Ana throws")
    expect(page.get_by_text("1 of 6")).to_be_visible()


def test_a_saved_game_opens_again_and_loads_in_python(page, server):
    finish_a_game(page, server)
    with page.expect_download() as download:
        button(page, "Save").click()
    assert download.value.suggested_filename.startswith("saucer-hotshots-20")
    content = download.value.path().read_bytes()
    assert saucer.load(json.loads(content)).winners == (0,)

    link(page, "Home").click()
    link(page, "Open a saved game").click()
    choose_file(page, content)
    expect(heading(page, "Replay of Alien Hotshots")).to_be_focused()
    expect(plate(page, "Bleep")).to_be_visible()
    button(page, "Go to the end").click()
    expect_won(page, 0, 6)


def test_a_bare_record_of_an_unfinished_game_opens(page, server):
    match = saucer.new("impact-zone", seed=1)
    for _ in range(30):
        match.play(match.to_act[0], match.legal(match.to_act[0])[0])
    page.goto(f"{server.url}#/replay")
    choose_file(page, json.dumps(match.record()).encode())
    button(page, "Go to the end").click()
    expect(page.locator(".projector")).to_contain_text("The saved game stops here.")
    expect(plate(page, "Player 2")).to_be_visible()


@pytest.mark.parametrize(
    ("content", "complaint"),
    [(b"\x89PNG\xff", "not a whole saved game"), (b" " * 1_000_001, "far too big")],
    ids=["a picture", "a huge file"],
)
def test_a_wrong_file_is_explained(page, server, content, complaint):
    page.goto(f"{server.url}#/replay")
    choose_file(page, content)
    expect(toast(page)).to_contain_text(complaint)
    expect(button(page, "Choose a file")).to_be_visible()


def test_an_unfinished_room_has_no_replay(page, server):
    room = sit_down(page, server, "hotshots", [ANA, ROBOT])
    page.goto(f"{server.url}#/replay/{room}/1")
    expect(page.get_by_text("This game is not over yet.")).to_be_visible()
