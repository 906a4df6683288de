"""The parts of Alien Hotshots that a front end loads by name: terminal, commands and routes."""
