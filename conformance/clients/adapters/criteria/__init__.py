"""What each request of an adapter must meet. Each criterion is a pure function."""
