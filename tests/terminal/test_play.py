"""Games at a real pseudo-terminal."""

import json
import re

import pytest

import saucer
from saucer.rooms import saved
from tests.support.terminal import Terminal, piped, visible, widest

ALTERNATE_SCREEN = re.compile(r"\x1b\[\?1049h.*?\x1b\[\?1049l", re.DOTALL)


def stacked(home, names, *piles):
    """A saved game whose cards are known, for people only."""
    match = saucer.new("hotshots", piles=[pile.split() for pile in piles])
    (home / "game.json").write_text(json.dumps(saved.write(match, names)))
    return "play", "--resume", "game.json", "--fast"


def game_in(home):
    return saved.read((home / "game.json").read_bytes())


def test_a_whole_game_of_hotshots_against_three_bots(tmp_path):
    flags = "--names", "Ana", "--bots", "random,easy,hard", "--seed", 3, "--rounds", 25
    with Terminal(tmp_path, "play", "hotshots", *flags, "--save", "game.json", "--fast") as tty:
        shown = tty.prompt()
        while shown:
            shown = tty.type("1" if "type a number" in shown[-60:] else "")
        assert tty.finish() == 0
    game = game_in(tmp_path)
    assert game.over
    assert game.bots == [None, "random", "easy", "hard"]
    assert any(seat == 0 and "use" in action for seat, action in game.match.record()["actions"])
    assert "saucer replay game.json" in tty.raw
    assert "\x1b[38;5;" in tty.raw
    assert widest(tty.raw) <= 80


def test_a_showdown_is_explained_whole_and_so_is_a_war_with_too_few_cards(tmp_path):
    game = stacked(tmp_path, ["Ana", "Ben"], "12 8 5", "-3 10 8 5 5 5")
    with Terminal(tmp_path, *game) as tty:
        shown = tty.prompt()
        while shown:
            shown = tty.type("1" if "type a number" in shown[-60:] else "")
    told = " ".join(visible(tty.raw).split())
    assert "12 − 3 = 9. 10 is the highest number. 10 beats 9. Ben wins the round!" in told
    assert "Ana has too few cards for a war" in told
    assert "Only one card" not in told


def test_a_hand_is_thrown_by_letter_or_name_and_gentle_says_when_it_helps(tmp_path):
    piles = "5 odd-eater 2 / +3 7 7 7 7 7 7 7"
    flags = "--hand", 2, "--rounds", 2, "--bots", "gentle", "--names", "Ana", "--piles", piles
    with Terminal(tmp_path, "play", "hotshots", *flags, "--save", "game.json", "--fast") as tty:
        assert "a) 5 b) Odd Eater" in tty.prompt()
        assert "Throw your" in tty.type("hint")
        assert "up to b" in tty.type("c")
        assert "up to b" in tty.type("")
        assert "Let my Plustoid +3 help you!" in tty.type("a")
        tty.type("throw odd eater")
        assert tty.finish() == 0
    thrown = [action for seat, action in game_in(tmp_path).match.record()["actions"] if seat == 0]
    assert thrown == ["throw 5", "throw odd-eater"]
    assert widest(tty.raw) <= 80
    assert (
        "Tienes menos cartas" in piped(tmp_path, "replay", "game.json", "--language", "es").stdout
    )


def test_a_whole_game_of_impact_zone_with_every_kind_of_slip(tmp_path):
    flags = "--bots", "hard", "--names", "Ana", "--save", "game.json", "--fast"
    with Terminal(tmp_path, "play", "impact-zone", *flags, NO_COLOR="1") as tty:
        assert "type a zone for the UFO piece 1" in tty.prompt()
        assert "from 1 to 42" in tty.type("43")
        assert "from 1 to 42" in tty.type("banana")
        assert "Zone 5 already hides" in tty.type("5 5")
        assert "for the UFO piece 4" in tty.type("5, 6 7")
        assert "call a zone" in tty.type("")
        assert "Try zone" in tty.type("hint")
        assert "Type one zone" in tty.type("1 2")
        tty.type("call 17")
        assert "Zone 17 has been called already" in tty.type("17")
        while tty.type(""):
            pass
        assert tty.finish() == 0
    match = game_in(tmp_path).match
    ana = match.view(0)["seats"][0]
    assert [zone for zone, _ in ana["hidden"][:3]] == [5, 6, 7]
    assert ana["called"][0][0] == 17
    assert f"Lift-off! {['Ana', 'Bleep'][match.winners[0]]} flies home" in tty.raw
    assert "\x1b" not in tty.raw
    assert widest(tty.raw) <= 80


