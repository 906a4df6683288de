"""One client's connection to one room: answers its messages, over any transport."""

from functools import partial

from saucer.engine.errors import Refusal, quote
from saucer.engine.types import Json
from saucer.rooms import host_requests, messages, requests, tokens
from saucer.rooms.base_session import BaseSession
from saucer.rooms.fields import bad_message, bad_type, field
from saucer.rooms.limits import SLOWEST_PACE
from saucer.rooms.live import LiveRoom
from saucer.rooms.manager import RoomManager
from saucer.rooms.viewers import Send, Viewer

_SIMPLE_REQUESTS: dict[str, requests.Request] = {
    "bot": requests.bot,
    "resign": requests.resign,
    "forfeit": requests.forfeit,
    "leave": requests.leave,
    "reset": host_requests.reset,
    "memory": requests.memory,
    "claim": requests.claim,
    "again": requests.again,
    "react": requests.react,
}

_ABOUT_SEATS = ("join", "bot", "resign", "leave", "remove", "reset", "hand-over", "claim")


class Session(BaseSession[LiveRoom]):
    def __init__(self, manager: RoomManager, send: Send) -> None:
        super().__init__(send)
        self._manager = manager
        self._viewer = Viewer(send, None)
        self._closed = False

    def close(self) -> None:
        self._closed = True
        if self._live is not None:
            self._manager.leave(self._live, self._viewer)
            self._live = None

    async def _answer(
        self, live: LiveRoom, kind: str, message: Json, ref: int | None
    ) -> Json | None:
        viewer = self._viewer
        if kind == "pace":
            _set_pace(live, viewer, message)
            return {"type": "done"}
        if (holder := viewer.holder) is None:
            raise Refusal("not-your-seat", "Without a token in its hello, a visitor only watches.")
        if live.room.table is not None and kind in _ABOUT_SEATS:
            raise Refusal("not-host", "In a class, the teacher decides who sits where.")
        if kind != "move":
            return {"type": "done", **await _handle(self._manager, live, holder, kind, message)}
        # The answer to a new move is the `table` message that every viewer gets.
        if await live.submit(lambda room: requests.move(room, holder, message), viewer, ref):
            return None
        return messages.table(live.room, viewer.seats, ())

    async def _hello(self, message: Json) -> None:
        if (protocol := field(message, "protocol", int)) != messages.PROTOCOL:
            raise Refusal(
                "wrong-protocol",
                f"This server speaks protocol {messages.PROTOCOL}, not {quote(protocol)}.",
            )
        token = message.get("token")
        self._viewer.holder = None if token is None else tokens.digest(token)
        self._live = await self._manager.enter(field(message, "room", str), self._viewer)
        if self._closed:
            self.close()


async def _handle(
    manager: RoomManager, live: LiveRoom, holder: str, kind: str, message: Json
) -> Json:
    """Handles a request other than a move. Returns the extra keys of the `done` reply."""
    match kind:
        case "join":
            await live.submit(lambda room: requests.join(room, holder, message))
            wanted, held = message.get("seat"), live.room.held_by(holder)
            return {"seat": next(iter(held), None) if wanted is None else wanted}
        case "stand-in":
            viewers = live.viewers
            await live.submit(lambda room: requests.stand_in(room, holder, message, viewers.away))
        case "remove":
            await live.submit(
                lambda room: host_requests.remove(room, holder, message, live.viewers.idle)
            )
        case "hand-over":
            key = tokens.new_key()
            await live.submit(lambda room: requests.hand_over_own(room, holder, message, key))
            return {"key": key}
        case "hint":
            room = live.room
            seat = requests.own_seat(room, holder, message)
            if room.status != "playing" or not (legal := room.match.legal(seat)):
                raise Refusal("not-your-turn", f"Seat {seat} has no move to be helped with.")
            hint = await manager.offload(partial(room.game.advise, room.match.view(seat), legal))
            return {"action": hint.action, "why": hint.why, "facts": hint.facts}
        case _ if kind in _SIMPLE_REQUESTS:
            await live.submit(lambda room: _SIMPLE_REQUESTS[kind](room, holder, message))
        case _:
            raise bad_type(kind)
    return {}


def _set_pace(live: LiveRoom, viewer: Viewer, message: Json) -> None:
    seconds = message.get("seconds")
    if not isinstance(seconds, int | float) or not 0 <= seconds <= SLOWEST_PACE:
        raise bad_message(f"its 'seconds' must be from 0 to {SLOWEST_PACE}, not {quote(seconds)}")
    # A spectator may set the pace only when no person is playing.
    if viewer.seats or not any(seat.in_person for seat in live.room.seats):
        live.pace = seconds
