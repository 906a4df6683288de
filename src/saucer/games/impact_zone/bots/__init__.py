"""The bots of Impact Zone, and its hints."""
