"""The thirteen things that each seat hides."""

UFO = ("piece-1", "piece-2", "piece-3", "piece-4", "piece-5", "piece-6", "module")
HAZARDS = ("coyote", "coyote", "mine", "mine", "rattlesnake", "rattlesnake")

PIECES = UFO + HAZARDS
"""In the order that `hide` places them."""

EMPTY = "empty"
