"""Kept in the source, since `play.py` runs Saucer without installing it."""

VERSION = "1.1.0"
