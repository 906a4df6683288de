import json

import pytest

import saucer
from saucer.rooms import saved


@pytest.fixture
def file():
    match = saucer.new("impact-zone", seed=1)
    match.play(0, "hide 7")
    return saved.write(match, ["Iñaki", None], resigned=1, bots=[None, "hard"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_saved_game_opens_however_an_editor_saved_it(file, encoding):
    text = json.dumps(file, indent=2, sort_keys=True, ensure_ascii=False).replace("\n", "\r\n")
    game = saved.read(text.encode(encoding))
    assert (game.names, game.bots) == (["Iñaki", None], [None, "hard"])
    assert (game.over, game.winners, game.match.record()["actions"]) == (
        True,
        (0,),
        [[0, "hide 7"]],
    )


def test_a_bare_record_opens_too():
    game = saved.read(json.dumps(saucer.new("hotshots", players=3).record()))
    assert (game.names, game.over) == ([None] * 3, False)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"actions": [[0, "hide 8"]]}, "changed after it was saved"),
        ({"names": ["Ben", None]}, "changed after it was saved"),
        ({"actions": [[0, "call 8"]]}, "action 1 cannot be played"),
        ({"saved": 2}, "A newer Saucer"),
        ({"version": 2}, "A newer Saucer"),
    ],
)
def test_an_altered_or_newer_file_is_refused(file, change, cause):
    with pytest.raises(ValueError, match=cause):
        saved.read(json.dumps(file | change))


def test_a_file_cut_off_anywhere_is_refused(file):
    text = json.dumps(file)
    for length in range(len(text)):
        with pytest.raises(ValueError, match=r"cut off|empty"):
            saved.read(text[:length])


@pytest.mark.parametrize("text", [b"\x89PNG\r\n", "[" * 100_000, "9" * 5000, "[]", "null"])
def test_a_file_that_is_not_a_saved_game_is_refused(text):
    with pytest.raises(ValueError, match="broken"):
        saved.read(text)