def test_on_one_keyboard_hiding_leaves_no_trace(tmp_path):
    flags = "--names", "Ana,Leo", "--zones", 100, "--fast"
    with Terminal(tmp_path, "play", "impact-zone", *flags) as tty:
        assert "Leo, look away" in tty.prompt()
        tty.type("")
        assert "cover it up" in tty.type(" ".join(map(str, range(71, 84))))
        assert "Ana, look away" in tty.type("")
        tty.type("")
        tty.type("")
        shown = tty.type("")
        assert "Ana, call a zone" in shown
        tty.type("quit")
    public, secret_screens = ALTERNATE_SCREEN.subn("", tty.raw)
    assert secret_screens == 2
    assert "<2>" in tty.raw
    assert "<2>" not in public
    assert "71 72 73" not in public
    assert len(re.findall(r"\b(?:7\d|8[0-3])\b", shown)) == 2 * 14
    assert widest(tty.raw) <= 80


def test_orbit_cards_are_previewed_hinted_at_and_used(tmp_path):
    with Terminal(tmp_path, *stacked(tmp_path, ["Ana", "Leo"], "+2 7", "8")) as tty:
        tty.prompt()
        assert "Just press Enter" in tty.type("thorw")
        assert "In orbit!" in tty.type("")
        tty.type("")
        shown = tty.type("throw")
        assert "As it stands, Leo wins." in shown
        assert "1) Plustoid +2 on Ana makes 9: Ana wins." in shown
        assert "2) Plustoid +2 on Leo makes 10: Leo wins." in shown
        assert "on your own alien" in tty.type("hint")
        assert "up to 2" in tty.type("3")
        assert tty.type("1") is None
    assert game_in(tmp_path).winners == (0,)


def test_an_auction(tmp_path):
    names = ["Ana", "Leo", "Mia"]
    with Terminal(tmp_path, *stacked(tmp_path, names, "+1", "5 5 5 5", "12 7 7")) as tty:
        tty.prompt()
        tty.type("auto")
        tty.type("auto")
        assert "3) Sell Plustoid +1" in tty.type("auto")
        assert "Leo, bid 1 to 2 cards" in tty.type("3")
        assert "A bid is a number from 1 to 2" in tty.type("3")
        assert "Leo pays Ana 2 cards" in tty.type("bid 2")


@pytest.mark.parametrize("game", ["impact-zone", "hotshots --players 2 --rounds 3"])
def test_bots_that_fill_the_table_play_by_themselves(tmp_path, game):
    piped(tmp_path, "play", *game.split(), "--bots", "easy,hard", "--save", "game.json")
    assert game_in(tmp_path).over
    assert game_in(tmp_path).bots == ["easy", "hard"]


def test_a_name_stays_text(tmp_path):
    names = "[red]{seat}:cat:[/]", "(.*\\", "宇宙人" * 6
    flags = "--names", ",".join(names), "--players", 4, "--rounds", 2
    done = piped(tmp_path, "play", "hotshots", *flags, typed="\n" * 60)
    for name in names:
        assert f"{name} throws" in done.stdout
    assert widest(done.stdout) <= 80
    assert "control character" in piped(tmp_path, "play", "hotshots", "--names", "\x1b[2J").stderr


def test_a_game_through_a_pipe_that_takes_only_ascii_in_spanish(tmp_path):
    (tmp_path / "deck.csv").write_text("carta;cantidad\n3;4\n9;3\nComepares;1\nRestasaurio 1;2")
    arguments = "play", "hotshots", "--deck", "deck.csv", "--seed", 1
    env = {"LANG": "es_MX.UTF-8", "PYTHONIOENCODING": "ascii"}
    done = piped(tmp_path, *arguments, typed="auto\n" + "\n" * 500, **env)
    assert done.returncode == 0
    assert re.search(r"Gana (Jugador 1|Bip)!\n$", done.stdout)
    assert "Restasaurio -1. En orbita!" in done.stdout
    assert done.stdout == visible(done.stdout)
    assert "?" not in done.stdout


def test_the_hard_bot_remembers_each_name_until_told_to_forget(tmp_path):
    def play(name):
        flags = "--bots", "hard", "--zones", 13, "--names", name
        return piped(tmp_path, "play", "impact-zone", *flags, typed="\n" * 20).stdout

    def games_remembered():
        files = tmp_path.rglob("memories/*.json")
        return sorted(len(json.loads(file.read_text())["games"]) for file in files)

    assert "Bleep remembers where Ana hid" in play("Ana")
    play("ana")
    play("../Leo")
    assert games_remembered() == [1, 2]
    for file in tmp_path.rglob("memories/*.json"):
        file.write_text("{")
    assert "cannot read its memory" in play("Ana")
    piped(tmp_path, "play", "--forget")
    assert games_remembered() == []
