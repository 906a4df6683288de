import json

import pytest

import saucer
from saucer.rooms import saved
from tests.support.terminal import answer, piped, widest


def played(game, moves=10_000, **options):
    match = saucer.new(game, seed=4, **options)
    for _ in range(moves):
        if match.over:
            break
        match.play(match.to_act[0], match.legal(match.to_act[0])[-1])
    return match


def test_a_bare_record_is_told(tmp_path):
    match = played("hotshots", players=3, rounds=9)
    (tmp_path / "game.json").write_text(json.dumps(match.record()))
    told = answer(tmp_path, "replay", "game.json")
    assert (told["game"], told["over"], told["winners"]) == ("hotshots", True, [*match.winners])
    story = piped(tmp_path, "replay", "game.json").stdout
    assert story.startswith("Alien Hotshots: Player 1, Player 2 and Player 3\n")
    throws = [event for event in told["events"] if event["type"] in ("threw", "orbited")]
    assert story.count(" throws ") == len(throws)
    assert widest(story) <= 80


def test_the_browsers_file_is_told_with_its_names_and_its_resignation(tmp_path):
    file = saved.write(played("impact-zone", 27), ["Zoë", None], 0, [None, "hard"])
    (tmp_path / "game.json").write_text(json.dumps(file, indent=2), encoding="utf-16")
    story = piped(tmp_path, "replay", "game.json").stdout
    assert "Zoë calls 42 and finds a UFO piece!" in story
    assert story.endswith("Zoë gave up.\nBleep wins!\n")


def test_an_unfinished_game_keeps_its_secrets(tmp_path):
    (tmp_path / "game.json").write_text(json.dumps(played("impact-zone", 26).record()))
    assert "<2>" not in piped(tmp_path, "replay", "game.json").stdout
    told = answer(tmp_path, "replay", "game.json")
    assert not told["over"]
    assert [event["type"] for event in told["events"]] == ["ready", "ready", "began"]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-20], "cut off"),
        (lambda text: text.replace("Ana", "Eve"), "changed after it was saved"),
        (lambda text: text.replace('"version": 1', '"version": 99'), "newer Saucer"),
    ],
)
def test_a_spoiled_file_gets_a_clear_message(tmp_path, spoil, cause):
    text = json.dumps(saved.write(played("hotshots", 9), ["Ana", "Leo"]))
    (tmp_path / "game.json").write_text(spoil(text))
    done = piped(tmp_path, "replay", "game.json", "--json")
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith("saucer: game.json: ")
    assert cause in done.stderr
