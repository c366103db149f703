"""Explains what has already happened: a session log, a saved error, or two tool inventories."""
