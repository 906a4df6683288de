"""The bots of Alien Hotshots, and its hints."""
