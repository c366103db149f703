"""The checks of a route. `collect` asks a live route, and `judge` reads what it answered."""
