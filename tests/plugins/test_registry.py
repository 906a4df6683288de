"""Plug-ins are found when they are needed, and a broken one stops nothing else."""

import json
import subprocess
import sys

import pytest

import saucer
from saucer import registry
from tests.support.plugins import PIG, installed, installed_here
from tests.support.server import Server, environment, fetch
from tests.support.terminal import piped

RENAMED_PIG = (
    "from dataclasses import replace\nfrom saucer_pig import GAME\nGAME = replace(GAME, name={!r})"
)

BROKEN = {
    "crash": ("1 / 0", "ZeroDivisionError"),
    "exit": ("raise SystemExit(3)", "SystemExit"),
    "syntax": ("def (", "SyntaxError"),
    "needy": ("import no_such_library", "no_such_library"),
    "empty": ("", "no attribute 'GAME'"),
    "number": ("GAME = 7", "must be a saucer.engine.Game"),
    "misnamed": (RENAMED_PIG.format("hog"), "the game's name, 'hog'"),
    "hotshots": (RENAMED_PIG.format("hotshots"), "already called 'hotshots'"),
}


def test_our_games_come_first_and_plugins_follow(plugins):
    assert [game.name for game in registry.games()] == [
        "impact-zone", "hotshots", "high-card", "pig",
    ]  # fmt: skip
    with pytest.raises(ValueError, match="Did you mean 'pig'"):
        saucer.new("pigs")


@pytest.mark.parametrize("name", BROKEN)
def test_a_broken_plugin_is_named_and_the_other_games_play(tmp_path, name):
    source, cause = BROKEN[name]
    with installed_here(tmp_path, {"pig": PIG, name: source}):
        with pytest.warns(registry.PluginWarning, match=f"'{name}'.*{cause}"):
            assert saucer.new("pig").legal(0) == ["roll", "hold"]
        assert saucer.new("hotshots").legal(0) == ["throw"]
        if name != "hotshots":
            with pytest.raises(ValueError, match=f"does not load.*{cause}"):
                saucer.new(name)


def test_a_plugin_whose_text_does_not_parse_spoils_no_other_text(tmp_path):
    with installed_here(tmp_path, {"pig": PIG}):
        (tmp_path / "plugins/saucer_pig/locales/es.toml").write_text("[pig")
        with pytest.warns(registry.PluginWarning, match=r"'pig'.*es\.toml"):
            assert registry.catalog().say("hotshots.name") == "Alien Hotshots"


def test_a_plugin_cannot_replace_our_text(tmp_path):
    with installed_here(tmp_path, {"pig": PIG}):
        with (tmp_path / "plugins/saucer_pig/locales/en.toml").open("a") as file:
            file.write('[hotshots]\nname = "Oink"\n[refused]\ngame-over = "Oink"\nmud = "Mud!"')
        say = registry.catalog().say
        assert say("hotshots.name") == "Alien Hotshots"
        assert say("refused", {"code": "game-over"}) == "This game is over."
        assert say("refused", {"code": "mud"}) == "Mud!"


def test_commands_and_a_server_warn_in_one_line_and_carry_on(tmp_path):
    env = installed(tmp_path, {"crash": "1 / 0"})
    ran = piped(tmp_path, "simulate", "hotshots", "--games", 2, "--json", **env)
    assert json.loads(ran.stdout)["games"] == 2
    [warning] = ran.stderr.splitlines()
    assert warning.startswith("saucer: warning: The plug-in 'crash'")
    with Server(tmp_path, env=env) as server:
        assert "The plug-in 'crash'" in server.log
        assert fetch(f"{server.url}words/en.json").json["hotshots.name"]
        assert server.ask("open", {"game": "hotshots"})["room"]


@pytest.mark.parametrize(
    "program",
    [
        "import saucer; saucer.new('hotshots')",
        "import sys; sys.argv[1:] = ['--help']; import saucer.cli; saucer.cli.main()",
        "import sys; sys.argv[1:] = ['judge', '7', '4']; import saucer.cli; saucer.cli.main()",
    ],
)
def test_what_must_be_quick_does_not_search_for_plugins(tmp_path, program):
    env = installed(tmp_path, {"slow": "open('searched', 'x')"})
    subprocess.run(
        [sys.executable, "-c", program], env=environment(**env), cwd=tmp_path, check=True
    )
    assert not (tmp_path / "searched").exists()


def test_a_saved_game_says_which_game_it_needs(tmp_path):
    with installed_here(tmp_path):
        record = saucer.new("pig").record()
    with pytest.raises(ValueError, match="not installed: there is no game called 'pig'"):
        saucer.load(record)
