"""Creates a room: checks what a client asks for, and makes the first entries of its log."""

from typing import NamedTuple

from saucer import registry
from saucer.engine.chance import Seed
from saucer.engine.errors import Refusal, quote, unknown
from saucer.engine.game import Game
from saucer.engine.types import Json
from saucer.engine.values import bad_option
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


def plan_from_request(request: Json) -> Plan:
    """The room that a client asks for."""
    game = registry.get(request.get("game"))
    options = _without_secrets(game, request)
    seats = [as_object(seat) for seat in optional(request, "seats", list) or ()] or None
    token, name = optional(request, "token", str), optional(request, "lesson", str)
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
    return log + auto_actions.start(Room.from_log(room_id, log), plan.seed)
