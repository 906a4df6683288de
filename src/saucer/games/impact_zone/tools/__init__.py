"""The parts of Impact Zone that a front end loads by name: its display and `saucer odds`."""
