"""Reads `missions/*.toml`, version 1. See docs/contribute/writing-a-mission.md."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib.resources.abc import Traversable
from typing import Any, NamedTuple

from saucer import registry
from saucer.engine.errors import Refusal, quote, unknown
from saucer.engine.game import Game
from saucer.engine.puzzles import LEVELS
from saucer.engine.types import Json
from saucer.learning import questions, tasks
from saucer.learning.missions.mission import Ask, Mission, Play, Show, Step

VERSION = 1

_NAME = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
_MOVE = re.compile(r"(\d): (\S+)((?: \S+)*)")
_KINDS: dict[type, str] = {str: "a text", int: "a whole number", list: "a list", dict: "a table"}
_STEP_KEYS = {
    "show": ("pictures",),
    "ask": ("level", "times"),
    "puzzle": ("level", "times", "positions"),
    "play": ("pictures", "rival", "options", "opening", "par", "worth"),
}
_MOST_TIMES = 10
_USUAL_WORTH = 3


class World(NamedTuple):
    game: str
    name: str
    """Its file's name, without the ending."""
    order: int
    planet: str
    rescues: str
    missions: list[Mission]


def worlds() -> list[World]:
    """Those of every installed game, in the order of the map."""
    found = [world for game in registry.games() for world in _worlds_of(game.name)]
    return sorted(found, key=lambda world: world.order)


def find(mission_id: str) -> tuple[World, Mission]:
    known = _missions_by_id()
    if mission_id not in known:
        raise Refusal("no-such-mission", unknown("mission", mission_id, known))
    return known[mission_id]


@cache
def _missions_by_id() -> dict[str, tuple[World, Mission]]:
    return {mission.id: (world, mission) for world in worlds() for mission in world.missions}


@cache
def _worlds_of(name: str) -> list[World]:
    game = registry.get(name)
    folder = game.resources and game.resources / "missions"
    return read_folder(game, folder) if folder and folder.is_dir() else []


def read_folder(game: Game, folder: Traversable) -> list[World]:
    found: list[World] = []
    names: set[str] = set()
    for file in sorted(folder.iterdir(), key=lambda file: file.name):
        if not file.name.endswith(".toml") or file.name.startswith("."):
            continue
        with _in_file(game.name, file.name):
            table = tomllib.loads(file.read_text("utf-8-sig"))
            found.append(_world(game, file.name.removesuffix(".toml"), table))
            for mission in found[-1].missions:
                if mission.name in names:
                    raise ValueError(f"the game already has a mission called {mission.name!r}")
                names.add(mission.name)
    return found


def check(world: World) -> None:
    """The checks that are too slow for every start: that each text exists, and each task."""
    game = registry.get(world.game)
    entries: Json = registry.catalog().entries("en")

    def need_text(part: str, name: str) -> None:
        if name not in entries.get(f"{game.name}.mission.{part}", ()):
            raise ValueError(f"{game.name}.mission.{part} has no text for {name!r}")

    with _in_file(game.name, f"{world.name}.toml"):
        need_text("world", world.name)
        for mission in world.missions:
            with _at(f"mission {mission.name!r}"):
                need_text("title", mission.name)
                for step in mission.steps:
                    if isinstance(step, Ask):
                        _check_positions(step)
                    else:
                        need_text("line", step.line)


def _check_positions(step: Ask) -> None:
    for position in step.positions:
        with _at(f"position {position}"):
            step._replace(positions=[position]).task("check")


@contextmanager
def _in_file(game: str, file: str) -> Iterator[None]:
    path = f"{game}/missions/{file}"
    try:
        yield
    except ValueError as error:
        raise Refusal("bad-missions", f"{path}: {str(error).rstrip('.')}.", file=path) from None


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise ValueError(f"{place}: {error}") from None


def _world(game: Game, name: str, table: Json) -> World:
    if (version := _number(table, "version", 1)) > VERSION:
        raise ValueError(f"it has version {version}, and this Saucer reads up to {VERSION}")
    _only(table, "version", "order", "planet", "rescues", "mission")
    missions = []
    for number, listed in enumerate(_list(table, "mission", dict), 1):
        with _at(f"mission {quote(listed.get('name', number))}"):
            missions.append(_mission(game, listed))
    planet, rescues = _name(table, "planet"), _name(table, "rescues")
    return World(game.name, name, _number(table, "order", 0), planet, rescues, missions)


