"""The rules of Impact Zone."""
