"""What a recording stores, and how it is read back: a manifest and its cassettes."""
