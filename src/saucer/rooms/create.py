"""The first entries of a room."""

from typing import NamedTuple

from saucer import registry
from saucer.engine.chance import Seed
from saucer.engine.errors import Refusal, quote, unknown
from saucer.engine.options import bad_option
from saucer.engine.state import Json
from saucer.rooms import auto_actions, requests, tokens
from saucer.rooms.entries import VERSION, Entry, entry
from saucer.rooms.fields import as_object, bad_message, field, optional
from saucer.rooms.room import STAND_IN, Room

_ONLY_THE_SERVERS = ("seed", "piles")


class Plan(NamedTuple):
    game: str
    options: Json
    seats: list[Json] | None = None
    token: str | None = None
    lesson: str | None = None
    seed: Seed | None = None


def plan_from_request(request: Json) -> Plan:
    """The room that a client asks for. It may choose nothing that would tell it a secret."""
    game = registry.named(request.get("game"))
    options = optional(request, "options", dict) or {}
    for secret in _ONLY_THE_SERVERS:
        if options.get(secret) is not None or request.get(secret) is not None:
            raise bad_option(secret, "is not for a room, where the server shuffles")
    options = {name: value for name, value in options.items() if name not in _ONLY_THE_SERVERS}
    seats = [as_object(seat) for seat in optional(request, "seats", list) or ()] or None
    token, name = optional(request, "token", str), optional(request, "lesson", str)
    if name is None:
        return Plan(game.name, options, seats, token)

    if name not in game.lessons:
        raise Refusal("bad-message", unknown("lesson", name, game.lessons))
    if options or seats is None or len(seats) != 1:
        raise bad_message("a lesson takes one seat, the learner's, and no options")
    lesson = game.lessons[name]
    others = registry.start(game.name, 0, lesson.options).players - 1
    seats += [{"kind": "bot", "level": STAND_IN}] * others
    return Plan(game.name, {**lesson.options}, seats, token, name)


def first_entries(room_id: str, plan: Plan) -> list[Entry]:
    options = plan.options
    match = registry.start(plan.game, 0, options)
    if plan.seats and len(plan.seats) != match.players:
        if "players" in options or "players" not in match.record()["options"]:
            raise bad_message(f"this game has {match.players} seats, not {len(plan.seats)}")
        match = registry.start(plan.game, 0, {**options, "players": len(plan.seats)})
    log = [
        entry(
            "open",
            version=VERSION,
            code=tokens.new_code(),
            game=plan.game,
            options=match.record()["options"],
            players=match.players,
            lesson=plan.lesson,
        )
    ]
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
    return log + auto_actions.start(Room.of(room_id, log), plan.seed)
