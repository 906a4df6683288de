"""The games in a terminal: drawing them, asking for moves, and saving on the way out."""
