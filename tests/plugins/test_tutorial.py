"""The manual's tutorial builds exactly the example, and its commands work."""

import re
import shlex
from pathlib import Path

from tests.support.plugins import PIG
from tests.support.terminal import piped

PAGE = (Path(__file__).parents[2] / "docs" / "program" / "writing-a-game.md").read_text("utf-8")
TUTORIAL = PAGE.partition("## Reference")[0]


def blocks(kind):
    return re.findall(rf"^```{kind}\n(.*?)^```", TUTORIAL, re.MULTILINE | re.DOTALL)


def test_the_tutorials_listings_are_the_examples_files():
    assert "\n\n".join(blocks("py")) == (PIG / "__init__.py").read_text("utf-8")
    files = PIG.parent / "pyproject.toml", PIG / "locales" / "en.toml"
    assert blocks("toml") == [file.read_text("utf-8") for file in files]


def test_the_tutorials_commands_run(tmp_path, with_plugins):
    commands = re.findall("^saucer (.+)", "".join(blocks("shell")), re.MULTILINE)
    assert len(commands) == 2
    for command in commands:
        ran = piped(tmp_path, *shlex.split(command), **with_plugins)
        assert (ran.returncode, ran.stdout[:3]) == (0, "Pig")
