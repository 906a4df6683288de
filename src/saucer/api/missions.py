"""The requests of the missions. The page keeps a child's stars and scores, and sends them along."""

from saucer.api.rooms import finished_match
from saucer.engine.chance import check_seed
from saucer.engine.types import Json
from saucer.learning.missions import files
from saucer.learning.missions.journey import journey
from saucer.learning.missions.mission import MOST_STARS, Mission, Play
from saucer.learning.skills import SCORES
from saucer.rooms.fields import bad_message, field, optional
from saucer.rooms.manager import RoomManager


def star_map(body: Json) -> Json:
    """`stars` may have come from a player's file, so invalid entries are skipped."""
    given = optional(body, "stars", dict) or {}
    earned = {key: min(n, MOST_STARS) for key, n in given.items() if type(n) is int and n > 0}
    return journey(files.worlds(), earned)


def pose_mission(body: Json) -> Json:
    """Its steps. The same `seed` gives the same tasks."""
    world, mission = files.find(field(body, "mission", str))
    seed = str(check_seed(body.get("seed")))
    facts = {"id": mission.id, "game": mission.game, "name": mission.name, "seed": seed}
    return facts | {"planet": world.planet, "steps": mission.pose(seed)}


def stars(body: Json) -> Json:
    mission, scores = _mission(body), field(body, "scores", list)
    if len(scores) != len(mission.steps) or not all(score in SCORES for score in scores):
        raise bad_message(
            f"its 'scores' must be 0, 0.5 or 1 for each of {len(mission.steps)} steps"
        )
    return {"stars": mission.stars(scores)}


async def game_result(manager: RoomManager, body: Json) -> Json:
    """The `score` of the game in this `room`, and whether it was `won`. Null until it is over."""
    mission = _mission(body)
    play = mission.step(field(body, "step", int), Play)
    room = await manager.load(body.get("room"))
    if room.mission != mission.id:
        raise bad_message(f"that room was not opened for {mission.id}")
    if not room.results:
        return {"score": None, "won": None}
    match = (await finished_match(manager, {"room": room.id, "match": 1})).match
    score = play.score(match, is_first_try=not optional(body, "again", bool))
    return {"score": score, "won": 0 in match.winners}


def _mission(body: Json) -> Mission:
    return files.find(field(body, "mission", str))[1]
