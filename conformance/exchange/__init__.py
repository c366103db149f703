"""Getting a request answered: by the route itself, or by its cassettes."""
