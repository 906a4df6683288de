"""The limits of a class. docs/host/hosting.md states them."""

MOST_CLASSES = 1000
MOST_PUPILS = 60
MOST_ON_A_DEVICE = 2
MOST_VISITORS = 100
"""Devices that are connected, but have no pupil."""
MOST_ANSWERS = 50_000
MOST_ENTRIES = 100_000
MOST_MEETINGS = 200
LONGEST_TITLE = 40
LONGEST_LIST = 20_000
"""Characters of a pasted list."""
IDLE_DAYS = 90
DOOR_SECONDS = 12 * 3600
"""An open door closes by itself, since the code is short and the list holds children's names."""
