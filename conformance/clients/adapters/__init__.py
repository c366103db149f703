"""Gates an adapter: a driver plays scenarios through it, and what it sends is judged."""
