"""Reads the user's own requests, from logs in whichever shape a recorder wrote them."""
