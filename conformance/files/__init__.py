"""Reading and writing the files that people keep: limits, schemas, and errors with a line."""
