"""The parts of Impact Zone that a front end loads by name: terminal, commands and routes."""
