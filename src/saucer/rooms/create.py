"""Creates a room: checks what a client asks for, and makes the first entries of its log."""

from collections.abc import Sequence
from typing import NamedTuple

from saucer import registry
from saucer.engine.chance import Seed
from saucer.engine.errors import Refusal, quote, unknown
from saucer.engine.game import Game
from saucer.engine.types import Json
from saucer.engine.values import bad_option
from saucer.learning.missions import files
from saucer.learning.missions.mission import Play
from saucer.rooms import auto_actions, requests, tokens
from saucer.rooms.entries import VERSION, Entry, entry
from saucer.rooms.fields import as_object, bad_message, field, optional
from saucer.rooms.room import Room
from saucer.rooms.seat import STAND_IN


class Plan(NamedTuple):
    """What a new room should have. The people in `seats` belong to `token`, which is its host."""

    game: str
    options: Json
    seats: list[Json] | None = None
    token: str | None = None
    lesson: str | None = None
    seed: Seed | None = None
    mission: str | None = None
    opening: Sequence[tuple[int, list[str]]] = ()
    """Moves that are made as soon as the first match starts: a seat, and its actions."""
    table: int | None = None
    """Its number in a class."""


def plan_from_request(request: Json) -> Plan:
    """The room that a client asks for."""
    game = registry.get(request.get("game"))
    options = _without_secrets(game, request)
    seats = [as_object(seat) for seat in optional(request, "seats", list) or ()] or None
    token, name = optional(request, "token", str), optional(request, "lesson", str)
    if request.get("mission") is not None:
        if name or options or seats is None or len(seats) != 1:
            raise bad_message("a mission takes one seat, the child's, and no options or lesson")
        return _mission_plan(request, seats[0], token)
    if name is None:
        return Plan(game.name, options, seats, token)

    if name not in game.lessons:
        raise Refusal("bad-message", unknown("lesson", name, game.lessons))
    if options or seats is None or len(seats) != 1:
        raise bad_message("a lesson takes one seat, the learner's, and no options")
    lesson = game.lessons[name]
    others = game.check_options(lesson.options).players - 1
    seats += [{"kind": "bot", "level": STAND_IN}] * others
    return Plan(game.name, {**lesson.options}, seats, token, name)


def _mission_plan(request: Json, child: Json, token: str | None) -> Plan:
    """For the game at one `step` of a mission."""
    _, mission = files.find(field(request, "mission", str))
    play = mission.step(field(request, "step", int), Play)
    rivals = registry.get(mission.game).check_options(play.options).players - 1
    seats = [child, *[{"kind": "bot", "level": play.rival}] * rivals]
    plan = Plan(mission.game, play.options, seats, token)
    return plan._replace(seed=mission.id, mission=mission.id, opening=play.opening)


def _without_secrets(game: Game, request: Json) -> Json:
    """The request's options. A seed or a secret option is refused, as it would reveal the deal."""
    options = optional(request, "options", dict) or {}
    for name in ("seed", *game.secret_options):
        if options.get(name) is not None or request.get(name) is not None:
            raise bad_option(name, "is not for a room, where the server shuffles")
    # A client may send null for what it does not set.
    known = game.all_options.keys() - game.secret_options
    return {name: value for name, value in options.items() if value is not None or name in known}


def first_entries(room_id: str, plan: Plan) -> list[Entry]:
    game = registry.get(plan.game)
    options = game.check_options(
        game.with_seats(plan.options, len(plan.seats)) if plan.seats else plan.options
    )
    if plan.seats and len(plan.seats) != options.players:
        raise bad_message(f"this game has {options.players} seats, not {len(plan.seats)}")
    log = [
        entry(
            "open",
            version=VERSION,
            code=tokens.new_code(),
            game=plan.game,
            options=options.record(),
            players=options.players,
            lesson=plan.lesson,
        )
    ]
    if tokens.is_token(plan.token):
        log[0]["opener"] = tokens.digest(plan.token)
    if plan.mission is not None:
        log[0]["mission"] = plan.mission
    if plan.table is not None:
        log[0]["table"] = plan.table
    room = Room(room_id, log[0])
    for number, seat in enumerate(plan.seats or ()):
        match field(seat, "kind", str):
            case "person":
                log += requests.join(room, tokens.digest(plan.token), {**seat, "seat": number})
            case "bot":
                log.append(requests.seat_bot(room, number, seat))
            case "open":
                pass
            case other:
                raise bad_message(f"a seat is 'person', 'bot' or 'open', not {quote(other)}")
    log += auto_actions.start(Room.from_log(room_id, log), plan.seed)
    moves = [0] * options.players
    for mover, actions in plan.opening if log[-1]["type"] == "start" else ():
        log.append(entry("move", seat=mover, number=moves[mover], actions=actions))
        moves[mover] += 1
    return log
