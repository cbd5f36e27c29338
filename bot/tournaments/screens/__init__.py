"""A tournament's message, and what its tables show."""
