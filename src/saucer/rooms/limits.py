"""The limits of a room. They apply to new requests only, so changing one harms no stored game."""

LONGEST_NAME = 20
MOST_SPECTATORS = 50
MOST_ACTIONS_IN_A_MOVE = 13
MOST_ACTIONS_IN_A_MATCH = 20_000
MOST_ENTRIES = 100_000
MOST_ENTRIES_TO_START = 75_000
"""No match starts in a log this long, so that even the longest match ends within the limit."""
MOST_RESULTS_LISTED = 1000
"""How many of one room's latest matches the home page is told of."""
KEY_SECONDS = 3600
"""How long a key to a seat can be claimed."""
CODE_SECONDS = 24 * 3600
"""The code of a room with no free seat and no viewer expires this long after its last entry."""
SLOWEST_PACE = 3
"""The longest pause between moves, in seconds, while only bots play."""
