"""What one request of an adapter's must satisfy. Each criterion is a pure function of a Moment."""
