"""All of the terminal that a game's own display and commands may use."""

from saucer.terminal.prompts import Mistake, Seat, ask, means, wait
from saucer.terminal.screen import Screen

__all__ = ["Mistake", "Screen", "Seat", "ask", "means", "wait"]
