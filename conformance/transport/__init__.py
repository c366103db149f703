"""Gets a request answered by a live route: HTTP, pace, budget and secrets."""
