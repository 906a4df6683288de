"""A seat in an online room: a person plays one match, and a bot any number."""

from collections.abc import Callable
from contextlib import suppress

from saucer import client, registry
from saucer.client._seat import snapshot
from saucer.engine.bot import Bot, choice_of
from saucer.engine.errors import Refusal
from saucer.engine.types import Event, Json
from saucer.lab.bots import UserBot, is_user_bot, make_bot
from saucer.rooms.seat import STAND_IN
from saucer.terminal.display import conclude, display_for, welcome
from saucer.terminal.screen import Quit, Screen
from saucer.terminal.seating import name_of
from saucer.terminal.shell import as_typed

# Windows delivers Ctrl-C only between waits.
_WAIT_SECONDS = 0.5


class OnlineSeat:
    """The seat as it stood when the player was asked. The room moves on while they think."""

    def __init__(self, live: client.Seat) -> None:
        self._live = live
        self._match = live.room["match"]
        self.seat = live.seat
        self._snapshot()

    def play(self, action: str) -> None:
        if self._live.room["match"] != self._match:
            raise client.Refused("game-over", "The game is over.")
        self._live.play(action)
        self._snapshot()

    def play_for(self, bot: Bot) -> None:
        self.play(choice_of(bot, self.view, self.legal, lambda: self.events))

    def take_secrets(self) -> list[Event]:
        return []

    def _snapshot(self) -> None:
        self.view, self.legal, self.events = snapshot(self._live)


def join_room(
    screen: Screen, link: str, name: str | None, token: str | None, bot: str | None
) -> None:
    # A faulty bot is found before it takes a seat.
    bot_for = None if bot is None else _bot_maker(bot)
    if name is None and bot is not None:
        name = name_of(bot)
    if name is None and token is None and screen.live:
        try:
            name = screen.ask(screen.say("terminal.join.name"))
        except Quit:
            return
    with client.join(link, name or screen.say("terminal.join.nameless"), token) as live:
        if len(live.room["yours"]) > 1:
            raise ValueError(screen.say("terminal.join.several"))
        invite = f"{link.strip().partition('#')[0]}#/room/{live.room['room']}"
        rejoin = as_typed("join", invite, "--token", live.token, *(["--bot", bot] if bot else []))
        screen.print(screen.say("terminal.join.seated"))
        screen.print_command(rejoin)
        try:
            _play(screen, live, bot_for(live.room["game"]) if bot_for else None)
        except (Quit, KeyboardInterrupt):
            _say_way_back(screen, rejoin)
        except Refusal as refusal:
            if refusal.code == "bad-bot":
                _say_way_back(screen, rejoin)
            raise


def _say_way_back(screen: Screen, rejoin: str) -> None:
    screen.print()
    screen.print(screen.say("terminal.join.left"))
    screen.print_command(rejoin)


def _bot_maker(name: str) -> Callable[[str], Bot]:
    """Makes the bot for a game, which is known only once the room has been joined."""
    if is_user_bot(name):
        user_bot = UserBot(name, None)
        return lambda game: user_bot
    likely = registry.find(lambda game: name in game.levels) or registry.BUILT_IN[0]
    make_bot(likely.name, name, None)
    return lambda game: make_bot(game, name, None)


def _play(screen: Screen, live: client.Seat, bot: Bot | None) -> None:
    """Plays until a person's match has a result, or another player frees this seat."""
    told: list[Event] = []
    try:
        while True:
            _lobby(screen, live)
            if not _match(screen, live, told, bot):
                screen.print(screen.say("terminal.join.called-off"))
            elif bot is None:
                return
            else:
                _rematch(screen, live)
    except client.Refused:
        if not (removed := live.room.get("removed")):
            raise
        screen.print(screen.say("app.room.removed", removed=removed))


def _lobby(screen: Screen, live: client.Seat) -> None:
    told = None
    while live.view is None or live.room["status"] == "lobby":
        seats = live.room["seats"]
        taken = sum(seat["kind"] != "open" for seat in seats)
        if told != taken < len(seats):
            screen.print(screen.say("terminal.join.waiting", taken=taken, seats=len(seats)))
        told = taken
        _listen(live)


def _rematch(screen: Screen, live: client.Seat) -> None:
    """Asks for one, and waits until the finished match is gone."""
    finished = live.room["match"]
    if live.over:
        live.again()
        screen.print(screen.say("terminal.join.again"), "dim")
    while live.over and live.room["match"] == finished:
        if live.seat not in live.room["yours"]:
            raise client.Refused("not-your-seat", f"Seat {live.seat} is somebody else's now.")
        _listen(live)


def _match(screen: Screen, live: client.Seat, told: list[Event], bot: Bot | None) -> bool:
    """Returns False if the host calls the match off. `told` grows with each event that is told."""
    game, number = live.room["game"], live.room["match"]
    levels = _name_seats(screen, live.room)
    if bot is None:
        welcome(screen, game, levels)
    display, awaited = display_for(screen, game), None
    while True:
        # Read before the events, so that the events which led to a turn are always told first.
        room, seat = live.room, OnlineSeat(live)
        if room["status"] == "lobby" or room["match"] != number:
            _check_seat(live)
            return False
        _name_seats(screen, room)
        for event in live.events[len(told) :]:
            display.tell(event)
            told.append(event)
        if room["status"] == "over":
            break
        if seat.legal:
            awaited = None
            try:
                if bot is None:
                    display.turn(seat)
                else:
                    seat.play_for(bot)
            except client.Refused as refusal:
                _check_seat(live)
                screen.refused(refusal)
        elif not _listen(live) and (rivals := seat.view["to_act"]) != awaited:
            awaited = rivals
            screen.print(screen.say("terminal.join.rivals", seats=rivals), "dim")
    if room["stopped"]:
        screen.print(screen.say("terminal.join.stopped"))
    else:
        conclude(screen, seat.view, room["winners"], room["resigned"])
    if bot is not None and seat.view["phase"] == "over":
        bot.learn(seat.view)
    return True


def _name_seats(screen: Screen, room: Json) -> list[str | None]:
    # A server of release 1 sends no `players`.
    players = [
        {"name": None, "level": STAND_IN} if player.get("gave_up") else player
        for player in room.get("players") or room["seats"]
    ]
    bots = [player["level"] for player in players]
    screen.name_seats([player["name"] for player in players], bots)
    return bots


def _check_seat(live: client.Seat) -> None:
    """Raises `Refused` if the seat has moved away, or was freed."""
    with suppress(TimeoutError):
        live.wait(0)


def _listen(live: client.Seat) -> bool:
    """Whether anything changed within a moment."""
    _check_seat(live)
    with suppress(TimeoutError):
        live.listen(_WAIT_SECONDS)
        return True
    return False