def _mission(game: Game, table: Json) -> Mission:
    _only(table, "name", "picture", "step")
    mission = Mission(game.name, _name(table, "name"), _value(table, "picture", str), steps=[])
    for number, listed in enumerate(_list(table, "step", dict), 1):
        with _at(f"step {number}"):
            step = _step(game, mission.id, listed)
            mission.steps.extend([step] * _number(listed, "times", 1, _MOST_TIMES, default=1))
    if all(isinstance(step, Show) for step in mission.steps):
        raise ValueError("it needs a question, a puzzle or a game, to earn its stars by")
    return mission


def _step(game: Game, seed: str, table: Json) -> Step:
    kinds = [kind for kind in _STEP_KEYS if kind in table]
    if len(kinds) != 1:
        raise ValueError(f"it needs exactly one of the keys {', '.join(_STEP_KEYS)}")
    [kind] = kinds
    _only(table, kind, *_STEP_KEYS[kind])
    if kind == "show":
        return Show(_name(table, kind), _list(table, "pictures", str))
    return _play(game, seed, table) if kind == "play" else _ask(game, kind, table)


def _ask(game: Game, kind: str, table: Json) -> Ask:
    skills = questions.SKILLS if kind == "ask" else tasks.puzzles_of(game.name).skills
    if (skill := table[kind]) not in skills:
        raise ValueError(unknown("skill", skill, skills))
    positions = _list(table, "positions", dict) if "positions" in table else []
    level = _number(table, "level", LEVELS[0], LEVELS[-1])
    return Ask(None if kind == "ask" else game.name, skill, level, positions)


def _play(game: Game, seed: str, table: Json) -> Play:
    if (rival := _value(table, "rival", str)) not in game.levels:
        raise ValueError(unknown("bot", rival, game.levels))
    options = _value(table, "options", dict) if "options" in table else {}
    opening = [*map(_move, _list(table, "opening", str))] if "opening" in table else []
    match = registry.start(game.name, seed, options)
    for seat, actions in opening:
        for action in actions:
            match.play(seat, action)
    if match.over:
        raise ValueError("its game is over before the child has played")
    par = _number(table, "par", 1) if "par" in table else None
    worth = _number(table, "worth", 1, default=_USUAL_WORTH)
    pictures = _list(table, "pictures", str)
    return Play(_name(table, "play"), pictures, options, rival, opening, par, worth)


def _move(text: str) -> tuple[int, list[str]]:
    """The text "1: take 4 9" has seat 1 play "take 4", and then "take 9"."""
    if not (found := _MOVE.fullmatch(text)):
        raise ValueError(f"a move of 'opening' is a seat, a colon and a verb, not {quote(text)}")
    seat, verb, arguments = found.groups()
    return int(seat), [f"{verb} {argument}" for argument in arguments.split()] or [verb]


def _only(table: Json, *keys: str) -> None:
    for key in table:
        if key not in keys:
            raise ValueError(unknown("key", key, keys))


def _value(table: Json, key: str, kind: type) -> Any:
    if key not in table:
        raise ValueError(f"{key!r} is missing")
    if type(table[key]) is not kind:
        raise ValueError(f"{key!r} must be {_KINDS[kind]}, not {quote(table[key])}")
    return table[key]


def _list(table: Json, key: str, kind: type) -> list[Any]:
    items: list[Any] = _value(table, key, list)
    if {*map(type, items)} != {kind}:
        raise ValueError(f"{key!r} must list one item or more, each {_KINDS[kind]}")
    return items


def _name(table: Json, key: str) -> str:
    name: str = _value(table, key, str)
    if not _NAME.fullmatch(name):
        raise ValueError(f"{key!r} takes lower-case letters, digits and dashes, not {quote(name)}")
    return name


def _number(
    table: Json, key: str, least: int, most: int | None = None, default: int | None = None
) -> int:
    if key not in table and default is not None:
        return default
    number: int = _value(table, key, int)
    if number < least or (most is not None and number > most):
        limits = f"{least} or more" if most is None else f"from {least} to {most}"
        raise ValueError(f"{key!r} must be {limits}, not {number}")
    return number
