"""Tells a saved game."""

from collections.abc import Iterator

from saucer import registry
from saucer.engine.table_bot import remarks, table_bot
from saucer.engine.types import Event, seen_by
from saucer.rooms.saved import Saved
from saucer.terminal.display import conclude, display_for
from saucer.terminal.screen import Screen


def tell(screen: Screen, game: Saved) -> None:
    """Tells what a spectator saw, so that a game that will be resumed keeps its secrets."""
    match = game.match
    screen.name_seats(game.names, game.bots)
    seats = [*range(match.players)]
    title = screen.say(f"{match.game}.name")
    screen.print(screen.say("terminal.replay.title", title=title, seats=seats), "bold")
    for event in _heard(game):
        screen.tell(match.game, event)
        if "round" in event:  # It ends a round.
            screen.print()
    if game.over:
        conclude(screen, match.view(None), game.winners, game.resigned)
    else:
        display_for(screen, match.game).draw(match.view(None))
        screen.print(screen.say("terminal.replay.unfinished"), "bold")


def _heard(game: Saved) -> Iterator[Event]:
    """A spectator's events, with what the bots said."""
    record = game.match.record()
    match = registry.start(record["game"], record["seed"], record["options"])
    bots = [table_bot(registry.get(match.game).levels, level) for level in game.bots]
    for seat, action in record["actions"]:
        yield from remarks(bots[seat], match, seat, action)
        yield from seen_by(None, match.play(seat, action))
