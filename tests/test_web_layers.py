"""The layers of the browser code. A file may refer only to its own layer and to those below."""

import os
import re
from pathlib import Path, PurePosixPath

import pytest

import saucer

PACKAGE = Path(saucer.__file__).parent

SHARED = ["types.js", "art", "core", "net", "sound", "widgets", "game-types.js", "style"]
"""The part of the shell that games may use, lowest first."""
LAYERS = [
    *SHARED,
    *["voice", "offline", "defaults", "games.js", "players", "learning", "room", "missions"],
    *["classroom", "teacher", "frame", "pages", "app.css", "app.js"],
]
LOADER = "web/games.js"

# Any quoted path of a script or a style: imports, type imports, workers and style sheets alike.
REFERENCE = re.compile(r"""(?:"|\(`)([\w./${}-]+\.(?:js|css|svg))["`]""")


@pytest.fixture(scope="module")
def sources():
    return {
        path.relative_to(PACKAGE).as_posix(): path.read_text("utf-8")
        for path in PACKAGE.glob("**/web/**/*")
        if path.suffix in (".js", ".css")
    }


def may_refer(source, target):
    ours, theirs = PurePosixPath(source).parts, PurePosixPath(target).parts
    if theirs[0] == "games":
        return source == LOADER or (ours[:2] == theirs[:2] and theirs[2] == "web")
    if theirs[0] != "web" or theirs[1] not in LAYERS:
        return False
    if ours[0] == "games":
        return theirs[1] in SHARED
    return ours[1] in LAYERS and LAYERS.index(theirs[1]) <= LAYERS.index(ours[1])


def faults(sources):
    found = []
    for source, text in sources.items():
        for reference in REFERENCE.findall(text):
            target = Path(os.path.normpath(Path(source).parent / reference)).as_posix()
            if not may_refer(source, target):
                found.append((source, target))
    return found


def test_every_file_keeps_to_its_layer(sources):
    assert LOADER in sources
    assert faults(sources) == []


@pytest.mark.parametrize(
    ("source", "line"),
    [
        ("web/core/dom.js", 'import { face } from "../widgets/players.js";'),
        ("web/core/dom.js", '/** @import { Lineup } from "../room/lineup.js" */'),
        ("web/room/match.js", 'import("../../games/hotshots/web/table/table.js");'),
        ("web/pages/home.js", "import(`../../games/${game}/web/game.js`);"),
        ("web/style/base.css", '@import url("../room/room.css");'),
        ("web/helpers/new.js", 'import { h } from "../core/dom.js";'),
        ("games/hotshots/web/rules.js", 'import "../../impact_zone/web/art/desert.js";'),
        ("games/hotshots/web/rules.js", 'import { codeForm } from "../../../web/pages/join.js";'),
    ],
)
def test_a_planted_fault_is_caught(sources, source, line):
    planted = sources | {source: sources.get(source, "") + line}
    assert [culprit for culprit, _ in faults(planted)] == [source]
