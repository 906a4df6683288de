"""The API for writing a game. These names are public: see docs/program/writing-a-game.md."""

from saucer.engine.bot import Bot
from saucer.engine.game import Game
from saucer.engine.options import Boolean, Choice, Custom, Integer
from saucer.engine.state import State
from saucer.engine.types import Event, View

__all__ = ["Boolean", "Bot", "Choice", "Custom", "Event", "Game", "Integer", "State", "View"]
