"""The parts of Alien Hotshots that a front end loads by name: display, commands and routes."""
