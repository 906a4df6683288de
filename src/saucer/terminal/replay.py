"""Tells a saved game."""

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
    for event in match.events(None):
        screen.tell(match.game, event)
        if "round" in event:  # It ends a round.
            screen.print()
    if game.over:
        conclude(screen, match.view(None), game.winners, game.resigned)
    else:
        display_for(screen, match.game).draw(match.view(None))
        screen.print(screen.say("terminal.replay.unfinished"), "bold")
