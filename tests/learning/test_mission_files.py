import re
from pathlib import Path

import pytest

from saucer import registry
from saucer.engine.errors import Refusal
from saucer.learning.missions import files
from saucer.learning.missions.mission import Ask, Play, Show
from tests.support.missions import solve

MANUAL = Path(__file__).parents[2] / "docs" / "contribute" / "writing-a-mission.md"
EXAMPLE = re.findall(r"```toml\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)[0]


def load(folder, text):
    (folder / "numbers.toml").write_text(text, "utf-8")
    [world] = files.read_folder(registry.get("hotshots"), folder)
    files.check(world)
    return world


def test_the_manuals_example_loads_and_can_be_solved(tmp_path):
    [mission] = load(tmp_path, "\ufeff" + EXAMPLE).missions
    assert [*map(type, mission.steps)] == [Show, Ask, Ask, Ask, Ask, Play]
    for step in mission.steps[1:-1]:
        task = step.task("seed")
        assert solve(task.pose()) in task.answers


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("version = 1", "version = 2\nnew = 1", "version 2, and this Saucer reads up to 1"),
        ("version = 1", "", "'version' is missing"),
        ("order = 10", "order = ", r"Invalid value \(at line 2"),
        ("order = 10", 'order = "first"', "'order' must be a whole number, not 'first'"),
        ("planet =", "planit =", "Did you mean 'planet'"),
        ('name = "cards"', 'name = "My cards"', "'name' takes lower-case letters"),
        ('name = "cards"', 'name = "new"', "hotshots.mission.title has no text for 'new'"),
        ('show = "cards"', 'show = "new"', "hotshots.mission.line has no text for 'new'"),
        ('show = "cards"', "", "mission 'cards': step 1: it needs exactly one of the keys"),
        ('["10 wins", "vs", "5 loses"]', "[]", "step 1: 'pictures' must list one item or more"),
        ('ask = "comparing"', 'ask = "deducing"', "step 2: There is no skill called 'deducing'"),
        ("level = 1", "level = 11", "step 2: 'level' must be from 1 to 10, not 11"),
        ("times = 2", "times = 0", "step 2: 'times' must be from 1 to 10"),
        ("*7..10 1..2", "*1 2", "mission 'cards': position .* No draw of these cards"),
        ('rival = "easy"', 'rival = "wizard"', "step 4: There is no bot called 'wizard'"),
        ("hand = 3", "hand = 9", "step 4: Option 'hand' must be"),
        ('rival = "easy"', 'rival = "easy"\nopening = ["throw"]', "a seat, a colon and a verb"),
        ('rival = "easy"', 'rival = "easy"\nopening = ["0: throw 12"]', "step 4: .*12"),
    ],
)
def test_a_fault_is_reported_with_its_file_and_cause(tmp_path, old, new, cause):
    assert old in EXAMPLE
    with pytest.raises(Refusal, match=f"^hotshots/missions/numbers.toml: .*{cause}"):
        load(tmp_path, EXAMPLE.replace(old, new, 1))


def test_two_missions_cannot_share_a_name(tmp_path):
    (tmp_path / "copy.toml").write_text(EXAMPLE, "utf-8")
    with pytest.raises(Refusal, match="already has a mission called 'cards'"):
        load(tmp_path, EXAMPLE)
