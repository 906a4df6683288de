"""Commands for a clone of the project. None of this is installed."""
