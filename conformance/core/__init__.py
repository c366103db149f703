"""Tools, scenarios and their projection. Pure: no I/O and no wire format."""
