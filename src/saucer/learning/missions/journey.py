"""A child's way through the worlds. All of it follows from the stars that they have earned."""

from collections.abc import Mapping, Sequence

from saucer.engine.types import Json
from saucer.learning.missions.files import World

STARS_TO_SKIP = 2
"""Finishing always earns one star, so it takes two at a world's last mission to pass the world."""


def is_finished(world: World, stars: Mapping[str, int]) -> bool:
    earned = [stars.get(mission.id, 0) for mission in world.missions]
    return all(earned) or earned[-1] >= STARS_TO_SKIP


def journey(worlds: Sequence[World], stars: Mapping[str, int]) -> Json:
    """The star map, as JSON data.

    A mission is open once it has a star, or lies no further than the next one. A world's last
    mission is always open. The next one is the first without a star beyond the furthest finished
    world; after the last world, it is the first that was skipped.
    """
    finished = [is_finished(world, stars) for world in worlds]
    reached = max((number for number, done in enumerate(finished, 1) if done), default=0)
    every = [mission.id for world in worlds for mission in world.missions]
    beyond = [mission.id for world in worlds[reached:] for mission in world.missions]
    ahead = next((mission for mission in beyond if not stars.get(mission)), None)
    opened = every[: every.index(ahead) + 1] if ahead else every

    def describe(world: World, done: bool) -> Json:
        missions = [
            {
                "id": mission.id,
                "game": mission.game,
                "name": mission.name,
                "picture": mission.picture,
                "stars": (earned := stars.get(mission.id, 0)),
                "open": mission.id in opened or earned > 0 or mission is world.missions[-1],
            }
            for mission in world.missions
        ]
        looks = {"planet": world.planet, "rescues": world.rescues}
        return {
            "game": world.game,
            "name": world.name,
            "finished": done,
            "missions": missions,
        } | looks

    return {
        "worlds": [*map(describe, worlds, finished)],
        "next": ahead or next((mission for mission in every if not stars.get(mission)), None),
        "stars": sum(stars.get(mission, 0) for mission in every),
    }
