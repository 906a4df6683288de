import importlib
import sys

import pytest

import saucer
from saucer.lab.bots import make_bot
from saucer.lab.experiment import plan_experiment, play_batch

SOURCE = """
import random
import saucer

def function(view, legal):
    return random.choice(legal)

class Plain:
    def choose(self, view, legal):
        return random.choice(legal)

class Heir(saucer.Bot):
    pass

def factory(seed):
    return saucer.bot("hotshots", "random", seed)

ready = saucer.bot("hotshots", "random", 5)

def raises(view, legal):
    return view["oops"]

def exits(view, legal):
    raise SystemExit

def cheats(view, legal):
    legal.append("win")
    return "win"

def counts(view, legal, events):
    assert sum(event["type"] in ("took", "stayed") for event in events) == view["round"] - 1
    return legal[0]

def forgets(view, legal):
    pass

class Dunce(Plain):
    def learn(self, view):
        1 / 0

class Needy(Plain):
    def __init__(self, brain):
        pass

def three(view, legal, history):
    pass

def missamples(view, legal):
    __import__("saucer").sample(view, [])

number = 7
"""


@pytest.fixture(autouse=True)
def _in_a_folder_with_bots(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(SOURCE)
    (tmp_path / "broken.py").write_text("def (")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    yield
    sys.modules.pop("mine", None)


def batch(name):
    return play_batch(plan_experiment("hotshots", {}, ["easy", name], 10, 1, 10_000), 0)


@pytest.mark.parametrize("name", ["function", "counts", "Plain", "Heir", "factory", "ready"])
def test_a_users_bot_plays_and_its_games_repeat(name):
    tally = batch(f"mine:{name}")
    assert tally.results.total() == 10
    assert batch(f"mine:{name}") == tally


@pytest.mark.parametrize(
    ("name", "message"),
    [
        (
            "mine:raises",
            r"raised KeyError: 'oops' \(mine.py, line 21\).* game 1, whose seed is '1/0'",
        ),
        ("mine:exits", "raised SystemExit"),
        ("mine:cheats", r"chose 'win', which is not among \['throw'\]"),
        ("mine:forgets", "chose None"),
        ("mine:Dunce", "raised ZeroDivisionError"),
        ("mine:Needy", "missing 1 required positional argument: 'brain'"),
        ("mine:three", r"it takes \(view, legal, history\), and a bot takes \(view, legal\) or"),
        ("mine:missamples", r"raised ValueError: Option 'seed'.*\(mine.py, line \d+\)"),
        ("mine.py:function", "without .py: mine:function"),
        ("mine:number", r"gave 7, which has no choose\(view, legal\)"),
        ("mine:Absent", "the module mine has nothing called Absent"),
        ("nowhere:Bot", "cannot be imported: ModuleNotFoundError"),
        ("broken:Bot", r"cannot be imported: SyntaxError.*broken.py, line 1"),
        ("./mine.py:Bot", "must be named as module:name"),
        ("hrad", "Did you mean 'hard'"),
    ],
)
def test_a_faulty_bot_gets_a_clear_message(name, message):
    with pytest.raises(ValueError, match=message):
        batch(name)


@pytest.mark.parametrize("module", ["test", "code", "random"])
@pytest.mark.parametrize(
    "signature", ["view, legal, seed=0", "view, legal, seed", "view, legal, /"]
)
def test_a_function_in_a_file_named_like_a_standard_module(
    tmp_path, monkeypatch, module, signature
):
    (tmp_path / f"{module}.py").write_text(
        f"import random\ndef last({signature}):\n    return random.choice(legal[-1:])"
    )
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [path for path in sys.path if path not in ("", ".")])
    assert make_bot("hotshots", f"{module}:last", "seed").choose({}, ["a", "b"]) == "b"
    assert not hasattr(importlib.import_module(module), "last")


def test_a_ready_made_bot_keeps_its_own_seed():
    made, own = make_bot("hotshots", "mine:ready", "seed"), saucer.bot("hotshots", "random", 5)
    match = saucer.new("hotshots", 1, hand=5)
    view, legal = match.view(0), match.legal(0)
    assert all(made.choose(view, legal) == own.choose(view, legal) for _ in range(20))
