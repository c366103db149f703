"""Routes of our own: the reference provider with its faults, and the DeepSeek stand-in."""
