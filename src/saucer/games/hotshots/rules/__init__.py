"""The rules of Alien Hotshots."""
