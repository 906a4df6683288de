"""The limits of a room. They apply to new requests only, so changing one harms no stored game."""

LONGEST_NAME = 20
MOST_SPECTATORS = 50
MOST_ACTIONS_IN_A_MOVE = 13
MOST_ACTIONS_IN_A_MATCH = 20_000
MOST_ENTRIES = 100_000
KEY_SECONDS = 3600
CODE_SECONDS = 24 * 3600
"""How long a code works after the last entry of a room that has left its lobby."""
SLOWEST_PACE = 3
