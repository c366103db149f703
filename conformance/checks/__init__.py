"""The checks. Each judges one probe from the answers of a source, live or recorded."""
