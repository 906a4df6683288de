"""Outside `games/`, few files so much as mention a game, and none branches on one."""

import ast
import re
from pathlib import Path

import pytest

import saucer
from saucer import registry

PACKAGE = Path(saucer.__file__).parent
MOST_FILES = 10

NAMES = r"hot.?shots?|impact.?zone"
# Words that belong to one game, in English and Spanish.
THINGS = (
    r"\b(orbits?|eaters?|germs?|plustoids?|minusaurs?|black.holes?|volleys?|showdowns?|piles"
    r"|zones?|hazards?|coyotes?|rattlesnakes?|ufos?|referee|órbitas?|comil[oó]n(es)?|zonas?|ovnis?)\b"
)
MENTION = re.compile(f"{NAMES}|{THINGS}", re.IGNORECASE)

_NAME = "|".join(game.name.replace("-", "[-_]") for game in registry.BUILT_IN)
# A game's name as a string, a selector, a table's key, or a part of a key or a path.
USE = re.compile(rf"""["'`./\[=-]({_NAME})\b|^\s*({_NAME})\s*[=:]""", re.MULTILINE)


def shell_files():
    kinds = (".py", ".js", ".css", ".html", ".svg", ".toml", ".json", ".webmanifest")
    return {
        path.relative_to(PACKAGE).as_posix(): path.read_text("utf-8")
        for path in sorted(PACKAGE.rglob("*"))
        if path.suffix in kinds and PACKAGE / "games" not in path.parents
    }


def uses_a_name(path, text):
    """Whether code can act on a game's name. Prose for people does not count."""
    if not path.endswith(".py"):
        return bool(USE.search(text))
    strings = (
        node.value
        for node in ast.walk(ast.parse(text))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    )
    return any(re.search(NAMES, each, re.IGNORECASE) and " " not in each for each in strings)


def test_few_files_mention_a_game():
    files = shell_files()
    assert len(files) > 100
    mentions = {path: found[0] for path, text in files.items() if (found := MENTION.search(text))}
    assert len(mentions) <= MOST_FILES, mentions


def test_no_file_branches_on_a_game():
    """import-linter checks the other way to do it: only the registry may import a game."""
    assert [path for path, text in shell_files().items() if uses_a_name(path, text)] == []


@pytest.mark.parametrize(
    ("path", "planted"),
    [
        ("a.py", 'if game == "hotshots": pass'),
        ("a.py", 'say("impact-zone.name")'),
        ("a.js", 'const wide = game !== "impact-zone";'),
        ("a.js", "const covers = {\n  hotshots: cards,\n};"),
        ("a.js", 'import("../../games/hotshots/web/table.js");'),
        ("a.css", "[data-game=hotshots] { color: red }"),
        ("a.css", ".cover-impact-zone { color: red }"),
        ("a.toml", '[how]\nby = "game"\nimpact-zone = "Hide."'),
    ],
)
def test_a_planted_branch_is_noticed(path, planted):
    assert uses_a_name(path, planted)
    assert MENTION.search(planted)
