"""Replaying a finished game, saving it, and opening it again."""

import json

from playwright.sync_api import expect

import saucer
from tests.support.browser import sit_down
from tests.support.pages import (
    ANA,
    BOT,
    button,
    choose_file,
    expect_won,
    heading,
    link,
    open_tool,
    plate,
    press,
    toast,
)

THREE_ROUNDS = {"piles": [["12"] * 3, ["5"] * 3]}


def open_finished_game(page, server):
    throws = [(0, "throw"), (1, "throw")] * 3
    sit_down(page, server, "hotshots", [ANA, BOT], THREE_ROUNDS, played=throws)


def open_file(page, content):
    choose_file(page, "Choose a file", "game.json", content)


def test_a_replay_steps_slides_and_plays(page, server):
    open_finished_game(page, server)
    link(page, "Replay").click()
    slider = page.get_by_role("slider", name="Step")
    expect(page.get_by_text("0 of 6")).to_be_visible()
    press(page, "One step on")
    press(page, "One step on")
    expect_won(page, 0, 2)
    press(page, "One step back")
    expect_won(page, 0, 0)
    assert "Ana throws" in slider.get_attribute("aria-valuetext")
    slider.fill("4")
    expect_won(page, 0, 4)

    press(page, "Go to the start")
    press(page, "Play")
    expect(page.locator(".replay-controls")).to_contain_text("Ana wins!")
    expect_won(page, 0, 6)
    expect(button(page, "Play")).to_be_focused()


def test_a_replay_can_be_paused(page, server):
    open_finished_game(page, server)
    press(page, "Settings")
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
    open_finished_game(page, server)
    with page.expect_download() as download:
        press(page, "Save")
    assert download.value.suggested_filename.startswith("saucer-hotshots-20")
    content = download.value.path().read_bytes()
    assert saucer.load(json.loads(content)).winners == (0,)

    link(page, "Home").click()
    open_tool(page, "Open a saved game")
    open_file(page, content)
    expect(heading(page, "Replay of Alien Hotshots")).to_be_focused()
    expect(plate(page, "Bleep")).to_be_visible()
    press(page, "Go to the end")
    expect_won(page, 0, 6)


def test_a_bare_record_of_an_unfinished_game_opens(page, server):
    match = saucer.new("impact-zone", seed=1)
    for _ in range(30):
        match.play(match.to_act[0], match.legal(match.to_act[0])[0])
    page.goto(f"{server.url}#/replay")
    open_file(page, json.dumps(match.record()).encode())
    press(page, "Go to the end")
    expect(page.locator(".replay-controls")).to_contain_text("The saved game stops here.")
    expect(plate(page, "Player 2")).to_be_visible()


def test_a_wrong_file_is_explained(page, server):
    page.goto(f"{server.url}#/replay")
    open_file(page, b"\x89PNG\xff")
    expect(toast(page)).to_contain_text("not a whole saved game")
    open_file(page, b" " * 1_000_001)
    expect(toast(page)).to_contain_text("far too big")
    expect(button(page, "Choose a file")).to_be_visible()


def test_an_unfinished_room_has_no_replay(page, server):
    room = sit_down(page, server, "hotshots", [ANA, BOT])
    page.goto(f"{server.url}#/replay/{room}/1")
    expect(page.get_by_text("This game is not over yet.")).to_be_visible()
